//! Writes the file that a learner starts a problem from.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde::Serialize;

use super::steps::run::{named_problem, perform};
use super::steps::starter::{working_file, write_starter};
use super::{Context, Outcome};
use crate::catalogue::require_function;
use crate::model::Language;
use crate::model::files::shown;
use crate::model::shell::{shell_path, with_pack};
use crate::runner::Solution;

#[derive(Default)]
pub struct Start {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    pub language: Option<Language>,
    /// Without one, it is named after the problem, in the current folder.
    pub file: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Started {
    pub file: String,
    pub language: Language,
    /// False if the file was there already, and was left as it is.
    pub created: bool,
    /// The command to go on with.
    pub next: String,
}

pub fn start(request: &Start, context: &Context) -> Outcome<Started> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        let asked = request.language.or(request.file.as_deref().and_then(Language::of_file));
        let language = run.language_for(asked, &problem)?;
        let path = request.file.clone();
        let path =
            path.unwrap_or_else(|| working_file(run.home, Path::new(""), language, &problem.id));
        let (name, ending, title) = (shown(&path), language.ending(), language.title());
        ensure!(
            Language::of_file(&path) == Some(language),
            "{name} must end in .{ending} to be judged as {title}"
        );
        let created = write_starter(run.home, &path, &pack, &problem, language)?;
        let is_begun = || {
            Solution::read(&path).is_ok_and(|old| require_function(old.file(), &problem).is_ok())
        };
        ensure!(
            created || is_begun(),
            "{name} exists, and was left as it is; choose another name with --output"
        );
        let remembered = run.change_history(|history| {
            history.open_problem(&problem.id)?;
            asked.map_or(Ok(()), |language| history.remember_language(language))
        });
        run.note_failure("your language was not remembered", remembered);
        let next = with_pack(&format!("kata watch {}", shell_path(&path)), request.pack.as_deref());
        Ok(Started { file: path.to_string_lossy().into_owned(), language, created, next })
    })
}
