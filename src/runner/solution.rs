//! A source file that is to be judged.

use std::path::Path;

use anyhow::{Result, bail};

use crate::catalogue::{Pack, PackFile, SourceFile};
use crate::language::SOLUTION;
use crate::model::Language;
use crate::model::files::{self, Stray};
use crate::problem::Problem;
use crate::syntax::{Constants, Submission};

const MAX_SOURCE_MIB: u64 = 1;

#[derive(Clone, Debug)]
pub struct Solution {
    /// The path as the user gave it.
    pub name: String,
    pub language: Language,
    pub text: String,
    /// Set for a reference.
    pub approach: Option<String>,
}

impl Solution {
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(path, files::read_text(path, MAX_SOURCE_MIB, Stray::Replace)?)
    }

    /// `path` only names it.
    pub fn new(path: &Path, text: String) -> Result<Self> {
        if text.len() as u64 > MAX_SOURCE_MIB * files::MIB {
            bail!("{} is larger than {MAX_SOURCE_MIB} MiB; make it smaller", files::shown(path));
        }
        let Some(language) = Language::of_file(path) else {
            let endings = Language::ALL.map(|language| format!(".{}", language.ending()));
            bail!(
                "{}: its ending names no language; rename it to end in one of {}",
                files::shown(path),
                endings.join(" ")
            );
        };
        Ok(Self { name: path.to_string_lossy().into_owned(), language, text, approach: None })
    }

    pub fn reference(file: PackFile) -> Self {
        Self {
            name: file.name,
            language: file.language,
            text: file.text,
            approach: Some(file.stem),
        }
    }

    /// The references in `wanted`, or else in the languages of `files`, or else in the first
    /// language that has any.
    pub fn references(
        pack: &Pack,
        problem: &Problem,
        wanted: Option<Language>,
        files: &[Self],
    ) -> Result<Vec<Self>> {
        let mut references = pack.references(problem)?;
        let first = references.first().map(|file| file.language);
        references.retain(|file| match (wanted, files) {
            (Some(language), _) => file.language == language,
            (None, []) => Some(file.language) == first,
            (None, files) => files.iter().any(|own| own.language == file.language),
        });
        Ok(references.into_iter().map(Self::reference).collect())
    }

    /// Whether it is a reference that is not meant to finish on the largest inputs.
    pub fn is_too_slow_for(&self, problem: &Problem) -> bool {
        self.approach.as_ref().is_some_and(|approach| problem.is_too_slow(approach))
    }

    pub fn file(&self) -> SourceFile<'_> {
        SourceFile { name: &self.name, language: self.language, text: &self.text }
    }

    pub(super) fn submission(&self) -> Submission {
        Submission::read(self.language, &self.text)
    }

    pub fn constants(&self) -> Constants {
        self.submission().source.constants()
    }

    /// Without a name of its own, so that its result can be renamed for each identical file.
    pub fn anonymous(self) -> Self {
        Self { name: self.built_name(), ..self }
    }

    pub(super) fn built_name(&self) -> String {
        format!("{SOLUTION}.{}", self.language.ending())
    }

    /// Puts the file's own name back into a compiler's or a driver's message.
    pub(super) fn with_own_name(&self, message: &str) -> String {
        message.replace(&self.built_name(), &self.name)
    }

    /// A message may point past the end, at what kata added.
    pub(super) fn own_line(&self, line: usize) -> usize {
        line.min(self.text.lines().count())
    }
}
