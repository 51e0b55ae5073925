//! Keeping a pasted problem in the personal pack.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::author::require_id;
use crate::catalogue::{Index, Pack, personal_folder};
use crate::model::files::shown;
use crate::pasted::Draft;

/// Gives the problem's folder. It appears whole or not at all, and never in place of another.
pub fn add(draft: &Draft) -> Result<PathBuf> {
    let id = &draft.id;
    require_id(id)?;
    let root = personal_folder().context("there is no folder for your problems; set KATA_HOME")?;
    let (problems, pack) = (root.join("problems"), Pack::with_personal());
    let folder = problems.join(id);
    ensure!(
        !folder.exists(),
        "{} exists, and was left as it is; edit it there, or choose another name with --id",
        shown(&folder)
    );
    ensure!(
        !Index::of(&pack).has(id),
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
