//! What the samples say: medians, spreads and growth.

use serde::Serialize;

use super::Claim;
use super::curve::{Curve, Quantity};
use super::space::Footprint;
use super::stats::{median, quantile};
use crate::runner::SolutionResult;

/// Two builds of one source differ by this much through layout in memory alone.
const MIN_SPREAD: f64 = 0.05;

#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    pub size: u64,
    /// For a class, of all the calls together.
    pub median_ns: u64,
    /// Only for a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls: Option<usize>,
    /// As a share of the median: four samples in five lie about this near to it.
    pub spread: f64,
    pub samples: usize,
    #[serde(skip)]
    pub fastest_ns: f64,
    /// The part that may have gone on freeing the input.
    #[serde(skip)]
    pub freeing_ns: f64,
    pub peak_memory_bytes: u64,
    /// No new process was spent on it, so the peak is that of one which had made other calls.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub peak_is_shared: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Claims {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Claim>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub space: Option<Claim>,
    /// Those after the first of each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_time: Vec<Claim>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_space: Vec<Claim>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    #[serde(flatten)]
    pub result: SolutionResult,
    pub sizes: Vec<Timing>,
    /// The factor by which the medians of `sizes` grow for each step of n.
    pub growth: Option<f64>,
    /// That of the main ladder.
    pub rate: Option<ShownRate>,
    pub claims: Claims,
    /// A reference's own bounds, where there is no file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stated: Option<Stated>,
    pub seen: Seen,
    /// Each ladder, the main one first. Only a solution that claims are about has its space counted.
    pub ladders: Vec<Climb>,
    /// From 1, within its language. Those with no clear difference share a rank.
    pub rank: Option<usize>,
    /// The nearest of the references that grow as it does.
    pub most_like: Option<Likeness>,
    /// Failing that, the nearest of all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Likeness>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stated {
    pub time: Claim,
    pub space: Claim,
}

/// [`Curve::rate`], in the unit that suits the ladder.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ShownRate {
    pub factor: f64,
    pub per: Per,
    /// For a class: it is of the mean time of one call, and not of all the calls.
    pub of_one_call: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Per {
    Step,
    Doubling,
}

/// What was measured, in words: "time grows like n²; the best here is O(n)".
#[derive(Clone, Debug, Default, Serialize)]
pub struct Seen {
    pub time: Option<String>,
    pub space: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Climb {
    pub variable: String,
    pub about: Option<String>,
    pub sizes: Vec<Timing>,
    pub rate: Option<ShownRate>,
    /// The budget ended before the times could show how they grow.
    pub cut_short: bool,
    pub space: Vec<Footprint>,
    /// It ended with a failure, and not with the ladder or the budget.
    #[serde(skip)]
    pub has_failed: bool,
}

/// One solution's time against another's, at the largest size of a ladder that both reached.
#[derive(Clone, Debug, Serialize)]
pub struct Gap {
    /// Its place in `ladders`.
    pub ladder: usize,
    pub variable: String,
    pub size: u64,
    /// Above 1 if the first is the slower.
    pub ratio: f64,
    /// False if noise may have made it.
    pub clear: bool,
    /// How much it counts beside the gaps on other ladders.
    #[serde(skip)]
    pub(super) weight: f64,
}

/// A file's time against that of a reference.
#[derive(Clone, Debug, Serialize)]
pub struct Likeness {
    pub approach: String,
    /// The one that decides between them.
    #[serde(flatten)]
    pub gap: Gap,
    /// A clear gap the other way, on another ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contrary: Option<Gap>,
}

impl Timing {
    pub fn new(size: u64, samples: &[f64]) -> Self {
        let middle = median(samples);
        // Half the distance from the 10th to the 90th percentile.
        let spread = (quantile(samples, 0.9) - quantile(samples, 0.1)) / 2.0 / middle;
        // A handful of samples understates how much they vary.
        let spread = spread.max(MIN_SPREAD) * (8.0 / samples.len() as f64).max(1.0).sqrt();
        let (median_ns, spread) =
            ((middle.round() as u64).max(1), (spread * 1000.0).round() / 1000.0);
        let fastest_ns = quantile(samples, 0.0);
        Self {
            size,
            median_ns,
            fastest_ns,
            freeing_ns: 0.0,
            spread,
            samples: samples.len(),
            calls: None,
            peak_memory_bytes: 0,
            peak_is_shared: false,
        }
    }

    /// That of a new process after one call.
    pub fn memory(&self) -> Option<u64> {
        (!self.peak_is_shared).then_some(self.peak_memory_bytes)
    }

    /// As a curve has it: for a class, the time of one call.
    pub fn shown_ns(&self) -> f64 {
        self.median_ns as f64 / self.calls.unwrap_or(1).max(1) as f64
    }

    pub fn low(&self) -> f64 {
        self.median_ns as f64 * (1.0 - self.spread).max(0.1)
    }

    pub fn high(&self) -> f64 {
        self.median_ns as f64 * (1.0 + self.spread)
    }
}

impl ShownRate {
    pub(super) fn of(curve: &Curve) -> Option<Self> {
        let rate = curve.rate()?;
        let (factor, per) = rate.doubling.map_or((rate.step, Per::Step), |it| (it, Per::Doubling));
        Some(Self { factor, per, of_one_call: curve.quantity == Quantity::TimeOfACall })
    }
}

impl Climb {
    pub fn at(&self, size: u64) -> Option<&Timing> {
        self.sizes.iter().find(|timing| timing.size == size)
    }
}

impl Standing {
    pub fn new(result: SolutionResult, ladders: Vec<Climb>) -> Self {
        let sizes = ladders.first().map(|main| main.sizes.clone()).unwrap_or_default();
        let (growth, rate, claims, stated, seen, rank, most_like, nearest) = Default::default();
        Self {
            result,
            sizes,
            growth,
            rate,
            claims,
            stated,
            seen,
            ladders,
            rank,
            most_like,
            nearest,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_outlier_moves_neither_median_nor_spread() {
        let mut samples = vec![100.0; 20];
        samples.push(9000.0);
        let timing = Timing::new(8, &samples);
        assert_eq!((timing.median_ns, timing.spread), (100, MIN_SPREAD));
        assert!(Timing::new(8, &[100.0, 101.0]).spread > MIN_SPREAD);
    }
}
