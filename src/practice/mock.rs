//! `kata mock`: the clock and the coding. The questions afterwards are in `interview`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use colored::Colorize;
use crossterm::event::KeyCode;
use serde::{Deserialize, Serialize};

use super::Task;
use super::events::{Event, Inbox};
use super::reader::{Reader, View};
use super::screen::Screen;
use super::workbench::Workbench;
use crate::model::files::shown;
use crate::model::units;
use crate::report::practice::Debrief;
use crate::report::{catalogue, study};
use crate::runner::Solution;
use crate::study::History;

/// At most this much of the clock is lost if kata is killed.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Stored as JSON in the history: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MockState {
    pub problem: String,
    pub file: PathBuf,
    pub allowed_seconds: f64,
    pub used_seconds: f64,
    pub hints: usize,
    pub runs: usize,
    /// The source as it was handed in, so that later edits do not count.
    pub submitted: Option<String>,
    pub recorded: bool,
    /// The time claim, the space claim, and then the follow-ups, as far as they have got.
    pub answers: Vec<String>,
}

impl MockState {
    fn key(problem: &str) -> String {
        format!("mock:{problem}")
    }

    pub fn paused(problem: &str) -> Option<Self> {
        History::read().ok()?.setting(&Self::key(problem)).ok()?
    }

    pub fn save(&self) -> Result<()> {
        History::write()?.set(&Self::key(&self.problem), Some(self))
    }
}

pub struct Mock {
    pub task: Task,
    pub statement: String,
    pub state: MockState,
}

impl Mock {
    pub fn require_terminal() -> Result<()> {
        ensure!(
            Screen::is_available(),
            "a mock interview needs a terminal; in a script, use `kata check`"
        );
        Ok(())
    }

    /// The debrief, or `None` if the learner paused.
    pub fn run(&mut self) -> Result<Option<Debrief>> {
        let inbox = Inbox::new()?;
        let mut reader = Reader::open(&inbox, View::Statement)?;
        let outcome = match self.state.submitted.is_some() || self.code(&inbox, &mut reader)? {
            true => self.interview(&inbox, &mut reader)?,
            false => None,
        };
        if outcome.is_some() {
            let _ = History::write().and_then(|history| {
                history.set(&MockState::key(&self.state.problem), None::<&MockState>)
            });
        }
        Ok(outcome)
    }

    /// A history that cannot be written was reported at the start.
    pub(super) fn checkpoint(&self) {
        let _ = self.state.save();
    }

    pub(super) fn title(&self) -> String {
        let file = self.task.path.file_name().unwrap_or_default().to_string_lossy();
        format!("Mock interview · {file}")
    }

    /// Tells whether the solution was handed in.
    fn code(&mut self, inbox: &Inbox, reader: &mut Reader) -> Result<bool> {
        let (began, used_before) = (Instant::now(), self.state.used_seconds);
        let clock = || used_before + began.elapsed().as_secs_f64();
        let outcome = self.work(inbox, reader, &clock);
        self.state.used_seconds = clock().min(self.state.allowed_seconds);
        if matches!(outcome, Ok(true)) {
            // A file that has gone falls to a compile error; the interview still ends.
            let handed_in = Solution::read(&self.task.path).map(|solution| solution.text);
            self.state.submitted = Some(handed_in.unwrap_or_default());
        }
        self.checkpoint();
        outcome
    }

    fn work(
        &mut self,
        inbox: &Inbox,
        reader: &mut Reader,
        clock: &dyn Fn() -> f64,
    ) -> Result<bool> {
        let mut bench = Workbench::for_mock(&self.task, inbox);
        let (mut confirming, mut saved) = (false, Instant::now());
        loop {
            self.state.used_seconds = clock();
            let left = self.state.allowed_seconds - self.state.used_seconds;
            if left <= 0.0 {
                return Ok(true);
            }
            if saved.elapsed() >= SAVE_EVERY {
                self.checkpoint();
                saved = Instant::now();
            }
            self.draw(reader, &bench, left, confirming)?;

            let tick = Duration::from_secs_f64(left.fract() + 0.001);
            let event =
                inbox.next(Some(bench.patience().map_or(tick, |patience| patience.min(tick))))?;
            if bench.advance(event.as_ref()) {
                self.state.runs += 1;
                reader.show(View::Verdict);
            }
            let Some(Event::Key(key)) = event else { continue };
            match key {
                KeyCode::Char('y') if confirming => return Ok(true),
                _ if confirming => confirming = false,
                KeyCode::Enter => confirming = true,
                KeyCode::Char('q') => return Ok(false),
                KeyCode::Char('r') => bench.run_again(),
                KeyCode::Char('h') => {
                    let problem = &self.task.prepared.suite.problem;
                    self.state.hints = (self.state.hints + 1).min(problem.hints.len());
                    let _ = History::write().and_then(|history| {
                        history.reveal(&problem.id, |seen| seen.max(self.state.hints))
                    });
                    self.checkpoint();
                    reader.show(View::Hints);
                }
                key => reader.navigate(key),
            }
        }
    }

    fn draw(
        &self,
        reader: &mut Reader,
        bench: &Workbench,
        left: f64,
        confirming: bool,
    ) -> Result<()> {
        let (problem, mut page) = (&self.task.prepared.suite.problem, Reader::page());
        match reader.view {
            View::Verdict => bench.draw(&mut page),
            View::Hints => study::hints(&mut page, problem, self.state.hints),
            View::Statement => {
                page.aside(
                    "",
                    &format!("Edit {}. Each save runs the practice cases.", shown(&self.task.path)),
                );
                catalogue::bare_statement(&mut page, problem, &self.statement);
            }
        }
        let clock = format!("{} left", units::clock(left.ceil()));
        let status = format!(
            "{}{}",
            if bench.is_running() { "judging…  " } else { "" },
            if left < 300.0 { clock.red() } else { clock.normal() }
        );
        let working = [
            ("h", "hint"),
            ("s", reader.other_view()),
            ("r", "run"),
            ("enter", "submit"),
            ("q", "pause"),
        ];
        let asking =
            [("Submit on all cases? It is final.", ""), ("y", "submit"), ("n", "keep working")];
        reader.draw(&self.title(), &status, &page, if confirming { &asking } else { &working })
    }
}
