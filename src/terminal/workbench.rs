//! Judges one file in the background whenever it is saved. `watch` and `mock` are built on it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::events::{Event, Inbox};
use super::job::Job;
use super::saves::{Saves, Stamp};
use crate::app::{self, About, Code, Context, Judging, Noted, Outcome, Saved, Subject};
use crate::model::files::shown;
use crate::model::text::one_line;
use crate::report::page::Page;
use crate::report::practice::{self, Run};

/// A save is often several writes.
const SETTLE: Duration = Duration::from_millis(20);
/// An editor may leave the file empty or absent for a moment while it saves.
const GRACE: Duration = Duration::from_millis(300);

/// A file, and what it is judged against.
pub struct Task {
    pub path: PathBuf,
    pub judging: Judging,
    /// That of the file as it was at the start.
    pub problem: About,
    /// Look for changes, on a mount that reports none.
    pub poll: bool,
}

/// The use that judges each save.
pub type Judge = fn(&Subject, &Context) -> Outcome<Saved>;

/// One save, being judged.
struct Judgement {
    job: Job<Outcome<Saved>>,
    source: String,
    /// Its verdict, where that comes before its pace.
    accepted: Receiver<Saved>,
    is_pacing: bool,
}

pub struct Workbench<'a> {
    task: &'a Task,
    judge: Judge,
    inbox: &'a Inbox,
    /// Absolute, since the current folder may be deleted and made again.
    path: PathBuf,
    /// The file's come first, and then those of what it is judged against.
    saves: Vec<Saves>,
    seen: Option<(Vec<Stamp>, Option<Code>)>,
    /// When to look at the file next, and whether a fault in it is then to be believed.
    pending: Option<(Instant, bool)>,
    job: Option<Judgement>,
    /// That of the latest verdict.
    pub problem: About,
    pub latest: Option<Run>,
    /// Why the file as it now stands cannot be judged.
    pub fault: Option<String>,
    pub notes: Vec<String>,
}

impl<'a> Workbench<'a> {
    pub fn new(task: &'a Task, judge: Judge, inbox: &'a Inbox) -> Self {
        let path = std::path::absolute(&task.path).unwrap_or(task.path.clone());
        let files = [path.clone()].into_iter().chain(task.judging.files());
        let files = files.map(|file| Saves::of_file(&file, task.poll, &inbox.sender));
        let folders = task.judging.folders(&inbox.context).into_iter();
        let folders = folders.map(|folder| Saves::of_folder(&folder, task.poll, &inbox.sender));
        Self {
            task,
            judge,
            inbox,
            saves: files.chain(folders).collect(),
            path,
            seen: None,
            pending: None,
            job: None,
            problem: task.problem.clone(),
            latest: None,
            fault: None,
            notes: Vec::new(),
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the latest verdict is that of the file as it stands, and its pace is yet to come.
    pub fn is_pacing(&self) -> bool {
        self.job.as_ref().is_some_and(|it| it.is_pacing)
    }

    /// How long the caller may sleep before it must call [`Self::advance`].
    pub fn patience(&self) -> Option<Duration> {
        self.pending.map(|(at, _)| at.saturating_duration_since(Instant::now()))
    }

    pub fn run_again(&mut self) {
        (self.seen, self.pending) = (None, Some((Instant::now(), true)));
    }

    /// Takes in an event, or the lack of one. Tells whether there is a new verdict, pace or fault.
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
        let code = self.read();
        if (code.is_err() || self.saves.iter().any(Saves::is_midway)) && !last_chance {
            self.pending = Some((Instant::now() + GRACE, true));
            return false;
        }
        let now = Some((stamps, code.clone().ok()));
        if self.seen == now {
            return false;
        }
        (self.seen, self.job) = (now, None);
        match code {
            Ok(code) => self.start(code),
            Err(fault) => self.fault = Some(fault),
        }
        !self.is_running()
    }

    /// Under the name that the learner gave.
    fn read(&self) -> Result<Code, String> {
        let name = self.task.path.to_string_lossy();
        match Code::read(&self.path) {
            Ok(code) => Ok(Code::new(name, code.text)),
            Err(error) => Err(error.message.replace(&shown(&self.path), &one_line(&name))),
        }
    }

    fn start(&mut self, code: Code) {
        let (source, judge) = (code.text.clone(), self.judge);
        let subject = Subject { code, judging: self.task.judging.clone() };
        let (events, (report, accepted)) = (self.inbox.sender.clone(), mpsc::channel());
        let listener = move |event| {
            if let app::Event::Accepted { problem, result } = event {
                let _ = report.send(Saved {
                    problem: *problem,
                    results: [*result],
                    unwritten: false,
                    look_back: None,
                });
                let _ = events.send(Event::Done);
            }
        };
        let job =
            Job::start(self.inbox, move |context| judge(&subject, &context.heard_by(listener)));
        self.job = Some(Judgement { job, source, accepted, is_pacing: false });
    }

    fn collect(&mut self) -> bool {
        // The job that is done may be another, or one that was cancelled.
        let Some(judgement) = &mut self.job else { return false };
        let (source, was_pacing) = (judgement.source.clone(), judgement.is_pacing);
        if let Ok(saved) = judgement.accepted.try_recv() {
            judgement.is_pacing = true;
            self.take_verdict(saved, source);
            return true;
        }
        let Some(outcome) = judgement.job.outcome() else { return false };
        self.job = None;
        match (outcome, self.latest.as_mut().filter(|_| was_pacing)) {
            (Ok(Noted { value: Saved { results: [result], look_back, .. }, notes }), Some(run)) => {
                (run.result, run.look_back, self.notes) = (result, look_back, notes);
            }
            (Ok(Noted { value, notes }), None) => {
                self.take_verdict(value, source);
                self.notes = notes;
            }
            (Err(error), _) => self.fault = Some(error.message),
        }
        true
    }

    fn take_verdict(&mut self, saved: Saved, source: String) {
        let Saved { problem, results: [result], unwritten, look_back } = saved;
        let before = self.latest.as_ref().filter(|it| it.result.problem == result.problem);
        let mut run = Run { result, source, changes: None, is_unwritten: unwritten, look_back };
        run.changes = before.map(|before| practice::changes(before, &run));
        (self.latest, self.fault, self.problem, self.notes) =
            (Some(run), None, problem, Vec::new());
    }

    /// The file as it stands, if it was judged and fails.
    pub fn failing(&self) -> Option<Subject> {
        let Run { result, source, .. } = self.latest.as_ref().filter(|_| self.fails())?;
        let code = Code::new(&result.solution, source);
        Some(Subject { code, judging: self.task.judging.clone() })
    }

    pub fn fails(&self) -> bool {
        let is_current = self.fault.is_none() && !self.is_running();
        let fails = |run: &Run| run.result.verdict.is_failure() && !run.is_unwritten;
        is_current && self.latest.as_ref().is_some_and(fails)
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
        for note in &self.notes {
            page.gap();
            page.aside("", note);
        }
    }
}
