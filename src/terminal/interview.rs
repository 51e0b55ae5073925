//! The screens at the end of a mock: the graded cases, and then each question.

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
use crate::report::{compare, verdict};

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
        loop {
            checkpoint(&mock, self.inbox);
            let is_just_measured = mock.is_due_to_be_measured();
            if is_just_measured {
                let doing = "Timing your solution to check that…";
                mock = self.meanwhile(mock, doing, app::measure_mock)?;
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
        Ok(Some(app::finish_mock(mock, &self.inbox.context)?.value))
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
