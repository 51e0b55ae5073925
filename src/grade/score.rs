//! A submission's result with its score.

use std::path::Path;

use serde::Serialize;

use crate::model::text::shorten;
use crate::model::{Language, Verdict};
use crate::runner::{CaseResult, SolutionResult};

/// Of the prints of any case but the first that failed.
const KEPT_PRINTS: usize = 200;
/// In values and characters.
const KEPT_ANSWER: usize = 500;

#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    #[serde(flatten)]
    pub result: SolutionResult,
    /// The share of points passed, from 0 to 100.
    pub score: f64,
}

/// To two decimals. Rounding must not turn a lost point into full marks.
pub(super) fn percentage(part: f64, whole: f64) -> f64 {
    if part < whole { (part / whole * 10_000.0).round().min(9_999.0) / 100.0 } else { 100.0 }
}

impl Graded {
    pub fn new(result: SolutionResult) -> Self {
        let points = |counts: fn(&CaseResult) -> bool| {
            result.cases.iter().filter(|case| counts(case)).fold(0.0, |sum, case| sum + case.points)
        };
        let score = percentage(points(|case| case.verdict.is_accepted()), points(|_| true));
        Self { result, score }
    }

    pub fn invalid(path: &Path, language: Language, message: String) -> Self {
        let result = SolutionResult {
            examples_only: false,
            problem: String::new(),
            solution: path.to_string_lossy().into_owned(),
            language,
            approach: None,
            verdict: Verdict::InvalidSubmission,
            passed: 0,
            total: 0,
            headline: message.lines().next().unwrap_or_default().to_owned(),
            message,
            line: None,
            diagnoses: Vec::new(),
            notes: Vec::new(),
            cases: Vec::new(),
            counterexample: None,
            smaller_failure: None,
        };
        Self { result, score: 0.0 }
    }

    /// Drops what a large class has no room for.
    pub(super) fn slim(&mut self) {
        self.result.smaller_failure = None;
        let first_failure = self.result.cases.iter().position(|case| case.verdict.is_failure());
        for (at, case) in self.result.cases.iter_mut().enumerate() {
            (case.detail, case.figures) = (None, Vec::new());
            for answer in [&mut case.expected, &mut case.actual].into_iter().flatten() {
                *answer = answer.kept(KEPT_ANSWER);
            }
            if Some(at) != first_failure {
                case.stdout = shorten(&case.stdout, KEPT_PRINTS);
                case.stderr = shorten(&case.stderr, KEPT_PRINTS);
            }
        }
    }
}
