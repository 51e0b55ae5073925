//! Keeps a pasted problem in the personal pack.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::steps::recognising::{added_problem, id_for};
use super::steps::run::{Run, perform};
use super::{Code, Context, Outcome, Pasting};
use crate::author::require_id;
use crate::catalogue::{Index, Pack};
use crate::model::files::shown;
use crate::model::{Home, output};
use crate::pasted::{Draft, Kept, freed_order};

pub struct Add {
    /// It declares the problem's function or class.
    pub code: Code,
    pub pasting: Pasting,
    /// Without one, the problem keeps the one that it has had.
    pub id: Option<String>,
}

#[derive(Serialize)]
pub struct Added {
    /// Its id.
    pub problem: String,
    pub title: String,
    pub folder: String,
}

pub fn add(request: &Add, context: &Context) -> Outcome<Added> {
    perform(context, |run| request.make(run))
}

impl Add {
    pub(super) fn make(&self, run: &Run) -> Result<Added> {
        let (solution, home) = (self.code.solution()?, run.home);
        let (mut draft, pack) = (self.pasting.draft(solution.file())?, run.pack(None)?);
        let (index, _lock) = (Index::of(&pack), Kept::lock(home));
        index.require_whole()?;
        let added = added_problem(home, &pack, &index.possible(solution.file()), &draft.sighting)?;
        let earlier = id_for(home, &pack, &draft)?;
        // A built-in problem's id stays, so that the learner is told of the clash.
        let is_built_in = Index::of(&Pack::BuiltIn).has(&draft.id);
        let usual = if is_built_in { &draft.id } else { &earlier };
        draft.id = self.id.clone().or(added).unwrap_or(usual.clone());
        let folder = write(home, &pack, &draft)?;

        let problem = draft.pack().problem(&draft.id)?;
        draft.notes.iter().chain(&freed_order(&problem)).for_each(|note| run.note(note));
        let moved = carry_over(run, &pack, &draft, &earlier);
        run.note_failure("its earlier attempts and cases were not moved", moved);
        for limit in &draft.unread_limits {
            run.note(format!("random inputs will not keep to {limit}"));
        }
        let folder = folder.to_string_lossy().into_owned();
        Ok(Added { problem: draft.id, title: problem.title, folder })
    }
}

/// From the id that it had `earlier`. The file's examples are now in the pack.
fn carry_over(run: &Run, pack: &Pack, draft: &Draft, earlier: &str) -> Result<()> {
    let mut kept = Kept::of(run.home, pack, earlier)?;
    kept.learn(&draft.sighting, &draft.sighting.examples);
    kept.examples.retain(|example| !draft.sighting.examples.contains(example));
    kept.write(run.home, pack, &draft.id)?;
    if earlier != draft.id {
        Kept::path(run.home, pack, earlier)
            .filter(|path| path.exists())
            .map(fs::remove_file)
            .transpose()?;
        run.change_history(|history| history.rename(earlier, &draft.id))?;
    }
    Ok(())
}

/// Gives the problem's folder.
fn write(home: &Home, pack: &Pack, draft: &Draft) -> Result<PathBuf> {
    let id = &draft.id;
    require_id(id)?;
    let root =
        home.personal_pack().context("there is no folder for your problems; set KATA_HOME")?;
    let folder = root.join("problems").join(id);
    ensure!(
        !folder.exists(),
        "{} exists, and was left as it is; edit it there, or choose another name with --id",
        shown(&folder)
    );
    ensure!(
        !Index::of(pack).has(id),
        "kata has a problem `{id}` already; `kata show {id}` shows it, and --id gives yours another name"
    );
    output::create_folder(&folder, draft.files())?;
    Ok(folder)
}
