//! Judges one file in the background whenever it is saved. `watch` and `mock` are built on it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::events::{Event, Inbox};
use super::fault_finder::FaultFinder;
use super::saves::{Saves, Stamp};
use crate::app::{Attempt, Attempted, Prepared, Request};
use crate::model::files::shown;
use crate::model::text::one_line;
use crate::process::Cancel;
use crate::report::page::Page;
use crate::report::practice::{self, Run};
use crate::runner::{AfterFailure, Policy, Runner, Solution, Suite};

/// A save is often several writes.
const SETTLE: Duration = Duration::from_millis(20);
/// An editor may leave the file empty or absent for a moment while it saves.
const GRACE: Duration = Duration::from_millis(300);

/// A file, and what it is judged against.
pub struct Task {
    pub path: PathBuf,
    pub runner: Runner,
    /// Asked again on each save, since the file may by then hold other examples or another problem.
    pub request: Request,
    /// For the file as it was at the start.
    pub prepared: Prepared,
    pub poll: bool,
}

pub struct Workbench {
    /// Absolute, since the current folder may be deleted and made again.
    path: PathBuf,
    name: String,
    runner: Runner,
    request: Request,
    /// That of the latest verdict.
    prepared: Prepared,
    attempt: Attempt,
    events: Sender<Event>,
    /// The file's come first, and then those of what it is judged against.
    saves: Vec<Saves>,
    seen: Option<(Vec<Stamp>, Option<String>)>,
    /// When to look at the file next, and whether a fault in it is then to be believed.
    pending: Option<(Instant, bool)>,
    job: Option<Job>,
    /// As in an interview: only the practice cases run, and a failure comes with no likely cause.
    is_interview: bool,
    pub latest: Option<Run>,
    /// Why the file as it now stands cannot be judged.
    pub fault: Option<String>,
    pub warnings: Vec<String>,
}

struct Job {
    cancel: Cancel,
    thread: JoinHandle<()>,
    outcome: Receiver<Result<(Prepared, Attempted)>>,
    source: String,
}

impl Workbench {
    pub fn for_watch(task: &Task, inbox: &Inbox) -> Self {
        let path = std::path::absolute(&task.path).unwrap_or(task.path.clone());
        let files = [path.clone()].into_iter().chain(task.request.files());
        let files = files.map(|file| Saves::of_file(&file, task.poll, &inbox.sender));
        let folders = task.request.folders().into_iter();
        let folders = folders.map(|folder| Saves::of_folder(&folder, task.poll, &inbox.sender));
        Self {
            saves: files.chain(folders).collect(),
            path,
            name: task.path.to_string_lossy().into_owned(),
            runner: task.runner.clone(),
            request: task.request.clone(),
            prepared: task.prepared.clone(),
            attempt: Attempt {
                command: "watch",
                complete: task.request.cases.is_none(),
                policy: Policy { after_failure: AfterFailure::Hurry, ..Policy::default() },
            },
            events: inbox.sender.clone(),
            seen: None,
            pending: None,
            job: None,
            is_interview: false,
            latest: None,
            fault: None,
            warnings: Vec::new(),
        }
    }

    pub fn for_mock(task: &Task, inbox: &Inbox) -> Self {
        let mut bench = Self::for_watch(task, inbox);
        (bench.attempt.command, bench.attempt.complete, bench.is_interview) = ("mock", false, true);
        bench
    }

    /// That of the latest verdict.
    pub fn suite(&self) -> &Suite {
        &self.prepared.suite
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// How long the caller may sleep before it must call [`Self::advance`].
    pub fn patience(&self) -> Option<Duration> {
        self.pending.map(|(at, _)| at.saturating_duration_since(Instant::now()))
    }

    pub fn run_again(&mut self) {
        (self.seen, self.pending) = (None, Some((Instant::now(), true)));
    }

    /// Takes in an event, or the lack of one. Tells whether there is a new verdict or fault.
    pub fn advance(&mut self, event: Option<&Event>) -> bool {
        match event {
            Some(Event::Touched) => self.pending = Some((Instant::now() + SETTLE, false)),
            Some(Event::Done) => return self.collect(),
            _ => {}
        }
        self.pending
            .take_if(|(at, _)| *at <= Instant::now())
            .is_some_and(|(_, last_chance)| self.look(last_chance))
    }

    fn look(&mut self, last_chance: bool) -> bool {
        self.saves.iter_mut().for_each(|saves| saves.renew(last_chance));
        let stamps = Vec::from_iter(self.saves.iter().map(Saves::stamp));
        let solution = (Solution::read(&self.path)
            .map(|found| Solution { name: self.name.clone(), ..found }))
        .map_err(|error| {
            anyhow!(error.to_string().replace(&shown(&self.path), &one_line(&self.name)))
        });
        if (solution.is_err() || self.saves.iter().any(Saves::is_midway)) && !last_chance {
            self.pending = Some((Instant::now() + GRACE, true));
            return false;
        }
        let now = Some((stamps, solution.as_ref().ok().map(|solution| solution.text.clone())));
        if self.seen == now {
            return false;
        }
        self.seen = now;
        self.stop();
        match solution {
            Ok(solution) => self.start(solution),
            Err(error) => self.fault = Some(format!("{error:#}")),
        }
        !self.is_running()
    }

    fn start(&mut self, solution: Solution) {
        let (cancel, (report, outcome)) = (Cancel::default(), mpsc::channel());
        let (mut runner, events) = (self.runner.clone(), self.events.clone());
        runner.cancel = cancel.clone();
        let (request, earlier) = (self.request.clone(), self.prepared.clone());
        let (attempt, is_interview, source) =
            (self.attempt, self.is_interview, solution.text.clone());
        let judge = move || {
            let prepared = request.prepare(&runner, &solution, Some(&earlier))?;
            let practice = is_interview.then(|| practice_cases(&prepared.suite));
            let attempted =
                attempt.make(&runner, &solution, practice.as_ref().unwrap_or(&prepared.suite))?;
            Ok((prepared, attempted))
        };
        let thread = thread::spawn(move || {
            let _ = report.send(judge());
            let _ = events.send(Event::Done);
        });
        self.job = Some(Job { cancel, thread, outcome, source });
    }

    fn collect(&mut self) -> bool {
        // A cancelled job also says that it is done.
        let done = |job: &Job| Some((job.outcome.try_recv().ok()?, job.source.clone()));
        let Some((outcome, source)) = self.job.as_ref().and_then(done) else { return false };
        // It is not cancelled, since its suite's checker and reference may be asked again.
        self.join();
        match outcome {
            Ok((prepared, Attempted { mut result, warning })) => {
                if self.is_interview {
                    result.forget_coaching();
                }
                let before = self.latest.as_ref().filter(|it| it.result.problem == result.problem);
                let mut run = Run { result, source, changes: None };
                run.changes = before.map(|before| practice::changes(before, &run));
                self.warnings = prepared.warnings.iter().cloned().chain(warning).collect();
                (self.latest, self.fault, self.prepared) = (Some(run), None, prepared);
            }
            Err(error) => self.fault = Some(format!("{error:#}")),
        }
        true
    }

    /// Ends the run in progress, if there is one, and waits until its processes are gone.
    fn stop(&mut self) {
        self.job.iter().for_each(|job| job.cancel.cancel());
        self.join();
    }

    fn join(&mut self) {
        if let Some(job) = self.job.take() {
            let _ = job.thread.join();
            crate::process::end_strays();
        }
    }

    /// Starts to look for the fault in the file as it was last judged.
    pub fn find_fault(&self) -> Option<FaultFinder> {
        let Run { result, source, .. } = self.latest.as_ref().filter(|_| self.fails())?;
        let solution = Solution {
            name: self.name.clone(),
            language: result.language,
            text: source.clone(),
            approach: None,
        };
        Some(FaultFinder::start(
            self.runner.clone(),
            solution,
            Arc::clone(&self.prepared.suite),
            self.events.clone(),
        ))
    }

    pub fn fails(&self) -> bool {
        let is_current = self.fault.is_none() && !self.is_running();
        is_current && self.latest.as_ref().is_some_and(|run| run.result.verdict.is_failure())
    }

    pub fn draw(&self, page: &mut Page) {
        match (&self.fault, &self.latest) {
            (Some(fault), _) => practice::fault(page, fault),
            (None, Some(run)) => practice::run(page, run),
            (None, None) if self.is_running() => page.aside("", "Judging…"),
            (None, None) => {
                page.wrapped("", "Edit the file in your editor. Each save is judged here.")
            }
        }
        for warning in &self.warnings {
            page.gap();
            page.aside("", warning);
        }
    }
}

fn practice_cases(suite: &Suite) -> Suite {
    let mut practice = suite.only(suite.cases.iter().filter(|it| !it.graded).cloned().collect());
    practice.doubt.clone_from(&suite.doubt);
    practice
}

impl Drop for Workbench {
    fn drop(&mut self) {
        self.stop();
    }
}
