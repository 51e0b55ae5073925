//! What can be said of a failure, and the evidence that it is said on.

use serde::Serialize;

use super::Mismatch;
use crate::model::Value;
use crate::problem::Problem;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnosis {
    pub kind: &'static str,
    pub message: String,
    /// It names a cause that the evidence singles out. Otherwise it only states a fact.
    pub likely: bool,
    /// Kinds that add nothing to this one.
    #[serde(skip)]
    pub explains: &'static [&'static str],
}

impl Diagnosis {
    pub fn fact(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), likely: false, explains: &[] }
    }

    pub fn cause(kind: &'static str, message: impl Into<String>) -> Self {
        Self { likely: true, ..Self::fact(kind, message) }
    }

    pub fn explaining(self, explains: &'static [&'static str]) -> Self {
        Self { explains, ..self }
    }
}

/// One answered case.
pub struct Observation<'a> {
    pub problem: &'a Problem,
    pub case: &'a str,
    pub input: &'a [Value],
    pub expected: &'a Value,
    /// `None` if the answer was right.
    pub mismatch: Option<&'a Mismatch<'a>>,
}

impl Observation<'_> {
    pub fn actual(&self) -> &Value {
        self.mismatch.map_or(self.expected, |mismatch| mismatch.actual)
    }

    /// How many items were expected, and the items given.
    pub fn items(&self) -> (usize, &[Value]) {
        (self.expected.items().len(), self.actual().items())
    }

    /// Only one answer is right, and this one differs from it in its values.
    pub fn is_plain_difference(&self) -> bool {
        let Problem { checker, several_answers, .. } = self.problem;
        !checker && !several_answers && self.mismatch.is_some_and(|it| it.flaw.is_none())
    }
}

/// Sees each listed case's answer once, since answers are too large to keep.
pub trait Examiner {
    fn observe(&mut self, observation: &Observation);

    /// What is true of the wrong answer that is `shown`, most specific first. It need not be one
    /// that was observed: those can only bear a pattern out, or speak against it.
    fn conclude(&self, shown: &Observation) -> Vec<Diagnosis>;
}
