//! The screens at the end of a mock: the graded cases, each question, and then the marks.

use std::time::{Duration, Instant};

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::events::{Event, Inbox};
use super::job::Job;
use super::line::Line;
use super::reader::{Reader, View};
use crate::app::{self, Context, Debrief, Mock, Outcome, Question};
use crate::model::text::printable;
use crate::report::page::Page;
use crate::report::{compare, practice, verdict};

/// With no key for this long after the last answer, the debrief comes without marks. So input that
/// has only answers, such as a script's, still ends the mock.
const WAIT_FOR_MARKS: Duration = Duration::from_secs(10);
/// In the order of [`Mock::MARKS`].
const MARK_KEYS: [&str; 3] = ["1", "2", "3"];

pub struct Interview<'a> {
    pub inbox: &'a Inbox,
    pub reader: &'a mut Reader,
}

pub fn title(mock: &Mock) -> String {
    format!("Mock interview · {}", mock.state.file.file_name().unwrap_or_default().display())
}

/// A history that cannot be written had its note at the start.
pub fn checkpoint(mock: &Mock, inbox: &Inbox) {
    let _ = app::save_mock(mock, &inbox.context);
}

impl Interview<'_> {
    /// The debrief, or `None` if the learner paused.
    pub fn hold(&mut self, mock: Mock) -> Result<Option<Debrief>> {
        let mut mock = self.meanwhile(mock, "Running all the cases…", app::judge_mock)?;
        let was_answered = mock.question().is_none();
        loop {
            checkpoint(&mock, self.inbox);
            let is_just_measured = mock.is_due_to_be_measured();
            if is_just_measured {
                let doing = "Timing your solution to check that…";
                mock = self.meanwhile(mock, doing, app::measure_mock)?;
                checkpoint(&mock, self.inbox);
            }
            let Some(question) = mock.question() else { break };
            let mut above = Reader::page();
            match (&mock.result, &mock.standings) {
                (Some(result), _) if question.is_claim => verdict::closing(&mut above, result),
                (_, Some(standings)) if is_just_measured => {
                    compare::terminal::own_analysis(&mut above, standings);
                }
                _ => {}
            }
            if !self.ask(&mut mock, &question, &above)? {
                return Ok(None);
            }
        }
        if mock.to_mark().is_some() {
            // Whoever resumes at the marks has come for them.
            let key = if was_answered { Some(KeyCode::Enter) } else { self.offer_marks(&mock)? };
            if key == Some(KeyCode::Esc) || key.is_some() && !self.take_marks(&mut mock)? {
                return Ok(None);
            }
        }
        Ok(Some(app::finish_mock(mock, &self.inbox.context)?.value))
    }

    /// The key that was pressed in time.
    fn offer_marks(&mut self, mock: &Mock) -> Result<Option<KeyCode>> {
        let deadline = Instant::now() + WAIT_FOR_MARKS;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let (mut page, seconds) = (Reader::page(), left.as_secs() + 1);
            page.heading("Press Enter to mark your answers against the model answers.");
            page.gap();
            page.aside(
                "",
                &format!("Otherwise the debrief comes in {seconds} s, and they earn nothing."),
            );
            self.reader.draw(&title(mock), "", &page, &[("enter", "mark"), ("esc", "pause")])?;
            let tick = Duration::new(0, left.subsec_nanos()) + Duration::from_millis(1);
            if let Some(Event::Key(key)) = self.inbox.next(Some(tick))? {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    /// False if the learner paused.
    fn take_marks(&mut self, mock: &mut Mock) -> Result<bool> {
        let mut keys = Vec::from_iter(MARK_KEYS.into_iter().zip(Mock::MARKS.map(|it| it.words())));
        keys.extend([("enter", "skip"), ("esc", "pause")]);
        self.reader.show(View::Verdict);
        while let Some(follow_up) = mock.to_mark() {
            let mut page = Reader::page();
            practice::answers(&mut page, &follow_up.question, &follow_up.given, &follow_up.answer);
            page.gap();
            page.wrapped("", "How near was your answer?");
            self.reader.draw(&title(mock), "", &page, &keys)?;
            let Some(Event::Key(key)) = self.inbox.next(None)? else { continue };
            let place = key.as_char().and_then(|it| MARK_KEYS.iter().position(|k| k.contains(it)));
            match key {
                KeyCode::Esc => return Ok(false),
                _ if key == KeyCode::Enter || place.is_some() => {
                    mock.mark(place.map(|at| Mock::MARKS[at]));
                    checkpoint(mock, self.inbox);
                    self.reader.show(View::Verdict);
                }
                _ => self.reader.navigate(key),
            }
        }
        Ok(true)
    }

    /// Does a slow step while still listening for Ctrl-C.
    fn meanwhile(
        &mut self,
        mut mock: Mock,
        doing: &str,
        step: fn(&mut Mock, &Context) -> Outcome<()>,
    ) -> Result<Mock> {
        let (title, mut page) = (title(&mock), Reader::page());
        page.aside("", doing);
        let job = Job::start(self.inbox, move |context| step(&mut mock, &context).map(|_| mock));
        loop {
            self.reader.draw(&title, "", &page, &[])?;
            self.inbox.next(None)?;
            if let Some(outcome) = job.outcome() {
                return Ok(outcome?);
            }
        }
    }

    /// False if the learner paused.
    fn ask(&mut self, mock: &mut Mock, question: &Question, above: &Page) -> Result<bool> {
        let (mut typed, mut objection) = (Line::default(), None::<String>);
        loop {
            let mut page = above.clone();
            page.width = Reader::page().width;
            page.heading(&printable(&question.text));
            page.gap();
            page.wrapped("> ", &typed.with_cursor());
            objection.iter().for_each(|advice| page.wrapped("  ", &advice.yellow().to_string()));
            // Like the hints, this page is read from its end.
            self.reader.show(View::Hints);
            let enter = if typed.text().is_empty() { "skip" } else { "answer" };
            self.reader.draw(&title(mock), "", &page, &[("enter", enter), ("esc", "pause")])?;
            match self.inbox.next(None)? {
                Some(Event::Key(KeyCode::Esc)) => return Ok(false),
                Some(Event::Key(KeyCode::Enter)) => match mock.answer(typed.text()) {
                    Ok(()) => return Ok(true),
                    Err(advice) => objection = Some(advice),
                },
                Some(other) => typed.edit(&other),
                None => {}
            }
        }
    }
}
