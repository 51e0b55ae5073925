//! The file that a learner starts from, through their own template if they have one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::catalogue::Pack;
use crate::language::{starter_name, starter_through};
use crate::layout::markdown;
use crate::layout::page::Page;
use crate::model::files::{self, Stray};
use crate::model::{Home, Language, output};
use crate::problem::Problem;
use crate::study::History;

const MAX_TEMPLATE_MIB: u64 = 1;
/// Leaves room for a comment's mark in 80 columns.
const STATEMENT_WIDTH: usize = 76;

/// False if the file exists.
pub fn write_starter(
    home: &Home,
    path: &Path,
    pack: &Pack,
    problem: &Problem,
    language: Language,
) -> Result<bool> {
    let mut page = Page::with_width(STATEMENT_WIDTH);
    page.heading(&problem.title);
    markdown::draw(&mut page, &pack.statement(problem)?);
    output::create(path, starter(home, problem, language, &page.uncoloured())?)
}

/// `statement` goes into a comment at its top.
pub fn starter(
    home: &Home,
    problem: &Problem,
    language: Language,
    statement: &str,
) -> Result<String> {
    Ok(starter_through(&template(home, language)?, language, problem, statement))
}

/// Empty if the learner has none.
fn template(home: &Home, language: Language) -> Result<String> {
    let Some(folder) = home.join("templates") else { return Ok(String::new()) };
    match files::list(&folder)?.iter().find(|path| Language::of_file(path) == Some(language)) {
        Some(path) => files::read_text(path, MAX_TEMPLATE_MIB, Stray::Refuse),
        None => Ok(String::new()),
    }
}

/// The file to work in. Once a problem is solved, each review has one of its own.
pub fn working_file(home: &Home, folder: &Path, language: Language, id: &str) -> PathBuf {
    let first = folder.join(starter_name(language, id));
    let Ok(history) = History::read(home) else { return first };
    let is_solved =
        history.progress().is_ok_and(|record| record.get(id).is_some_and(|it| it.ever_solved));
    if !is_solved || !first.exists() {
        return first;
    }
    let accepted = history.accepted_files(id).unwrap_or_default();
    let is_finished = |name: &String| {
        folder.join(name).exists() && accepted.iter().any(|it| Path::new(it).ends_with(name))
    };
    let name = |number| match number {
        1 => starter_name(language, &format!("{id}-review")),
        _ => starter_name(language, &format!("{id}-review-{number}")),
    };
    (1..).map(name).find(|name| !is_finished(name)).map_or(first, |name| folder.join(name))
}
