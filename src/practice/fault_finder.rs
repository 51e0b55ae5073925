//! `why` in the background of `watch`, with what it found in a panel.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use colored::Colorize;

use super::events::Event;
use crate::app::explain;
use crate::coach::why::{Finding, Inquiry, USUAL_BUDGET};
use crate::model::text::{count, one_line};
use crate::process::Cancel;
use crate::report::page::Page;
use crate::report::why;
use crate::runner::{Runner, Solution, Suite};

enum Stage {
    Searching {
        tried: usize,
    },
    /// With why it could not be recorded, if it could not.
    Found(Finding, Option<String>),
    /// Why there is nothing to show.
    Ended(String),
}

/// Dropping it ends the search.
pub struct FaultFinder {
    stage: Arc<Mutex<Stage>>,
    source: String,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
    pub reveals: bool,
}

impl FaultFinder {
    pub fn start(
        mut runner: Runner,
        solution: Solution,
        suite: Arc<Suite>,
        events: Sender<Event>,
    ) -> Self {
        let (stage, cancel) =
            (Arc::new(Mutex::new(Stage::Searching { tried: 0 })), Cancel::default());
        let (shared, source) = (Arc::clone(&stage), solution.text.clone());
        runner.cancel = cancel.clone();
        let thread = thread::spawn(move || {
            let tell = |next| {
                if let Ok(mut stage) = shared.lock() {
                    *stage = next;
                }
                let _ = events.send(Event::Resized);
            };
            let progress = &|_, tried| tell(Stage::Searching { tried });
            let inquiry = Inquiry {
                runner: &runner,
                solution: &solution,
                suite: &suite,
                budget: USUAL_BUDGET,
                progress,
            };
            tell(match explain(&inquiry).map(|it| (it.finding, it.warning)) {
                Ok((Some(finding), warning)) => Stage::Found(finding, warning),
                Ok((None, _)) => Stage::Ended("This file does not fail.".into()),
                Err(error) => Stage::Ended(format!("{error:#}")),
            });
        });
        Self { stage, source, cancel, thread: Some(thread), reveals: false }
    }

    /// Whether there is an edit that has not been shown.
    pub fn can_reveal(&self) -> bool {
        !self.reveals
            && self.stage.lock().is_ok_and(|it| matches!(*it, Stage::Found(Finding::Fault(_), _)))
    }

    pub fn draw(&self, page: &mut Page) {
        page.line("─".repeat(page.width).dimmed());
        match self.stage.lock().as_deref() {
            Ok(Stage::Searching { tried }) => {
                page.aside("", &format!("Looking for the fault: {} tried…", count(*tried, "edit")))
            }
            Ok(Stage::Found(finding, warning)) => {
                why::finding(page, finding, &self.source, self.reveals);
                warning.iter().for_each(|warning| page.aside("", warning));
            }
            Ok(Stage::Ended(reason)) => page.wrapped("", &one_line(reason)),
            Err(_) => {}
        }
    }
}

impl Drop for FaultFinder {
    fn drop(&mut self) {
        self.cancel.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
