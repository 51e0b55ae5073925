//! Judges one file on all cases, and records the attempt.

use serde::Serialize;

use super::steps::attempt::{Attempt, is_unwritten};
use super::steps::looking_back::look_back_if_solved;
use super::steps::run::perform;
use super::{Context, Outcome, Subject};
use crate::runner::{AfterFailure, SolutionResult};
use crate::study::{Command, LookBack};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    /// The problem's.
    pub title: String,
    pub results: [SolutionResult; 1],
    /// The failure is of a kind that `why` may explain.
    pub suggests_why: bool,
    pub look_back: Option<LookBack>,
}

pub fn check(subject: &Subject, context: &Context) -> Outcome<Checked> {
    perform(context, |run| {
        let (solution, suite) = subject.prepare(run)?;
        let complete = subject.judging.cases.is_none();
        let attempt =
            Attempt { command: Command::Check, complete, after_failure: AfterFailure::GoOn };
        let result = attempt.make_paced(run, subject, &solution, &suite)?;
        let suggests_why =
            result.verdict.is_mistake() && !result.examples_only && !is_unwritten(&result);
        let look_back = look_back_if_solved(run, &result).filter(|_| complete);
        Ok(Checked {
            title: suite.problem.title.clone(),
            results: [result],
            suggests_why,
            look_back,
        })
    })
}
