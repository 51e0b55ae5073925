//! The line after "accepted".

use colored::Colorize;

use super::page::{Page, unbroken};
use crate::model::text::one_line;
use crate::runner::SolutionResult;

pub fn draw(page: &mut Page, result: &SolutionResult) {
    let Some(pace) = &result.pace else { return };
    if !pace.is_slower() {
        return page.aside("  ", &pace.message);
    }
    page.wrapped(&format!("{} ", "!".yellow().bold()), &pace.message);
    pace.evidence.iter().for_each(|evidence| page.aside("  ", evidence));
    let command = unbroken(&format!("`kata hint {}`", one_line(&result.problem)));
    page.wrapped("  ", &format!("{command} points the way."));
}
