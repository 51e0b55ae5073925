//! One quantity as a ladder is climbed, and its growth in the words of an interview.

use crate::model::units;
use crate::problem::{Ladder, Rung};

/// A ladder that doubles is judged over this factor of its variable, and one that steps over this
/// many sizes. Only the largest sizes say anything about growth.
const TIME_SPAN: f64 = 32.0;
/// Enough for space, which is counted exactly, and for a claim that is plainly too low.
const SHORT_SPAN: f64 = 8.0;
const STEPS: usize = 5;
const FINE_RESOLUTION: u64 = 1024;
/// With fewer sizes, a claim is `cannot-tell`.
const MIN_POINTS: usize = 3;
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

#[derive(Clone, Debug)]
pub struct Point {
    pub rung: Rung,
    pub value: f64,
    /// The least of the samples, which noise touches least.
    pub least: f64,
    /// More than `value` where the runtime can only say that the truth lies between the two.
    pub ceiling: f64,
    /// As they were counted.
    pub heap: f64,
    pub stack: f64,
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub quantity: Quantity,
    pub variable: String,
    pub about: Option<String>,
    pub points: Vec<Point>,
}

/// Whether sizes go up by a factor, and not by a step.
pub fn is_doubling(sizes: impl DoubleEndedIterator<Item = u64>) -> bool {
    let mut largest = sizes.rev();
    let (last, before) = (largest.next().unwrap_or(0), largest.next().unwrap_or(u64::MAX));
    last >= 16 && last as f64 >= 1.4 * before as f64
}

/// The logarithm of the factor by which the variable grows.
pub fn ln_span(points: &[Point]) -> f64 {
    ln_growth(points, |point| point.rung.size as f64)
}

pub fn ln_growth(points: &[Point], of: impl Fn(&Point) -> f64) -> f64 {
    (of(&points[points.len() - 1]) / of(&points[0])).ln()
}

impl Quantity {
    pub fn words(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::TimeOfACall => "time for each call",
            Self::Space { .. } => "extra space",
        }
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
        Self { quantity, variable: ladder.climbs.clone(), about: ladder.about.clone(), points }
    }

    pub fn is_doubling(&self) -> bool {
        is_doubling(self.points.iter().map(|point| point.rung.size))
    }

    /// The points that growth is told from.
    pub fn window(&self) -> Option<&[Point]> {
        let is_space = matches!(self.quantity, Quantity::Space { .. });
        self.windows_over(if is_space { SHORT_SPAN } else { TIME_SPAN }).next()
    }

    /// The runs of points that end at the largest and are long enough to judge, the shortest first.
    pub fn windows(&self) -> impl Iterator<Item = &[Point]> {
        self.windows_over(SHORT_SPAN)
    }

    fn windows_over(&self, span: f64) -> impl Iterator<Item = &[Point]> {
        let is_long_enough = move |window: &&[Point]| {
            let is_wide = match self.is_doubling() {
                true => ln_span(window) > span.ln() - 0.01,
                false => window.len() >= STEPS,
            };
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

    /// "grows like n²". `None` with too few sizes.
    pub fn seen(&self) -> Option<String> {
        let (window, n) = (self.window()?, &self.variable);
        let [own, ceiling] = [|it: &Point| it.value, |it: &Point| it.ceiling]
            .map(|of| growth_words(window, ln_growth(window, of), n, self.is_doubling()));
        Some(match ln_growth(window, |it| it.value) / ln_span(window) {
            _ if own != ceiling && ln_growth(window, |it| it.ceiling / it.value) > 0.0 => {
                format!(
                    "is not known: with its garbage and its answer, what it allocates {ceiling}"
                )
            }
            ..1.45 if self.bends_up() => format!("grows faster than {n}"),
            ..1.45 if self.creeps_up() => format!("grows with each step of {n}, about like {n}"),
            ..0.35 if self.is_too_coarse_for_steps() => {
                "is too small for this runtime to count".into()
            }
            _ => own,
        })
    }
}

fn growth_words(window: &[Point], grew: f64, n: &str, is_doubling: bool) -> String {
    let steps = (window[window.len() - 1].rung.size - window[0].rung.size) as f64;
    match grew / ln_span(window) {
        ..0.35 => format!("hardly grows with {n}"),
        ..0.7 => format!("grows like √{n}"),
        ..1.45 => format!("grows like {n}"),
        ..1.65 => format!("grows faster than {n} and slower than {n}²"),
        ..2.5 => format!("grows like {n}²"),
        ..3.5 => format!("grows like {n}³"),
        power if is_doubling && power < 6.0 || power < 4.0 => format!("grows like {n}^{power:.0}"),
        _ => format!("grows exponentially, by {:.2}× for each step of {n}", (grew / steps).exp()),
    }
}
