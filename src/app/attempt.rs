//! Judging a learner's file, and recording the result in their history.

use anyhow::Result;

use super::chosen::note_kept_failure;
use crate::language::UNWRITTEN;
use crate::runner::{Policy, Runner, Solution, SolutionResult, Suite};
use crate::study::{History, NewAttempt};

#[derive(Clone, Copy)]
pub struct Attempt {
    /// As the history shows it.
    pub command: &'static str,
    /// The suite holds all of the problem's own cases, so that passing means solved.
    pub complete: bool,
    pub policy: Policy,
}

pub struct Attempted {
    pub result: SolutionResult,
    /// Says why, if the history could not be written. That does not cost the verdict.
    pub warning: Option<String>,
}

impl Attempt {
    pub fn make(self, runner: &Runner, solution: &Solution, suite: &Suite) -> Result<Attempted> {
        let mut result = runner.judge_under(solution, suite, self.policy)?.result;
        note_kept_failure(&mut result, suite);
        let Self { command, complete, .. } = self;
        // Handing in nothing at the end of a mock is a failure all the same.
        let is_unwritten = is_unwritten(&result) && !(command == "mock" && complete);
        let attempt =
            NewAttempt { command, result: &result, source: &solution.text, complete, is_unwritten };
        let recorded = History::write().and_then(|history| history.record(&attempt));
        let warning =
            recorded.err().map(|error| format!("this attempt was not recorded: {error:#}"));
        Ok(Attempted { result, warning })
    }
}

/// Whether the starter's placeholder ended the run.
pub fn is_unwritten(result: &SolutionResult) -> bool {
    result.passed == 0 && result.message.contains(UNWRITTEN.trim_matches('"'))
}
