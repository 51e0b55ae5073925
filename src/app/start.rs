//! The file that a learner starts from, through their own template if they have one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::language::{starter_name, starter_through};
use crate::model::Language;
use crate::model::files::{self, Stray};
use crate::problem::Problem;
use crate::study::History;

const MAX_TEMPLATE_MIB: u64 = 1;

/// `statement` is plain text.
pub fn starter_text(language: Language, problem: &Problem, statement: &str) -> Result<String> {
    let folder = files::own_folder().map(|own| files::list(&own.join("templates")));
    let paths = folder.transpose()?.unwrap_or_default();
    let template = paths.into_iter().find(|path| Language::of_file(path) == Some(language));
    let template = template.map(|path| files::read_text(&path, MAX_TEMPLATE_MIB, Stray::Refuse));
    Ok(starter_through(&template.transpose()?.unwrap_or_default(), language, problem, statement))
}

/// The file to work in. Once a problem is solved, each review has one of its own.
pub fn working_file(language: Language, id: &str) -> PathBuf {
    let first = PathBuf::from(starter_name(language, id));
    let Ok(history) = History::read() else { return first };
    let is_solved =
        history.progress().is_ok_and(|record| record.get(id).is_some_and(|it| it.ever_solved));
    if !is_solved || !first.exists() {
        return first;
    }
    let accepted = history.accepted_files(id).unwrap_or_default();
    let is_finished =
        |path: &Path| path.exists() && accepted.iter().any(|it| Path::new(it).ends_with(path));
    let name = |number| match number {
        1 => starter_name(language, &format!("{id}-review")),
        _ => starter_name(language, &format!("{id}-review-{number}")),
    };
    (1..).map(name).map(PathBuf::from).find(|path| !is_finished(path)).unwrap_or(first)
}
