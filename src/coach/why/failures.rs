//! The cases that a result shows a file to fail.

use crate::problem::Case;
use crate::runner::{SolutionResult, Suite};

/// The one that kata found or shrank comes first, and then the listed ones.
pub fn failures(suite: &Suite, result: &SolutionResult) -> Vec<Case> {
    let found = result.counterexample.iter().map(|it| Case {
        expected: Some(it.expected.clone()),
        ..Case::new(&suite.problem.signature, it.arguments.clone())
    });
    let listed = suite.cases.iter().zip(&result.cases).filter(|(_, it)| it.verdict.is_failure());
    found.chain(listed.map(|(case, _)| case.clone())).collect()
}
