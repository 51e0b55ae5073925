//! Results as plain data. Every report reads these, and their JSON is the public contract.

use serde::Serialize;

use crate::judge::figure::{Calls, Figure};
use crate::judge::{Diagnosis, Picture};
use crate::model::{Language, Pace, Signature, Value, Verdict};
use crate::problem::{Case, write_cases};

/// In values and characters. A class of runaway answers must not fill the memory or the report.
const MAX_KEPT_ANSWER: usize = 100_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionResult {
    /// Empty, and null in JSON, for a file that solves no problem.
    #[serde(serialize_with = "null_if_empty")]
    #[cfg_attr(test, ts(type = "string"))]
    pub problem: String,
    pub solution: String,
    pub language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub approach: Option<String>,
    /// That of the first case that failed.
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// The cases are only a statement's examples.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub examples_only: bool,
    pub message: String,
    /// The line of the solution that `message` points to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The line of `message` that says most.
    pub headline: String,
    pub diagnoses: Vec<Diagnosis>,
    /// Remarks that do not change the verdict.
    pub notes: Vec<String>,
    /// Only of an accepted solution, where it was asked for and the problem has one.
    pub pace: Option<Pace>,
    pub cases: Vec<CaseResult>,
    pub counterexample: Option<Counterexample>,
    /// The counterexample's own result, where it is smaller than the listed case that failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smaller_failure: Option<CaseResult>,
}

/// A failing input that kata found or shrank.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counterexample {
    #[cfg_attr(test, ts(type = "Record<string, Value>"))]
    pub input: serde_json::Map<String, serde_json::Value>,
    pub expected: Value,
    /// Null if the call did not return.
    pub actual: Value,
    /// A cases file that shows the failure.
    pub yaml: String,
    /// Shrinking ran out of time.
    pub unfinished: bool,
    #[serde(skip)]
    pub arguments: Vec<Value>,
}

impl Counterexample {
    /// The last of `cases` is the one that fails.
    pub fn new(signature: &Signature, cases: &[Case], actual: Value, unfinished: bool) -> Self {
        let last = cases.last().expect("a case failed");
        let named = signature.fields.iter().zip(&last.input);
        Self {
            input: named
                .map(|(param, value)| (param.name.clone(), serde_json::json!(value)))
                .collect(),
            expected: last.expected.clone().unwrap_or(Value::Null),
            actual: actual.kept(MAX_KEPT_ANSWER),
            yaml: write_cases(signature, cases),
            unfinished,
            arguments: last.input.clone(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CaseResult {
    pub name: String,
    pub input: String,
    pub verdict: Verdict,
    /// 0 if the call never returned, or the case is hidden.
    pub time_ns: u64,
    pub missing: usize,
    pub unexpected: usize,
    pub duplicated: usize,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub stdout: String,
    pub stderr: String,
    pub graded: bool,
    pub points: f64,
    /// From here on, kept for the first failure only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Value>,
    /// Null if the call did not return.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual: Option<Value>,
    /// The input's fields, by name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<(String, Figure)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Detail>,
    /// The start of the text that a codec made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoded: Option<String>,
}

/// Enough of a failure to show it in full.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Detail {
    /// For an answer whose order is free.
    Items { noun: String, groups: Vec<Group> },
    /// The expected list, tree, graph or grid, and the solution's.
    Figures { figures: Box<[Figure; 2]>, is_one_of_many: bool },
    /// Up to the first wrong one.
    Calls(Calls),
    /// For any other answer: both, as lines, from shortly before the first difference.
    Lines { expected: Vec<String>, actual: Vec<String>, cut: bool },
    /// The line of the solution where it crashed.
    Source(String),
}

/// The missing, the unexpected or the duplicated items.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    pub label: &'static str,
    pub count: usize,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sample {
    pub text: String,
    pub picture: Option<Picture>,
}

fn null_if_empty<S: serde::Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
    Some(text).filter(|text| !text.is_empty()).serialize(out)
}

impl CaseResult {
    /// Nothing in it is drawn.
    pub fn has_plain_input(&self) -> bool {
        self.figures.iter().all(|(_, figure)| matches!(figure, Figure::Text(_)))
    }

    pub(super) fn skipped(name: String) -> Self {
        Self {
            name,
            input: String::new(),
            verdict: Verdict::Skipped,
            time_ns: 0,
            missing: 0,
            unexpected: 0,
            duplicated: 0,
            message: String::new(),
            line: None,
            stdout: String::new(),
            stderr: String::new(),
            graded: false,
            points: 1.0,
            expected: None,
            actual: None,
            figures: Vec::new(),
            detail: None,
            encoded: None,
        }
    }
}

impl SolutionResult {
    /// The same result for an identical file called `name`.
    pub fn renamed(&self, name: &str) -> Self {
        let mut copy = Self { solution: name.to_owned(), ..self.clone() };
        let cases = copy.cases.iter_mut().chain(&mut copy.smaller_failure);
        for message in
            cases.map(|case| &mut case.message).chain([&mut copy.message, &mut copy.headline])
        {
            *message = message.replace(&self.solution, name);
        }
        copy
    }

    /// Leaves what the website would show: what differs, and not why.
    pub fn forget_coaching(&mut self) {
        self.diagnoses.clear();
        for case in self.cases.iter_mut().chain(&mut self.smaller_failure) {
            if let Some(Detail::Items { groups, .. }) = &mut case.detail {
                groups.iter_mut().flat_map(|it| &mut it.samples).for_each(|it| it.picture = None);
            }
        }
    }

    /// A reference's approach, or a file's name.
    pub fn label(&self) -> &str {
        self.approach.as_deref().unwrap_or(&self.solution)
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }
}
