//! A problem with its cases and limits, every expected answer known. It holds no process, so it can
//! serve any number of runs.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::Limits;
use super::random::RandomInputs;
use crate::catalogue::Pack;
use crate::judge::{Mismatch, misfit};
use crate::language::backend;
use crate::model::text::one_line;
use crate::model::{Language, Type, Value, Verdict};
use crate::problem::{Case, Problem};

#[derive(Clone)]
pub struct Suite {
    pub problem: Problem,
    /// Each has its expected answer, normalised.
    pub cases: Vec<Case>,
    pub limits: Limits,
    /// Tried once all of `cases` pass.
    pub random: Option<Arc<RandomInputs>>,
    pub pack: Pack,
    /// Remarks for every result.
    pub notes: Vec<String>,
    /// Why passing every case would not prove the file right.
    pub doubt: Option<String>,
}

impl Suite {
    /// The same problem on `cases` alone.
    pub fn only(&self, cases: Vec<Case>) -> Self {
        let (problem, pack, notes) = (self.problem.clone(), self.pack.clone(), self.notes.clone());
        Self { problem, cases, limits: self.limits, random: None, pack, notes, doubt: None }
    }

    /// The cases that an approach which is too slow for the limits must still pass.
    pub fn small_cases(&self) -> Self {
        let small = self.cases.iter().filter(|case| !case.graded && !case.is_generated);
        self.only(small.cloned().collect())
    }

    pub fn expected(case: &Case) -> &Value {
        case.expected.as_ref().expect("a suite knows every answer")
    }

    /// Where several answers are right and nothing tells which, only an impossible one is wrong.
    pub(super) fn verdict_on(&self, mismatch: Option<&Mismatch>) -> Verdict {
        let Some(Mismatch { actual, flaw, .. }) = mismatch else { return Verdict::Accepted };
        let ty = &self.problem.signature.answer;
        let is_possible = || flaw.is_none() && *ty != Type::Bool && misfit(actual, ty).is_none();
        if self.problem.several_answers && is_possible() {
            Verdict::NotJudged
        } else {
            Verdict::WrongAnswer
        }
    }

    /// Refuses a language that cannot hold the cases' values: its verdicts would mean nothing.
    pub(super) fn require_fit(&self, language: Language, text: &str) -> Result<()> {
        self.problem.require_judgeable(language, text)?;
        self.cases.iter().try_for_each(|case| self.require_fit_of(language, case))
    }

    pub fn require_fit_of(&self, language: Language, case: &Case) -> Result<()> {
        let signature = &self.problem.signature;
        let refusal = |(value, ty): (&Value, &Type)| match ty.leaf() {
            ty @ (Type::Long | Type::Char) => {
                value.find_in_leaves(&|it| backend(language).refuses(it, ty))
            }
            _ => None,
        };
        let types = signature.fields.iter().map(|field| &field.ty).chain([&signature.answer]);
        let calls = signature.calls(&case.input);
        let arguments =
            calls.iter().flat_map(|call| call.arguments.iter().zip(call.function.types()));
        let results = (case.expected.iter().flat_map(Value::items).zip(&calls))
            .filter_map(|(result, call)| Some((result, call.function.returns.as_ref()?)));
        let mut values =
            case.input.iter().chain(&case.expected).zip(types).chain(arguments).chain(results);
        match values.find_map(refusal) {
            Some(reason) => bail!(
                "case {}: {reason}; use another language or leave the case out",
                one_line(&case.name)
            ),
            None => Ok(()),
        }
    }
}
