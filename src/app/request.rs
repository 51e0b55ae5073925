//! From what the learner asked for to the suite that their file is judged on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::chosen::{Chosen, Own};
use super::pasting::{Pasted, Pasting};
use crate::catalogue::{Index, Pack, personal_folder, require_function};
use crate::model::Language;
use crate::model::files::shown;
use crate::model::text::{count, one_line};
use crate::pasted::freed_order;
use crate::problem::{Case, Problem, problem_named_in, read_cases};
use crate::runner::{Limits, Runner, Solution, Suite};

/// It names files and holds nothing of them, so that each use sees them as they then are.
#[derive(Clone, Default)]
pub struct Request {
    /// Without one, the personal pack lies over the built-in one.
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    /// In place of the problem's own.
    pub cases: Option<PathBuf>,
    pub pasting: Pasting,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In MiB.
    pub memory_limit: Option<u64>,
}

#[derive(Clone)]
pub struct Prepared {
    pub suite: Arc<Suite>,
    /// About the run, and not the file.
    pub warnings: Vec<String>,
    own: Own,
    is_built_in: bool,
}

/// The problem that the user or the cases file names. They must not name two.
pub fn agreed_problem(
    pack: &Pack,
    name: Option<&str>,
    cases: Option<&Path>,
) -> Result<Option<String>> {
    let Some((file, in_file)) = cases.and_then(|it| Some((it, problem_named_in(it)?))) else {
        return Ok(name.map(str::to_owned));
    };
    let id = pack.id_of(&in_file).with_context(|| shown(file))?;
    match name {
        Some(name) if pack.id_of(name)? != id => bail!(
            "{} holds cases for {id}, and not for `{}`; name one problem",
            shown(file),
            one_line(name)
        ),
        _ => Ok(Some(id)),
    }
}

impl Request {
    pub fn open_pack(&self) -> Result<Pack> {
        self.pack.as_deref().map_or_else(Pack::with_personal, |folder| Pack::open(Some(folder)))
    }

    /// The problem that is named, by the user or the cases file.
    pub fn named(&self, pack: &Pack) -> Result<Option<String>> {
        agreed_problem(pack, self.problem.as_deref(), self.cases.as_deref())
    }

    /// Whatever examples the file has.
    pub fn problem_of(&self, pack: &Pack, solution: &Solution) -> Result<Problem> {
        let Some(id) = self.named(pack)? else {
            return pack.problem(&Index::of(pack).detect(solution.file())?);
        };
        let problem = pack.problem(&id)?;
        require_function(solution.file(), &problem)?;
        Ok(problem)
    }

    /// The problem that is named, or that the file solves, or that was pasted.
    pub fn choose(&self, runner: &Runner, solution: &Solution) -> Result<Chosen> {
        let (pack, file) = (self.open_pack()?, solution.file());
        ensure!(
            self.pasting.statement.is_none() || self.problem.is_none() && self.cases.is_none(),
            "--examples brings a problem of its own; leave out --problem and --cases"
        );
        let mut chosen = match self.named(&pack)? {
            Some(_) => {
                self.pasting.known(runner, &pack, self.problem_of(&pack, solution)?, file)?
            }
            None => self.pasting.choose(runner, &pack, file)?,
        };
        if self.cases.is_some() {
            (chosen.own.kept, chosen.own.found) = Default::default();
        }
        if chosen.problem.examples_only {
            chosen.own.notes.extend(freed_order(&chosen.problem));
        } else if self.pasting.order.is_some() {
            let warning = "--ignore-order is for pasted examples; this problem has its own rule";
            chosen.warnings.push(warning.into());
        }
        Ok(chosen)
    }

    /// The problem's own, or those of the cases file, with a warning if they go past its limits.
    pub fn listed_cases(
        &self,
        pack: &Pack,
        problem: &Problem,
    ) -> Result<(Vec<Case>, Option<String>)> {
        let Some(file) = &self.cases else { return Ok((pack.cases(problem)?, None)) };
        let cases = read_cases(file, &problem.signature)?;
        let mut beyond = cases.iter().filter_map(|case| Some((case, problem.breach(&case.input)?)));
        let warning = beyond.next().map(|(case, breach)| {
            let others = match beyond.count() {
                0 => String::new(),
                1 => ", and so does 1 other case".into(),
                more => format!(", and so do {}", count(more, "other case")),
            };
            let name = one_line(&case.name);
            format!("case {name} goes past the problem's constraints ({breach}){others}")
        });
        Ok((cases, warning))
    }

    /// What the files that are timed beside a problem's references bring to it.
    pub fn brought_by(
        &self,
        runner: &Runner,
        pack: &Pack,
        problem: &Problem,
        solutions: &[Solution],
    ) -> Result<Own> {
        let mut all = Own::default();
        for solution in solutions.iter().filter(|it| it.approach.is_none()) {
            let chosen = self.pasting.known(runner, pack, problem.clone(), solution.file())?;
            let own = chosen.undisputed()?.own;
            all.examples = all.before(own.examples);
            all.notes.extend(own.notes);
            if self.cases.is_none() {
                all.examples = all.before([own.kept, own.found].concat());
            }
        }
        Ok(all)
    }

    /// All that is needed to judge `solution`. What was prepared `earlier` may save work.
    pub fn prepare(
        &self,
        runner: &Runner,
        solution: &Solution,
        earlier: Option<&Prepared>,
    ) -> Result<Prepared> {
        let chosen = self.choose(runner, solution)?;
        let id = &chosen.problem.id;
        // Only a built-in problem cannot have changed meanwhile.
        let is_unchanged = |it: &&Prepared| {
            let are_built_in = chosen.pack.is_built_in(id) && it.is_built_in;
            are_built_in
                && self.cases.is_none()
                && it.suite.problem.id == *id
                && it.own == chosen.own
        };
        match earlier.filter(is_unchanged) {
            Some(earlier) => Ok(Prepared { warnings: chosen.warnings, ..earlier.clone() }),
            None => self.prepare_for(runner, chosen, solution.language),
        }
    }

    /// With `language` ready to build for.
    pub fn prepare_for(
        &self,
        runner: &Runner,
        chosen: Chosen,
        language: Language,
    ) -> Result<Prepared> {
        let Chosen { pack, problem, own, mut warnings, .. } = chosen;
        let (listed, warning) = self.listed_cases(&pack, &problem)?;
        warnings.extend(warning);
        runner.prepare(language, problem.overflow)?;
        let is_built_in = pack.is_built_in(&problem.id);
        let mut suite = self.whole_suite(runner, &pack, problem, own.before(listed))?;
        suite.notes.extend_from_slice(&own.notes);
        suite.doubt.clone_from(&own.dispute);
        Ok(Prepared { suite: suite.into(), warnings, own, is_built_in })
    }

    /// `cases` and then, unless a file gave them, the problem's random inputs.
    pub fn whole_suite(
        &self,
        runner: &Runner,
        pack: &Pack,
        problem: Problem,
        cases: Vec<Case>,
    ) -> Result<Suite> {
        let limits = self.limits(&problem);
        let suite = Suite::new(runner, pack, problem, limits)?;
        // First, since they are drawn in the background while the answers to `cases` are found.
        if self.cases.is_none() { suite.with_random_inputs()? } else { suite }.with_cases(cases)
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        Limits::new(problem, self.time_limit, self.memory_limit)
    }

    /// The files that it reads, besides the solution.
    pub fn files(&self) -> Vec<PathBuf> {
        let statement = match &self.pasting.statement {
            Some(Pasted::File(path)) => Some(path),
            _ => None,
        };
        self.cases.iter().chain(statement).cloned().collect()
    }

    /// Those of its pack, which need not exist.
    pub fn folders(&self) -> Vec<PathBuf> {
        let root = self.pack.clone().or_else(personal_folder);
        root.iter().flat_map(|root| ["problems", "solutions"].map(|it| root.join(it))).collect()
    }
}
