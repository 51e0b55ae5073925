//! `stress --against`: a slow solution stands in for the reference, on inputs that it can finish.

use anyhow::{Result, bail};

use super::{Stress, Stressed};
use crate::model::Verdict;
use crate::model::text::one_line;
use crate::problem::{Bound, Problem};
use crate::runner::{Solution, TooSlow};

/// How large the inputs get. Each time that the slow solution runs out of time, the next is tried.
struct Reach {
    /// Of the greatest size, for a problem's own generator.
    share: f64,
    number: i64,
    added_length: usize,
}

const REACHES: [Reach; 5] = [
    Reach { share: 1.0, number: i64::MAX, added_length: 11 },
    Reach { share: 0.5, number: 10_000, added_length: 8 },
    Reach { share: 0.25, number: 100, added_length: 6 },
    Reach { share: 0.12, number: 20, added_length: 5 },
    Reach { share: 0.05, number: 8, added_length: 3 },
];

impl Stress<'_> {
    /// `slow` must pass the suite's cases, if it is to be the judge.
    pub fn require_right(&self, slow: &Solution) -> Result<()> {
        let (name, tried) = (one_line(&slow.name), self.runner.judge(slow, self.suite)?.result);
        if tried.verdict.is_mistake() || tried.verdict == Verdict::CompileError {
            bail!(
                "{name} cannot be the judge, as it fails itself ({}); correct it first",
                one_line(&tried.headline)
            );
        }
        Ok(())
    }

    /// The runner must have been given `slow`.
    pub fn against(
        &self,
        slow: &Solution,
        solution: &Solution,
        progress: &dyn Fn(f64),
    ) -> Result<Stressed> {
        let name = one_line(&slow.name);
        let has_generator =
            !self.ignores_generator && self.suite.pack.has_generator(&self.suite.problem)?;
        for reach in REACHES {
            let mut suite = self.suite.only(Vec::new());
            suite.problem.random_scale = suite.problem.random_scale.min(1);
            if !has_generator {
                narrow(&mut suite.problem, &reach);
            }
            let share = if has_generator { reach.share } else { 1.0 };
            match (Stress { suite: &suite, share, ..*self }).run(solution, progress) {
                Err(error) if error.is::<TooSlow>() => {}
                outcome => return outcome,
            }
        }
        bail!(
            "{name} is too slow even on small inputs; make them smaller, as with --limit '1 <= nums.length <= 4'"
        )
    }
}

fn narrow(problem: &mut Problem, reach: &Reach) {
    problem.random_length = Some(reach.added_length);
    for constraint in problem.constraints.values_mut() {
        let [least, most] = constraint.bounds(|_| None);
        let origin = 0.max(least.unwrap_or(0)).min(most.unwrap_or(i64::MAX));
        let near =
            |bound: i64| {
                Bound::Number(bound.clamp(
                    origin.saturating_sub(reach.number),
                    origin.saturating_add(reach.number),
                ))
            };
        constraint.min = least.map(near).or(constraint.min.take());
        constraint.max = most.map(near).or(constraint.max.take());
    }
}
