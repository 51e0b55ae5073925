//! Notices saves. Editors often rename a new file over the old, so the folder is watched.

use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::events::Event;

const POLL_EVERY: Duration = Duration::from_millis(100);

/// Changes with every save, and never with a read.
pub type Stamp = Option<(u64, u64, i64, i64)>;

pub fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|file| (file.ino(), file.len(), file.mtime(), file.mtime_nsec()))
}

/// Sends [`Event::Touched`] when the file may have changed.
pub struct Saves {
    path: PathBuf,
    events: Sender<Event>,
    watcher: Option<RecommendedWatcher>,
    is_polled: bool,
}

impl Saves {
    /// Polls if told to, or if it must.
    pub fn follow(path: &Path, poll: bool, events: &Sender<Event>) -> Self {
        let mut saves =
            Self { path: path.to_owned(), events: events.clone(), watcher: None, is_polled: false };
        if poll {
            saves.poll()
        } else {
            saves.renew()
        }
        saves
    }

    /// A watch is on a folder and not on its name, so it dies if the folder is deleted and made again.
    pub fn renew(&mut self) {
        if !self.is_polled {
            self.watcher = subscribe(&self.path, self.events.clone()).ok();
            if self.watcher.is_none() {
                self.poll();
            }
        }
    }

    fn poll(&mut self) {
        self.is_polled = true;
        let (path, events) = (self.path.clone(), self.events.clone());
        let mut known = stamp(&path);
        thread::spawn(move || {
            loop {
                thread::sleep(POLL_EVERY);
                let now = stamp(&path);
                if std::mem::replace(&mut known, now) != now && events.send(Event::Touched).is_err()
                {
                    return;
                }
            }
        });
    }
}

fn subscribe(path: &Path, events: Sender<Event>) -> notify::Result<RecommendedWatcher> {
    // Through a link, the save may land at either end.
    let places: [PathBuf; 2] = [std::path::absolute(path)?, path.canonicalize()?];
    // With the folder's own name, for when it is moved away.
    let ends = places.iter().flat_map(|place| place.ancestors().take(2));
    let names: Vec<OsString> =
        ends.filter_map(|place| Some(place.file_name()?.to_owned())).collect();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_ours = |path: &PathBuf| names.iter().any(|name| path.file_name() == Some(name));
        if event.is_ok_and(|event| {
            event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_ours)
        }) {
            let _ = events.send(Event::Touched);
        }
    })?;
    for folder in places.iter().filter_map(|place| place.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
