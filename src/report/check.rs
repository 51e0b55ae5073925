//! What `kata check` shows.

use super::page::Page;
use super::verdict;
use crate::app::Checked;
use crate::model::text::one_line;

/// `why` is the command that looks for this file's fault.
pub fn draw(page: &mut Page, checked: &Checked, why: &str) {
    let [result] = &checked.results;
    verdict::findings(page, &checked.title, result);
    // Advice stands together, which keeps a wrong Sudoku on one screen.
    if !checked.suggests_why || result.diagnoses.is_empty() {
        page.gap();
    }
    if checked.suggests_why {
        page.aside("", &format!("`{}` looks for the faulty line.", one_line(why)));
    }
    verdict::closing(page, result);
}
