//! What the samples say: medians, spreads and growth.

use serde::Serialize;

use super::Claim;
use super::space::Footprint;
use super::stats::{median, quantile};
use crate::runner::SolutionResult;

/// `growth` is taken over this many of the largest sizes.
const WINDOW: usize = 4;
/// Two builds of one source differ by this much through layout in memory alone.
const MIN_SPREAD: f64 = 0.05;

#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    pub size: u64,
    pub median_ns: u64,
    /// As a share of the median: four samples in five lie about this near to it.
    pub spread: f64,
    pub samples: usize,
    #[serde(skip)]
    pub fastest_ns: f64,
    /// The part that may have gone on freeing the input.
    #[serde(skip)]
    pub freeing_ns: f64,
    pub peak_memory_bytes: u64,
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
    /// The factor by which the time grows for each step of n.
    pub growth: Option<f64>,
    pub claims: Claims,
    pub seen: Seen,
    /// Each ladder, the main one first. Only for the solutions that claims are about.
    pub ladders: Vec<Climb>,
    /// From 1, within its language. Those with no clear difference share a rank.
    pub rank: Option<usize>,
    /// The nearest of the references that grow as it does.
    pub most_like: Option<Likeness>,
    /// Failing that, the nearest of all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Likeness>,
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
    pub space: Vec<Footprint>,
}

/// A file's time against that of a reference.
#[derive(Clone, Debug, Serialize)]
pub struct Likeness {
    pub approach: String,
    pub size: u64,
    /// Above 1 if the file is the slower.
    pub ratio: f64,
    /// False if the spreads overlap.
    pub clear: bool,
}

impl Timing {
    pub fn new(size: u64, samples: &[f64], peak_memory_bytes: u64) -> Self {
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
            peak_memory_bytes,
        }
    }

    pub fn low(&self) -> f64 {
        self.median_ns as f64 * (1.0 - self.spread).max(0.1)
    }

    pub fn high(&self) -> f64 {
        self.median_ns as f64 * (1.0 + self.spread)
    }
}

fn growth(sizes: &[Timing]) -> Option<f64> {
    let [first, .., last] = &sizes[sizes.len().saturating_sub(WINDOW)..] else { return None };
    Some(
        (last.median_ns as f64 / first.median_ns as f64)
            .powf(1.0 / (last.size - first.size) as f64),
    )
}

impl Standing {
    pub fn new(result: SolutionResult, sizes: Vec<Timing>) -> Self {
        let (claims, seen, ladders, rank, most_like, nearest) = Default::default();
        Self {
            result,
            growth: growth(&sizes),
            sizes,
            claims,
            seen,
            ladders,
            rank,
            most_like,
            nearest,
        }
    }

    pub fn at(&self, size: u64) -> Option<&Timing> {
        self.sizes.iter().find(|timing| timing.size == size)
    }

    /// Both timings at the largest size that the two reached.
    pub fn against<'a>(&'a self, other: &'a Self) -> Option<(&'a Timing, &'a Timing)> {
        let mut shared = self.sizes.iter().rev().filter_map(|own| Some((own, other.at(own.size)?)));
        shared.next().filter(|_| self.result.language == other.result.language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_outlier_moves_neither_median_nor_spread() {
        let mut samples = vec![100.0; 20];
        samples.push(9000.0);
        let timing = Timing::new(8, &samples, 0);
        assert_eq!((timing.median_ns, timing.spread), (100, MIN_SPREAD));
        assert!(Timing::new(8, &[100.0, 101.0], 0).spread > MIN_SPREAD);
    }

    #[test]
    fn growth_is_for_each_step_at_the_largest_sizes() {
        let sizes = [(2, 90.0), (4, 100.0), (6, 900.0), (8, 8100.0), (10, 72_900.0)];
        let growth = growth(&sizes.map(|(size, time)| Timing::new(size, &[time], 0))).unwrap();
        assert!((growth - 3.0).abs() < 1e-9);
    }
}
