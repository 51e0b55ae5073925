//! The results of `kata compare`, and the wording that the terminal and the page share.

mod chart;
pub mod html;
pub mod terminal;

use crate::app::Theory;
use crate::measure::{Claim, ClaimVerdict, Likeness, Standing, Timing, is_doubling};
use crate::model::text::{capitalised, one_line};
use crate::model::units;
use crate::problem::Approach;

const NOISY: f64 = 0.2;

/// The standings that have timings, with the names to show them under.
struct Field<'a> {
    standings: Vec<&'a Standing>,
    labels: Vec<String>,
    sizes: Vec<u64>,
    /// The variable that the sizes are of.
    variable: String,
}

impl<'a> Field<'a> {
    fn new(all: &'a [Standing], label_width: usize) -> Self {
        let standings: Vec<_> = all.iter().filter(|standing| !standing.sizes.is_empty()).collect();
        let results: Vec<_> = standings.iter().map(|standing| &standing.result).collect();
        let labels = results
            .iter()
            .map(|result| super::run::short_label(result, &results, label_width))
            .collect();
        let mut sizes: Vec<_> = standings
            .iter()
            .flat_map(|standing| &standing.sizes)
            .map(|timing| timing.size)
            .collect();
        sizes.sort_unstable();
        sizes.dedup();
        Self { standings, labels, sizes, variable: variable(all) }
    }

    fn is_doubling(&self) -> bool {
        is_doubling(self.sizes.iter().copied())
    }

    fn has_several_languages(&self) -> bool {
        self.standings.windows(2).any(|pair| pair[0].result.language != pair[1].result.language)
    }

    /// The factor for one rung of the ladder, over the largest sizes.
    fn growth(&self, standing: &Standing) -> Option<String> {
        let n = &self.variable;
        if !self.is_doubling() {
            return standing.growth.map(|growth| format!("{growth:.2}× for {n}+1"));
        }
        let [first, .., last] = &standing.sizes[standing.sizes.len().saturating_sub(4)..] else {
            return None;
        };
        let doublings = (last.size as f64 / first.size as f64).log2();
        Some(format!(
            "{:.2}× for 2{n}",
            (last.median_ns as f64 / first.median_ns as f64).powf(1.0 / doublings)
        ))
    }

    /// The table's rows: a heading, and a cell for each standing.
    fn rows(&self) -> Vec<(String, Vec<String>)> {
        let row = |heading: String, cell: &dyn Fn(&Standing) -> Option<String>| {
            (
                heading,
                self.standings.iter().map(|standing| cell(standing).unwrap_or_default()).collect(),
            )
        };
        let n = &self.variable;
        let timed = |t: &Timing| {
            format!(
                "{} {:>4}",
                units::time(t.median_ns as f64),
                format!("±{:.0}%", t.spread * 100.0)
            )
        };
        let mut rows: Vec<_> = self
            .sizes
            .iter()
            .map(|&size| row(format!("{n}={size}"), &|s| s.at(size).map(timed)))
            .collect();
        // Memory is compared where all were measured.
        let common =
            self.sizes.iter().rfind(|&&size| self.standings.iter().all(|s| s.at(size).is_some()));
        rows.push(row("growth".into(), &|s| self.growth(s)));
        rows.push(row("memory".into(), &|s| {
            let timing = common.map_or(s.sizes.last(), |&size| s.at(size))?;
            Some(format!("{} {n}={}", units::memory(timing.peak_memory_bytes), timing.size))
        }));
        rows.push(row("rank".into(), &|s| match self.has_several_languages() {
            true => Some(format!("{} in {}", s.rank?, s.result.language.title())),
            false => Some(s.rank?.to_string()),
        }));
        rows
    }

    /// The powers of ten, in nanoseconds, that enclose every median.
    fn decades(&self) -> (i32, i32) {
        let logs = self
            .standings
            .iter()
            .flat_map(|s| &s.sizes)
            .map(|timing| (timing.median_ns as f64).log10());
        let (low, high) =
            logs.fold((f64::MAX, 0.0_f64), |(low, high), log| (low.min(log), high.max(log)));
        (low.floor() as i32, (high.ceil() as i32).max(low.floor() as i32 + 1))
    }
}

fn variable(standings: &[Standing]) -> String {
    let main = standings.iter().find_map(|standing| standing.ladders.first());
    main.map_or("n".into(), |climb| climb.variable.clone())
}

/// What was measured of each solution that claims are about: "mine.py: time grows like n."
fn observations(standings: &[Standing]) -> Vec<String> {
    let seen = |it: &Standing| {
        let sentences = [&it.seen.time, &it.seen.space].into_iter().flatten();
        let text =
            Vec::from_iter(sentences.map(|words| capitalised(&one_line(words)) + ".")).join(" ");
        (!text.is_empty()).then(|| format!("{}: {text}", one_line(it.result.label())))
    };
    standings.iter().filter_map(seen).collect()
}

fn decade_label(power: i32) -> String {
    let unit = (power / 3).min(3);
    format!("{} {}", 10_u64.pow((power - 3 * unit) as u32), ["ns", "µs", "ms", "s"][unit as usize])
}

/// Each claim with what it is about: "time", or "mine.py, time" if several solutions have one.
fn claims(standings: &[Standing]) -> Vec<(String, &Claim)> {
    let claimants: Vec<_> =
        standings.iter().filter(|s| s.claims.time.is_some() || s.claims.space.is_some()).collect();
    let mut claims = Vec::new();
    for standing in &claimants {
        let owner = if claimants.len() > 1 {
            format!("{}, ", one_line(standing.result.label()))
        } else {
            String::new()
        };
        let own = &standing.claims;
        claims.extend(own.time.iter().chain(&own.more_time).map(|it| (format!("{owner}time"), it)));
        claims.extend(
            own.space.iter().chain(&own.more_space).map(|it| (format!("{owner}space"), it)),
        );
    }
    claims
}

fn claim_words(verdict: ClaimVerdict) -> &'static str {
    match verdict {
        ClaimVerdict::Consistent => "consistent",
        ClaimVerdict::Refuted => "refuted",
        ClaimVerdict::CannotTell => "cannot tell",
    }
}

fn approaches<'a>(problem: &'a Theory, standings: &[Standing]) -> Vec<&'a Approach> {
    let is_shown = |id: &String| {
        standings.iter().any(|standing| standing.result.approach.as_ref() == Some(id))
    };
    problem.approaches.iter().filter(|approach| is_shown(&approach.id)).collect()
}

/// The notes, and then a plain sentence for each file, or for the references if there is none.
fn conclusions(standings: &[Standing]) -> Vec<String> {
    let named =
        |standing: &Standing, words: &str| format!("{} {words}", one_line(standing.result.label()));
    let mut sentences: Vec<_> = standings
        .iter()
        .flat_map(|s| s.result.notes.iter().map(|note| named(s, &one_line(note))))
        .collect();
    if standings
        .iter()
        .filter_map(|standing| standing.sizes.last())
        .any(|timing| timing.spread > NOISY)
    {
        sentences.insert(0, "The timings are noisy, so small differences may be hidden.".into());
    }
    let files: Vec<_> =
        standings.iter().filter(|standing| standing.result.approach.is_none()).collect();
    for file in &files {
        let gap = |like: &Likeness| {
            let gap = match (like.clear, like.ratio > 1.0) {
                (false, _) => "no clear difference".into(),
                (true, true) => format!("{} slower", units::factor(like.ratio)),
                (true, false) => format!("{} faster", units::factor(1.0 / like.ratio)),
            };
            format!("{}: {gap} at {}={}.", one_line(&like.approach), variable(standings), like.size)
        };
        let words = match (&file.most_like, &file.nearest) {
            _ if !file.result.verdict.is_accepted() => {
                format!("is not ranked: {}.", file.result.verdict.words())
            }
            _ if file.sizes.is_empty() => "was not timed; give it a larger --budget.".into(),
            (Some(like), _) => format!("runs most like {}", gap(like)),
            (None, Some(near)) if file.sizes.len() < 3 => {
                format!("was timed at too few sizes to see how it grows. Against {}", gap(near))
            }
            (None, Some(near)) => {
                format!("runs like none of the references. Against {}", gap(near))
            }
            (None, None) => "has no reference in its language to be set beside.".into(),
        };
        sentences.push(named(file, &words));
    }
    if files.is_empty() {
        sentences.push(
            leader(standings)
                .unwrap_or("Too little was timed to compare; try a larger --budget.".into()),
        );
    }
    sentences
}

fn leader(standings: &[Standing]) -> Option<String> {
    let mut ranked: Vec<_> = standings.iter().filter(|standing| standing.rank.is_some()).collect();
    let common =
        ranked.iter().map(|standing| standing.sizes.last().map(|timing| timing.size)).min()??;
    ranked.sort_by_key(|standing| {
        (standing.rank, standing.at(common).map(|timing| timing.median_ns))
    });
    let [best, next, ..] = ranked[..] else { return None };
    let ((fast, slow), [a, b]) =
        (best.against(next)?, [best, next].map(|s| one_line(s.result.label())));
    let n = variable(standings);
    let factor = units::factor(slow.median_ns as f64 / fast.median_ns as f64);
    Some(match best.rank == next.rank {
        true => format!("There is no clear difference between {a} and {b} at {n}={}.", fast.size),
        false => format!("{a} is the fastest: {factor} faster than {b} at {n}={}.", fast.size),
    })
}
