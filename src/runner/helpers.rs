//! A problem's own generator, validator and reference. Each is started when it is first needed.

use anyhow::{Context, Result, anyhow};

use super::{Limits, Runner, Session, Solution};
use crate::catalogue::Pack;
use crate::inputs::{BuiltIn, OwnPrograms};
use crate::judge::normalise;
use crate::model::text::one_line;
use crate::model::{Language, Signature, Type, Value};
use crate::problem::{Case, Problem, describe_input};

/// Lets a helper in Rust write `use kata::Random;`.
const TOOLKIT: &str = concat!("\nmod kata {\n", include_str!("../model/random.rs"), "}\n");

pub struct Helpers<'a> {
    runner: &'a Runner,
    pack: &'a Pack,
    problem: &'a Problem,
    limits: Limits,
    built_in: Option<&'static BuiltIn>,
    generator: Helper,
    validator: Helper,
    reference: Option<Session>,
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
        let built_in = BuiltIn::of(&problem.id).filter(|_| matches!(pack, Pack::BuiltIn));
        let (generator, validator, reference) = Default::default();
        let limits = limits.generous();
        Self { runner, pack, problem, limits, built_in, generator, validator, reference }
    }

    /// The expected answer, normalised, for any input.
    pub fn answer(&mut self, case: &Case) -> Result<Value> {
        if let Some(built_in) = self.built_in
            && self.breach(&case.input)?.is_none()
        {
            return Ok(self.call(built_in, &case.input));
        }
        self.ask_reference(case)
    }

    /// A case with its answer, for an input that is known to be valid.
    pub fn case(&mut self, input: Vec<Value>) -> Result<Case> {
        let case = Case::new(&self.problem.signature, input);
        let expected = match self.built_in {
            Some(built_in) => self.call(built_in, &case.input),
            None => self.ask_reference(&case)?,
        };
        Ok(Case { expected: Some(expected), ..case })
    }

    fn call(&self, built_in: &BuiltIn, input: &[Value]) -> Value {
        let mut answer = (built_in.reference)(input);
        normalise(&mut answer, &self.problem.signature.answer, self.problem.ignore_order);
        answer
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
        let Some(file) = self.pack.helper(self.problem, stem)? else { return Ok(Helper::Absent) };
        let mut source = Solution::reference(file);
        if source.language == Language::Rust && source.text.contains("kata::") {
            source.text += TOOLKIT;
        }
        let program = self.runner.build_trusted(&source, &signature.into())?;
        Ok(Helper::Running(Session::start(&program, self.limits, &self.runner.cancel)?.into()))
    }
}

impl Helper {
    /// `None` if the problem has no such helper. The inner error is the helper's own failure.
    fn ask(&mut self, input: &[Value]) -> Result<Option<Result<Value>>> {
        let Self::Running(session) = self else { return Ok(None) };
        let outcome = session.ask(&Case::unnamed(input.to_vec()))?.0;
        Ok(Some(outcome.map(|reply| reply.answer).map_err(|failure| anyhow!(failure.message))))
    }
}

impl OwnPrograms for Helpers<'_> {
    fn generate(&mut self, seed: i32, size: usize) -> Result<Option<Value>> {
        let arguments = [Value::Int(seed.into()), Value::Int(size as i64)];
        if let Some(built_in) = self.built_in {
            return Ok(built_in.generator.map(|generate| generate(&arguments)));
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
            let params = signature.params.iter().map(|param| (&*param.name, param.ty.clone()));
            self.validator =
                self.start("validator", Signature::new("isValid", params, Type::Bool))?;
        }
        let verdict = match self.built_in {
            Some(built_in) => built_in.validator.map(|is_valid| is_valid(input)),
            None => (self.validator.ask(input)?.transpose()).with_context(|| {
                format!("the validator fails on {}", describe_input(signature, input))
            })?,
        };
        Ok(verdict.filter(|it| *it != Value::Bool(true)).map(|_| "the validator refuses it".into()))
    }
}
