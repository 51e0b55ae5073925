//! What git would ignore. A student wrote these files, so one is read only if it is plain and small.

use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::model::files::{self, Stray};

const MAX_BYTES: u64 = 64 * 1024;

/// The rules in force in one folder, from the outermost.
#[derive(Clone, Default)]
pub struct Ignores(Vec<Gitignore>);

impl Ignores {
    /// Files above `folder` count only as git would count them: inside a repository.
    pub fn above(folder: &Path) -> Self {
        let outer: Vec<_> = folder.ancestors().skip(1).collect();
        let top = outer.iter().position(|ancestor| ancestor.join(".git").exists());
        let inside = &outer[..top.map_or(0, |at| at + 1)];
        inside.iter().rev().fold(Self::default(), |rules, ancestor| rules.inside(ancestor))
    }

    /// With those of `folder`, which is absolute. A repository starts afresh.
    pub fn inside(&self, folder: &Path) -> Self {
        let mut rules = if folder.join(".git").exists() { Self::default() } else { self.clone() };
        rules.0.extend(
            [".git/info/exclude", ".gitignore"].iter().filter_map(|name| read(folder, name)),
        );
        rules
    }

    pub fn cover(&self, path: &Path, is_folder: bool) -> bool {
        let mut opinions = self.0.iter().rev().map(|rules| rules.matched(path, is_folder));
        opinions.find(|opinion| !opinion.is_none()).is_some_and(|opinion| opinion.is_ignore())
    }
}

fn read(folder: &Path, name: &str) -> Option<Gitignore> {
    let path = folder.join(name);
    path.symlink_metadata().ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    let mut rules = GitignoreBuilder::new(folder);
    for line in files::read_text(&path, 1, Stray::Replace).ok()?.lines() {
        // Git also passes over a line that it cannot read.
        let _ = rules.add_line(None, line);
    }
    rules.build().ok()
}
