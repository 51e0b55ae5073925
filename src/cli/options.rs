//! Options that several commands share, and what they select.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{ColorChoice, ValueEnum};

use crate::app::Request;
use crate::catalogue::{Pack, is_address, require_function};
use crate::model::Language;
use crate::model::text::one_line;
use crate::problem::{Case, Problem};
use crate::queens;
use crate::report::console;
use crate::report::escape::{shell, shell_path};
use crate::runner::{Limits, Runner, Solution, Suite};
use crate::study::{History, Record};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// What to print
    #[arg(long, global = true, default_value = "text")]
    format: Format,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// Use this folder's problems in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub pack: Option<PathBuf>,
}

impl Global {
    pub fn json(&self) -> bool {
        self.format == Format::Json
    }

    /// What a suggested command needs in order to use the same pack.
    pub fn pack_argument(&self) -> String {
        self.pack
            .as_deref()
            .map_or(String::new(), |folder| format!(" --pack {}", shell_path(folder)))
    }

    /// The one that --pack names, or else the personal one over the built-in one.
    pub fn pack(&self) -> Result<Pack> {
        Request { pack: self.pack.clone(), ..Request::default() }.open_pack()
    }

    /// For work whose result must not depend on whose machine it is.
    pub fn impersonal_pack(&self) -> Result<Pack> {
        Pack::open(self.pack.as_deref())
    }
}

#[derive(clap::Args)]
pub struct Preferred {
    /// [default: the one that you last started with, or rust]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    pub lang: Option<Language>,
}

impl Preferred {
    pub fn get(&self) -> Language {
        self.lang.or_else(History::language).unwrap_or(Language::USUAL)
    }

    /// The usual one gives way, with a note, where the website does not offer `problem` in it.
    pub fn for_problem(&self, problem: &Problem) -> Result<Language> {
        let language = self.get();
        if self.lang.is_none() && !problem.signature.is_offered_in(language) {
            console::note(&format!(
                "LeetCode does not offer this in {}, so here it is in {}",
                language.title(),
                Language::FALLBACK.title()
            ));
            return Ok(Language::FALLBACK);
        }
        problem.require_offered_in(language).map(|()| language)
    }
}

/// A history that cannot be read is reported, and counts as empty.
pub fn progress_so_far() -> Record {
    let record = History::read().and_then(|history| history.progress());
    record.inspect_err(|error| console::note(&format!("{error:#}"))).unwrap_or_default()
}

#[derive(Clone, Default, clap::Args)]
pub struct Judging {
    /// The problem, by id, number or URL [default: told from the file]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
    /// Use this YAML file's cases in place of the problem's own
    #[arg(long, value_name = "FILE")]
    pub cases: Option<PathBuf>,
    /// Time for each case [default: 5, or the problem's own]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// Memory for the solution [default: 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    /// Say nothing about the cases.
    #[arg(skip)]
    pub private: bool,
}

impl Judging {
    /// With no pack and nothing pasted.
    pub fn request(&self) -> Request {
        let Self { problem, cases, time_limit, memory_limit, .. } = self.clone();
        Request { problem, cases, time_limit, memory_limit, ..Request::default() }
    }

    /// The problem that --problem or the cases file names.
    pub fn named(&self, pack: &Pack) -> Result<Option<String>> {
        self.request().named(pack)
    }

    /// The one problem that all of `files` solve; with none, the default.
    fn common_problem(&self, pack: &Pack, files: &[Solution]) -> Result<Problem> {
        let Some((first, others)) = files.split_first() else {
            return named_problem(pack, self.named(pack)?.as_deref());
        };
        let problem = self.request().problem_of(pack, first)?;
        others.iter().try_for_each(|other| require_function(other.file(), &problem))?;
        Ok(problem)
    }

    /// The problem, and the files among `words` followed by the references to set beside them.
    pub fn line_up(
        &mut self,
        pack: &Pack,
        words: &[PathBuf],
        language: Option<Language>,
    ) -> Result<(Problem, Vec<Solution>)> {
        let mut solutions = self.split_words(pack, words)?;
        let problem = self.common_problem(pack, &solutions)?;
        language.map_or(Ok(()), |language| problem.require_offered_in(language))?;
        solutions.extend(Solution::references(pack, &problem, language, &solutions)?);
        if solutions.is_empty() {
            bail!(
                "{} has no references to run; name a file, or add one to solutions/{}/",
                problem.title,
                problem.id
            );
        }
        Ok((problem, solutions))
    }

    /// Reads the files among `words`. The first may name the problem instead.
    fn split_words(&mut self, pack: &Pack, words: &[PathBuf]) -> Result<Vec<Solution>> {
        let id = words.first().and_then(|word| word.to_str());
        let id = id.filter(|word| {
            !word.contains(['.', '/'])
                || is_address(word) && !Path::new(word).exists()
                || pack.ids().iter().any(|id| id == word)
        });
        if let Some(id) = id
            && let Some(other) = self.problem.replace(id.to_owned())
            && pack.id_of(&other)? != pack.id_of(id)?
        {
            bail!("`{}` and --problem name different problems; give one", one_line(id));
        }
        words.iter().skip(usize::from(id.is_some())).map(|path| Solution::read(path)).collect()
    }

    pub fn cases(&self, pack: &Pack, problem: &Problem) -> Result<Vec<Case>> {
        let (cases, warning) = self.request().listed_cases(pack, problem)?;
        warning.iter().filter(|_| !self.private).for_each(|warning| console::note(warning));
        Ok(cases)
    }

    /// The same, after those that `solutions` bring.
    pub fn cases_for(
        &self,
        runner: &Runner,
        pack: &Pack,
        problem: &Problem,
        solutions: &[Solution],
    ) -> Result<Vec<Case>> {
        let own = self.request().brought_by(runner, pack, problem, solutions)?;
        own.notes.iter().for_each(|note| console::note(note));
        Ok(own.before(self.cases(pack, problem)?))
    }

    pub fn whole_suite(
        &self,
        runner: &Runner,
        pack: &Pack,
        problem: Problem,
        cases: Vec<Case>,
    ) -> Result<Suite> {
        self.request().whole_suite(runner, pack, problem, cases)
    }

    /// The files and folders that cases and references are read from.
    pub fn inputs(&self, pack: &Pack) -> Vec<PathBuf> {
        let folders = match pack {
            Pack::BuiltIn | Pack::InMemory(_) => Vec::new(),
            Pack::Folder(root) | Pack::Layered(root) => {
                vec![root.join("problems"), root.join("solutions")]
            }
        };
        self.cases.iter().cloned().chain(folders).collect()
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        self.request().limits(problem)
    }
}

/// The problem called `id`; with none, the flagship, or a pack's only problem.
pub fn named_problem(pack: &Pack, id: Option<&str>) -> Result<Problem> {
    let ids = pack.ids();
    match (id, &ids[..]) {
        (Some(id), _) => pack.problem(id),
        (None, [only]) => pack.problem(only),
        _ if ids.iter().any(|id| id == queens::ID) => pack.problem(queens::ID),
        _ => bail!("name a problem; this pack has {}", ids.join(", ")),
    }
}

/// The command line as it was given, with the command `other` in place of `own`.
pub fn same_arguments(own: &str, other: &str) -> String {
    let mut words =
        Vec::from_iter(std::env::args_os().skip(1).map(|it| shell(&it.to_string_lossy())));
    words.iter_mut().find(|word| *word == own).into_iter().for_each(|word| *word = other.into());
    format!("kata {}", words.join(" "))
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .filter(|s| (0.001..=86_400.0).contains(s))
        .ok_or("give seconds from 0.001 to 86400, such as 2.5".into())
}
