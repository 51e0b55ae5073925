//! The line after "accepted".

use colored::Colorize;

use super::page::Page;
use crate::model::text::one_line;
use crate::runner::SolutionResult;

pub fn draw(page: &mut Page, result: &SolutionResult) {
    let Some(pace) = &result.pace else { return };
    if !pace.is_slower() {
        return page.aside("  ", &pace.message);
    }
    let hint = format!("`kata hint {}` points the way.", one_line(&result.problem));
    page.wrapped(&format!("{} ", "!".yellow().bold()), &format!("{} {hint}", pace.message));
    pace.evidence.iter().for_each(|evidence| page.aside("  ", evidence));
}
