//! A problem's approaches with their code, which counts as help in the history.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::steps::run::{named_problem, perform};
use super::{Context, Outcome};
use crate::catalogue::{Pack, PackFile};
use crate::model::Language;
use crate::model::shell::shell;
use crate::problem::{Approach, Problem};

#[derive(Default)]
pub struct SolutionsRequest {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    pub language: Option<Language>,
    pub approach: Option<String>,
    pub even_if_untried: bool,
}

#[derive(Serialize)]
pub struct Solutions {
    /// Its id.
    pub problem: String,
    /// From the slowest to the best. Empty if they are kept back, as the problem is untried.
    pub solutions: Vec<Worked>,
}

#[derive(Serialize)]
pub struct Worked {
    pub approach: String,
    pub language: Language,
    pub notes: Option<Approach>,
    pub source: String,
}

pub fn solutions(request: &SolutionsRequest, context: &Context) -> Outcome<Solutions> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        let mut files = one_for_each_approach(&pack, &problem, run.language(request.language))?;
        let known = Vec::from_iter(files.iter().map(|file| file.stem.as_str())).join(", ");
        files.retain(|file| request.approach.as_ref().is_none_or(|id| *id == file.stem));
        ensure!(!files.is_empty(), "there is no such approach; choose from {known}");

        let id = problem.id.clone();
        let attempts = run.record().map(|record| record.get(&id).map_or(0, |it| it.attempts));
        if !request.even_if_untried && matches!(attempts, Ok(0)) {
            let command = format!("kata start {}", shell(&id));
            run.note(format!("you have not tried this one yet; `{command}` begins it"));
            return Ok(Solutions { problem: id, solutions: Vec::new() });
        }
        let recorded = run.change_history(|history| history.read_solutions(&id));
        run.note_failure("this help was not recorded", recorded);
        let worked = files.into_iter().map(|file| Worked {
            notes: problem.approach(&file.stem).cloned(),
            approach: file.stem,
            language: file.language,
            source: file.text,
        });
        Ok(Solutions { problem: id, solutions: worked.collect() })
    })
}

/// An approach that is not written in `language` is given in one that it is.
fn one_for_each_approach(
    pack: &Pack,
    problem: &Problem,
    language: Language,
) -> Result<Vec<PackFile>> {
    let (mut files, Problem { id, title, .. }) = (pack.references(problem)?, problem);
    ensure!(!files.is_empty(), "{title} has no references; they go in solutions/{id}/");
    files.sort_by_key(|file| {
        let place = problem.approaches.iter().position(|approach| approach.id == file.stem);
        (place, file.stem.clone(), file.language != language)
    });
    files.dedup_by(|later, earlier| later.stem == earlier.stem);
    Ok(files)
}
