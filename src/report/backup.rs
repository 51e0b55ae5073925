//! What `export` and `import` show.

use super::page::Page;
use crate::app::{Exported, Imported};
use crate::model::text::{count, one_line, with_commas};

/// `None` if there is nothing.
fn contents(counts: [usize; 5]) -> Option<String> {
    let named = counts.into_iter().zip(["attempt", "note", "mark", "plan", "file"]);
    let parts = named.filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun));
    Some(with_commas(parts)).filter(|parts| !parts.is_empty())
}

pub fn exported(page: &mut Page, exported: &Exported) {
    let Exported { file, attempts, problem_notes, marks, plans, files } = exported;
    let held = contents([*attempts, *problem_notes, *marks, *plans, *files]);
    let held = held.unwrap_or("nothing, since nothing is stored yet".into());
    page.wrapped("", &format!("Wrote {}, with {held}.", one_line(file)));
}

pub fn imported(page: &mut Page, Imported { merged, files }: &Imported) {
    match contents([merged.attempts, merged.problem_notes, merged.marks, merged.plans, *files]) {
        Some(added) => page.wrapped("", &format!("Added {added}.")),
        None => page.wrapped("", "There was nothing new to add."),
    }
    if !merged.differences.is_empty() {
        page.heading("Where the two sides differ, both were kept");
    }
    merged.differences.iter().for_each(|difference| page.wrapped("  • ", difference));
}
