//! A submission's result with its score.

use serde::Serialize;

use super::find::Source;
use crate::model::Verdict;
use crate::model::files::shown;
use crate::model::text::shorten;
use crate::runner::{CaseResult, SolutionResult};

/// Of the prints of any case but the first that failed.
const KEPT_PRINTS: usize = 200;
/// In values and characters.
const KEPT_ANSWER: usize = 500;

#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    #[serde(flatten)]
    pub result: SolutionResult,
    /// The share of points passed, from 0 to 100. `None` if it was not judged.
    pub score: Option<f64>,
    #[serde(skip)]
    pub source: Source,
}

/// To two decimals. Rounding must not turn a lost point into full marks.
pub(super) fn percentage(part: f64, whole: f64) -> f64 {
    if part < whole { (part / whole * 10_000.0).round().min(9_999.0) / 100.0 } else { 100.0 }
}

impl Graded {
    pub fn new(source: &Source, result: SolutionResult) -> Self {
        let points = |counts: fn(&CaseResult) -> bool| {
            result.cases.iter().filter(|case| counts(case)).fold(0.0, |sum, case| sum + case.points)
        };
        let score = percentage(points(|case| case.verdict.is_accepted()), points(|_| true));
        let score = (result.verdict != Verdict::NotJudged).then_some(score);
        Self { result, score, source: source.clone() }
    }

    /// For a file with the same contents.
    pub(super) fn copied_for(&self, source: &Source) -> Self {
        Self { result: self.result.renamed(&source.name.exact), source: source.clone(), ..*self }
    }

    pub fn invalid(source: &Source, message: &str) -> Self {
        Self { score: Some(0.0), ..Self::unrun(source, "", Verdict::InvalidSubmission, message) }
    }

    /// `problem` is empty if it is not known.
    pub fn not_judged(source: &Source, problem: &str, reason: &str) -> Self {
        Self::unrun(source, problem, Verdict::NotJudged, reason)
    }

    fn unrun(source: &Source, problem: &str, verdict: Verdict, message: &str) -> Self {
        let message = match message.strip_prefix(&shown(&source.path)) {
            Some(rest) => format!("{}{rest}", source.name.shown),
            None => message.to_owned(),
        };
        let result = SolutionResult {
            examples_only: false,
            problem: problem.to_owned(),
            solution: source.name.exact.clone(),
            language: source.language,
            approach: None,
            verdict,
            passed: 0,
            total: 0,
            headline: message.lines().next().unwrap_or_default().to_owned(),
            message,
            line: None,
            diagnoses: Vec::new(),
            notes: Vec::new(),
            pace: None,
            cases: Vec::new(),
            counterexample: None,
            smaller_failure: None,
        };
        Self { result, score: None, source: source.clone() }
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
