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
use crate::model::Verdict;
use crate::model::files::shown;
use crate::model::text::printable;
use crate::report::page::Page;
use crate::report::{catalogue, console, json, study, verdict};
use crate::runner::Suite;
use crate::study::History;

pub struct Watch {
    pub task: Task,
    pub json: bool,
}

impl Watch {
    /// Gives the last verdict.
    pub fn run(&self) -> Result<Verdict> {
        let inbox = Inbox::new()?;
        let mut bench = Workbench::for_watch(&self.task, &inbox);
        bench.run_again();
        if Screen::is_available() && !self.json {
            self.on_screen(&inbox, &mut bench)?;
            let mut page = Page::new();
            bench.latest.iter().for_each(|run| verdict::closing(&mut page, &run.result));
            page.print()?;
        } else {
            self.in_blocks(&inbox, &mut bench)?;
        }
        let latest = bench.latest.as_ref().filter(|_| bench.fault.is_none());
        Ok(latest.map_or(Verdict::NotJudged, |run| run.result.verdict))
    }

    fn title(&self, bench: &Workbench) -> String {
        format!("{} · {}", bench.suite().problem.title, shown(&self.task.path))
    }

    fn in_blocks(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        while !console::reader_has_gone() {
            if !bench.advance(inbox.next(bench.patience())?.as_ref()) {
                continue;
            }
            if !self.json {
                let mut page = Page::new();
                page.heading(&self.title(bench));
                bench.draw(&mut page);
                page.gap();
                page.print()?;
            } else if let Some(fault) = &bench.fault {
                console::note(fault);
            } else if let Some(run) = &bench.latest {
                bench.warnings.iter().for_each(|warning| console::note(warning));
                json::print_line(serde_json::json!({ "results": [run.result] }))?;
            }
        }
        Ok(())
    }

    fn on_screen(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        let (mut reader, mut hint) = (Reader::open(inbox, View::Verdict)?, None);
        let (mut finder, mut hint_warning) = (None::<FaultFinder>, None::<String>);
        loop {
            let (Suite { pack, problem, .. }, mut page) = (bench.suite(), Reader::page());
            match reader.view {
                View::Verdict | View::Hints => bench.draw(&mut page),
                View::Statement => match pack.statement(problem) {
                    Ok(statement) => catalogue::statement(&mut page, problem, &statement),
                    Err(error) => page.wrapped("", &printable(&format!("{error:#}"))),
                },
            }
            let mut beside = Reader::page();
            hint.iter().for_each(|number| study::one_hint(&mut beside, problem, *number));
            hint.and(hint_warning.as_ref()).iter().for_each(|warning| beside.aside("", warning));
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
            reader.draw(&self.title(bench), &status.to_string(), &page, &keys)?;

            let (event, id) = (inbox.next(bench.patience())?, problem.id.clone());
            if bench.advance(event.as_ref()) {
                reader.show(View::Verdict);
            }
            hint = hint.filter(|_| bench.suite().problem.id == id);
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
                    let problem = &bench.suite().problem;
                    let one_more = |seen: usize| (seen + 1).min(problem.hints.len());
                    let stored =
                        History::write().and_then(|history| history.reveal(&problem.id, one_more));
                    hint_warning = stored
                        .as_ref()
                        .err()
                        .map(|error| format!("this hint was not recorded: {error:#}"));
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
