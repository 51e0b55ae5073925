//! Keeping a pasted problem in the personal pack.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::pasting::Pasting;
use super::recognising::{added_problem, id_for};
use crate::author::require_id;
use crate::catalogue::{Index, Pack, SourceFile, personal_folder};
use crate::model::files::shown;
use crate::pasted::{Draft, Kept};
use crate::study::History;

pub struct Added {
    pub draft: Draft,
    pub folder: PathBuf,
    /// Says why, if what was learnt about the problem before could not follow it.
    pub warning: Option<String>,
}

/// Without an `id`, the problem keeps the one that it has had.
pub fn add(pasting: &Pasting, file: SourceFile, id: Option<String>) -> Result<Added> {
    let (mut draft, pack) = (pasting.draft(file)?, Pack::with_personal()?);
    let (index, _lock) = (Index::of(&pack), Kept::lock());
    index.require_whole()?;
    let added = added_problem(&pack, &index.possible(file), &draft.sighting)?;
    let earlier = id_for(&pack, &draft)?;
    let is_built_in = Index::of(&Pack::BuiltIn).has(&draft.id);
    draft.id = id.or(added).unwrap_or_else(|| if is_built_in { draft.id } else { earlier.clone() });
    let folder = write(&pack, &draft)?;
    let warning = carry_over(&pack, &draft, &earlier).err();
    let warning =
        warning.map(|it| format!("its earlier attempts and cases were not moved: {it:#}"));
    Ok(Added { draft, folder, warning })
}

/// From the id that it had `earlier`. The file's examples are now in the pack.
fn carry_over(pack: &Pack, draft: &Draft, earlier: &str) -> Result<()> {
    let mut kept = Kept::of(pack, earlier)?;
    kept.learn(&draft.sighting, &draft.sighting.examples);
    kept.examples.retain(|example| !draft.sighting.examples.contains(example));
    kept.write(pack, &draft.id)?;
    if earlier != draft.id {
        Kept::path(pack, earlier).filter(|path| path.exists()).map(fs::remove_file).transpose()?;
        History::write()?.rename(earlier, &draft.id)?;
    }
    Ok(())
}

/// Gives the problem's folder. It appears whole or not at all, and never in place of another.
fn write(pack: &Pack, draft: &Draft) -> Result<PathBuf> {
    let id = &draft.id;
    require_id(id)?;
    let root = personal_folder().context("there is no folder for your problems; set KATA_HOME")?;
    let problems = root.join("problems");
    let folder = problems.join(id);
    ensure!(
        !folder.exists(),
        "{} exists, and was left as it is; edit it there, or choose another name with --id",
        shown(&folder)
    );
    ensure!(
        !Index::of(pack).has(id),
        "kata has a problem `{id}` already; `kata show {id}` shows it, and --id gives yours another name"
    );
    let write = || {
        fs::create_dir_all(&problems)?;
        let hidden = tempfile::Builder::new().prefix(".kata-").tempdir_in(&problems)?;
        let made = hidden.path().join(id);
        fs::create_dir(&made)?;
        draft.files().iter().try_for_each(|(name, text)| fs::write(made.join(name), text))?;
        // This fails if another kata has made the folder meanwhile.
        fs::rename(made, &folder)
    };
    write().with_context(|| {
        format!("cannot write {}; set KATA_HOME to a folder that you can write", shown(&folder))
    })?;
    Ok(folder)
}
