//! The figures that the tables and the charts show.

use crate::app::Theory;
use crate::measure::{Climb, Per, Standing, Timing, is_doubling};
use crate::model::text::one_line;
use crate::model::units;
use crate::problem::Approach;
use crate::report::run::short_label;

/// A heading, and a cell for each standing.
pub type Row = (String, Vec<String>);

/// The standings that have timings, with the names to show them under.
pub struct Field<'a> {
    pub standings: Vec<&'a Standing>,
    pub labels: Vec<String>,
    /// Those on which any was timed, the main one first.
    pub ladders: Vec<Heat<'a>>,
}

/// The field on one ladder.
pub struct Heat<'a> {
    /// One for each standing.
    pub climbs: Vec<&'a Climb>,
    pub sizes: Vec<u64>,
    pub variable: &'a str,
    pub is_main: bool,
}

impl<'a> Field<'a> {
    pub fn new(all: &'a [Standing], label_width: usize) -> Self {
        let standings: Vec<_> = all.iter().filter(|standing| !standing.sizes.is_empty()).collect();
        let results: Vec<_> = standings.iter().map(|standing| &standing.result).collect();
        let labels = results.iter().map(|it| short_label(it, &results, label_width)).collect();
        let heat = |at: usize| {
            let climbs = Vec::from_iter(standings.iter().map(|it| &it.ladders[at]));
            let furthest = climbs.iter().map(|it| &it.sizes).max_by_key(|it| it.len())?;
            let sizes = Vec::from_iter(furthest.iter().map(|timing| timing.size));
            let variable = climbs[0].variable.as_str();
            (!sizes.is_empty()).then_some(Heat { climbs, sizes, variable, is_main: at == 0 })
        };
        let ladders =
            (0..standings.first().map_or(0, |it| it.ladders.len())).filter_map(heat).collect();
        Self { standings, labels, ladders }
    }

    pub fn has_several_languages(&self) -> bool {
        self.standings.windows(2).any(|pair| pair[0].result.language != pair[1].result.language)
    }

    /// What the times are of.
    pub fn quantity(&self) -> &'static str {
        let is_class = self.standings.iter().flat_map(|it| &it.sizes).any(|it| it.calls.is_some());
        if is_class { "time of one call" } else { "time" }
    }

    pub fn ranks(&self) -> Row {
        let cell = |standing: &&Standing| match standing.rank {
            Some(rank) if self.has_several_languages() => {
                format!("{rank} in {}", standing.result.language.title())
            }
            rank => rank.map(|it| it.to_string()).unwrap_or_default(),
        };
        ("rank".into(), self.standings.iter().map(cell).collect())
    }
}

impl Heat<'_> {
    /// "on one long branch"
    pub fn title(&self) -> String {
        let about = self.climbs[0].about.as_deref();
        about.map_or(format!("as {} grows", self.variable), one_line)
    }

    pub fn is_doubling(&self) -> bool {
        is_doubling(self.sizes.iter().copied())
    }

    /// About `count` sizes, evenly apart. Each solution's largest is among them, as gaps are told there.
    pub fn some_sizes(&self, count: usize) -> Vec<u64> {
        let is_an_end = |size: u64| {
            self.climbs.iter().any(|it| it.sizes.last().is_some_and(|last| last.size == size))
        };
        let stride = self.sizes.len().div_ceil(count);
        let is_kept = |&(at, &size): &(usize, &u64)| {
            (self.sizes.len() - 1 - at).is_multiple_of(stride) || is_an_end(size)
        };
        self.sizes.iter().enumerate().filter(is_kept).map(|(_, &size)| size).collect()
    }

    pub fn rows(&self, sizes: &[u64]) -> Vec<Row> {
        let n = self.variable;
        let row = |heading: String, cell: &dyn Fn(&Climb) -> Option<String>| {
            (heading, self.climbs.iter().map(|climb| cell(climb).unwrap_or_default()).collect())
        };
        let timed = |timing: &Timing| {
            let spread = format!("±{:.0}%", timing.spread * 100.0);
            format!("{} {spread:>4}", units::time(timing.shown_ns()))
        };
        let mut rows = Vec::from_iter(
            sizes.iter().map(|&size| row(format!("{n}={size}"), &|it| it.at(size).map(timed))),
        );
        rows.push(row("growth".into(), &|climb| {
            climb.rate.map(|rate| match rate.per {
                Per::Step => format!("{:.2}× for {n}+1", rate.factor),
                Per::Doubling if n.len() > 1 => format!("{:.2}× a doubling", rate.factor),
                Per::Doubling => format!("{:.2}× for 2{n}", rate.factor),
            })
        }));
        if self.is_main {
            let common = self.climbs.iter().map(|it| it.sizes.len()).min().unwrap_or(1);
            let step = self.weighed().unwrap_or(common - 1);
            rows.push(row("memory".into(), &|climb| {
                let timing = &climb.sizes[step];
                let sign = if timing.peak_is_shared { "≤" } else { "" };
                Some(format!(
                    "{sign}{} {n}={}",
                    units::memory(timing.peak_memory_bytes),
                    timing.size
                ))
            }));
        }
        rows
    }

    /// The last step at which the memory of all is known.
    pub fn weighed(&self) -> Option<usize> {
        let is_known =
            |climb: &Climb, step: usize| climb.sizes.get(step).and_then(Timing::memory).is_some();
        (0..self.sizes.len()).rfind(|&step| self.climbs.iter().all(|climb| is_known(climb, step)))
    }

    pub fn timings(&self) -> impl Iterator<Item = &Timing> {
        self.climbs.iter().flat_map(|climb| &climb.sizes)
    }

    /// The powers of ten, in nanoseconds, that enclose every median.
    pub fn decades(&self) -> (i32, i32) {
        let logs = self.timings().map(level);
        let (low, high) =
            logs.fold((f64::MAX, 0.0_f64), |(low, high), log| (low.min(log), high.max(log)));
        (low.floor() as i32, (high.ceil() as i32).max(low.floor() as i32 + 1))
    }
}

/// Where a time lies on a chart's scale.
pub fn level(timing: &Timing) -> f64 {
    timing.shown_ns().max(1.0).log10()
}

pub fn decade_label(power: i32) -> String {
    let unit = (power / 3).min(3);
    format!("{} {}", 10_u64.pow((power - 3 * unit) as u32), ["ns", "µs", "ms", "s"][unit as usize])
}

/// Those of the references that are shown.
pub fn approaches<'a>(problem: &'a Theory, standings: &[Standing]) -> Vec<&'a Approach> {
    let is_shown = |id: &String| {
        standings.iter().any(|standing| standing.result.approach.as_ref() == Some(id))
    };
    problem.approaches.iter().filter(|approach| is_shown(&approach.id)).collect()
}
