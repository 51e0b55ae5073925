//! Merges an export into what the learner has here.
//!
//! Nothing changes until the whole file has been read. Then files are added, each whole, and last
//! the history, at one stroke. So an import that was cut short has lost nothing, and can be run again.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::own_files::OwnFiles;
use super::same_problem::renames;
use crate::app::steps::run::perform;
use crate::app::{Context, Outcome};
use crate::model::files::shown;
use crate::model::text::one_line;
use crate::model::{Home, output};
use crate::pasted::Kept;
use crate::study::History;
use crate::study::backup::{Entry, MAX_FILES, Merged, read};

/// How much was added.
#[derive(Serialize)]
pub struct Imported {
    #[serde(flatten)]
    pub merged: Merged,
    pub files: usize,
}

pub fn import(path: &Path, context: &Context) -> Outcome<Imported> {
    perform(context, |run| {
        run.doing(format!("Reading {}", shown(path)));
        let scratch = tempfile::tempdir()?;
        let paths = unpack(path, scratch.path(), context)?;

        let (history, _lock) = (History::write(run.home)?, Kept::lock(run.home));
        let other = Home::at(scratch.path());
        let renames = renames(run.home, &other, &paths)?;
        let mut files = OwnFiles::new(run.home, &other, &renames);
        files.take(&paths)?;
        let set_aside = |name: &str, text: &str| files.set_aside(&[(name.into(), text.into())]);
        let mut merged = history.import(path, &renames, &set_aside, &|| Ok(context.check()?))?;
        let renamed = renames.iter().map(|(there, here)| {
            let (there, here) = (one_line(there), one_line(here));
            format!("The problem that is called {there} there is called {here} here.")
        });
        merged.differences.splice(..0, renamed.chain(files.differences));
        Ok(Imported { merged, files: files.added })
    })
}

/// Reads all of the export, and writes its files into `folder`. Gives their paths there.
fn unpack(export: &Path, folder: &Path, context: &Context) -> Result<Vec<String>> {
    let (name, mut paths) = (shown(export), Vec::new());
    read(export, &mut |entry| {
        context.check()?;
        let Entry::File(file) = entry else { return Ok(()) };
        let failed = || {
            format!("{name}: `{}` cannot be unpacked, so nothing was changed", one_line(&file.path))
        };
        ensure!(
            paths.len() < MAX_FILES,
            "{name} has over {MAX_FILES} files, so nothing was changed"
        );
        let is_new = output::create(&folder.join(&file.path), file.bytes().unwrap_or_default());
        ensure!(is_new.with_context(failed)?, "{}: it is there twice", failed());
        paths.push(file.path);
        Ok(())
    })?;
    Ok(paths)
}
