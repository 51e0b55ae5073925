//! Sets a solution against the reference, one input at a time, and shrinks an input that it fails.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Helpers, Limits, Runner, Session, Suite};
use crate::inputs::{OwnPrograms, shrink};
use crate::judge::first_wrong_call;
use crate::language::Program;
use crate::model::{Value, Verdict};
use crate::problem::Case;

/// The solution and the reference, each in one process for as long as it lasts.
pub struct Duel<'a> {
    pub helpers: Helpers<'a>,
    suite: &'a Suite,
    program: &'a Program,
    runner: &'a Runner,
    session: Option<Session>,
    limits: Limits,
    last_wrong_answer: Option<Value>,
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub budget: Duration,
    /// Whether an input that runs into a limit counts as failing. Each such try is slow.
    pub follows_limits: bool,
}

/// A small case that fails in a new process.
pub struct Smallest {
    pub case: Case,
    /// The solution's answer, if a smaller case was found. It is null if the call did not return.
    pub actual: Option<Value>,
    pub unfinished: bool,
}

impl<'a> Duel<'a> {
    pub fn new(runner: &'a Runner, suite: &'a Suite, program: &'a Program) -> Self {
        Self {
            helpers: runner.helpers(suite),
            suite,
            program,
            runner,
            session: None,
            limits: suite.limits,
            last_wrong_answer: None,
        }
    }

    /// With the solution's answer, which is null if the call did not return.
    pub fn verdict(&mut self, case: &Case) -> Result<(Verdict, Value)> {
        self.suite.require_fit_of(self.program.language, case)?;
        let mut session =
            Session::or_start(self.session.take(), self.program, self.limits, &self.runner.cancel)?;
        let mut outcome = session.ask(case)?.0;
        self.session = outcome.is_ok().then_some(session);
        let verdict = self.runner.verdict(self.suite, case, &mut outcome)?;
        Ok((verdict, outcome.map_or(Value::Null, |reply| reply.answer)))
    }

    /// `case` must fail in a new process.
    pub fn shrink(&mut self, case: &Case, effort: Effort) -> Result<Smallest> {
        let deadline = Instant::now() + effort.budget;
        if !effort.follows_limits {
            (self.limits.time, self.session) = (self.limits.time.min(effort.budget / 2), None);
        }
        let start = self.up_to_the_wrong_call(case, effort)?;
        // Starting a process is most of the cost, so at first only the result is tried in a new one.
        let mut shrunk = shrink(&self.suite.problem, start.clone(), deadline, |input| {
            Ok(self.wrong_answer(input, effort)?.is_some())
        })?;
        if shrunk.input != case.input && !self.fails_afresh(&shrunk.input, effort)? {
            shrunk = shrink(&self.suite.problem, start.clone(), deadline, |input| {
                Ok(self.wrong_answer(input, effort)?.is_some()
                    && self.fails_afresh(input, effort)?)
            })?;
        }
        let (case, actual) = match shrunk.input == case.input {
            true => (case.clone(), None),
            false => (self.helpers.case(shrunk.input)?, self.last_wrong_answer.take()),
        };
        Ok(Smallest { case, actual, unfinished: shrunk.unfinished })
    }

    /// The input, without any calls that come after the first wrong result.
    fn up_to_the_wrong_call(&mut self, case: &Case, effort: Effort) -> Result<Vec<Value>> {
        if self.suite.problem.signature.plan.called_class().is_some()
            && let Some(input) =
                first_wrong_call(&case.input, Suite::expected(case), &self.verdict(case)?.1)
            && self.fails_afresh(&input, effort)?
        {
            return Ok(input);
        }
        Ok(case.input.clone())
    }

    fn wrong_answer(&mut self, input: &[Value], effort: Effort) -> Result<Option<Value>> {
        if self.helpers.breach(input)?.is_some() {
            return Ok(None);
        }
        let case = self.helpers.case(input.to_vec())?;
        if self.suite.require_fit_of(self.program.language, &case).is_err() {
            return Ok(None);
        }
        let (verdict, answer) = self.verdict(&case)?;
        Ok((verdict.is_mistake() || effort.follows_limits && verdict.is_failure())
            .then_some(answer))
    }

    fn fails_afresh(&mut self, input: &[Value], effort: Effort) -> Result<bool> {
        self.session = None;
        let wrong = self.wrong_answer(input, effort)?;
        Ok(wrong.map(|answer| self.last_wrong_answer = Some(answer)).is_some())
    }
}
