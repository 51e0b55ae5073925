//! A problem with its cases and limits, every expected answer known.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};

use super::random::RandomInputs;
use super::session::Outcome;
use super::{Helpers, Runner, Session, Solution};
use crate::catalogue::Pack;
use crate::judge::{Mismatch, compare, misfit, normalise};
use crate::language::{Built, Mode, Program, backend};
use crate::model::files::MIB;
use crate::model::text::one_line;
use crate::model::{Contract, Language, Value, Verdict};
use crate::problem::{Case, Problem};

const DEFAULT_SECONDS: f64 = 5.0;
const DEFAULT_MIB: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// Do not count time spent waiting for a CPU.
    pub patient: bool,
}

impl Limits {
    pub fn new(problem: &Problem, seconds: Option<f64>, mib: Option<u64>) -> Self {
        Self {
            time: Duration::from_secs_f64(
                seconds.or(problem.time_limit).unwrap_or(DEFAULT_SECONDS),
            ),
            memory: mib.unwrap_or(DEFAULT_MIB) * MIB,
            patient: true,
        }
    }

    /// For a reference that supplies answers, which a tight limit on the learner must not stop.
    pub fn generous(self) -> Self {
        Self {
            time: self.time.max(Duration::from_secs(20)),
            memory: self.memory.max(1024 * MIB),
            patient: true,
        }
    }
}

#[derive(Clone)]
pub struct Suite {
    pub problem: Problem,
    /// Each has its expected answer, normalised.
    pub cases: Vec<Case>,
    pub limits: Limits,
    /// Tried once all of `cases` pass.
    pub random: Option<Arc<RandomInputs>>,
}

impl Suite {
    pub fn new(problem: Problem, cases: Vec<Case>, limits: Limits) -> Self {
        Self { problem, cases, limits, random: None }
    }

    pub fn expected(case: &Case) -> &Value {
        case.expected.as_ref().expect("a suite knows every answer")
    }

    /// Normalises `answer`, and tells how it differs from the expected one, if it does.
    pub fn mismatch<'a>(&self, case: &'a Case, answer: &'a mut Value) -> Option<Mismatch<'a>> {
        let (ty, order) = (&self.problem.signature.answer, self.problem.ignore_order);
        normalise(answer, ty, order);
        compare(Self::expected(case), answer, ty, order)
    }

    pub fn verdict(&self, case: &Case, outcome: &mut Outcome) -> Verdict {
        match outcome {
            Ok(reply) => (self.mismatch(case, &mut reply.answer))
                .map_or(Verdict::Accepted, |_| Verdict::WrongAnswer),
            Err(failure) => failure.verdict,
        }
    }

    /// Refuses a language that cannot hold the cases' values: its verdicts would mean nothing.
    pub(super) fn require_fit(&self, language: Language) -> Result<()> {
        self.cases.iter().try_for_each(|case| self.require_fit_of(language, case))
    }

    pub fn require_fit_of(&self, language: Language, case: &Case) -> Result<()> {
        let signature = &self.problem.signature;
        let types = signature.params.iter().map(|param| &param.ty).chain([&signature.answer]);
        for (value, ty) in case.input.iter().chain(&case.expected).zip(types) {
            if let Some(reason) =
                value.find_in_leaves(&|leaf| backend(language).refuses(leaf, ty.leaf()))
            {
                bail!(
                    "case {}: {reason}; use another language or leave the case out",
                    one_line(&case.name)
                );
            }
        }
        Ok(())
    }
}

impl Runner {
    pub fn suite(
        &self,
        pack: &Pack,
        problem: Problem,
        mut cases: Vec<Case>,
        limits: Limits,
    ) -> Result<Suite> {
        for expected in cases.iter_mut().flat_map(|case| &mut case.expected) {
            normalise(expected, &problem.signature.answer, problem.ignore_order);
        }
        self.complete(pack, &problem, &mut cases, limits)?;
        Ok(Suite::new(problem, cases, limits))
    }

    /// Has a reference supply the expected answers that `cases` lack, and tells which those were.
    pub fn complete(
        &self,
        pack: &Pack,
        problem: &Problem,
        cases: &mut [Case],
        limits: Limits,
    ) -> Result<Vec<usize>> {
        let open: Vec<_> = (0..cases.len()).filter(|&at| cases[at].expected.is_none()).collect();
        let mut helpers = Helpers::new(self, pack, problem, limits);
        for &at in &open {
            cases[at].expected = Some(helpers.answer(&cases[at])?);
        }
        Ok(open)
    }

    /// For a pack's own program, whose failure to build is an error and not a verdict.
    pub fn build_trusted(&self, source: &Solution, contract: &Contract) -> Result<Program> {
        match self.build(source, contract, Mode::Optimised)? {
            Built::Program(program) => Ok(*program),
            Built::Rejected(complaint) => {
                bail!("{} does not build:\n{}", source.name, source.with_own_name(&complaint))
            }
        }
    }

    /// The best reference in the fastest language that this machine has.
    pub fn oracle(&self, pack: &Pack, problem: &Problem) -> Result<Program> {
        let references = pack.references(problem)?;
        let mut absent = None;
        for language in Language::ALL {
            let Some(best) = references.iter().rfind(|file| file.language == language) else {
                continue;
            };
            if let Err(error) = self.builder.toolchain(language, false, &self.cancel) {
                absent.get_or_insert(error);
                continue;
            }
            return self.build_trusted(&Solution::reference(best.clone()), &problem.contract());
        }
        Err(absent
            .unwrap_or_else(|| anyhow::anyhow!("add a reference to solutions/{}/", problem.id)))
    }
}

impl Session {
    /// A reference's answer to `case`. Its failure is an error, not a verdict.
    pub fn supply(&mut self, problem: &Problem, case: &Case) -> Result<Value> {
        let fault = match self.ask(case)?.0 {
            Ok(mut reply) => {
                normalise(&mut reply.answer, &problem.signature.answer, problem.ignore_order);
                match misfit(&reply.answer, &problem.signature.answer) {
                    None => return Ok(reply.answer),
                    Some(fault) => fault,
                }
            }
            Err(failure) => failure.message.lines().next().unwrap_or_default().to_owned(),
        };
        bail!(
            "case {}: the reference gave no expected answer ({fault}); correct the input, or write `expected` yourself",
            one_line(&case.name)
        )
    }
}
