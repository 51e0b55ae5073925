//! What one file defines, and what to say when that is not a problem's function.

use std::path::Path;

use anyhow::{Error, Result, anyhow};

use super::entry::Entry;
use super::names::{has_only_written_numbers, named_by};
use super::roles::{is_in_solution, is_test};
use crate::language::backend;
use crate::model::text::{capitalised, identifiers, likeness, one_line, shorten};
use crate::model::{Language, Naming};
use crate::problem::Problem;
use crate::syntax::{Function, Source, Submission};

/// No real file has more, and each is compared with every problem.
const MAX_FUNCTIONS: usize = 500;
const LIKE_A_SLIP: f64 = 0.75;

#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    /// Its path, as the user gave it.
    pub name: &'a str,
    pub language: Language,
    pub text: &'a str,
}

/// For a problem that the user named: the file must define its function.
pub fn require_function(file: SourceFile, problem: &Problem) -> Result<()> {
    let entry = Entry::from(problem);
    Reading::of(file, entry.names().filter(|_| entry.is_class)).require(problem)
}

/// The part of `file` that is judged, and its functions with the likeliest entry point first.
pub fn entry_points_of(file: SourceFile) -> (Submission, Vec<Function>) {
    let reading = Reading::of(file, []);
    let functions = reading.likeliest_first().into_iter().cloned().collect();
    (reading.submission, functions)
}

/// What a file defines.
pub(super) struct Reading<'a> {
    pub file: SourceFile<'a>,
    pub submission: Submission,
    pub functions: Vec<Function>,
}

pub(super) fn is_slip_for(function: &Function, name: &str) -> bool {
    !function.is_nested
        && function.name.len().abs_diff(name.len()) <= name.len() / 2
        && likeness(&function.name, name) >= LIKE_A_SLIP
}

impl<'a> Reading<'a> {
    /// Those of `classes` that the file has, or nearly has, count as functions, since calling one makes an object.
    pub fn of<'c>(file: SourceFile<'a>, classes: impl IntoIterator<Item = &'c str>) -> Self {
        let submission = Submission::read(file.language, file.text);
        let mut functions = submission.functions();
        // Of a file with more, the solution's own come first.
        if functions.len() > MAX_FUNCTIONS {
            functions.sort_by_key(|it| (!is_in_solution(it), it.is_nested, it.is_doubtful));
            functions.truncate(MAX_FUNCTIONS);
        }
        let classes = Vec::from_iter(classes);
        let is_wanted = |made: &Function| classes.iter().any(|class| is_slip_for(made, class));
        functions.extend(submission.source.constructors().take(MAX_FUNCTIONS).filter(is_wanted));
        Self { file, submission, functions }
    }

    /// A class has the same name in every language.
    pub fn spell(&self, name: &str, is_class: bool) -> String {
        if is_class { name.to_owned() } else { backend(self.file.language).function_name(name) }
    }

    /// What this file would call the problem's function or class, by one of its names.
    pub fn name_of(&self, entry: &Entry, name: &str) -> String {
        let is_older = entry.has_older_form && self.defines(name);
        self.spell(name, entry.is_class || is_older)
    }

    /// The function that is most like `name`, if it may be a slip for it, with how like it is.
    fn nearest(&self, name: &str) -> Option<(u32, &Function)> {
        let slips = self.functions.iter().filter(|it| is_slip_for(it, name));
        slips.map(|it| ((likeness(&it.name, name) * 1000.0) as u32, it)).max_by_key(|it| it.0)
    }

    pub fn defines(&self, name: &str) -> bool {
        // Functions are listed without a capital that only exports them.
        let may_be_exported = self.file.language.naming() == Naming::CapitalExports;
        self.functions
            .iter()
            .any(|it| it.name == name || may_be_exported && capitalised(&it.name) == name)
    }

    /// The one that looks most like the file's entry point.
    pub fn main_function(&self) -> Option<&Function> {
        self.likeliest_first().into_iter().next()
    }

    fn likeliest_first(&self) -> Vec<&Function> {
        let is_named = |it: &&Function| !it.is_nested && !it.is_doubtful && !it.name.is_empty();
        let mut named = Vec::from_iter(self.functions.iter().filter(is_named));
        let is_called = |function: &Function| {
            self.functions.iter().any(|it| {
                it.name != function.name && !is_test(it) && it.calls.contains(&function.name)
            })
        };
        named.sort_by_cached_key(|it| {
            let is_main = it.name == "main" || *it.takes.end() == 0;
            (!is_in_solution(it), is_main, it.class.is_some(), is_called(it), is_test(it))
        });
        named
    }

    pub fn has_default_export(&self) -> bool {
        backend(self.file.language).habits().has_default_exports && self.defines("")
    }

    pub fn require(&self, problem: &Problem) -> Result<()> {
        problem.require_judgeable(self.file.language, self.file.text)?;
        let (entry, Source { is_flawed, text, .. }) =
            (Entry::from(problem), &self.submission.source);
        let is_there = |name: &str| {
            let name = self.name_of(&entry, name);
            // Where the tree is in doubt, the compiler has the last word.
            self.defines(&name) || *is_flawed && identifiers(text).any(|it| it == name)
        };
        if entry.names().any(is_there) || self.has_default_export() {
            Ok(())
        } else {
            Err(self.missing(problem))
        }
    }

    /// The problems that the file's name stands for, or failing that its folder's.
    pub fn named_by_path<'e>(&self, entries: &[&'e Entry]) -> Option<Vec<&'e Entry>> {
        let path = std::path::absolute(self.file.name).unwrap_or(self.file.name.into());
        let stem = path.file_stem()?.to_string_lossy();
        let (by_file, has_digit) =
            (named_by(&stem, entries), stem.contains(|c: char| c.is_ascii_digit()));
        let by_folder = path.parent().and_then(Path::file_name).map(|folder| {
            let folder = folder.to_string_lossy();
            // Programs name folders too, so there a number needs a name beside it or a plain form.
            let letters = folder.replace(|c: char| c.is_ascii_digit(), " ");
            let is_meant =
                has_only_written_numbers(&folder) || !named_by(&letters, entries).is_empty();
            if is_meant { named_by(&folder, entries) } else { Vec::new() }
        });
        let by_folder = by_folder.unwrap_or_default();
        let named = match (&by_file[..], &by_folder[..]) {
            ([], _) => by_folder,
            // In the folder of a rotated search, `binary_search.py` names an approach.
            ([file], [folder])
                if file.function == folder.function
                    && folder.id.len() > file.id.len()
                    && !has_digit =>
            {
                by_folder
            }
            _ => by_file,
        };
        Some(named).filter(|named| !named.is_empty())
    }

    pub fn undecided<'i>(&self, ids: impl Iterator<Item = &'i str>) -> Error {
        let ids = one_line(&Vec::from_iter(ids).join(" or "));
        let comment = self.file.language.line_comment();
        anyhow!(
            "{} could solve {ids}; choose one with --problem, or with a line `{comment} kata: ID`",
            one_line(self.file.name)
        )
    }

    pub fn missing(&self, problem: &Problem) -> Error {
        let entry = Entry::from(problem);
        let nearness = |name: &&str| self.nearest(&self.name_of(&entry, name)).map(|it| it.0);
        let meant =
            entry.aliases().chain([&*entry.function]).max_by_key(nearness).unwrap_or_default();
        let name = self.name_of(&entry, meant);
        let slip = self.nearest(&name).map(|(_, function)| function);
        let found = slip.or(self.main_function()).map_or(String::new(), |function| {
            format!(", but `{}` on line {}", shorten(&one_line(&function.name), 60), function.line)
        });
        let plan = &problem.signature.plan.with_entry_point(meant);
        let declaration = backend(self.file.language).declaration(plan, "...");
        let noun = plan.called_class().map_or("function", |_| "class");
        anyhow!(
            "{} has no {noun} `{name}`{found}.\n{} expects:\n\n{}",
            one_line(self.file.name),
            problem.title,
            textwrap::indent(&declaration, "  "),
        )
    }
}
