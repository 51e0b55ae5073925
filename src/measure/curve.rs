//! One quantity as a ladder is climbed.

use crate::model::units;
use crate::problem::{Ladder, Problem, Rung};

/// Only the largest sizes say anything about growth. A ladder that doubles is judged over this
/// factor of its variable.
const USUAL_SPAN: f64 = 32.0;
/// Enough for a bound that is plainly too low.
pub const SHORT_SPAN: f64 = 8.0;
/// What happens over the last few sizes shows where a curve is going.
const TOP_SPAN: f64 = 4.0;
/// A ladder that steps is judged over this many sizes.
const STEPS: usize = 5;
const MIN_POINTS: usize = 3;

/// In nanoseconds. Below the first, a time is mostly that of cold caches. Below the second, it is
/// too near to that to show growth.
const TIME_FLOOR: f64 = 5e3;
const MEASURABLE: f64 = 40e3;
/// A call must take this many times as long as freeing its input, or its growth may be that one's.
const BEYOND_FREEING: f64 = 3.0;
/// By now start-up and caches have had their say, and the term that will lead has begun to show.
const LONG: f64 = 20e6;
const BRIEF: f64 = 3e6;

const FINE_RESOLUTION: u64 = 1024;
/// A stack that ends this much deeper than it began has more frames, and not just other ones.
const MIN_DEEPENING: f64 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Time,
    /// Of a list of calls, since that is how a class's bounds are given.
    TimeOfACall,
    /// No value is below `resolution`, so that what cannot be seen does not count as growth.
    Space {
        resolution: u64,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Point {
    pub rung: Rung,
    pub value: f64,
    /// The least of the samples, which noise touches least.
    pub least: f64,
    /// Anything less counts as this much.
    pub floor: f64,
    /// As they were counted.
    pub heap: f64,
    pub stack: f64,
}

/// The nanoseconds that one input took.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub usual: f64,
    pub least: f64,
    pub freeing: f64,
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub quantity: Quantity,
    pub variable: String,
    pub about: Option<String>,
    pub points: Vec<Point>,
    /// Even the last time is too short to show growth.
    pub is_negligible: bool,
    /// The last time is so short that the runtime's own doings can multiply it.
    pub is_brief: bool,
    /// The last time is long enough for small differences to count.
    pub is_long: bool,
    /// The climb ended before the ladder did, and before its times were long.
    pub ends_too_soon: bool,
}

/// Whether sizes go up by a factor, and not by a step.
pub fn is_doubling(sizes: impl DoubleEndedIterator<Item = u64>) -> bool {
    let mut largest = sizes.rev();
    let (last, before) = (largest.next().unwrap_or(0), largest.next().unwrap_or(u64::MAX));
    last >= 16 && last as f64 >= 1.4 * before as f64
}

/// The logarithm of the factor by which the variable grows.
pub fn ln_span(points: &[Point]) -> f64 {
    (points[points.len() - 1].rung.size as f64 / points[0].rung.size as f64).ln()
}

pub fn ln_growth(points: &[Point], of: impl Fn(&Point) -> f64) -> f64 {
    let [first, last] = [&points[0], &points[points.len() - 1]].map(|it| of(it).max(it.floor));
    (last / first).ln()
}

impl Quantity {
    pub fn words(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::TimeOfACall => "time for each call",
            Self::Space { .. } => "extra space",
        }
    }

    pub fn is_space(self) -> bool {
        matches!(self, Self::Space { .. })
    }

    pub fn shown(self, value: f64) -> String {
        match self {
            Self::Space { resolution } if value <= resolution as f64 => {
                format!("{} or less", units::bytes(value))
            }
            Self::Space { .. } => units::bytes(value),
            _ => units::time(value),
        }
    }
}

impl Curve {
    pub fn on(ladder: &Ladder, quantity: Quantity, points: Vec<Point>) -> Self {
        let (variable, about) = (ladder.climbs.clone(), ladder.about.clone());
        Self {
            quantity,
            variable,
            about,
            points,
            is_negligible: false,
            is_brief: false,
            is_long: false,
            ends_too_soon: false,
        }
    }

    /// `times` are those of the ladder's first inputs.
    pub fn of_times(problem: &Problem, ladder: &Ladder, times: &[Times]) -> Self {
        let signature = &problem.signature;
        let is_class = signature.plan.called_class().is_some();
        let point = |(step, times): (usize, &Times)| {
            let calls = signature.call_count(&ladder.cases[step].input).max(1) as f64;
            let [value, least, floor] = [times.usual, times.least, TIME_FLOOR].map(|ns| ns / calls);
            Point { rung: ladder.rung(step), value, least, floor, ..Point::default() }
        };
        let quantity = if is_class { Quantity::TimeOfACall } else { Quantity::Time };
        let last = times.last();
        let is_long = last.is_some_and(|it| it.least >= LONG);
        Self {
            is_negligible: last
                .is_some_and(|it| it.least < MEASURABLE.max(BEYOND_FREEING * it.freeing)),
            is_brief: last.is_some_and(|it| it.least < BRIEF),
            is_long,
            ends_too_soon: times.len() < ladder.cases.len() && !is_long,
            ..Self::on(ladder, quantity, times.iter().enumerate().map(point).collect())
        }
    }

    pub fn is_doubling(&self) -> bool {
        is_doubling(self.points.iter().map(|point| point.rung.size))
    }

    /// The points that growth is told from.
    pub fn window(&self) -> Option<&[Point]> {
        self.windows_over(USUAL_SPAN).next()
    }

    /// The runs of points that end at the largest and are long enough to judge, the shortest first.
    pub fn windows(&self) -> impl Iterator<Item = &[Point]> {
        self.windows_over(SHORT_SPAN)
    }

    /// The last few points. There must be two.
    pub fn top(&self) -> &[Point] {
        let mut ends = (0..self.points.len() - 1).rev().map(|start| &self.points[start..]);
        let is_enough = |end: &&[Point]| end.len() >= MIN_POINTS || spans(end, TOP_SPAN);
        ends.find(is_enough).unwrap_or(&self.points)
    }

    fn windows_over(&self, span: f64) -> impl Iterator<Item = &[Point]> {
        let is_long_enough = move |window: &&[Point]| {
            let is_wide =
                if self.is_doubling() { spans(window, span) } else { window.len() >= STEPS };
            window.len() >= MIN_POINTS && (is_wide || window.len() == self.points.len())
        };
        (0..self.points.len()).rev().map(|start| &self.points[start..]).filter(is_long_enough)
    }

    /// Whether a few more frames or elements would go unseen.
    pub fn is_too_coarse_for_steps(&self) -> bool {
        !self.is_doubling()
            && matches!(self.quantity, Quantity::Space { resolution } if resolution > FINE_RESOLUTION)
    }

    /// Steps of n are too small for a ratio to show O(n) space. But space is counted exactly, so a
    /// rise at nearly every step shows it.
    pub fn creeps_up(&self) -> bool {
        let rises = |of: fn(&Point) -> f64, least: f64| {
            let values = Vec::from_iter(self.points.iter().map(of));
            let [first, .., last] = values[..] else { return false };
            let count = values.windows(2).filter(|pair| pair[1] > pair[0]).count();
            let middle = values[values.len() / 2];
            count >= 3
                && 2 * count >= values.len()
                && last - first >= least
                && first < middle
                && middle < last
        };
        !self.is_doubling()
            && !self.is_too_coarse_for_steps()
            && (rises(|it| it.stack, MIN_DEEPENING) || rises(|it| it.heap, 0.0))
    }

    /// In the same way, a rise that is larger at every step shows more than O(n).
    pub fn bends_up(&self) -> bool {
        let slope = |pair: &[Point]| {
            (pair[1].heap - pair[0].heap) / (pair[1].rung.size - pair[0].rung.size) as f64
        };
        let slopes = Vec::from_iter(self.points.windows(2).map(slope));
        let last = &slopes[slopes.len().saturating_sub(STEPS)..];
        !self.is_doubling()
            && !self.is_too_coarse_for_steps()
            && last.len() == STEPS
            && last[0] > 0.0
            && last.is_sorted_by(|earlier, later| earlier < later)
    }
}

/// Whether the variable grows by about `factor`, or more.
pub fn spans(points: &[Point], factor: f64) -> bool {
    ln_span(points) > factor.ln() - 0.05
}
