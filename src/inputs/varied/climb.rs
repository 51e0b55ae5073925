//! Inputs whose answer comes up to a constant, which may be a marker or a modulus.

use anyhow::Result;

use super::change::Change;
use super::{Input, Varied, bulk};
use crate::model::Value;
use crate::model::random::Random;

const STARTS: usize = 20;
const STEPS: usize = 150;
/// A start is given up after so many steps in a row that come no nearer.
const PATIENCE: usize = 30;
/// In values. Each step asks the reference, so the inputs stay short.
const MAX_BULK: usize = 250;
const MAX_KEPT: usize = 6;
const REHEARSALS: usize = 150;
const CORRIDORS: usize = 3;

impl Varied<'_> {
    /// Keeps some inputs whose answer is `target`, or a little more.
    pub(super) fn climb_to(&mut self, target: i64) {
        let mut reached = Vec::new();
        for _ in 0..STARTS {
            let start = self.any_small();
            reached.extend(self.climb_from(start, target));
            if reached.len() >= MAX_KEPT {
                break;
            }
        }
        self.made.extend(reached);
    }

    fn climb_from(&mut self, mut input: Input, target: i64) -> Option<Input> {
        let mut gap = target.checked_sub(self.own.quick_answer(&input)?.as_int()?)?;
        let (mut passing, mut last_gain) = (None, 0);
        let most = MAX_BULK.min(2 * self.quick_length());
        for step in 0..STEPS {
            if step > last_gain + PATIENCE {
                break;
            }
            let length = self.random.count(2..=16);
            let change = match self.random.below(6) {
                0 | 1 => Change::Add(gap),
                2 => Change::Chain(length),
                3 => Change::Length(length),
                4 => Change::Length(2),
                _ => Change::Echo,
            };
            let next = self.changed(input.clone(), change);
            let Some(next) = next.filter(|it| bulk(self.problem, it) <= most) else { continue };
            let Some(answer) = self.own.quick_answer(&next) else { continue };
            let next_gap = target.checked_sub(answer.as_int()?)?;
            if next_gap == 0 {
                return Some(next);
            }
            if next_gap.signum() == -target.signum() {
                passing = Some(next.clone());
            }
            if next_gap.unsigned_abs() < gap.unsigned_abs() {
                (input, gap, last_gain) = (next, next_gap, step);
            }
        }
        passing
    }

    /// Few grids with a way of `length` can be afforded, so each is first tried in small: the
    /// numbers in its answer must grow with the way.
    pub(super) fn add_corridors(&mut self, length: usize) -> Result<()> {
        let mut added = 0;
        for _ in 0..REHEARSALS {
            let (small, seed) = (self.any_small(), self.random.bits());
            let problem = self.problem;
            let with_way = |length: usize| {
                let mut input = small.clone();
                Change::Corridor(length).plainly(problem, &mut input, &mut Random::new(seed))?;
                Some(input)
            };
            let mut reach = |length| Some(greatest(&self.own.quick_answer(&with_way(length)?)?));
            if reach(40).zip(reach(80)).is_some_and(|(near, far)| far >= near + 30) {
                let mut whole = with_way(length);
                self.fill(1, |_| Ok(whole.take()))?;
                added += 1;
            }
            if added == CORRIDORS {
                break;
            }
        }
        Ok(())
    }
}

/// Leaving out the greatest `int`, which stands for infinity.
fn greatest(answer: &Value) -> i64 {
    let own = answer.as_int().filter(|number| *number != i64::from(i32::MAX));
    own.or_else(|| answer.items().iter().map(greatest).max()).unwrap_or(0)
}
