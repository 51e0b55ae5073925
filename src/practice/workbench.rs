//! Judges one file in the background whenever it is saved. `watch` and `mock` are built on it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::events::{Event, Inbox};
use super::fault_finder::FaultFinder;
use super::saves::{self, Saves, Stamp};
use crate::app::{Attempt, Attempted, Pasting};
use crate::catalogue::require_function;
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
    pub suite: Suite,
    pub statement: String,
    /// Set for a pasted problem, which is read again on each save.
    pub pasting: Option<Pasting>,
    pub poll: bool,
}

pub struct Workbench {
    /// Absolute, since the current folder may be deleted and made again.
    path: PathBuf,
    name: String,
    runner: Runner,
    suite: Arc<Suite>,
    pasting: Option<Pasting>,
    attempt: Attempt,
    events: Sender<Event>,
    saves: Saves,
    seen: Option<(Stamp, Option<String>)>,
    /// When to look at the file next, and whether a fault in it is then to be believed.
    pending: Option<(Instant, bool)>,
    job: Option<Job>,
    /// Whether a failure comes with its likely cause.
    pub coaches: bool,
    pub latest: Option<Run>,
    /// Why the file as it now stands cannot be judged.
    pub fault: Option<String>,
    pub warning: Option<String>,
}

struct Job {
    cancel: Cancel,
    thread: JoinHandle<()>,
    outcome: Receiver<Result<Attempted>>,
    source: String,
}

impl Workbench {
    pub fn new(
        task: &Task,
        suite: Suite,
        command: &'static str,
        complete: bool,
        inbox: &Inbox,
    ) -> Self {
        let path = std::path::absolute(&task.path).unwrap_or(task.path.clone());
        Self {
            saves: Saves::follow(&path, task.poll, &inbox.sender),
            path,
            name: task.path.to_string_lossy().into_owned(),
            runner: task.runner.clone(),
            suite: Arc::new(suite),
            pasting: task.pasting.clone(),
            attempt: Attempt {
                command,
                complete,
                policy: Policy { after_failure: AfterFailure::Hurry, ..Policy::default() },
            },
            events: inbox.sender.clone(),
            seen: None,
            pending: None,
            job: None,
            coaches: true,
            latest: None,
            fault: None,
            warning: None,
        }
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
        if last_chance || self.path.exists() {
            self.saves.renew();
        }
        let stamp = saves::stamp(&self.path);
        let solution = (Solution::read(&self.path)
            .map(|found| Solution { name: self.name.clone(), ..found }))
        .map_err(|error| {
            anyhow!(error.to_string().replace(&shown(&self.path), &one_line(&self.name)))
        });
        if solution.is_err() && !last_chance {
            self.pending = Some((Instant::now() + GRACE, true));
            return false;
        }
        let now = Some((stamp, solution.as_ref().ok().map(|solution| solution.text.clone())));
        if self.seen == now {
            return false;
        }
        self.seen = now;
        self.stop();
        match solution.and_then(|solution| {
            if let Some(pasting) = &self.pasting {
                self.suite = Arc::new(pasting.renewed(&self.runner, &self.suite, &solution)?);
            }
            require_function(solution.file(), &self.suite.problem).map(|()| solution)
        }) {
            Ok(solution) => self.start(solution),
            Err(error) => self.fault = Some(format!("{error:#}")),
        }
        !self.is_running()
    }

    fn start(&mut self, solution: Solution) {
        let (cancel, (report, outcome)) = (Cancel::default(), mpsc::channel());
        let (mut runner, suite, events) =
            (self.runner.clone(), Arc::clone(&self.suite), self.events.clone());
        runner.cancel = cancel.clone();
        let (attempt, source) = (self.attempt, solution.text.clone());
        let thread = thread::spawn(move || {
            let _ = report.send(attempt.make(&runner, &solution, &suite));
            let _ = events.send(Event::Done);
        });
        self.job = Some(Job { cancel, thread, outcome, source });
    }

    fn collect(&mut self) -> bool {
        // A cancelled job also says that it is done.
        let done = |job: &Job| Some((job.outcome.try_recv().ok()?, job.source.clone()));
        let Some((outcome, source)) = self.job.as_ref().and_then(done) else { return false };
        self.stop();
        match outcome {
            Ok(Attempted { mut result, warning }) => {
                if !self.coaches {
                    result.forget_coaching();
                }
                let mut run = Run { result, source, changes: None };
                run.changes = self.latest.as_ref().map(|before| practice::changes(before, &run));
                (self.latest, self.fault, self.warning) = (Some(run), None, warning);
            }
            Err(error) => self.fault = Some(format!("{error:#}")),
        }
        true
    }

    /// Ends the run in progress, if there is one, and waits until its processes are gone.
    fn stop(&mut self) {
        if let Some(job) = self.job.take() {
            job.cancel.cancel();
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
            Arc::clone(&self.suite),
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
        if let Some(warning) = &self.warning {
            page.gap();
            page.aside("", warning);
        }
    }
}

impl Drop for Workbench {
    fn drop(&mut self) {
        self.stop();
    }
}
