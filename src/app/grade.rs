//! Scores files and folders of solutions.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::steps::run::{Run, perform};
use super::{Context, Judging, Outcome};
use crate::catalogue::{Index, Pack};
use crate::grade::{Class, Fits, Found, Grader, Placing, Roster, Shard, Suites, find, students};
use crate::language::Confinement;
use crate::model::files::shown;
use crate::model::output;
use crate::model::text::{count, one_line};
use crate::process::confinement_obstacle;
use crate::runner::{Policy, Runner, Suite};

#[derive(Clone)]
pub struct Grade {
    pub paths: Vec<PathBuf>,
    /// Globs of what to leave out.
    pub exclude: Vec<String>,
    /// No personal pack is used, so that a mark does not depend on whose machine it is.
    pub judging: Judging,
    pub min_score: f64,
    /// Give each first-level folder one mark. An assignment implies it.
    pub per_student: bool,
    /// The problems that are due.
    pub assignment: Vec<String>,
    /// Without a number, as many as there are cores.
    pub jobs: Option<usize>,
    pub shard: Option<Shard>,
    /// How often to go on in a new process after a crash or a limit.
    pub restarts: usize,
    /// Keep all but the verdicts of graded cases out of the result. Its notes may still tell of them.
    pub hide_cases: bool,
    pub confine: Confine,
    /// The files that the caller means to write. They are checked before the long work.
    pub reports: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confine {
    WherePossible,
    Always,
    Never,
}

pub fn grade(request: &Grade, context: &Context) -> Outcome<Class> {
    // No submission meets a compiler that another has used.
    perform(&context.cold(), |run| {
        let pack = Pack::open(request.judging.pack.as_deref())?;
        let (request, mut due) = request.settled(&pack)?;
        let mut found = request.find(run, &pack)?;
        request.check_reports(context, &found)?;
        let roster = request.roster(&pack, &mut found)?;
        if let Some(elected) = roster.elected.as_ref().filter(|_| due.is_empty()) {
            let (problem, students) = (one_line(&elected.problem), count(elected.votes, "student"));
            run.note(format!("taking the cases to be for {problem}, as solved by {students}"));
            due.push(elected.problem.clone());
        }
        let confined = request.confined_runner(run)?;
        let suites = Suites::new(&roster, &due, |id| request.suite(run, &pack, id))?;
        if request.hide_cases {
            // The results keep it back.
            suites.faults().for_each(|fault| run.note(fault));
        }

        let Grade { restarts, hide_cases, min_score, .. } = request;
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let grader = Grader {
            runner: confined.as_ref().unwrap_or(run.runner()?),
            suites: &suites,
            policy: Policy { restarts, hide_graded: hide_cases, ..Policy::default() },
            pace: request.judging.pace,
            jobs: request.jobs.unwrap_or_else(cores).max(1),
        };
        run.reach(0.0, "Grading");
        let total = roster.entries.len();
        let results = grader.grade(roster, &|done| {
            run.reach(done as f64 / total as f64, format!("{done} of {total}"));
        })?;
        let students = request.per_student.then(|| students(&found, &results, &due));
        Ok(Class { confined: confined.is_some(), results, students, due, min_score })
    })
}

impl Grade {
    /// With what its parts imply for each other, and the ids of the problems that it names as due.
    fn settled(&self, pack: &Pack) -> Result<(Self, Vec<String>)> {
        let (mut settled, mut due) = (self.clone(), Vec::new());
        settled.judging.problem = self.judging.named(pack)?;
        settled.per_student |= !self.assignment.is_empty();
        for name in self.assignment.iter().chain(&settled.judging.problem) {
            let id = pack.id_of(name.trim())?;
            due.extend((!due.contains(&id)).then_some(id));
        }
        if self.judging.cases.is_some() {
            ensure!(due.len() <= 1, "a cases file serves one problem; for several, use --pack");
            settled.judging.problem = due.first().cloned();
        }
        Ok((settled, due))
    }

    fn find(&self, run: &Run, pack: &Pack) -> Result<Found> {
        let found = find(&self.paths, &self.exclude, pack)?;
        let reasons = [
            (&found.left_out, "in no language that kata runs"),
            (&found.unrelated, "with no known problem's function"),
        ];
        for (files, reason) in reasons.into_iter().filter(|(files, _)| !files.is_empty()) {
            let (files, first) = (count(files.len(), "file"), shown(&files[0]));
            run.note(format!("left out {files} {reason}, such as {first}"));
        }
        // With a mark for each student, they have their own rows.
        if !self.per_student || found.sources.is_empty() {
            for absence in BTreeSet::from_iter(found.absent.values()) {
                let alike = found.absent.iter().filter(|(_, own)| *own == absence);
                let names = Vec::from_iter(alike.map(|(name, _)| &*name.shown)).join(", ");
                run.note(format!("nothing is graded for {names}: {}", absence.words()));
            }
        }
        ensure!(
            !found.sources.is_empty(),
            "nothing to grade: there is no source file there that is not hidden, ignored or excluded"
        );
        Ok(found)
    }

    fn check_reports(&self, context: &Context, found: &Found) -> Result<()> {
        let inputs =
            [&self.judging.inputs(context)[..], &found.left_out, &found.unrelated].concat();
        self.reports.iter().try_for_each(|path| output::check_report_path(path, &inputs))?;
        let distinct = BTreeSet::from_iter(self.reports.iter().map(|path| output::real_path(path)));
        ensure!(
            distinct.len() == self.reports.len(),
            "two reports have the same file name; give each its own"
        );
        Ok(())
    }

    /// Leaves in `found` only the absent students of this shard.
    fn roster(&self, pack: &Pack, found: &mut Found) -> Result<Roster> {
        let placing = match &self.judging.problem {
            Some(name) => Placing::Given(pack.problem(name)?.into()),
            None => {
                let index = Index::of(pack);
                // Or the files of a problem that cannot be read would be marked as invalid.
                index.require_whole()?;
                Placing::Detected(index)
            }
        };
        let holds = |position| self.shard.is_none_or(|shard| shard.holds(position));
        // A student's files stay together, or no shard could give their mark.
        let present = BTreeSet::from_iter(found.sources.iter().map(|source| &source.student));
        let ours: BTreeSet<_> =
            (0..).zip(&present).filter(|(at, _)| holds(*at)).map(|it| *it.1).collect();
        let fits = |id: &str| {
            pack.problem(id).is_ok_and(|problem| self.judging.listed(pack, &problem).is_ok())
        };
        let cases = self.judging.cases.is_some().then_some(&fits as Fits);
        let roster = Roster::new(&found.sources, &placing, cases, |at, source| {
            if self.per_student { ours.contains(&source.student) } else { holds(at) }
        })?;
        if roster.entries.is_empty() && roster.settled.is_empty() {
            let most = if self.per_student { present.len() } else { found.sources.len() };
            bail!("nothing to grade in this shard; use at most {}", count(most, "shard"));
        }
        let mut positions = present.len()..;
        found.absent.retain(|_, _| positions.next().is_some_and(holds));
        Ok(roster)
    }

    fn confined_runner(&self, run: &Run) -> Result<Option<Runner>> {
        match (self.confine, confinement_obstacle()) {
            (Confine::Never, _) => Ok(None),
            (Confine::Always, Some(obstacle)) => {
                bail!("submissions cannot be confined: {obstacle}")
            }
            (Confine::WherePossible, Some(obstacle)) => {
                run.note(format!("submissions run with your own rights: {obstacle}"));
                Ok(None)
            }
            (_, None) => {
                let Judging { pack, cases, .. } = &self.judging;
                let secrets = self.paths.iter().chain(pack).chain(cases).cloned();
                Ok(Some(run.runner()?.within(Confinement::keeping(secrets))))
            }
        }
    }

    fn suite(&self, run: &Run, pack: &Pack, id: &str) -> Result<Suite> {
        let problem = pack.problem(id)?;
        let cases = if self.hide_cases {
            self.judging.listed(pack, &problem)?
        } else {
            self.judging.listed_with_note(run, pack, &problem)?
        };
        let suite = self.judging.whole_suite(run, pack, problem, cases)?;
        let has_graded = suite.random.is_some() || suite.cases.iter().any(|case| case.graded);
        ensure!(
            has_graded || !self.hide_cases,
            "--hide-cases would hide nothing for {id}; mark the private cases `graded: true`"
        );
        Ok(suite)
    }
}
