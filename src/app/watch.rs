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
    perform(context, |run| Ok(About::of_suite(&subject.prepare(run)?.1)))
}

/// As `check`, but after a failure only the quick cases are run.
pub fn check_save(subject: &Subject, context: &Context) -> Outcome<Saved> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let attempt = hurried(Command::Watch, subject.judging.cases.is_none());
        let results = [attempt.make_paced(run, subject, &solution, &suite)?];
        Ok(Saved { results, problem: About::of_suite(&suite) })
    })
}

/// As in an interview: only the practice cases run, and a failure comes with no likely cause.
pub fn check_practice(subject: &Subject, context: &Context) -> Outcome<Saved> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let cases = suite.cases.iter().filter(|case| !case.graded).cloned().collect();
        let practice = Suite { doubt: suite.doubt.clone(), ..suite.only(cases) };
        let mut result = hurried(Command::Mock, false).make(run, &solution, &practice)?.result;
        result.forget_coaching();
        Ok(Saved { results: [result], problem: About::of_suite(&suite) })
    })
}

fn hurried(command: Command, complete: bool) -> Attempt {
    Attempt { command, complete, after_failure: AfterFailure::Hurry }
}
