//! Takes in another machine's personal pack, templates and kept cases. No file here is replaced
//! by less than it held.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::same_problem::problem_in;
use crate::catalogue::Pack;
use crate::model::digest::short_digest;
use crate::model::files::{self, shown};
use crate::model::text::one_line;
use crate::model::{Home, Language, output};
use crate::pasted::Kept;
use crate::study::backup::{IMPORTED, Renames};

/// Its path inside the learner's folder, and its contents.
type File = (String, Vec<u8>);

pub struct OwnFiles<'a> {
    home: &'a Home,
    other: &'a Home,
    renames: &'a Renames,
    /// How many files are new, or have gained something.
    pub added: usize,
    pub differences: Vec<String>,
}

fn inside(home: &Home, path: &str) -> Result<PathBuf> {
    home.join(path).context("there is no folder for it; set KATA_HOME")
}

impl<'a> OwnFiles<'a> {
    pub fn new(home: &'a Home, other: &'a Home, renames: &'a Renames) -> Self {
        Self { home, other, renames, added: 0, differences: Vec::new() }
    }

    pub fn take(&mut self, paths: &[String]) -> Result<()> {
        let mut problems = BTreeMap::<&str, Vec<File>>::new();
        for path in paths {
            let bytes = fs::read(inside(self.other, path)?)?;
            let Some([before, id, after]) = problem_in(path) else {
                self.single((path.clone(), bytes))?;
                continue;
            };
            let file = (format!("{before}{}{after}", self.id(id)), bytes);
            if path.starts_with(Kept::FOLDER) {
                self.single(file)?
            } else {
                problems.entry(id).or_default().push(file)
            }
        }
        problems.into_iter().try_for_each(|(id, files)| self.problem(id, files))
    }

    fn id<'b>(&'b self, there: &'b str) -> &'b str {
        self.renames.get(there).map_or(there, String::as_str)
    }

    /// Whether the file here is the same. `None` if there is none.
    fn has(&self, (path, bytes): &File) -> Option<bool> {
        let own = self.home.join(path).filter(|own| own.exists() || own.is_symlink())?;
        Some(fs::read(own).is_ok_and(|own| own == *bytes))
    }

    fn single(&mut self, file: File) -> Result<()> {
        let own = inside(self.home, &file.0)?;
        let is_taken = if file.0.starts_with(Kept::FOLDER) {
            self.kept(&own, &file)?
        } else if let Some(template) = self.template_for(&file.0)? {
            fs::read(template).is_ok_and(|own| own == file.1)
        } else {
            self.has(&file).map_or_else(|| self.create(&file), Ok)?
        };
        if is_taken {
            Ok(())
        } else {
            self.differs(&format!("The two {} differ", one_line(&file.0)), &[file])
        }
    }

    /// The one here in the same language, since only one counts.
    fn template_for(&self, path: &str) -> Result<Option<PathBuf>> {
        let language =
            path.strip_prefix("templates/").and_then(|name| Language::of_file(Path::new(name)));
        if language.is_none() || inside(self.home, path)?.exists() {
            return Ok(None);
        }
        let own = files::list(&inside(self.home, "templates")?)?;
        Ok(own.into_iter().find(|own| Language::of_file(own) == language))
    }

    /// Tells whether all of it is now here.
    fn kept(&mut self, own: &Path, file: &File) -> Result<bool> {
        let parse = |bytes: &[u8]| Kept::parse("", &String::from_utf8_lossy(bytes)).ok();
        match (self.has(file), parse(&file.1)) {
            (Some(true), _) => Ok(true),
            (_, None) => Ok(false),
            (None, Some(_)) => self.create(file),
            (Some(false), Some(other)) => {
                let Some(before) = parse(&fs::read(own)?) else { return Ok(false) };
                let mut merged = before.clone();
                let is_whole = merged.merge(other);
                if merged != before {
                    output::replace(own, &merged.written())?;
                    self.added += 1;
                }
                Ok(is_whole)
            }
        }
    }

    fn create(&mut self, (path, bytes): &File) -> Result<bool> {
        let is_created = output::create(&inside(self.home, path)?, bytes)?;
        self.added += usize::from(is_created);
        Ok(is_created)
    }

    /// `id` is the other side's. `files` are those of its folders in `problems/` and `solutions/`.
    fn problem(&mut self, id: &str, mut files: Vec<File>) -> Result<()> {
        let (folder, name) = (format!("pack/problems/{}/", self.id(id)), one_line(self.id(id)));
        files.retain(|file| self.has(file) != Some(true));
        if files.is_empty() {
            return Ok(());
        }
        let other = Pack::Folder(inside(self.other, "pack")?);
        let is_described = inside(self.other, &format!("pack/problems/{id}"))?.exists();
        // One problem that cannot be read would stop every command that reads the pack.
        if is_described && other.problem(id).and_then(|problem| other.cases(&problem)).is_err() {
            return self.differs(&format!("Its {name} cannot be read"), &files);
        }
        let is_here = inside(self.home, &folder)?.exists();
        let is_alike =
            !is_here || files.iter().all(|(path, _)| *path != format!("{folder}problem.yaml"));
        let (new, differing): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_alike && self.has(file).is_none());
        let (whole, single): (Vec<_>, Vec<_>) =
            new.into_iter().partition(|(path, _)| !is_here && path.starts_with(&folder));
        single.iter().try_for_each(|file| self.create(file).map(drop))?;
        if !whole.is_empty() {
            let target = inside(self.home, &folder)?;
            output::create_folder(
                &target,
                whole.iter().map(|(path, bytes)| (&path[folder.len()..], bytes)),
            )?;
            self.added += whole.len();
        }
        if differing.is_empty() {
            Ok(())
        } else {
            self.differs(&format!("The files of {name} differ"), &differing)
        }
    }

    fn differs(&mut self, what: &str, files: &[File]) -> Result<()> {
        let place = self.set_aside(files)?;
        self.differences.push(format!("{what}. The imported version is in {place}."));
        Ok(())
    }

    /// The place depends only on the contents, so that a second import adds nothing.
    pub fn set_aside(&self, files: &[File]) -> Result<String> {
        let digests = String::from_iter(files.iter().map(|(_, bytes)| short_digest(bytes)));
        let folder = inside(self.home, IMPORTED)?.join(&short_digest(digests)[..8]);
        for (path, bytes) in files {
            output::create(&folder.join(path), bytes)?;
        }
        Ok(shown(&if let [(only, _)] = files { folder.join(only) } else { folder }))
    }
}
