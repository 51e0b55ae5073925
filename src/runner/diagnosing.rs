//! Diagnoses the one wrong answer that a report shows.

use super::{Runner, Suite};
use crate::judge::{Diagnosis, Examiners, Flaw, Mismatch, Observation, compare, overuse};
use crate::model::Value;
use crate::model::text::shorten;
use crate::problem::Case;

/// Kept until it is known whether a smaller input will be shown in its place.
pub struct WrongAnswer {
    pub case: Case,
    /// Normalised.
    pub answer: Value,
    pub flaw: Option<Flaw>,
}

impl WrongAnswer {
    /// A checker that fails costs only its own sentence, and leaves one in `notes`.
    pub fn diagnose(
        &self,
        runner: &Runner,
        suite: &Suite,
        examiners: &Examiners,
        notes: &mut Vec<String>,
    ) -> Vec<Diagnosis> {
        let (Self { case, answer, flaw }, problem) = (self, &suite.problem);
        let expected = Suite::expected(case);
        let mismatch = match flaw {
            Some(_) => Some(Mismatch::new(expected, answer, flaw.clone())),
            None => compare(expected, answer, &problem.signature.answer, problem.ignore_order),
        };
        let shown = Observation {
            problem,
            case: &case.name,
            input: &case.input,
            expected,
            mismatch: mismatch.as_ref(),
        };
        let broken_rule = match (flaw, problem.rules) {
            (Some(_), _) => None,
            (None, false) => overuse(&shown, &suite.cases),
            (None, true) => match runner.broken_rule(suite, case, answer) {
                Ok(rule) => rule.map(|rule| {
                    let rule = rule.trim_end_matches('.');
                    Diagnosis::fact("broken-rule", format!("The answer breaks a rule: {rule}."))
                }),
                Err(error) => {
                    let error = format!("{error:#}");
                    let reason = shorten(error.lines().next().unwrap_or_default(), 200);
                    notes.push(format!("The problem's rules were not checked: {reason}"));
                    None
                }
            },
        };
        examiners.diagnose(&shown, broken_rule)
    }
}
