//! Inputs for one solution, which try each of its constants as a value, a step, a length and a hash.

use std::collections::BTreeSet;

use anyhow::Result;

use super::arguments::arguments;
use super::change::Change;
use super::collision::Twins;
use super::hashes::collisions;
use super::outlines;
use super::words::Words;
use super::{Input, Varied};
use crate::syntax::Constants;

/// Budgets for one constant, in values. Where there are many, they share that of `CROWD`.
const AS_A_VALUE: usize = 5000;
const AS_A_STEP: usize = 8000;
const AS_A_LENGTH: usize = 20_000;
const AS_A_TEXT: usize = 1500;
const AS_A_HASH: usize = 3000;
const AS_A_BASE: usize = 6000;
const AS_AN_OUTLINE: usize = 40_000;
const AS_A_KEY: usize = 10_000;
/// In a grid of this side, many cells have a row and a column that read as another's.
const TWO_DIGITS: usize = 24;
const CROWD: usize = 3;
/// Past the quick lengths, this many drawn inputs and as many outlines are tried for a constant,
/// and fewer near the limit.
const LONG_INPUTS: usize = 24;
/// What each of the two may cost at most, in inputs of the greatest length. Time is taken to grow as
/// its square. A problem whose solutions are slow, and whose scale is small, gets less.
const LONG_COST: usize = 8;
const LONG_VALUES: usize = 250_000;
/// A number past the greatest length, up to this, may be meant as infinity and not be enough.
const MODEST: usize = 100_000_000;
/// Ordinary inputs reach every answer below this.
const LEAST_MARKER: u64 = 90;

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
        for &number in numbers.iter().filter(|it| it.unsigned_abs() >= LEAST_MARKER).take(CROWD) {
            self.climb_to(number);
        }
        for base in constants.factors.iter().filter_map(|it| usize::try_from(*it).ok()) {
            self.fill_with(share(AS_A_BASE), Change::Carry(base.min(MODEST) as i64))?;
            if base <= self.quick_length() {
                self.fill_with(share(AS_A_BASE).max(60 * base), Change::Run(base))?;
            }
        }
        if constants.builds_keys {
            self.fill_with(AS_A_KEY, Change::LookAlikes)?;
            if self.problem.random_scale > 1 {
                self.fill_with(2 * AS_A_KEY, Change::Scatter(TWO_DIGITS))?;
            }
        }
        if constants.builds_keys || !numbers.is_empty() {
            self.add_usual()?;
        }
        for text in &constants.texts {
            let budget = AS_A_TEXT / if text.chars().count() == 1 { CROWD } else { 1 };
            self.fill_with(budget, Change::Text(text))?;
        }
        for twins in self.collisions(constants).unwrap_or_default() {
            self.fill_with(AS_A_HASH, Change::Twins(&twins))?;
        }
        let longest = self.longest();
        let lengths = numbers.iter().filter_map(|it| usize::try_from(*it).ok());
        let lengths = lengths.filter(|it| (3..=MODEST).contains(it));
        if let Some(way) =
            lengths.clone().filter(|it| (longest..longest.saturating_pow(2) / 2).contains(it)).max()
        {
            self.add_corridors(way)?;
        }
        let lengths = lengths.map(|it| it.min(longest));
        let lengths = BTreeSet::from_iter(lengths).into_iter();
        let (quick, long): (Vec<_>, Vec<_>) = lengths.partition(|it| *it <= self.quick_length());
        if self.problem.random_scale > 1 {
            quick.iter().try_for_each(|length| self.as_a_length(*length, share(AS_A_LENGTH)))?;
            long.iter().try_for_each(|length| self.as_a_long_length(*length, long.len()))?;
        }
        Ok(self.finish())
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
        self.fill(budget.max(60 * length), |this| this.just_past(length))?;
        self.fill_with(8 * length, Change::Shift(length))?;
        self.deal_outlines(length, (AS_AN_OUTLINE * budget / AS_A_LENGTH).min(600 * length))
    }

    /// After one round just past `length`, every other is three times as long.
    fn deal_outlines(&mut self, length: usize, budget: usize) -> Result<()> {
        let outlines = outlines::all();
        let rounds = [length + length / 20 + 1, 3 * length].into_iter().cycle();
        let mut turns = rounds
            .flat_map(|length| outlines.iter().map(move |parts| Change::Outline(*parts, length)));
        self.fill(budget, |this| {
            let input = this.any_small();
            Ok(turns.next().and_then(|change| this.changed(input, change)))
        })
    }

    /// `rivals` constants, with this one, share the cost.
    fn as_a_long_length(&mut self, length: usize, rivals: usize) -> Result<()> {
        let part = (2.0 * length as f64 / self.longest() as f64).min(1.0);
        let cost = (self.problem.random_scale / 2).clamp(1, LONG_COST);
        let affordable = (cost as f64 / rivals as f64 / (part * part)).ceil() as usize;
        let budget = (2 * length).min(self.longest()) * affordable.min(LONG_INPUTS);
        let budget = budget.min(LONG_VALUES / rivals);
        self.fill(budget, |this| this.just_past(length))?;
        self.deal_outlines(length, budget)
    }

    fn just_past(&mut self, length: usize) -> Result<Option<Input>> {
        let past = length + self.random.pick(&[0, 1, 1, 2, 2, length / 2, length + 1]);
        // One round of a loop may cover several items.
        let past = if self.random.one_in(6) { 5 * past } else { past };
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

    fn collisions(&mut self, constants: &Constants) -> Option<Vec<Twins>> {
        let mut input = self.small.last()?.input.clone();
        let words = Words::of(arguments(self.problem, &mut input), &mut self.random)?;
        let (letters, longest) = (words.letters().len(), words.longest);
        (letters > 3 && longest > 2)
            .then(|| collisions(constants, letters, longest, &mut self.random))
    }
}
