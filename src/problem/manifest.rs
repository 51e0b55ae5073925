//! `problem.yaml`.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::constraints::Constraint;
use super::yaml;
use crate::model::{Contract, Order, Overflow, Signature, Value};

const SCHEMA: u32 = 1;
const MAX_RANDOM_INPUTS: usize = 100_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a problem with schema, title and signature")]
pub struct Problem {
    /// The name of the problem's folder.
    #[serde(skip)]
    pub id: String,
    schema: u32,
    pub title: String,
    pub signature: Signature,
    #[serde(default)]
    pub ignore_order: Order,
    #[serde(default)]
    pub overflow: Overflow,
    /// How many are tried after the listed cases.
    #[serde(default)]
    pub random_inputs: usize,
    pub difficulty: Option<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    pub pattern: Option<String>,
    pub leetcode: Option<u32>,
    /// Its name in the website's address, where that is not its id.
    pub slug: Option<String>,
    /// Where candidates say that they met it.
    pub reported: Option<String>,
    /// Seconds a case.
    pub time_limit: Option<f64>,
    /// What one element of the answer is called: "board".
    item: Option<String>,
    pub specialist: Option<SpecialistName>,
    #[serde(default)]
    pub constraints: BTreeMap<String, Constraint>,
    /// Its place in the track; problems without one come last.
    pub order: Option<u32>,
    /// From a nudge to nearly the answer.
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub edge_cases: Vec<String>,
    /// What learners usually ask.
    #[serde(default)]
    pub questions: Vec<Question>,
    /// What an interviewer asks next.
    #[serde(default)]
    pub follow_ups: Vec<Question>,
    /// Slowest first.
    #[serde(default)]
    pub approaches: Vec<Approach>,
}

/// Built-in knowledge of one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpecialistName {
    Queens,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "an approach with id, idea, time, space and why")]
pub struct Approach {
    pub id: String,
    pub idea: String,
    pub time: String,
    pub space: String,
    /// One line, for tables.
    pub why: String,
    #[serde(default)]
    pub steps: Vec<String>,
    pub time_why: Option<String>,
    pub space_why: Option<String>,
    pub notes: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a question with its answer")]
pub struct Question {
    pub question: String,
    pub answer: String,
}

impl Problem {
    pub fn parse(id: &str, file: &str, text: &str) -> Result<Self> {
        let newer = |schema| {
            anyhow::anyhow!(
                "{file} has schema {schema}, and this kata reads {SCHEMA}; upgrade kata"
            )
        };
        let mut problem = match yaml::load(file, text, PhantomData::<Self>) {
            Ok(problem) if problem.schema != SCHEMA => return Err(newer(problem.schema)),
            Ok(problem) => problem,
            // A newer file may have newer keys; its version is the better thing to report.
            Err(error) => {
                return Err(match yaml::load(file, text, PhantomData::<Versioned>) {
                    Ok(Versioned { schema }) if schema != SCHEMA => newer(schema),
                    _ => error,
                });
            }
        };
        problem.id = id.to_owned();
        if problem.title.trim().is_empty() {
            bail!("{file}: the title is empty; give the problem one");
        }
        if problem.time_limit.is_some_and(|seconds| !(0.001..=86_400.0).contains(&seconds)) {
            bail!("{file}: time_limit must be from 0.001 to 86400 seconds");
        }
        if problem.random_inputs > MAX_RANDOM_INPUTS {
            bail!("{file}: random_inputs must be at most {MAX_RANDOM_INPUTS}; 1000 is usual");
        }
        for (name, constraint) in &problem.constraints {
            let stranger =
                Some("this is not a parameter; use a name from the signature".to_owned());
            if let Some(fault) =
                problem.param(name).map_or(stranger, |at| constraint.fault(&problem.signature, at))
            {
                bail!("{file}: constraints: {name}: {fault}");
            }
        }
        Ok(problem)
    }

    /// The position of the parameter called `name`.
    fn param(&self, name: &str) -> Option<usize> {
        self.signature.params.iter().position(|param| param.name == name)
    }

    pub fn contract(&self) -> Contract {
        let signature = self.signature.clone();
        Contract { signature, order: self.ignore_order, overflow: self.overflow }
    }

    pub fn item(&self) -> &str {
        self.item.as_deref().unwrap_or("item")
    }

    pub fn approach(&self, id: &str) -> Option<&Approach> {
        self.approaches.iter().find(|approach| approach.id == id)
    }

    /// How `input` breaks the problem's constraints, if it does.
    pub fn breach(&self, input: &[Value]) -> Option<String> {
        self.signature.params.iter().zip(input).find_map(|(param, value)| {
            let constraint = self.constraints.get(&param.name)?;
            let breach = constraint.breach(value, constraint.bounds(&self.signature, input))?;
            Some(format!("{}: {breach}", param.name))
        })
    }
}

#[derive(Deserialize)]
struct Versioned {
    schema: u32,
}
