//! Random numbers that a seed fixes, on every machine and in every release.
//!
//! A generator that is written in Rust gets this file as the module `kata`, so it uses only `std`.

use std::ops::RangeInclusive;

/// SplitMix64.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn long(&mut self, range: RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add(((u128::from(self.bits()) * count) >> 64) as i64)
    }

    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.long(i64::from(*range.start())..=i64::from(*range.end())) as i32
    }

    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }

    /// Mostly shuffled, and sometimes rising or falling.
    pub fn arrange<T: Ord>(&mut self, items: &mut [T]) {
        match self.below(8) {
            0 => items.sort(),
            1 => items.sort_by(|a, b| b.cmp(a)),
            _ => self.shuffle(items),
        }
    }

    /// Favours the numbers that faults hide behind: the ends of the range, and those near zero.
    pub fn edgy(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = (*range.start(), *range.end());
        let number = match self.below(8) {
            0 => low.saturating_add(self.pick(&[0, 0, 1])),
            1 => high.saturating_sub(self.pick(&[0, 0, 1])),
            2..=4 => 0.clamp(low, high).saturating_add(self.long(-2..=3)),
            _ => self.long(range),
        };
        number.clamp(low, high)
    }
}

/// The part of `range` that a `size` from 0 to 100 reaches.
pub fn grown(range: RangeInclusive<usize>, size: i32) -> RangeInclusive<usize> {
    let growth = ((range.end() - range.start()) * size as usize).div_ceil(100);
    *range.start()..=range.start() + growth
}
