//! Marks problems as known, skipped or starred.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::steps::run::perform;
use super::steps::selection::nothing_left;
use super::{Context, Outcome, Selection};
use crate::catalogue::OwnList;
use crate::model::text::{one_line, with_commas};
use crate::study::{ProblemMark, Progress};

#[derive(Default)]
pub struct MarkRequest {
    pub pack: Option<PathBuf>,
    pub problems: Vec<String>,
    /// These too, unless it is empty.
    pub selection: Selection,
    /// `None` takes their marks away.
    pub mark: Option<ProblemMark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    /// Their ids.
    pub problems: Vec<String>,
    pub mark: Option<ProblemMark>,
}

/// If one of the names is wrong, nothing is marked.
pub fn mark(request: &MarkRequest, context: &Context) -> Outcome<Marked> {
    perform(context, |run| {
        let folder = request.pack.as_deref();
        let (pack, record) = (run.pack(folder)?, run.record()?);
        // One that is not in the pack may be in the history.
        let id = |name: &String| {
            if record.contains_key(name) { Ok(name.clone()) } else { pack.id_of(name) }
        };
        let named = request.problems.iter().map(id);
        let mut ids = named.collect::<Result<indexmap::IndexSet<_>>>()?;
        if request.selection != Selection::default() {
            let all = pack.outlines()?;
            ids.extend(request.selection.select(run, &pack, &all)?.iter().map(|it| it.id.clone()));
        }
        ensure!(!ids.is_empty(), nothing_left(&[]));
        let problems = Vec::from_iter(ids);
        let was_starred = |id: &&String| record.get(*id).is_some_and(Progress::is_starred);
        let starred = Vec::from_iter(problems.iter().filter(was_starred));
        if !starred.is_empty() && request.mark.is_some_and(|mark| mark != ProblemMark::Starred) {
            let verb = if starred.len() == 1 { "was" } else { "were" };
            run.note(format!("{} {verb} starred", one_line(&with_commas(starred))));
        }
        if let Some(list) =
            request.selection.list.as_ref().filter(|it| OwnList::is_partly_ticked(it.as_ref()))
        {
            run.note(format!(
                "some items of {} are not ticked, and were marked too",
                one_line(list)
            ));
        }
        run.change_history(|history| history.mark(&problems, request.mark))?;
        Ok(Marked { problems, mark: request.mark })
    })
}
