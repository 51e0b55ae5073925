//! An edit can pass every case and yet ruin the idea, as one that turns a halving into a walk does.

use std::sync::OnceLock;

use crate::language::Program;
use crate::measure::{PACE_BUDGET, Pacer};
use crate::model::PaceVerdict;
use crate::runner::{Runner, Solution, Suite};
use crate::syntax::Repair;

/// On the cost of a fix that is as slow as the file's own idea, so that a faster one near it wins.
const SLOW: f32 = 1.2;

pub struct Pacing<'a> {
    pacer: Pacer<'a>,
    solution: &'a Solution,
    original: &'a Program,
    /// That of the file as it is.
    own: OnceLock<PaceVerdict>,
}

impl<'a> Pacing<'a> {
    pub fn new(
        runner: &'a Runner,
        suite: &'a Suite,
        solution: &'a Solution,
        original: &'a Program,
    ) -> Self {
        let pacer = Pacer { runner, suite, budget: PACE_BUDGET };
        Self { pacer, solution, original, own: OnceLock::new() }
    }

    /// What to add to the cost of `repairs`, which make `copy`. `None` if they are not to be offered.
    pub fn extra_cost(
        &self,
        copy: &Solution,
        program: &Program,
        repairs: &[&Repair],
    ) -> Option<f32> {
        let may_cost_time = repairs.iter().any(|it| it.mistake.may_cost_time());
        if !may_cost_time {
            return Some(0.0);
        }
        let own = || *self.own.get_or_init(|| self.verdict(self.solution, self.original));
        let may_be_own = repairs.iter().all(|it| it.mistake.may_skip_work());
        cost(self.verdict(copy, program), may_be_own, own)
    }

    /// A pace that cannot be measured counts against nobody.
    fn verdict(&self, solution: &Solution, program: &Program) -> PaceVerdict {
        let pace = self.pacer.measure(solution, program).ok().flatten();
        pace.map_or(PaceVerdict::CannotTell, |it| it.verdict)
    }
}

/// `may_be_own`: the fault can end a loop early, so the file's `own` pace proves nothing.
fn cost(fixed: PaceVerdict, may_be_own: bool, own: impl FnOnce() -> PaceVerdict) -> Option<f32> {
    if fixed != PaceVerdict::Slower {
        return Some(0.0);
    }
    (may_be_own || own() != PaceVerdict::Expected).then_some(SLOW)
}

#[cfg(test)]
mod tests {
    use super::PaceVerdict::*;
    use super::*;

    #[test]
    fn a_fix_is_dropped_only_if_it_is_known_to_make_the_file_slower() {
        for (fixed, may_be_own, own, extra) in [
            (Expected, false, Expected, Some(0.0)),
            (CannotTell, false, Expected, Some(0.0)),
            (Slower, false, Expected, None),
            (Slower, true, Expected, Some(SLOW)),
            (Slower, false, Slower, Some(SLOW)),
            (Slower, false, CannotTell, Some(SLOW)),
        ] {
            assert_eq!(cost(fixed, may_be_own, || own), extra, "{fixed:?} for {own:?}");
        }
    }
}
