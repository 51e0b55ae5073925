//! `kata watch`.

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::Task;
use super::events::{Event, Inbox};
use super::reader::{Reader, View};
use super::screen::Screen;
use super::workbench::Workbench;
use crate::model::files::shown;
use crate::report::page::Page;
use crate::report::{catalogue, console, json, study, verdict};
use crate::study::History;

pub struct Watch {
    pub task: Task,
    /// The cases are the problem's own.
    pub complete: bool,
    pub json: bool,
}

impl Watch {
    /// Tells whether the last run was accepted.
    pub fn run(&self) -> Result<bool> {
        let inbox = Inbox::new()?;
        let mut bench =
            Workbench::new(&self.task, self.task.suite.clone(), "watch", self.complete, &inbox);
        bench.run_again();
        if Screen::is_available() && !self.json {
            self.on_screen(&inbox, &mut bench)?;
            let mut page = Page::new();
            bench.latest.iter().for_each(|run| verdict::closing(&mut page, &run.result));
            page.print()?;
        } else {
            self.in_blocks(&inbox, &mut bench)?;
        }
        Ok(bench.fault.is_none()
            && bench.latest.as_ref().is_some_and(|run| run.result.verdict.is_accepted()))
    }

    fn title(&self) -> String {
        format!("{} · {}", self.task.suite.problem.title, shown(&self.task.path))
    }

    fn in_blocks(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        while !console::reader_has_gone() {
            if !bench.advance(inbox.next(bench.patience())?.as_ref()) {
                continue;
            }
            if !self.json {
                let mut page = Page::new();
                page.heading(&self.title());
                bench.draw(&mut page);
                page.gap();
                page.print()?;
            } else if let Some(fault) = &bench.fault {
                console::note(fault);
            } else if let Some(run) = &bench.latest {
                json::print_line(serde_json::json!({ "results": [run.result] }))?;
            }
        }
        Ok(())
    }

    fn on_screen(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        let problem = &self.task.suite.problem;
        let (mut reader, mut hint) = (Reader::open(inbox, View::Verdict)?, None);
        loop {
            let mut page = Reader::page();
            match reader.view {
                View::Verdict | View::Hints => bench.draw(&mut page),
                View::Statement => catalogue::statement(&mut page, problem, &self.task.statement),
            }
            let mut beside = Reader::page();
            hint.iter().for_each(|number| study::one_hint(&mut beside, problem, *number));
            reader.pinned = beside.text().lines().map(str::to_owned).collect();
            let status = if bench.is_running() {
                "judging…".yellow()
            } else {
                "waiting for a save".dimmed()
            };
            let keys =
                [("h", "next hint"), ("s", reader.other_view()), ("r", "run again"), ("q", "quit")];
            reader.draw(&self.title(), &status.to_string(), &page, &keys)?;

            let event = inbox.next(bench.patience())?;
            if bench.advance(event.as_ref()) {
                reader.show(View::Verdict);
            }
            match event {
                Some(Event::Key(KeyCode::Char('q'))) => return Ok(()),
                Some(Event::Key(KeyCode::Char('r'))) => bench.run_again(),
                Some(Event::Key(KeyCode::Char('h'))) => {
                    let one_more = |seen: usize| (seen + 1).min(problem.hints.len());
                    let stored =
                        History::write().and_then(|history| history.reveal(&problem.id, one_more));
                    // After the last, the key goes through them again.
                    hint = Some(match (hint, stored) {
                        (Some(shown), _) => shown % problem.hints.len().max(1) + 1,
                        (None, seen) => seen.unwrap_or(1),
                    });
                }
                Some(Event::Key(KeyCode::Esc)) if hint.is_some() => hint = None,
                Some(Event::Key(key)) => reader.navigate(key),
                _ => {}
            }
        }
    }
}
