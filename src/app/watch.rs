//! Judges a file that was just saved, for someone who is watching the screen.

use serde::Serialize;

use super::steps::attempt::Attempt;
use super::steps::run::perform;
use super::{About, Context, Outcome, Subject};
use crate::runner::{AfterFailure, SolutionResult, Suite};
use crate::study::Command;

#[derive(Serialize)]
pub struct Saved {
    /// A save may bring another.
    pub problem: About,
    pub results: [SolutionResult; 1],
}

/// Tells the file's problem, and gets all ready to judge it.
pub fn prepare(subject: &Subject, context: &Context) -> Outcome<About> {
    perform(context, |run| Ok(about(&subject.prepare(run)?.1)))
}

/// As `check`, but after a failure only the quick cases are run.
pub fn check_save(subject: &Subject, context: &Context) -> Outcome<Saved> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let attempt = hurried(Command::Watch, subject.judging.cases.is_none());
        Ok(Saved { results: [attempt.make(run, &solution, &suite)?], problem: about(&suite) })
    })
}

/// As in an interview: only the practice cases run, and a failure comes with no likely cause.
pub fn check_practice(subject: &Subject, context: &Context) -> Outcome<Saved> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let cases = suite.cases.iter().filter(|case| !case.graded).cloned().collect();
        let practice = Suite { doubt: suite.doubt.clone(), ..suite.only(cases) };
        let mut result = hurried(Command::Mock, false).make(run, &solution, &practice)?;
        result.forget_coaching();
        Ok(Saved { results: [result], problem: about(&suite) })
    })
}

fn hurried(command: Command, complete: bool) -> Attempt {
    Attempt { command, complete, after_failure: AfterFailure::Hurry }
}

/// A verdict needs no statement, so the fault of one that cannot be read stands in its place.
fn about(Suite { pack, problem, .. }: &Suite) -> About {
    About::read(pack, problem).unwrap_or_else(|error| About::new(problem, format!("{error:#}")))
}
