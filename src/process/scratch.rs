//! Temporary folders. Each is locked while it is in use, so one that a killed kata left behind can
//! be told from one that another kata is using.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Once;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::model::files::shown;

const PREFIX: &str = "kata-scratch-";
const RANDOM_LETTERS: usize = 10;

static SWEEP: Once = Once::new();

pub struct Scratch {
    folder: TempDir,
    _lock: File,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let parent = std::env::temp_dir();
        SWEEP.call_once(|| remove_stale(&parent));
        Self::inside(&parent).with_context(|| {
            format!("cannot write in {}; set TMPDIR to a folder that works", shown(&parent))
        })
    }

    /// In a folder of kata's own.
    pub fn within(parent: &Path) -> io::Result<Self> {
        remove_stale(parent);
        Self::inside(parent)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn inside(parent: &Path) -> io::Result<Self> {
        let parent = std::path::absolute(parent)?;
        loop {
            let folder = tempfile::Builder::new()
                .prefix(PREFIX)
                .rand_bytes(RANDOM_LETTERS)
                .tempdir_in(&parent)?;
            let opened = File::open(folder.path());
            // A file system without locks refuses the sweep's as well.
            let _ = opened.as_ref().map(File::lock);
            // Until it was locked, another kata could take it for stale.
            if folder.path().exists() {
                return Ok(Self { folder, _lock: opened? });
            }
        }
    }
}

fn remove_stale(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        let is_own = |about: fs::Metadata| {
            about.is_dir() && about.uid() == rustix::process::geteuid().as_raw()
        };
        if random.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
            && entry.metadata().is_ok_and(is_own)
            && let Ok(folder) = File::open(entry.path())
            && folder.try_lock().is_ok()
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
