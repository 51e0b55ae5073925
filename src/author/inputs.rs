//! Valid inputs for a problem, with the help of its own generator and validator if it has them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use fastrand::Rng;

use super::generate::{MAX_SIZE, generate};
use crate::language::Program;
use crate::model::{Signature, Type, Value};
use crate::problem::{Pack, Problem, describe_input, parse_input};
use crate::runner::{Limits, Runner, Session, Solution};

/// After this many draws in a row that are invalid or not new, there are taken to be no more.
const MAX_MISSES: usize = 600;

/// The programs that a problem brings.
pub struct Helpers {
    generator: Option<Program>,
    validator: Option<Program>,
}

impl Helpers {
    pub fn build(runner: &Runner, pack: &Pack, problem: &Problem) -> Result<Self> {
        let build = |stem, signature: Signature| {
            pack.helper(problem, stem)?
                .map(|file| runner.build_trusted(&Solution::reference(file), &signature))
                .transpose()
        };
        let params =
            problem.signature.params.iter().map(|param| (param.name.as_str(), param.ty.clone()));
        Ok(Self {
            generator: build(
                "generator",
                Signature::new(
                    "generate",
                    [("seed", Type::Int), ("size", Type::Int)],
                    Type::String,
                ),
            )?,
            validator: build("validator", Signature::new("isValid", params, Type::Bool))?,
        })
    }

    pub fn inputs<'a>(
        &'a self,
        runner: &Runner,
        problem: &'a Problem,
        limits: Limits,
        seed: u64,
    ) -> Result<Inputs<'a>> {
        let start = |program: &'a Option<Program>| {
            program
                .as_ref()
                .map(|p| Session::start(p, limits.generous(), &runner.cancel))
                .transpose()
        };
        let (generator, validator) = (start(&self.generator)?, start(&self.validator)?);
        Ok(Inputs {
            problem,
            generator,
            validator,
            random: Rng::with_seed(seed),
            drawn: BTreeSet::new(),
        })
    }
}

pub struct Inputs<'a> {
    problem: &'a Problem,
    generator: Option<Session<'a>>,
    validator: Option<Session<'a>>,
    random: Rng,
    drawn: BTreeSet<Vec<Value>>,
}

impl Inputs<'_> {
    /// Why `input` is not valid, if it is not.
    pub fn breach(&mut self, input: &[Value]) -> Result<Option<String>> {
        let declared = self.problem.breach(input);
        let (None, Some(validator)) = (&declared, &mut self.validator) else { return Ok(declared) };
        match validator.ask(input)?.0 {
            Ok(reply) => {
                Ok((reply.answer != Value::Bool(true)).then(|| "the validator refuses it".into()))
            }
            Err(failure) => bail!(
                "the validator fails on {}: {}",
                describe_input(&self.problem.signature, input),
                failure.message
            ),
        }
    }

    /// A valid input that has not been drawn before, of about `share` of the greatest size.
    /// `None` once there seem to be no more.
    pub fn draw(&mut self, share: f64) -> Result<Option<Vec<Value>>> {
        let mut last_breach = None;
        for miss in 0..MAX_MISSES {
            // The small sizes run out of new inputs first, so each miss reaches further.
            let size = ((share * f64::from(MAX_SIZE)) as u32 + miss as u32).min(MAX_SIZE);
            let size = if miss > MAX_SIZE as usize { self.random.u32(..=MAX_SIZE) } else { size };
            let input = self.generate(size)?;
            if !self.drawn.contains(&input) {
                last_breach = self.breach(&input)?;
                if last_breach.is_none() {
                    self.drawn.insert(input.clone());
                    return Ok(Some(input));
                }
            }
        }
        match last_breach.filter(|_| self.drawn.is_empty()) {
            Some(breach) => bail!(
                "no random input for {} is valid ({breach}); correct its constraints, or add a generator",
                self.problem.id
            ),
            None => Ok(None),
        }
    }

    fn generate(&mut self, size: u32) -> Result<Vec<Value>> {
        let Some(generator) = &mut self.generator else {
            return Ok(generate(self.problem, &mut self.random, size));
        };
        let seed = self.random.i32(0..);
        let written = match generator.ask(&[Value::Int(seed.into()), Value::Int(size.into())])?.0 {
            Ok(reply) => {
                parse_input(reply.answer.as_text().unwrap_or_default(), &self.problem.signature)
            }
            Err(failure) => Err(anyhow::anyhow!(failure.message)),
        };
        written.with_context(|| {
            format!("the generator of {} fails on seed {seed}, size {size}", self.problem.id)
        })
    }
}
