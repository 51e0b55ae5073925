use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Status;
use super::options::{Global, Judging};
use crate::catalogue::{Index, Pack};
use crate::grade::{
    Fits, Found, Graded, Grader, Placing, Roster, Shard, Student, Suites, find, students,
};
use crate::language::Confinement;
use crate::model::files::shown;
use crate::model::output;
use crate::model::text::{count, one_line};
use crate::problem::read_cases;
use crate::process;
use crate::queens::specialist;
use crate::report::grade::{Class, actions, csv, junit, markdown, terminal};
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, json};
use crate::runner::{Policy, Runner, Suite};

/// Score files and folders of solutions, for CI or a class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata grade . --exclude 'util*'
  kata grade class --min-score 60 --csv grades.csv --junit junit.xml
  kata grade class --per-student --assignment subsets,n-queens
  kata grade class --cases private.yaml --hide-cases --shard 2/4")]
pub struct Args {
    /// Files and folders, in any mix of languages and problems
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The score, from 0 to 100, that every submission or student must reach
    #[arg(long, value_name = "SCORE", default_value = "100", value_parser = score)]
    min_score: f64,
    /// Give each first-level folder one mark
    #[arg(long)]
    per_student: bool,
    /// The problems that are due; a missing one scores 0. Implies --per-student
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', conflicts_with = "problem")]
    assignment: Vec<String>,
    /// Leave out matching files and folders; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a Markdown table
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Write a CSV table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Submissions to judge at once [default: the cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Grade only part I of N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// How often to go on in a new process after a crash or a limit
    #[arg(long, value_name = "N", default_value = "5")]
    restarts: usize,
    /// Report only the number and the verdict of each graded case
    #[arg(long)]
    hide_cases: bool,
    /// Stop if submissions cannot be confined on this system
    #[arg(long)]
    require_confinement: bool,
    /// Run submissions with your own rights, for a toolchain that fails confined
    #[arg(long, conflicts_with = "require_confinement")]
    no_confinement: bool,
    #[command(flatten)]
    judging: Judging,
}

fn score(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|score| (0.0..=100.0).contains(score))
        .ok_or("give a number from 0 to 100")
}

impl Args {
    pub fn run(mut self, global: &Global) -> Result<Status> {
        let pack = global.impersonal_pack()?;
        let mut due = self.due(&pack)?;
        let mut found = self.find(&pack)?;
        self.check_report_paths(&pack, &found)?;
        let roster = self.roster(&pack, &mut found)?;
        if let Some(elected) = roster.elected.as_ref().filter(|_| due.is_empty()) {
            let (problem, students) = (one_line(&elected.problem), count(elected.votes, "student"));
            console::note(&format!(
                "taking the cases to be for {problem}, as solved by {students}"
            ));
            due.push(elected.problem.clone());
        }
        let confinement = self.confinement(global)?;
        let confined = confinement.is_some();
        self.judging.private = self.hide_cases;
        let trusted = Runner::new(specialist)?;
        let suites = Suites::new(&roster, &due, |id| self.suite(&trusted, &pack, id))?;
        // The reports would keep it back.
        suites.faults().filter(|_| self.hide_cases).for_each(|fault| console::note(fault));

        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let grader = Grader {
            runner: &Runner::confined(specialist, confinement)?,
            suites: &suites,
            policy: Policy {
                restarts: self.restarts,
                hide_graded: self.hide_cases,
                ..Policy::default()
            },
            jobs: self.jobs.map_or_else(cores, usize::from),
        };
        let (progress, total) = (Progress::bar("Grading"), roster.entries.len());
        let results = grader.grade(roster, &|done| {
            progress.reach(done as f64 / total as f64, &format!("{done} of {total}"))
        })?;
        drop(progress);

        let students = self.per_student.then(|| students(&found, &results, &due));
        let class = Class {
            results: &results,
            students: students.as_deref(),
            due: &due,
            min_score: self.min_score,
        };
        self.publish(&class, confined, global.json())?;
        Ok(if class.is_whole() { Status::of(class.all_pass()) } else { Status::Unjudged })
    }

    /// The ids of the problems that every student must solve, where the options name them.
    fn due(&mut self, pack: &Pack) -> Result<Vec<String>> {
        let mut due = Vec::new();
        self.judging.problem = self.judging.named(pack)?;
        for name in self.assignment.iter().chain(&self.judging.problem) {
            let id = pack.id_of(name.trim())?;
            due.extend((!due.contains(&id)).then_some(id));
        }
        self.per_student |= !self.assignment.is_empty();
        match (&self.judging.cases, &due[..]) {
            (Some(_), [only]) => self.judging.problem = Some(only.clone()),
            (Some(_), [_, _, ..]) => {
                bail!("a cases file serves one problem; for several, use --pack")
            }
            _ => {}
        }
        Ok(due)
    }

    fn find(&self, pack: &Pack) -> Result<Found> {
        let found = find(&self.paths, &self.exclude, pack)?;
        let reasons = [
            (&found.left_out, "in no language that kata runs"),
            (&found.unrelated, "with no known problem's function"),
        ];
        for (files, reason) in reasons.into_iter().filter(|(files, _)| !files.is_empty()) {
            let (files, first) = (count(files.len(), "file"), shown(&files[0]));
            console::note(&format!("left out {files} {reason}, such as {first}"));
        }
        // With a mark for each student, they have their own rows.
        if !self.per_student || found.sources.is_empty() {
            for absence in BTreeSet::from_iter(found.absent.values()) {
                let names = found
                    .absent
                    .iter()
                    .filter(|(_, own)| *own == absence)
                    .map(|(name, _)| &*name.shown);
                console::note(&format!(
                    "nothing is graded for {}: {}",
                    Vec::from_iter(names).join(", "),
                    absence.words()
                ));
            }
        }
        if found.sources.is_empty() {
            bail!(
                "nothing to grade: there is no source file there that is not hidden, ignored or excluded"
            );
        }
        Ok(found)
    }

    fn check_report_paths(&self, pack: &Pack, found: &Found) -> Result<()> {
        let reports: Vec<_> =
            [&self.junit, &self.markdown, &self.csv].into_iter().flatten().collect();
        let inputs =
            [self.judging.inputs(pack), found.left_out.clone(), found.unrelated.clone()].concat();
        reports.iter().try_for_each(|path| output::check_report_path(path, &inputs))?;
        if BTreeSet::from_iter(reports.iter().map(|path| output::real_path(path))).len()
            < reports.len()
        {
            bail!("two reports have the same file name; give each its own");
        }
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
            let both = pack.problem(id).ok().zip(self.judging.cases.as_ref());
            both.is_some_and(|(problem, file)| read_cases(file, &problem.signature).is_ok())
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

    fn confinement(&self, global: &Global) -> Result<Option<Confinement>> {
        match process::confinement_obstacle() {
            _ if self.no_confinement => return Ok(None),
            Some(obstacle) if self.require_confinement => {
                bail!("submissions cannot be confined: {obstacle}")
            }
            Some(obstacle) => {
                console::note(&format!("submissions run with your own rights: {obstacle}"));
                return Ok(None);
            }
            None => {}
        }
        let secrets = self.paths.iter().chain(&global.pack).chain(&self.judging.cases);
        Ok(Some(Confinement::keeping(secrets.cloned())))
    }

    fn suite(&self, runner: &Runner, pack: &Pack, id: &str) -> Result<Suite> {
        let problem = pack.problem(id)?;
        let cases = self.judging.cases(pack, &problem)?;
        let suite = self.judging.whole_suite(runner, pack, problem, cases)?;
        if self.hide_cases && suite.random.is_none() && !suite.cases.iter().any(|case| case.graded)
        {
            bail!(
                "--hide-cases would hide nothing for {id}; mark the private cases `graded: true`"
            );
        }
        Ok(suite)
    }

    /// The files are written last, so that one that fails does not cost the results.
    fn publish(&self, class: &Class, confined: bool, as_json: bool) -> Result<()> {
        if as_json {
            #[derive(serde::Serialize)]
            struct Document<'a> {
                confined: bool,
                results: &'a [Graded],
                #[serde(skip_serializing_if = "Option::is_none")]
                students: Option<&'a [Student]>,
            }
            json::print(Document { confined, results: class.results, students: class.students })?;
        }
        if console::in_github_actions() {
            console::commands(&actions::annotations(class), as_json)?;
        }
        if !as_json {
            let mut page = Page::new();
            terminal::draw(&mut page, class);
            page.print()?;
        }
        let write = |path: &Option<PathBuf>, report: fn(&Class) -> Result<String>| {
            path.as_ref().map_or(Ok(()), |path| output::replace(path, &report(class)?))
        };
        let written = [
            write(&self.junit, junit::report),
            write(&self.markdown, |class| Ok(markdown::report(class, usize::MAX))),
            write(&self.csv, csv::report),
            if console::in_github_actions() { actions::add_summary(class) } else { Ok(()) },
        ];
        written.into_iter().collect()
    }
}
