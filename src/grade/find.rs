//! Finds the source files under the paths that were named.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use globset::{Glob, GlobSet, GlobSetBuilder};
use ignore::{DirEntry, WalkBuilder};

use crate::model::Language;
use crate::model::files::shown;

const BUILD_FOLDERS: [&str; 6] = ["target", "build", "dist", "node_modules", "__pycache__", "venv"];
const OTHER_LANGUAGES: [&str; 10] =
    ["c", "cs", "go", "kt", "php", "rb", "scala", "swift", "ts", "ipynb"];

#[derive(Default)]
pub struct Found {
    /// Sorted, so that every machine sees the same order.
    pub sources: Vec<Source>,
    /// Code that kata cannot run, and named files that are not code.
    pub left_out: Vec<PathBuf>,
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// Met inside a folder. It could point at a reference or at a secret.
    pub is_link: bool,
}

pub fn find(roots: &[PathBuf], excludes: &[String]) -> Result<Found> {
    let mut globs = GlobSetBuilder::new();
    for pattern in excludes {
        let bare = pattern.trim_start_matches("./").trim_end_matches('/');
        globs.add(Glob::new(bare).context("--exclude")?);
    }
    let (globs, mut found, mut seen) = (globs.build()?, Found::default(), HashSet::new());
    for root in roots {
        let Ok(real) = root.canonicalize() else {
            bail!("{}: no such file or folder; check the name", shown(root));
        };
        // Ignore files above the root count only as git would count them: inside a repository.
        let in_repository = real.ancestors().any(|folder| folder.join(".git").exists());
        let excluded = globs.clone();
        let walk = WalkBuilder::new(root)
            .ignore(false)
            .git_global(false)
            .parents(in_repository)
            .require_git(in_repository)
            .filter_entry(move |entry| !is_build_folder(entry) && !matches(&excluded, entry.path()))
            .build();
        for entry in walk {
            let entry =
                entry.context("cannot list the submissions; fix that folder, or --exclude it")?;
            let (path, named) = (entry.path(), entry.depth() == 0);
            let identity = real.join(path.strip_prefix(root).unwrap_or(path));
            if path.is_dir() || named && matches(&globs, path) || !seen.insert(identity) {
                continue;
            }
            let path = path.strip_prefix(".").unwrap_or(path).to_owned();
            let is_code = path
                .extension()
                .is_some_and(|ending| OTHER_LANGUAGES.iter().any(|other| ending == *other));
            match Language::of_file(&path) {
                Some(language) => found.sources.push(Source {
                    path,
                    language,
                    is_link: entry.path_is_symlink() && !named,
                }),
                None if named || is_code => found.left_out.push(path),
                None => {}
            }
        }
    }
    found.sources.sort_by(|a, b| a.path.cmp(&b.path));
    found.left_out.sort();
    Ok(found)
}

fn is_build_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.file_type().is_some_and(|kind| kind.is_dir())
        && (BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-"))
}

/// A pattern may start at any folder of the path, so `util.py` and `tests/*` mean what they seem to.
fn matches(globs: &GlobSet, path: &Path) -> bool {
    let parts: Vec<_> = path.components().collect();
    (0..parts.len()).any(|start| globs.is_match(parts[start..].iter().collect::<PathBuf>()))
}
