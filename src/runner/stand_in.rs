//! A learner's own slow solution, where it supplies the answers in place of a reference.

use std::fmt;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, bail};

use super::builds::StandIn;
use super::session::Outcome;
use super::{Limits, Runner, Session};
use crate::judge::{misfit, normalise_answer};
use crate::language::Program;
use crate::model::text::one_line;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Problem};

const TIME: Duration = Duration::from_secs(1);
/// Each costs a new process.
const MAX_CRASHES_IN_A_ROW: usize = 50;

/// The stand-in ran out of time or memory, so the inputs are too large for it.
#[derive(Debug)]
pub struct TooSlow;

impl fmt::Display for TooSlow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the slow solution ran out of time")
    }
}

impl std::error::Error for TooSlow {}

/// A stand-in at work.
#[derive(Default)]
pub(super) struct Asked {
    program: Option<Program>,
    session: Option<Session>,
    crashes: usize,
    /// An input is asked about twice: is it valid, and what is its answer?
    last: Option<(Vec<Value>, Result<Value, String>)>,
}

impl Asked {
    /// The inner error is why it has none. Such an input is taken to break a promise of the statement.
    pub fn answer(
        &mut self,
        stand_in: &StandIn,
        runner: &Runner,
        problem: &Problem,
        limits: Limits,
        input: &[Value],
    ) -> Result<Result<Value, String>> {
        if let Some((_, answer)) = self.last.as_ref().filter(|(last, _)| last == input) {
            return Ok(answer.clone());
        }
        let program = match &self.program {
            Some(program) => program,
            None => {
                self.program.insert(runner.build_trusted(&stand_in.solution, &problem.contract())?)
            }
        };
        let limits = Limits { time: TIME, ..limits };
        let mut session = Session::or_start(self.session.take(), program, limits, &runner.cancel)?;
        let case = Case::unnamed(input.to_vec());
        let outcome = session.ask(&case)?.0;
        match &outcome {
            Ok(_) => (self.session, self.crashes) = (Some(session), 0),
            Err(failure)
                if matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) =>
            {
                bail!(TooSlow)
            }
            Err(_) => self.crashes += 1,
        }
        let name = one_line(&stand_in.solution.name);
        let answer = trusted_answer(problem, &case, outcome);
        if let (Err(fault), MAX_CRASHES_IN_A_ROW..) = (&answer, self.crashes) {
            bail!(
                "{name} crashes on one random input after another ({fault}); narrow them with --limit"
            );
        }
        stand_in.unanswered.fetch_add(usize::from(answer.is_err()), Ordering::Relaxed);
        let answer = answer.map_err(|fault| format!("{name} has no answer: {fault}"));
        self.last = Some((input.to_vec(), answer.clone()));
        Ok(answer)
    }
}

/// The answer of a program that is taken to be right, normalised, or why it is none.
pub(super) fn trusted_answer(
    problem: &Problem,
    case: &Case,
    outcome: Outcome,
) -> Result<Value, String> {
    let mut reply =
        outcome.map_err(|failure| failure.message.lines().next().unwrap_or_default().to_owned())?;
    normalise_answer(&mut reply.answer, &problem.signature, &case.input, problem.ignore_order);
    let flaw = reply.flaw.map(|flaw| flaw.message);
    flaw.or_else(|| misfit(&reply.answer, &problem.signature.answer)).map_or(Ok(reply.answer), Err)
}
