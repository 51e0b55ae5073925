//! All that `why` says of a file, as plain data.

use serde::Serialize;

use super::probe::Conduct;
use super::{Fault, Finding, Outcome};
use crate::model::text::with_commas;
use crate::model::{Signature, Value, Verdict};
use crate::problem::{Case, describe_input};
use crate::runner::Suite;

/// In values and characters.
const MAX_KEPT_ANSWER: usize = 10_000;

/// At most one of `fault`, `known_mistake` and `contrast` is set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    pub fault: Option<Fault>,
    pub search: Outcome,
    pub known_mistake: Option<KnownMistake>,
    pub contrast: Option<Contrast>,
}

/// The known-wrong solution that the file answers like.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KnownMistake {
    /// Its file's, without the ending.
    pub name: String,
    pub message: String,
    /// How many inputs the two were given. They agree on all.
    pub compared: usize,
    /// On how many of those they give the same wrong answer.
    pub wrong: usize,
    pub failing: Example,
}

/// Two valid inputs that are one small change apart.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contrast {
    pub failing: Example,
    pub passing: Example,
}

/// What the file does on one input.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    #[cfg_attr(test, ts(type = "Record<string, Value>"))]
    pub input: serde_json::Map<String, serde_json::Value>,
    pub verdict: Verdict,
    pub expected: Value,
    /// Null if the call did not return.
    pub actual: Value,
    /// What makes the answer wrong, where setting it beside the expected one would not show that.
    pub flaw: Option<String>,
    /// The input, for a reader.
    #[serde(skip)]
    pub written: String,
}

impl From<Finding> for Explanation {
    fn from(Finding { fault, search }: Finding) -> Self {
        Self { fault, search, known_mistake: None, contrast: None }
    }
}

impl Explanation {
    /// Whether it tells the learner what is wrong, and not only where it shows.
    pub fn is_help(&self) -> bool {
        self.fault.is_some() || self.known_mistake.is_some()
    }
}

impl Example {
    pub(super) fn new(signature: &Signature, case: &Case, conduct: &Conduct) -> Self {
        let named = signature.fields.iter().zip(&case.input);
        Self {
            input: named.map(|(it, value)| (it.name.clone(), serde_json::json!(value))).collect(),
            verdict: conduct.verdict,
            expected: Suite::expected(case).kept(MAX_KEPT_ANSWER),
            actual: conduct.answer.kept(MAX_KEPT_ANSWER),
            flaw: conduct.flaw.clone(),
            written: match &signature.calls(&case.input)[..] {
                [] => describe_input(signature, &case.input),
                calls => with_commas(calls.iter().map(|call| call.preview(400))),
            },
        }
    }
}
