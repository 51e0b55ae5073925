//! Judges a file that was just saved, for someone who is watching the screen.

use serde::Serialize;

use super::steps::attempt::{Attempt, is_unwritten};
use super::steps::looking_back::{look_back_if_solved, veiled};
use super::steps::run::{Run, perform};
use super::{About, Context, Outcome, Subject};
use crate::runner::{AfterFailure, SolutionResult, Suite};
use crate::study::{Command, LookBack};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved {
    /// A save may bring another.
    pub problem: About,
    pub results: [SolutionResult; 1],
    /// The starter's placeholder ended it.
    pub unwritten: bool,
    pub look_back: Option<LookBack>,
}

impl Saved {
    fn new(run: &Run, suite: &Suite, result: SolutionResult, look_back: Option<LookBack>) -> Self {
        let (problem, unwritten) = (veiled(run, About::of_suite(suite)), is_unwritten(&result));
        Self { problem, results: [result], unwritten, look_back }
    }
}

/// Tells the file's problem, and gets all ready to judge it.
pub fn prepare(subject: &Subject, context: &Context) -> Outcome<About> {
    perform(context, |run| Ok(veiled(run, About::of_suite(&subject.prepare(run)?.1))))
}

/// As `check`, but after a failure only the quick cases are run.
pub fn check_save(subject: &Subject, context: &Context) -> Outcome<Saved> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let attempt = hurried(Command::Watch, subject.judging.cases.is_none());
        let result = attempt.make_paced(run, subject, &solution, &suite)?;
        let look_back = look_back_if_solved(run, &result).filter(|_| attempt.complete);
        Ok(Saved::new(run, &suite, result, look_back))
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
        Ok(Saved::new(run, &suite, result, None))
    })
}

fn hurried(command: Command, complete: bool) -> Attempt {
    Attempt { command, complete, after_failure: AfterFailure::Hurry }
}
