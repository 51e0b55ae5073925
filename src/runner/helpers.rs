//! A problem's own generator, maker, validator and reference. Each is started when it is first needed.

use anyhow::{Context, Result, anyhow, bail};

use super::stand_in::{Asked, trusted_answer};
use super::{Limits, Runner, Session};
use crate::catalogue::Pack;
use crate::inputs::{BuiltIn, OwnPrograms, validator_input, validator_signature};
use crate::judge::normalise_answer;
use crate::model::text::one_line;
use crate::model::{Signature, Type, Value};
use crate::problem::{Case, Ladder, Problem, describe_input, parse_input};

pub struct Helpers<'a> {
    runner: &'a Runner,
    pack: &'a Pack,
    pub(super) problem: &'a Problem,
    limits: Limits,
    built_in: Option<&'static BuiltIn>,
    generator: Helper,
    maker: Helper,
    validator: Helper,
    reference: Option<Session>,
    stand_in: Asked,
}

#[derive(Default)]
enum Helper {
    #[default]
    NotLookedFor,
    Absent,
    Running(Box<Session>),
}

impl<'a> Helpers<'a> {
    pub fn new(runner: &'a Runner, pack: &'a Pack, problem: &'a Problem, limits: Limits) -> Self {
        let built_in = BuiltIn::of(pack, &problem.id);
        let (generator, maker, validator, reference, stand_in) = Default::default();
        let limits = limits.generous();
        Self {
            runner,
            pack,
            problem,
            limits,
            built_in,
            generator,
            maker,
            validator,
            reference,
            stand_in,
        }
    }

    /// Supplies the inputs that `cases` leave to the problem's maker.
    pub fn make(&mut self, cases: &mut [Case]) -> Result<()> {
        for case in cases {
            let Some(kind) = case.to_make.take() else { continue };
            case.input = self.made(&kind, case.size()).with_context(|| {
                format!("case {}: cannot make `{}`", one_line(&case.name), one_line(&kind))
            })?;
        }
        Ok(())
    }

    /// Whether inputs may be varied. A generator may keep promises that nothing else states.
    pub fn varies(&self) -> Result<bool> {
        Ok(self.problem.random_scale > 0 || !self.pack.has_generator(self.problem)?)
    }

    /// The problem's ladders, with every input made.
    pub fn ladders(&mut self) -> Result<Vec<Ladder>> {
        let mut ladders = self.pack.ladders(self.problem)?;
        ladders.iter_mut().try_for_each(|ladder| self.make(&mut ladder.cases))?;
        Ok(ladders)
    }

    fn made(&mut self, kind: &str, size: u64) -> Result<Vec<Value>> {
        let arguments = [Value::Text(kind.into()), Value::Int(size as i64)];
        if self.built_in.is_none() && matches!(self.maker, Helper::NotLookedFor) {
            let params = [("kind", Type::String), ("size", Type::Int)];
            self.maker = self.start("maker", Signature::new("make", params, Type::String))?;
        }
        let written = match self.built_in {
            Some(built_in) => built_in.maker.map(|make| make.call(&arguments)),
            None => self.maker.ask(&arguments)?.transpose()?,
        };
        let written = written.with_context(|| {
            format!("there is no maker; add problems/{}/maker.py", self.problem.id)
        })?;
        match written.as_text().unwrap_or_default() {
            "" => bail!("the maker has no such kind; correct the name"),
            text => parse_input(text, &self.problem.signature),
        }
    }

    /// Supplies the inputs and the expected answers that `cases` lack, and tells which had no answer.
    pub fn complete(&mut self, cases: &mut [Case]) -> Result<Vec<usize>> {
        self.make(cases)?;
        for case in cases.iter_mut().filter(|case| case.is_unanswered) {
            case.expected = Some(Value::Null);
        }
        let open: Vec<_> = (0..cases.len()).filter(|&at| cases[at].expected.is_none()).collect();
        for &at in &open {
            let is_valid = self.built_in.is_some() && self.breach(&cases[at].input)?.is_none();
            cases[at].expected = Some(self.answer(&cases[at], is_valid)?);
        }
        Ok(open)
    }

    /// A case with its answer, for an input that is known to be valid.
    pub fn case(&mut self, input: Vec<Value>) -> Result<Case> {
        let case = Case::new(&self.problem.signature, input);
        Ok(Case { expected: Some(self.answer(&case, true)?), ..case })
    }

    /// Normalised. Compiled code is under no limit, so it gets only what is known to be valid.
    fn answer(&mut self, case: &Case, is_valid: bool) -> Result<Value> {
        if let Some(answer) = self.ask_stand_in(&case.input)? {
            return answer.map_err(|fault| anyhow!(fault));
        }
        let (signature, input) = (&self.problem.signature, &case.input);
        let compiled = || self.built_in.filter(|_| is_valid)?.answer(signature, input);
        let Some(mut answer) = signature.evident_answer(input).cloned().or_else(compiled) else {
            return self.ask_reference(case);
        };
        normalise_answer(&mut answer, signature, input, self.problem.ignore_order);
        Ok(answer)
    }

    fn ask_stand_in(&mut self, input: &[Value]) -> Result<Option<Result<Value, String>>> {
        let Self { runner, problem, limits, .. } = *self;
        let ask =
            |own: &std::sync::Arc<_>| self.stand_in.answer(own, runner, problem, limits, input);
        runner.stand_in.as_ref().map(ask).transpose()
    }

    fn ask_reference(&mut self, case: &Case) -> Result<Value> {
        let session = match &mut self.reference {
            Some(session) => session,
            None => {
                let oracle = self.runner.oracle(self.pack, self.problem).with_context(|| {
                    let name = one_line(&case.name);
                    format!("case {name} has no `expected`, and no reference can supply it")
                })?;
                self.reference.insert(Session::start(&oracle, self.limits, &self.runner.cancel)?)
            }
        };
        session.supply(self.problem, case)
    }

    fn start(&self, stem: &str, signature: Signature) -> Result<Helper> {
        let Some(program) = self.runner.helper(self.pack, self.problem, stem, signature)? else {
            return Ok(Helper::Absent);
        };
        Ok(Helper::Running(Session::start(&program, self.limits, &self.runner.cancel)?.into()))
    }
}

impl Helper {
    /// `None` if the problem has no such helper. The inner error is the helper's own failure.
    fn ask(&mut self, input: &[Value]) -> Result<Option<Result<Value>>> {
        let Self::Running(session) = self else { return Ok(None) };
        let outcome = session.ask(&Case::unnamed(input.to_vec()))?.0;
        Ok(Some(
            outcome.map(|reply| reply.answer).map_err(|failure| anyhow!(failure.told("the file"))),
        ))
    }
}

impl OwnPrograms for Helpers<'_> {
    fn quick_answer(&mut self, input: &[Value]) -> Option<Value> {
        let built_in = self.built_in.filter(|_| self.runner.stand_in.is_none())?;
        let is_valid = matches!(self.breach(input), Ok(None));
        is_valid.then(|| built_in.answer(&self.problem.signature, input))?
    }

    fn generate(&mut self, seed: i32, size: usize) -> Result<Option<Value>> {
        let arguments = [Value::Int(seed.into()), Value::Int(size as i64)];
        if let Some(built_in) = self.built_in {
            return Ok(built_in.generator.map(|generate| generate.call(&arguments)));
        }
        if matches!(self.generator, Helper::NotLookedFor) {
            let params = [("seed", Type::Int), ("size", Type::Int)];
            self.generator =
                self.start("generator", Signature::new("generate", params, Type::String))?;
        }
        self.generator.ask(&arguments)?.transpose()
    }

    fn breach(&mut self, input: &[Value]) -> Result<Option<String>> {
        let signature = &self.problem.signature;
        if let Some(breach) = self.problem.breach(input) {
            return Ok(Some(breach));
        }
        if self.built_in.is_none() && matches!(self.validator, Helper::NotLookedFor) {
            self.validator = self.start("validator", validator_signature(signature))?;
        }
        let verdict = match self.built_in {
            Some(built_in) => built_in.validator.map(|is_valid| is_valid.call(input)),
            None => (self.validator.ask(&validator_input(signature, input))?.transpose())
                .with_context(|| {
                    format!("the validator fails on {}", describe_input(signature, input))
                })?,
        };
        // That of a class has a word on each call after the constructor's.
        let accepts = |verdict: &Value| match verdict {
            Value::List(each) if signature.plan.called_class().is_some() => {
                each.iter().skip(1).all(|it| *it == Value::Bool(true))
            }
            word => *word == Value::Bool(true),
        };
        if verdict.is_some_and(|it| !accepts(&it)) {
            return Ok(Some(
                "the validator refuses it: it breaks a promise of the statement".into(),
            ));
        }
        Ok(self.ask_stand_in(input)?.and_then(Result::err))
    }
}

impl Session {
    /// A reference's answer to `case`, normalised. Its failure is an error, not a verdict.
    pub fn supply(&mut self, problem: &Problem, case: &Case) -> Result<Value> {
        trusted_answer(problem, case, self.ask(case)?.0).map_err(|fault| anyhow!(
            "case {}: the reference gave no expected answer ({fault}); correct the input, or write `expected` yourself",
            one_line(&case.name)
        ))
    }
}
