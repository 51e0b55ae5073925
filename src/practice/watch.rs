//! `kata watch`.

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::Task;
use super::events::{Event, Inbox};
use super::fault_finder::FaultFinder;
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
        let mut finder = None::<FaultFinder>;
        loop {
            let mut page = Reader::page();
            match reader.view {
                View::Verdict | View::Hints => bench.draw(&mut page),
                View::Statement => catalogue::statement(&mut page, problem, &self.task.statement),
            }
            let mut beside = Reader::page();
            hint.iter().for_each(|number| study::one_hint(&mut beside, problem, *number));
            finder.iter().for_each(|finder| finder.draw(&mut beside));
            reader.pinned = beside.text().lines().map(str::to_owned).collect();
            let status = if bench.is_running() {
                "judging…".yellow()
            } else {
                "waiting for a save".dimmed()
            };
            let why = match &finder {
                Some(finder) => finder.can_reveal().then_some(("w", "reveal")),
                None => bench.fails().then_some(("w", "why")),
            };
            let others = [("s", reader.other_view()), ("r", "run again"), ("q", "quit")];
            let keys = Vec::from_iter([("h", "next hint")].into_iter().chain(why).chain(others));
            reader.draw(&self.title(), &status.to_string(), &page, &keys)?;

            let event = inbox.next(bench.patience())?;
            if bench.advance(event.as_ref()) {
                reader.show(View::Verdict);
            }
            // What was found is about the file as it was.
            finder = finder.filter(|_| bench.fails());
            match event {
                Some(Event::Key(KeyCode::Char('q'))) => return Ok(()),
                Some(Event::Key(KeyCode::Char('r'))) => bench.run_again(),
                Some(Event::Key(KeyCode::Char('w'))) => match &mut finder {
                    Some(finder) => finder.reveals |= finder.can_reveal(),
                    None => (finder, hint) = (bench.find_fault(), None),
                },
                Some(Event::Key(KeyCode::Char('h'))) => {
                    finder = None;
                    let one_more = |seen: usize| (seen + 1).min(problem.hints.len());
                    let stored =
                        History::write().and_then(|history| history.reveal(&problem.id, one_more));
                    // After the last, the key goes through them again.
                    hint = Some(match (hint, stored) {
                        (Some(shown), _) => shown % problem.hints.len().max(1) + 1,
                        (None, seen) => seen.unwrap_or(1),
                    });
                }
                Some(Event::Key(KeyCode::Esc)) if !reader.pinned.is_empty() => {
                    (hint, finder) = (None, None)
                }
                Some(Event::Key(key)) => reader.navigate(key),
                _ => {}
            }
        }
    }
}
