//! From what the learner asked for to the suite that their file is judged on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};

use super::chosen::Chosen;
use super::code::Code;
use super::pasting::{Pasted, Pasting};
use super::run::Run;
use super::shared::SuiteKey;
use crate::app::context::Context;
use crate::catalogue::{Index, Pack, require_function};
use crate::model::Language;
use crate::model::files::shown;
use crate::model::text::{count, one_line};
use crate::pasted::freed_order;
use crate::problem::{Case, Problem, problem_named_in, read_cases};
use crate::runner::{Limits, Solution, Suite};

/// A file, and what to judge it against.
#[derive(Clone)]
pub struct Subject {
    pub code: Code,
    pub judging: Judging,
}

/// It names files and holds nothing of them, so that each use sees them as they then are.
#[derive(Clone, Default)]
pub struct Judging {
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
    /// After "accepted", also measure how the time grows.
    pub pace: bool,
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

impl Subject {
    /// All that is needed to judge it.
    pub(in crate::app) fn prepare(&self, run: &Run) -> Result<(Solution, Arc<Suite>)> {
        let solution = self.code.solution()?;
        let chosen = self.judging.choose(run, &solution)?;
        let suite = self.judging.prepare(run, chosen, solution.language)?;
        Ok((solution, suite))
    }

    /// For a use that picks or makes its own cases, and whose result has no room for a doubt.
    pub(in crate::app) fn choose(&self, run: &Run) -> Result<(Solution, Chosen)> {
        let solution = self.code.solution()?;
        let chosen = self.judging.choose(run, &solution)?.undisputed()?;
        chosen.own.notes.iter().for_each(|note| run.note(note));
        Ok((solution, chosen))
    }
}

impl Judging {
    /// The files that it reads.
    pub fn files(&self) -> Vec<PathBuf> {
        let statement = match &self.pasting.statement {
            Some(Pasted::File(path)) => Some(path),
            _ => None,
        };
        self.cases.iter().chain(statement).cloned().collect()
    }

    /// Those of its pack, which need not exist.
    pub fn folders(&self, context: &Context) -> Vec<PathBuf> {
        let root = self.pack.clone().or_else(|| context.home.personal_pack());
        root.iter().flat_map(|root| ["problems", "solutions"].map(|it| root.join(it))).collect()
    }

    /// All that a report must not replace.
    pub fn inputs(&self, context: &Context) -> Vec<PathBuf> {
        [self.files(), self.folders(context)].concat()
    }

    /// The problem that is named, by the user or the cases file.
    pub(in crate::app) fn named(&self, pack: &Pack) -> Result<Option<String>> {
        agreed_problem(pack, self.problem.as_deref(), self.cases.as_deref())
    }

    /// Whatever examples the file has.
    pub(super) fn problem_of(&self, pack: &Pack, solution: &Solution) -> Result<Problem> {
        let Some(id) = self.named(pack)? else {
            return pack.problem(&Index::of(pack).detect(solution.file())?);
        };
        let problem = pack.problem(&id)?;
        require_function(solution.file(), &problem)?;
        Ok(problem)
    }

    /// The problem that is named, or that the file solves, or that was pasted.
    pub(in crate::app) fn choose(&self, run: &Run, solution: &Solution) -> Result<Chosen> {
        let (pack, file) = (run.pack(self.pack.as_deref())?, solution.file());
        ensure!(
            self.pasting.statement.is_none() || self.problem.is_none() && self.cases.is_none(),
            "--examples brings a problem of its own; leave out --problem and --cases"
        );
        let mut chosen = match self.named(&pack)? {
            Some(_) => self.pasting.known(run, &pack, self.problem_of(&pack, solution)?, file)?,
            None => self.pasting.choose(run, &pack, file)?,
        };
        if self.cases.is_some() {
            (chosen.own.kept, chosen.own.found) = Default::default();
        }
        if chosen.problem.examples_only {
            chosen.own.notes.extend(freed_order(&chosen.problem));
        } else if self.pasting.order.is_some() {
            run.note("--ignore-order is for pasted examples; this problem has its own rule");
        }
        Ok(chosen)
    }

    /// The problem's own, or those of the cases file.
    pub(in crate::app) fn listed(&self, pack: &Pack, problem: &Problem) -> Result<Vec<Case>> {
        match &self.cases {
            Some(file) => read_cases(file, &problem.signature),
            None => pack.cases(problem),
        }
    }

    /// The same, with a note if a file's cases go past the problem's limits.
    pub(in crate::app) fn listed_with_note(
        &self,
        run: &Run,
        pack: &Pack,
        problem: &Problem,
    ) -> Result<Vec<Case>> {
        let cases = self.listed(pack, problem)?;
        let own = cases.iter().filter(|_| self.cases.is_some());
        let mut beyond = own.filter_map(|case| Some((case, problem.breach(&case.input)?)));
        if let Some((case, breach)) = beyond.next() {
            let others = match beyond.count() {
                0 => String::new(),
                1 => ", and so does 1 other case".into(),
                more => format!(", and so do {}", count(more, "other case")),
            };
            let name = one_line(&case.name);
            run.note(format!("case {name} goes past the problem's constraints ({breach}){others}"));
        }
        Ok(cases)
    }

    /// The whole suite, with `language` ready to build for.
    pub(in crate::app) fn prepare(
        &self,
        run: &Run,
        chosen: Chosen,
        language: Language,
    ) -> Result<Arc<Suite>> {
        let Chosen { pack, problem, own, .. } = &chosen;
        run.doing(format!("Preparing {}", language.title()));
        let make = || {
            let cases = own.before(self.listed_with_note(run, pack, problem)?);
            run.runner()?.prepare(language, problem.overflow)?;
            let suite = self.whole_suite(run, pack, problem.clone(), cases)?;
            Ok(Suite { notes: own.notes.clone(), doubt: own.dispute.clone(), ..suite })
        };
        if self.cases.is_some() || !pack.is_built_in(&problem.id) {
            return make().map(Arc::new);
        }
        let Self { time_limit, memory_limit, .. } = *self;
        let key =
            SuiteKey { problem: problem.id.clone(), own: own.clone(), time_limit, memory_limit };
        let suite = run.context.shared.suite(key, make)?;
        run.runner()?.prepare(language, problem.overflow).map(|()| suite)
    }

    /// `cases` and then, unless a file gave them, the problem's random inputs.
    pub(in crate::app) fn whole_suite(
        &self,
        run: &Run,
        pack: &Pack,
        problem: Problem,
        cases: Vec<Case>,
    ) -> Result<Suite> {
        let mut suite = self.bare_suite(run, pack, problem)?;
        // First, since they are drawn in the background while the answers to `cases` are found.
        if self.cases.is_none() {
            suite = run.runner()?.with_random_inputs(suite)?;
        }
        run.runner()?.answered(Suite { cases, ..suite })
    }

    /// With no cases yet.
    pub(in crate::app) fn bare_suite(
        &self,
        run: &Run,
        pack: &Pack,
        problem: Problem,
    ) -> Result<Suite> {
        let limits = self.limits(&problem);
        run.runner()?.suite(pack, problem, Vec::new(), limits)
    }

    pub(in crate::app) fn limits(&self, problem: &Problem) -> Limits {
        Limits::new(problem, self.time_limit, self.memory_limit)
    }
}
