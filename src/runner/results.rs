//! Results as plain data. Every report reads these, and their JSON is the public contract.

use serde::Serialize;

use crate::judge::{Diagnosis, Picture};
use crate::model::{Language, Verdict};

#[derive(Clone, Debug, Serialize)]
pub struct SolutionResult {
    /// Empty, and null in JSON, for a file that solves no problem.
    #[serde(serialize_with = "null_if_empty")]
    pub problem: String,
    pub solution: String,
    pub language: Language,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approach: Option<String>,
    /// That of the first case that failed.
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    pub message: String,
    /// The line of the solution that `message` points to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub diagnoses: Vec<Diagnosis>,
    pub cases: Vec<CaseResult>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CaseResult {
    pub name: String,
    pub input: String,
    pub verdict: Verdict,
    /// 0 if the call never returned.
    pub time_ns: u64,
    pub missing: usize,
    pub unexpected: usize,
    pub duplicated: usize,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub stdout: String,
    pub stderr: String,
    pub graded: bool,
    pub points: f64,
    /// Kept for the first failure only.
    #[serde(skip)]
    pub detail: Option<Detail>,
}

/// Enough of a failure to show it in full.
#[derive(Clone, Debug)]
pub enum Detail {
    /// For an answer whose order is free.
    Items { noun: String, groups: Vec<Group> },
    /// For any other answer: both, as lines, from shortly before the first difference.
    Lines { expected: Vec<String>, actual: Vec<String>, cut: bool },
    /// The line of the solution where it crashed.
    Source(String),
}

/// The missing, the unexpected or the duplicated items.
#[derive(Clone, Debug)]
pub struct Group {
    pub label: &'static str,
    pub count: usize,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    pub picture: Option<Picture>,
}

fn null_if_empty<S: serde::Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
    Some(text).filter(|text| !text.is_empty()).serialize(out)
}

impl SolutionResult {
    /// The same result for an identical file called `name`.
    pub fn renamed(&self, name: &str) -> Self {
        let mut copy = Self { solution: name.to_owned(), ..self.clone() };
        for message in
            copy.cases.iter_mut().map(|case| &mut case.message).chain([&mut copy.message])
        {
            *message = message.replace(&self.solution, name);
        }
        copy
    }

    /// A reference's approach, or a file's name.
    pub fn label(&self) -> &str {
        self.approach.as_deref().unwrap_or(&self.solution)
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }
}
