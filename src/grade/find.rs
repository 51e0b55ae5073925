//! Finds the source files under the paths that were named, and whose each one is.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use globset::{Glob, GlobSet, GlobSetBuilder};

use super::ignores::Ignores;
use crate::catalogue::{Index, Pack};
use crate::model::Language;
use crate::model::files::shown;
use crate::runner::Solution;

const BUILD_FOLDERS: [&str; 6] = ["target", "build", "dist", "node_modules", "__pycache__", "venv"];
const OTHER_LANGUAGES: [&str; 8] = ["c", "cs", "kt", "php", "rb", "scala", "swift", "ipynb"];
/// How the stems of tests, settings and type declarations end, in Go and TypeScript.
const NO_SOLUTIONS: [&str; 5] = ["_test", ".config", ".test", ".spec", ".d"];
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub struct Found {
    /// Sorted, so that every machine sees the same order.
    pub sources: Vec<Source>,
    /// Code that kata cannot run, and named files that are not code.
    pub left_out: Vec<PathBuf>,
    /// Files in an optional language that are no attempt at a problem, such as a tool's settings.
    pub unrelated: Vec<PathBuf>,
    /// The students who have no source file, each with the likely reason.
    pub absent: BTreeMap<String, Absence>,
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// Its first-level folder. A file that is in none stands for itself.
    pub student: String,
    /// Met inside a folder. It could point at a reference or at a secret.
    pub is_link: bool,
}

/// The later, the more telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Absence {
    NoSource,
    Unrelated,
    Ignored,
    Linked,
    Unreadable,
    OtherLanguage,
}

impl Absence {
    pub fn words(self) -> &'static str {
        match self {
            Self::NoSource => "no source file",
            Self::Unrelated => "no file that solves a known problem",
            Self::Ignored => "ignored by a .gitignore",
            Self::Linked => "a linked folder, which is not followed",
            Self::Unreadable => "a folder that cannot be read, or lies too deep",
            Self::OtherLanguage => "in no language that kata runs",
        }
    }
}

struct Search {
    excluded: GlobSet,
    seen: HashSet<PathBuf>,
    found: Found,
}

/// A file or a folder on the way down.
struct Place {
    /// Starting as the user wrote it.
    path: PathBuf,
    real: PathBuf,
    depth: usize,
    student: String,
}

pub fn find(roots: &[PathBuf], excludes: &[String], pack: &Pack) -> Result<Found> {
    let mut globs = GlobSetBuilder::new();
    for pattern in excludes {
        let bare = pattern.trim_start_matches("./").trim_end_matches('/');
        globs.add(Glob::new(bare).context("--exclude")?);
    }
    let mut search =
        Search { excluded: globs.build()?, seen: HashSet::new(), found: Found::default() };
    for root in roots {
        let Ok(real) = root.canonicalize() else {
            bail!("{}: no such file or folder; check the name", shown(root));
        };
        let path = root.strip_prefix(".").unwrap_or(root).to_owned();
        // Two classes may each have an `01`.
        let is_named = roots.len() > 1 || !real.is_dir();
        let student = if is_named {
            path.components().as_path().to_string_lossy().into()
        } else {
            String::new()
        };
        let place = Place { path, real, depth: 0, student };
        if place.real.is_dir() {
            (search.folder(&place, &Ignores::above(&place.real)))
                .with_context(|| format!("cannot list {}; make it readable", shown(root)))?;
        } else if !search.is_excluded(&place.path) {
            search.file(place, false);
        }
    }
    let mut found = search.found;
    found.sources.sort_by(|a, b| a.path.cmp(&b.path));
    found.left_out.sort();
    found.set_aside_unrelated(pack);
    for source in &found.sources {
        found.absent.remove(&source.student);
    }
    Ok(found)
}

impl Found {
    fn set_aside_unrelated(&mut self, pack: &Pack) {
        let index = LazyCell::new(|| Index::of(pack));
        let is_attempt = |source: &Source| {
            let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
            !source.is_link
                && !NO_SOLUTIONS.iter().any(|ending| name.ends_with(ending))
                && Solution::read(&source.path).is_ok_and(|it| index.is_attempt(it.file()))
        };
        for source in self.sources.extract_if(.., |it| it.language.is_optional() && !is_attempt(it))
        {
            let known = self.absent.entry(source.student).or_insert(Absence::Unrelated);
            *known = Absence::Unrelated.max(*known);
            self.unrelated.push(source.path);
        }
    }
}

impl Search {
    fn folder(&mut self, folder: &Place, outer: &Ignores) -> std::io::Result<()> {
        let ignores = outer.inside(&folder.real);
        for entry in fs::read_dir(&folder.real)? {
            let entry = entry?;
            let (name, is_link) = (entry.file_name(), entry.file_type()?.is_symlink());
            let (path, real) = (folder.path.join(&name), entry.path());
            let (name, is_folder) = (name.to_string_lossy(), real.is_dir());
            let is_built = BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-");
            if name.starts_with('.') || is_folder && is_built || self.is_excluded(&path) {
                continue;
            }
            let student = match (folder.depth, &*folder.student) {
                (0, "") => name.into_owned(),
                (0, root) if is_folder => format!("{root}/{name}"),
                _ => folder.student.clone(),
            };
            let place = Place { path, real, depth: folder.depth + 1, student };
            if ignores.cover(&place.real, is_folder) {
                // At the first level, the rule is the teacher's own.
                if folder.depth > 0 && (is_folder || Language::of_file(&place.path).is_some()) {
                    self.note(&place, Absence::Ignored);
                }
            } else if !is_folder {
                self.file(place, is_link);
            } else if is_link {
                self.note(&place, Absence::Linked);
            } else {
                let is_read = place.depth < MAX_DEPTH && self.folder(&place, &ignores).is_ok();
                self.note(&place, if is_read { Absence::NoSource } else { Absence::Unreadable });
            }
        }
        Ok(())
    }

    fn file(&mut self, place: Place, is_link: bool) {
        if !self.seen.insert(place.real.clone()) {
            return;
        }
        let is_code = (place.path.extension())
            .is_some_and(|ending| OTHER_LANGUAGES.iter().any(|other| ending == *other));
        if let Some(language) = Language::of_file(&place.path) {
            let Place { path, student, .. } = place;
            self.found.sources.push(Source { path, language, student, is_link });
        } else if is_code || place.depth == 0 {
            if is_code {
                self.note(&place, Absence::OtherLanguage);
            }
            self.found.left_out.push(place.path);
        }
    }

    fn note(&mut self, place: &Place, absence: Absence) {
        let known = self.found.absent.entry(place.student.clone()).or_insert(absence);
        *known = absence.max(*known);
    }

    /// A pattern may start at any folder of the path, so `util.py` and `tests/*` mean what they seem to.
    fn is_excluded(&self, path: &Path) -> bool {
        let parts: Vec<_> = path.components().collect();
        (0..parts.len())
            .any(|start| self.excluded.is_match(parts[start..].iter().collect::<PathBuf>()))
    }
}
