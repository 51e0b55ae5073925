//! A problem with its cases and limits, every expected answer known.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::checker::{Checker, unfit};
use super::random::RandomInputs;
use super::rules::Rules;
use super::session::{Outcome, Reply};
use super::{Helpers, Limits, Runner};
use crate::catalogue::Pack;
use crate::judge::{Flaw, Mismatch, compare, misfit, normalise_answer};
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
    /// For the problem's own programs, which are trusted and so never confined.
    pub(super) trusted: Runner,
    checker: Option<Arc<Checker>>,
    rules: Option<Arc<Rules>>,
}

impl Suite {
    /// It has no cases yet.
    pub fn new(runner: &Runner, pack: &Pack, problem: Problem, limits: Limits) -> Result<Self> {
        let checker = problem.checker.then(|| Checker::of(runner, pack, &problem, limits));
        let checker = checker.transpose()?.map(Arc::new);
        let rules = problem.rules.then(|| Arc::new(Rules::new(runner, pack, limits)));
        let (pack, trusted) = (pack.clone(), runner.clone());
        let (cases, notes, doubt) = Default::default();
        Ok(Self {
            problem,
            cases,
            limits,
            random: None,
            pack,
            notes,
            doubt,
            trusted,
            checker,
            rules,
        })
    }

    /// The same problem on `cases` alone, whose answers are known.
    pub fn only(&self, cases: Vec<Case>) -> Self {
        let (problem, pack, trusted) =
            (self.problem.clone(), self.pack.clone(), self.trusted.clone());
        Self {
            problem,
            cases,
            limits: self.limits,
            random: None,
            pack,
            notes: self.notes.clone(),
            doubt: None,
            trusted,
            checker: self.checker.clone(),
            rules: self.rules.clone(),
        }
    }

    /// The cases that an approach which is too slow for the limits must still pass.
    pub fn small_cases(&self) -> Self {
        let small = self.cases.iter().filter(|case| !case.graded && !case.is_generated);
        self.only(small.cloned().collect())
    }

    pub fn helpers(&self) -> Helpers<'_> {
        Helpers::new(&self.trusted, &self.pack, &self.problem, self.limits)
    }

    /// Has a reference supply the expected answers that `cases` lack.
    pub fn with_cases(self, mut cases: Vec<Case>) -> Result<Self> {
        let Problem { signature, ignore_order, .. } = &self.problem;
        for Case { input, expected, .. } in &mut cases {
            expected
                .iter_mut()
                .for_each(|it| normalise_answer(it, signature, input, *ignore_order));
        }
        self.helpers().complete(&mut cases)?;
        Ok(Self { cases, ..self })
    }

    /// Adds the random inputs, if the problem asks for them.
    pub fn with_random_inputs(self) -> Result<Self> {
        if self.problem.random_inputs == 0 {
            return Ok(self);
        }
        let (random, bare) = (Arc::new(RandomInputs::default()), self.only(Vec::new()));
        let draw = {
            let random = Arc::clone(&random);
            move || random.varied(bare.helpers()).map(drop)
        };
        match self.pack.is_built_in(&self.problem.id) {
            // While the solution is built and started. No process is involved, so none is left
            // behind if kata ends first.
            true => drop(std::thread::spawn(draw)),
            false => draw()?,
        }
        Ok(Self { random: Some(random), ..self })
    }

    pub fn expected(case: &Case) -> &Value {
        case.expected.as_ref().expect("a suite knows every answer")
    }

    /// Normalises the answer, and tells how it is wrong, if it is.
    pub fn mismatch<'a>(
        &self,
        case: &'a Case,
        reply: &'a mut Reply,
    ) -> Result<Option<Mismatch<'a>>> {
        let (signature, order) = (&self.problem.signature, self.problem.ignore_order);
        normalise_answer(&mut reply.answer, signature, &case.input, order);
        let (expected, actual) = (Self::expected(case), &reply.answer);
        let flawed = |flaw| Mismatch::new(expected, actual, Some(flaw));
        Ok(match (&reply.flaw, &self.checker) {
            _ if case.is_unanswered => None,
            (Some(flaw), _) => Some(flawed(flaw.clone())),
            (None, Some(_)) => self.objection(case, actual)?.map(Flaw::new).map(flawed),
            (None, None) => compare(expected, actual, &signature.answer, order),
        })
    }

    /// What the problem's checker has against `answer`.
    pub fn objection(&self, case: &Case, answer: &Value) -> Result<Option<String>> {
        let (Some(checker), ty) = (&self.checker, &self.problem.signature.answer) else {
            return Ok(None);
        };
        match unfit(answer, ty) {
            None => checker.objection(case, answer),
            fault => Ok(fault),
        }
    }

    /// The rule that `answer` breaks, in a problem whose checker only explains.
    pub fn broken_rule(&self, case: &Case, answer: &Value) -> Result<Option<String>> {
        self.rules.as_ref().map_or(Ok(None), |rules| rules.broken_by(&self.problem, case, answer))
    }

    pub fn verdict(&self, case: &Case, outcome: &mut Outcome) -> Result<Verdict> {
        Ok(match outcome {
            Ok(reply) => self.verdict_on(self.mismatch(case, reply)?.as_ref()),
            Err(failure) => failure.verdict,
        })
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

impl Runner {
    pub fn suite(
        &self,
        pack: &Pack,
        problem: Problem,
        cases: Vec<Case>,
        limits: Limits,
    ) -> Result<Suite> {
        Suite::new(self, pack, problem, limits)?.with_cases(cases)
    }
}
