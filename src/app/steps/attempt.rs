//! Judging a learner's file, and recording the result in their history.

use anyhow::Result;

use super::chosen::note_kept_failure;
use super::run::Run;
use crate::language::UNWRITTEN;
use crate::runner::{AfterFailure, Policy, Solution, SolutionResult, Suite};
use crate::study::{Command, NewAttempt};

#[derive(Clone, Copy)]
pub struct Attempt {
    pub command: Command,
    /// The suite holds all of the problem's own cases, so that passing means solved.
    pub complete: bool,
    pub after_failure: AfterFailure,
}

impl Attempt {
    pub fn make(self, run: &Run, solution: &Solution, suite: &Suite) -> Result<SolutionResult> {
        let Self { command, complete, after_failure } = self;
        run.doing(format!("Judging {}", solution.name));
        let policy = Policy { after_failure, ..Policy::default() };
        let mut result = run.runner()?.judge_under(solution, suite, policy)?.result;
        note_kept_failure(run.home, &mut result, suite);
        // Handing in nothing at the end of a mock is a failure all the same.
        let is_handed_in = command == Command::Mock && complete;
        let is_unwritten = is_unwritten(&result) && !is_handed_in;
        let attempt =
            NewAttempt { command, result: &result, source: &solution.text, complete, is_unwritten };
        let recorded = run.change_history(|history| history.record(&attempt));
        run.note_failure("this attempt was not recorded", recorded);
        Ok(result)
    }
}

/// Whether the starter's placeholder ended the run.
pub fn is_unwritten(result: &SolutionResult) -> bool {
    result.passed == 0 && result.message.contains(UNWRITTEN.trim_matches('"'))
}
