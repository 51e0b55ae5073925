//! A problem's own word on an answer: its verdict where several are right, or else the reason.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};

use super::{Limits, Session};
use crate::inputs::Compiled;
use crate::judge::misfit;
use crate::language::Program;
use crate::model::text::{one_line, shorten};
use crate::model::{Type, Value};
use crate::problem::Case;
use crate::process::Cancel;

/// Those that a run has started, by their problems' ids.
#[derive(Default)]
pub struct Checkers(Mutex<BTreeMap<String, Arc<Checker>>>);

impl Checkers {
    pub fn get_or(&self, id: &str, make: impl FnOnce() -> Result<Checker>) -> Result<Arc<Checker>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(id) {
            known.insert(id.to_owned(), make()?.into());
        }
        Ok(Arc::clone(&known[id]))
    }
}

pub enum Checker {
    BuiltIn(Compiled),
    Program(Box<Running>),
}

pub struct Running {
    program: Program,
    limits: Limits,
    session: Mutex<Option<Session>>,
}

impl Checker {
    pub fn running(program: Program, limits: Limits) -> Self {
        Self::Program(Running { program, limits, session: Mutex::default() }.into())
    }

    /// `answer` must be of the problem's type.
    pub fn objection(
        &self,
        case: &Case,
        answer: &Value,
        cancel: &Cancel,
    ) -> Result<Option<String>> {
        let answers = [answer.clone(), case.expected.clone().unwrap_or(Value::Null)];
        let input = [&case.input[..], &answers].concat();
        let said = match self {
            Self::BuiltIn(check) => check.call(&input),
            Self::Program(running) => {
                running.ask(input, cancel).context("the problem's checker fails")?
            }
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
    fn ask(&self, input: Vec<Value>, cancel: &Cancel) -> Result<Value> {
        let mut idle = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let mut session = Session::or_start(idle.take(), &self.program, self.limits, cancel)?;
        let reply = session
            .ask(&Case::unnamed(input))?
            .0
            .map_err(|failure| anyhow!(failure.told("checker")))?;
        *idle = Some(session);
        Ok(reply.answer)
    }
}
