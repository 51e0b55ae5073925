//! Keeps or shows the learner's note on a problem.

use std::path::PathBuf;

use anyhow::ensure;
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome};
use crate::study::History;

const MAX_NOTE_KIB: usize = 64;

pub struct NoteRequest {
    pub pack: Option<PathBuf>,
    pub problem: String,
    /// With none, it is only shown.
    pub change: Option<NoteChange>,
}

pub enum NoteChange {
    /// With an empty text, it is removed.
    Replace(String),
    Append(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemNote {
    /// Its id.
    pub problem: String,
    pub note: Option<String>,
    /// The note that it has taken the place of.
    pub replaced: Option<String>,
}

pub fn note(request: &NoteRequest, context: &Context) -> Outcome<ProblemNote> {
    perform(context, |run| {
        let problem = run.id_of(request.pack.as_deref(), &request.problem)?;
        let Some(change @ (NoteChange::Replace(text) | NoteChange::Append(text))) = &request.change
        else {
            return Ok(ProblemNote {
                note: History::read(run.home)?.note(&problem)?,
                problem,
                replaced: None,
            });
        };
        ensure!(
            text.len() <= MAX_NOTE_KIB << 10,
            "a note may have {MAX_NOTE_KIB} KiB; shorten this one"
        );
        let changed = |before: &str| match change {
            NoteChange::Replace(_) => text.clone(),
            NoteChange::Append(_) => format!("{before}\n{text}"),
        };
        let [before, note] =
            run.change_history(|history| history.change_note(&problem, changed))?;
        let replaced =
            before.filter(|before| note.as_ref().is_none_or(|note| !note.starts_with(before)));
        Ok(ProblemNote { problem, note, replaced })
    })
}
