//! A problem's own word on an answer: its verdict where several are right, or else the reason.

use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};

use super::{Limits, Runner, Session};
use crate::catalogue::Pack;
use crate::inputs::{BuiltIn, Compiled, checker_signature};
use crate::judge::misfit;
use crate::language::Program;
use crate::model::text::{one_line, shorten};
use crate::model::{Type, Value};
use crate::problem::{Case, Problem};
use crate::process::Cancel;

pub enum Checker {
    BuiltIn(Compiled),
    Program(Box<Running>),
}

pub struct Running {
    program: Program,
    limits: Limits,
    cancel: Cancel,
    session: Mutex<Option<Session>>,
}

impl Checker {
    pub fn of(runner: &Runner, pack: &Pack, problem: &Problem, limits: Limits) -> Result<Self> {
        if let Some(check) = BuiltIn::of(pack, &problem.id).and_then(|own| own.checker) {
            return Ok(Self::BuiltIn(check));
        }
        let program =
            runner.helper(pack, problem, "checker", checker_signature(&problem.signature))?;
        let program = program.with_context(|| {
            format!(
                "{0} has `{1}: true`; add problems/{0}/checker.py, or another language's",
                problem.id,
                problem.checker_key().unwrap_or_default()
            )
        })?;
        let (limits, cancel) = (limits.generous(), runner.cancel.clone());
        Ok(Self::Program(Running { program, limits, cancel, session: Mutex::default() }.into()))
    }

    /// `answer` must be of the problem's type.
    pub fn objection(&self, case: &Case, answer: &Value) -> Result<Option<String>> {
        let answers = [answer.clone(), case.expected.clone().unwrap_or(Value::Null)];
        let input = [&case.input[..], &answers].concat();
        let said = match self {
            Self::BuiltIn(check) => check.call(&input),
            Self::Program(running) => running.ask(input).context("the problem's checker fails")?,
        };
        let reason = said.as_text().with_context(|| {
            format!("the problem's checker returned {}; it must return a string, empty for a right answer", said.preview(30))
        })?;
        Ok((!reason.is_empty()).then(|| shorten(&one_line(reason), 300)))
    }
}

/// Why `answer` cannot be passed to a checker, if it cannot.
pub fn unfit(answer: &Value, ty: &Type) -> Option<String> {
    let too_wide = |leaf: &Value| {
        let number =
            leaf.as_int().filter(|&it| *ty.leaf() != Type::Long && i32::try_from(it).is_err());
        Some(format!("{} does not fit in an int", number?))
    };
    misfit(answer, ty).or_else(|| answer.find_in_leaves(&too_wide))
}

impl Running {
    fn ask(&self, input: Vec<Value>) -> Result<Value> {
        let mut idle = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let mut session = Session::or_start(idle.take(), &self.program, self.limits, &self.cancel)?;
        let reply = session
            .ask(&Case::unnamed(input))?
            .0
            .map_err(|failure| anyhow!(failure.told("checker")))?;
        *idle = Some(session);
        Ok(reply.answer)
    }
}
