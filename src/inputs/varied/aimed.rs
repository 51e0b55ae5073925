//! Inputs for one solution, which try each of its constants as a value, a step, a length and a hash.

use anyhow::Result;

use super::arguments::arguments;
use super::change::Change;
use super::collision::{Hash, Twins};
use super::words::Words;
use super::{Input, Varied};
use crate::syntax::Constants;

/// Budgets for one constant, in values. Where there are many, they share that of `CROWD`.
const AS_A_VALUE: usize = 5000;
const AS_A_STEP: usize = 8000;
const AS_A_LENGTH: usize = 12_000;
const AS_A_TEXT: usize = 1500;
const AS_A_HASH: usize = 4000;
const CROWD: usize = 4;
/// Past the quick lengths, this many inputs are tried for a constant, and fewer near the limit.
const LONG_INPUTS: usize = 16;
/// What all of those may cost, in inputs of the greatest length. Time is taken to grow as its square.
const LONG_COST: f64 = 4.0;
const LONG_VALUES: usize = 400_000;
const MAX_HASHES: usize = 8;

impl Varied<'_> {
    /// Smallest first.
    pub fn aimed_at(mut self, constants: &Constants) -> Result<Vec<Input>> {
        let numbers = constants.numbers.iter().filter_map(|it| i64::try_from(*it).ok());
        let numbers = Vec::from_iter(numbers);
        let share = |budget: usize| budget * CROWD / numbers.len().max(CROWD);
        for &number in &numbers {
            self.fill_with(share(AS_A_VALUE), Change::Number(number))?;
            self.as_a_step(number.saturating_abs(), share(AS_A_STEP))?;
            if let Some(letter) = u32::try_from(number).ok().and_then(char::from_u32) {
                self.fill_with(AS_A_TEXT / CROWD, Change::Text(&letter.to_string()))?;
            }
        }
        for text in &constants.texts {
            let budget = AS_A_TEXT / if text.chars().count() == 1 { CROWD } else { 1 };
            self.fill_with(budget, Change::Text(text))?;
        }
        for twins in self.collisions(constants) {
            self.fill_with(AS_A_HASH, Change::Twins(&twins))?;
        }
        let longest = self.longest();
        let lengths = numbers.iter().filter_map(|it| usize::try_from(*it).ok());
        let lengths = lengths.filter(|it| (3..=longest + 1).contains(it));
        let (quick, long): (Vec<_>, Vec<_>) = lengths.partition(|it| *it <= self.quick_length());
        if self.problem.random_scale > 1 {
            quick.iter().try_for_each(|length| self.as_a_length(*length, share(AS_A_LENGTH)))?;
            long.iter().try_for_each(|length| self.as_a_long_length(*length, long.len()))?;
        }
        Ok(self.finish())
    }

    fn fill_with(&mut self, budget: usize, change: Change) -> Result<()> {
        self.fill(budget, |this| {
            let input = this.any_small();
            Ok(this.changed(input, change))
        })
    }

    /// A mask is one less than the step that it hides.
    fn as_a_step(&mut self, number: i64, budget: usize) -> Result<()> {
        let is_mask = number.checked_add(1).is_some_and(|next| next.count_ones() == 1);
        self.fill(budget, |this| {
            let step = number + i64::from(is_mask && this.random.one_in(2));
            let input = this.any_small();
            Ok(this.changed(input, Change::Step(step)))
        })
    }

    fn as_a_length(&mut self, length: usize, budget: usize) -> Result<()> {
        self.fill(budget.max(30 * length), |this| this.just_past(length))
    }

    /// `rivals` constants, with this one, share the cost.
    fn as_a_long_length(&mut self, length: usize, rivals: usize) -> Result<()> {
        let part = (2.0 * length as f64 / self.longest() as f64).min(1.0);
        let affordable = (LONG_COST / rivals as f64 / (part * part)).ceil() as usize;
        let budget = length * affordable.min(LONG_INPUTS) * 2;
        self.fill(budget.min(LONG_VALUES / rivals), |this| this.just_past(length))
    }

    fn just_past(&mut self, length: usize) -> Result<Option<Input>> {
        let past = length + self.random.pick(&[0, 1, 1, 2, 2, length / 2, length + 1]);
        Ok(match self.random.below(5) {
            0 | 1 if length <= self.quick_length() => {
                Some(self.generated((2 * past).min(self.quick_length()))?)
            }
            2 => {
                let (input, run) = (self.any_small(), length + self.random.below(2));
                self.changed(input, Change::Run(run))
            }
            _ => self.stretched(past),
        })
    }

    /// The greatest length that anything in an input may have.
    fn longest(&self) -> usize {
        let limits = self.problem.constraints.values();
        let lengths = limits.flat_map(|it| [it.length, it.inner_length]).flatten();
        lengths.map(|[_, most]| most).max().unwrap_or(0)
    }

    /// For each hash that the constants could make: any factor, with any larger number or a wrap.
    fn collisions(&mut self, constants: &Constants) -> Vec<Twins> {
        let Some(mut input) = self.small.last().map(|case| case.input.clone()) else {
            return Vec::new();
        };
        let Some((letters, longest)) =
            Words::of(arguments(self.problem, &mut input), &mut self.random)
                .map(|words| (words.letters().len(), words.longest))
        else {
            return Vec::new();
        };
        let unsigned = |numbers: &[i128]| {
            Vec::from_iter(numbers.iter().filter_map(|it| u128::try_from(*it).ok()))
        };
        let mut moduli = unsigned(&constants.numbers);
        moduli.retain(|modulus| (90..=1 << 64).contains(modulus));
        // A mask, such as 0xffff, keeps the remainder of the next number. 2^61 - 1 is a prime.
        let masks = moduli.iter().map(|it| it + 1).filter(|next| next.is_power_of_two());
        moduli.extend(Vec::from_iter(masks));
        moduli.sort_unstable_by(|one, other| other.cmp(one));
        moduli.push(1 << 64);
        moduli.push(1 << 32);
        let bases = unsigned(&constants.factors);
        let hashes = moduli.iter().flat_map(|&modulus| {
            bases
                .iter()
                .filter(move |base| **base < modulus)
                .map(move |&base| Hash { base, modulus })
        });
        let mut twins = Vec::new();
        for hash in hashes.take(MAX_HASHES).filter(|_| letters > 3 && longest > 1) {
            twins.extend(hash.same_words(letters, longest, &mut self.random));
            twins.extend(hash.same_both_ways(letters, longest, &mut self.random));
            twins.extend(hash.same_counts(letters, &mut self.random));
        }
        twins
    }
}
