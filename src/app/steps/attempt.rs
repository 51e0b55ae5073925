//! Judging a learner's file, and recording the result in their history.

use anyhow::Result;

use super::about::About;
use super::chosen::note_kept_failure;
use super::judging::Subject;
use super::pace::with_pace;
use super::run::Run;
use crate::app::context::Event;
use crate::language::UNWRITTEN;
use crate::runner::{AfterFailure, Judged, Policy, Solution, SolutionResult, Suite};
use crate::study::{Command, NewAttempt};

#[derive(Clone, Copy)]
pub struct Attempt {
    pub command: Command,
    /// The suite holds all of the problem's own cases, so that passing means solved.
    pub complete: bool,
    pub after_failure: AfterFailure,
}

impl Attempt {
    pub fn make(self, run: &Run, solution: &Solution, suite: &Suite) -> Result<Judged> {
        let Self { command, complete, after_failure } = self;
        run.doing(format!("Judging {}", solution.name));
        let policy = Policy { after_failure, ..Policy::default() };
        let mut judged = run.runner()?.judge_under(solution, suite, policy)?;
        note_kept_failure(run.home, &mut judged.result, suite);
        let result = &judged.result;
        // Handing in nothing at the end of a mock is a failure all the same.
        let is_handed_in = command == Command::Mock && complete;
        let is_unwritten = is_unwritten(result) && !is_handed_in;
        let attempt =
            NewAttempt { command, result, source: &solution.text, complete, is_unwritten };
        let recorded = run.change_history(|history| history.record(&attempt));
        run.note_failure("this attempt was not recorded", recorded);
        Ok(judged)
    }

    /// With the pace, if `subject` asks for it. The listener hears of the verdict before that.
    pub fn make_paced(
        self,
        run: &Run,
        subject: &Subject,
        solution: &Solution,
        suite: &Suite,
    ) -> Result<SolutionResult> {
        let judged = self.make(run, solution, suite)?;
        if !subject.judging.pace || !self.complete {
            return Ok(judged.result);
        }
        with_pace(run, solution, suite, judged, |result| {
            let (problem, result) = (About::of_suite(suite).into(), result.clone().into());
            run.context.tell(Event::Accepted { problem, result });
        })
    }
}

/// Whether the starter's placeholder ended the run.
pub fn is_unwritten(result: &SolutionResult) -> bool {
    result.passed == 0 && result.message.contains(UNWRITTEN.trim_matches('"'))
}
