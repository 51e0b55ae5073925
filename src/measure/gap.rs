//! How two solutions' times differ. Ranks and sentences both rest on this.

use super::standing::{Climb, Gap, Standing, Timing};

/// However wide the spreads, a gap is clear if the medians and the fastest samples are both this
/// far apart at this many of the largest sizes: noise only ever slows a call.
const STEADY: (f64, usize) = (1.25, 3);
/// In nanoseconds. A factor between times far below this counts for little.
const SLIGHT: f64 = 40e3;

impl Gap {
    fn on(ladder: usize, one: &Climb, other: &Climb) -> Option<Self> {
        let (own, theirs) = one.sizes.iter().zip(&other.sizes).next_back()?;
        let [own_ns, their_ns] = [own, theirs].map(|it| it.median_ns as f64);
        Some(Self {
            ladder,
            variable: one.variable.clone(),
            size: own.size,
            ratio: own_ns / their_ns,
            clear: is_clearly_faster(&one.sizes, &other.sizes)
                || is_clearly_faster(&other.sizes, &one.sizes),
            weight: ((own_ns + SLIGHT) / (their_ns + SLIGHT)).ln().abs(),
        })
    }

    pub fn is_slower(&self) -> bool {
        self.ratio > 1.0
    }
}

fn is_clearly_faster(one: &[Timing], other: &[Timing]) -> bool {
    let largest = Vec::from_iter(one.iter().zip(other).rev().take(STEADY.1));
    let is_apart = |(own, theirs): &(&Timing, &Timing)| {
        own.median_ns as f64 * STEADY.0 < theirs.median_ns as f64
            && own.fastest_ns * STEADY.0 < theirs.fastest_ns
    };
    largest.first().is_some_and(|(own, theirs)| own.high() < theirs.low())
        || largest.len() == STEADY.1 && largest.iter().all(is_apart)
}

/// One for each ladder on which both were timed.
pub fn gaps(one: &[Climb], other: &[Climb]) -> Vec<Gap> {
    let pairs = one.iter().zip(other).enumerate();
    pairs.filter_map(|(ladder, (one, other))| Gap::on(ladder, one, other)).collect()
}

pub fn widest_clear<'a>(gaps: impl IntoIterator<Item = &'a Gap>) -> Option<&'a Gap> {
    gaps.into_iter().filter(|gap| gap.clear).max_by(|a, b| a.weight.total_cmp(&b.weight))
}

/// The widest gap that is clear, or else that on the main ladder.
pub fn decisive(one: &[Climb], other: &[Climb]) -> Option<Gap> {
    let gaps = gaps(one, other);
    widest_clear(&gaps).or(gaps.first()).cloned()
}

impl Standing {
    /// Times of different languages are not compared.
    pub fn against(&self, other: &Self) -> Option<Gap> {
        decisive(&self.ladders, &other.ladders)
            .filter(|_| self.result.language == other.result.language)
    }
}
