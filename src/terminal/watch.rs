//! `kata watch`.

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::events::{Event, Inbox};
use super::fault_finder::FaultFinder;
use super::hint_panel::HintPanel;
use super::reader::{Reader, View};
use super::screen;
use super::workbench::{Task, Workbench};
use crate::app::{self, Context};
use crate::model::Verdict;
use crate::model::files::shown;
use crate::report::{catalogue, console, json, look_back, pace, verdict};

pub struct Watch {
    pub task: Task,
    pub json: bool,
}

/// What stands under the page.
enum Panel {
    None,
    Hint(HintPanel),
    Fault(Box<FaultFinder>),
}

impl Watch {
    /// Gives the last verdict.
    pub fn run(&self, context: &Context) -> Result<Verdict> {
        let inbox = Inbox::new(context)?;
        let mut bench = Workbench::new(&self.task, app::check_save, &inbox);
        bench.run_again();
        if screen::is_available() && !self.json {
            self.on_screen(&inbox, &mut bench)?;
            if let Some(run) = bench.latest.as_ref().filter(|run| !run.is_unwritten) {
                console::show(|page| {
                    verdict::closing(page, &run.result);
                    pace::draw(page, &run.result);
                })?;
            }
        } else {
            self.in_blocks(&inbox, &mut bench)?;
        }
        let latest = bench.latest.as_ref().filter(|_| bench.fault.is_none());
        Ok(latest.map_or(Verdict::NotJudged, |run| run.result.verdict))
    }

    fn title(&self, bench: &Workbench) -> String {
        format!("{} · {}", bench.problem.summary.title, shown(&self.task.path))
    }

    fn in_blocks(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        while !console::reader_has_gone() {
            let was_pacing = bench.is_pacing();
            // In JSON each save has one line, which waits for the pace.
            if !bench.advance(inbox.next(bench.patience())?.as_ref())
                || self.json && bench.is_pacing()
            {
                continue;
            }
            if let Some(run) =
                bench.latest.as_ref().filter(|_| was_pacing && !self.json && bench.fault.is_none())
            {
                console::show(|page| {
                    pace::draw(page, &run.result);
                    look_back::draw(page, run.look_back.as_ref());
                    bench.notes.iter().for_each(|note| page.aside("", note));
                    page.gap();
                })?;
            } else if !self.json {
                console::show(|page| {
                    page.heading(&self.title(bench));
                    bench.draw(page);
                    page.gap();
                })?;
            } else if let Some(fault) = &bench.fault {
                console::note(fault);
            } else if let Some(run) = &bench.latest {
                bench.notes.iter().for_each(|note| console::note(note));
                json::print_line(
                    serde_json::json!({"results": [run.result], "look_back": run.look_back, "notes": bench.notes}),
                )?;
            }
        }
        Ok(())
    }

    fn on_screen(&self, inbox: &Inbox, bench: &mut Workbench) -> Result<()> {
        let (mut reader, mut panel) = (Reader::open(inbox, View::Verdict)?, Panel::None);
        loop {
            self.draw(&mut reader, bench, &panel)?;
            let event = inbox.next(bench.patience())?;
            let was_pacing = bench.is_pacing();
            // A pace does not take the reader away from what they have turned to.
            if bench.advance(event.as_ref()) && (!was_pacing || bench.fault.is_some()) {
                reader.show(View::Verdict);
            }
            // A panel is about the file and the problem as they were.
            match &mut panel {
                Panel::Fault(finder) if bench.fails() => finder.advance(),
                Panel::Hint(hint) if hint.problem == bench.problem.summary.id => {}
                _ => panel = Panel::None,
            }
            let Some(Event::Key(key)) = event else { continue };
            match (key, &mut panel) {
                (KeyCode::Char('q'), _) => return Ok(()),
                (KeyCode::Char('r'), _) => bench.run_again(),
                (KeyCode::Char('w'), Panel::Fault(finder)) => finder.reveals |= finder.can_reveal(),
                (KeyCode::Char('w'), _) => {
                    let finder =
                        bench.failing().map(|subject| FaultFinder::start(subject, inbox).into());
                    panel = finder.map_or(Panel::None, Panel::Fault);
                }
                (KeyCode::Char('h'), _) => {
                    let shown = if let Panel::Hint(hint) = &panel { Some(hint) } else { None };
                    let pack = self.task.judging.pack.clone();
                    panel =
                        Panel::Hint(HintPanel::next(shown, &bench.problem, pack, &inbox.context));
                }
                (KeyCode::Esc, Panel::Hint(_) | Panel::Fault(_)) => panel = Panel::None,
                _ => reader.navigate(key),
            }
        }
    }

    fn draw(&self, reader: &mut Reader, bench: &Workbench, panel: &Panel) -> Result<()> {
        let (mut page, mut beside) = (Reader::page(), Reader::page());
        match reader.view {
            View::Verdict | View::Hints => bench.draw(&mut page),
            View::Statement => catalogue::statement(&mut page, &bench.problem),
        }
        match panel {
            Panel::None => {}
            Panel::Hint(hint) => hint.draw(&mut beside),
            Panel::Fault(finder) => finder.draw(&mut beside),
        }
        reader.pinned = beside.text().lines().map(str::to_owned).collect();
        let status = if bench.is_pacing() {
            "timing…".dimmed()
        } else if bench.is_running() {
            "judging…".yellow()
        } else {
            "waiting for a save".dimmed()
        };
        let why = match panel {
            Panel::Fault(finder) => finder.can_reveal().then_some(("w", "reveal")),
            _ => bench.fails().then_some(("w", "why")),
        };
        let others = [("s", reader.other_view()), ("r", "run again"), ("q", "quit")];
        let keys = Vec::from_iter([("h", "next hint")].into_iter().chain(why).chain(others));
        reader.draw(&self.title(bench), &status.to_string(), &page, &keys)
    }
}
