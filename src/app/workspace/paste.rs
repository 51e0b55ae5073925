//! Makes a problem and its file from a statement and code that were pasted from the website.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::Folder;
use crate::app::steps::examples::{Examples, has_reference};
use crate::app::steps::recognising::added_problem;
use crate::app::steps::run::{Run, perform};
use crate::app::{Add, Code, Context, MAX_STATEMENT_MIB, Outcome, Pasted, Pasting};
use crate::catalogue::Index;
use crate::language::starter_name;
use crate::model::Language;
use crate::model::files::MIB;

pub struct Paste {
    pub statement: String,
    /// The website's starter, or a whole solution.
    pub code: String,
    pub language: Language,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedProblem {
    /// Its id.
    pub problem: String,
    pub file: String,
    /// kata had it already.
    pub was_known: bool,
}

/// A new problem goes into the personal pack.
pub fn paste(folder: &Folder, request: &Paste, context: &Context) -> Outcome<PastedProblem> {
    perform(context, |run| {
        let Paste { statement, code, language } = request;
        ensure!(
            statement.len() as u64 <= MAX_STATEMENT_MIB * MIB,
            "the statement is larger than {MAX_STATEMENT_MIB} MiB; paste only the problem"
        );
        let add = Add {
            code: Code::new(starter_name(*language, "code"), code),
            pasting: Pasting { statement: Some(Pasted::Typed(statement.clone())), order: None },
            id: None,
        };
        let known = known_problem(run, &add)?;
        let was_known = known.is_some();
        let problem = known.map_or_else(|| add.make(run).map(|added| added.problem), Ok)?;
        let file = folder.keep(&starter_name(*language, &problem), code)?;
        Ok(PastedProblem { problem, file, was_known })
    })
}

/// The one that was pasted before, or whose function the code has and whose answers the examples do.
fn known_problem(run: &Run, Add { code, pasting, .. }: &Add) -> Result<Option<String>> {
    let (pack, solution) = (run.pack(None)?, code.solution()?);
    let statements = pasting.statements(solution.file())?;
    let possible = Index::of(&pack).possible(solution.file());
    if let Ok(draft) = pasting.draft(solution.file())
        && let Some(id) = added_problem(run.home, &pack, &possible, &draft.sighting)?
    {
        return Ok(Some(id));
    }
    for id in possible {
        let problem = pack.problem(&id)?;
        // Nothing there could contradict the examples of another problem.
        if !has_reference(&pack, &problem)? {
            continue;
        }
        let examples = Examples::read(run.runner()?, &pack, &problem, &statements)?;
        if !examples.seen.is_empty() && examples.fit(false) {
            return Ok(Some(id));
        }
    }
    Ok(None)
}
