//! `kata mock`: the clock and the coding. The questions afterwards are in `interview`.

use std::time::{Duration, Instant};

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::events::{Event, Inbox};
use super::interview::{Interview, checkpoint, title};
use super::reader::{Reader, View};
use super::workbench::{Task, Workbench};
use crate::app::{self, Context, Debrief, Mock};
use crate::model::files::shown;
use crate::model::units;
use crate::report::{catalogue, study};

/// At most this much of the clock is lost if kata is killed.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// With fewer seconds left, the clock is red.
const HURRY: f64 = 300.0;

/// The debrief, or `None` if the learner paused.
pub fn sit(mut mock: Mock, poll: bool, context: &Context) -> Result<Option<Debrief>> {
    let inbox = &Inbox::new(context)?;
    let reader = &mut Reader::open(inbox, View::Statement)?;
    if mock.state.submitted.is_none() {
        let (began, used_before) = (Instant::now(), mock.state.used_seconds);
        let mut coding = Coding { mock: &mut mock, inbox, reader, began, used_before };
        let handed_in = coding.work(poll);
        coding.read_the_clock();
        if matches!(handed_in, Ok(true)) {
            mock.hand_in();
        }
        checkpoint(&mock, inbox);
        if !handed_in? {
            return Ok(None);
        }
    }
    Interview { inbox, reader }.hold(mock)
}

struct Coding<'a> {
    mock: &'a mut Mock,
    inbox: &'a Inbox,
    reader: &'a mut Reader,
    began: Instant,
    /// In earlier sittings.
    used_before: f64,
}

impl Coding<'_> {
    fn read_the_clock(&mut self) {
        self.mock.set_clock(self.used_before + self.began.elapsed().as_secs_f64());
    }

    /// Tells whether the solution is to be handed in.
    fn work(&mut self, poll: bool) -> Result<bool> {
        let (path, problem) = (self.mock.state.file.clone(), self.mock.problem.clone());
        let task = Task { path, judging: self.mock.judging(), problem, poll };
        let mut bench = Workbench::new(&task, app::check_practice, self.inbox);
        let (mut confirming, mut saved) = (false, Instant::now());
        loop {
            self.read_the_clock();
            if self.mock.seconds_left() <= 0.0 {
                return Ok(true);
            }
            if saved.elapsed() >= SAVE_EVERY {
                checkpoint(self.mock, self.inbox);
                saved = Instant::now();
            }
            self.draw(&bench, confirming)?;

            let tick = Duration::from_secs_f64(self.mock.seconds_left().fract() + 0.001);
            let event = self.inbox.next(Some(bench.patience().unwrap_or(tick).min(tick)))?;
            if bench.advance(event.as_ref()) {
                self.mock.state.runs += 1;
                self.reader.show(View::Verdict);
            }
            let Some(Event::Key(key)) = event else { continue };
            match key {
                KeyCode::Char('y') if confirming => return Ok(true),
                _ if confirming => confirming = false,
                KeyCode::Enter => confirming = true,
                KeyCode::Char('q') => return Ok(false),
                KeyCode::Char('r') => bench.run_again(),
                KeyCode::Char('h') => {
                    // A history that cannot be written had its note at the start.
                    let _ = app::mock_hint(self.mock, &self.inbox.context);
                    self.reader.show(View::Hints);
                }
                key => self.reader.navigate(key),
            }
        }
    }

    fn draw(&mut self, bench: &Workbench, confirming: bool) -> Result<()> {
        let (mock, mut page) = (&*self.mock, Reader::page());
        match self.reader.view {
            View::Verdict => bench.draw(&mut page),
            View::Hints => study::hints(&mut page, mock.hints(), mock.problem.hints),
            View::Statement => {
                let file = shown(&mock.state.file);
                page.aside("", &format!("Edit {file}. Each save runs the practice cases."));
                catalogue::bare_statement(&mut page, &mock.problem);
            }
        }
        let clock = format!("{} left", units::clock(mock.seconds_left().ceil()));
        let clock = if mock.seconds_left() < HURRY { clock.red() } else { clock.normal() };
        let status = format!("{}{clock}", if bench.is_running() { "judging…  " } else { "" });
        let working = [
            ("h", "hint"),
            ("s", self.reader.other_view()),
            ("r", "run"),
            ("enter", "submit"),
            ("q", "pause"),
        ];
        let asking =
            [("Submit on all cases? It is final.", ""), ("y", "submit"), ("n", "keep working")];
        self.reader.draw(&title(mock), &status, &page, if confirming { &asking } else { &working })
    }
}
