//! `why` in the background of `watch`, with what it found in a panel.

use std::sync::{Arc, Mutex};

use colored::Colorize;

use super::events::{Event, Inbox};
use super::job::Job;
use crate::app::{self, Explained, Outcome, Subject, Why};
use crate::model::text::one_line;
use crate::report::page::Page;
use crate::report::why;

/// Dropping it ends the search.
pub struct FaultFinder {
    job: Job<Outcome<Explained>>,
    source: String,
    /// The latest word on its progress.
    doing: Arc<Mutex<String>>,
    outcome: Option<Outcome<Explained>>,
    pub reveals: bool,
}

impl FaultFinder {
    pub fn start(subject: Subject, inbox: &Inbox) -> Self {
        let (source, doing) = (subject.code.text.clone(), Arc::<Mutex<String>>::default());
        let (latest, events) = (Arc::clone(&doing), inbox.sender.clone());
        let listener = move |event| {
            if let (app::Event::Progress { doing, share: Some(_) }, Ok(mut latest)) =
                (event, latest.lock())
            {
                *latest = format!(": {doing}");
                let _ = events.send(Event::Resized);
            }
        };
        let request = Why { subject, budget: None, reveal: true };
        let job = Job::start(inbox, move |context| app::why(&request, &context.heard_by(listener)));
        Self { job, source, doing, outcome: None, reveals: false }
    }

    /// Takes in the outcome, if the search has ended.
    pub fn advance(&mut self) {
        self.outcome = self.outcome.take().or_else(|| self.job.outcome());
    }

    /// Whether there is an edit that has not been shown.
    pub fn can_reveal(&self) -> bool {
        let has_fault = |explained: &Explained| explained.results[0].finding.fault.is_some();
        !self.reveals && matches!(&self.outcome, Some(Ok(explained)) if has_fault(explained))
    }

    pub fn draw(&self, page: &mut Page) {
        page.line("─".repeat(page.width).dimmed());
        match &self.outcome {
            None => {
                let doing = self.doing.lock().map(|doing| doing.clone()).unwrap_or_default();
                page.aside("", &format!("Looking for the fault{doing}…"));
            }
            Some(Ok(explained)) => {
                why::finding(page, &explained.results[0].finding, &self.source, self.reveals);
                explained.notes.iter().for_each(|note| page.aside("", &one_line(note)));
            }
            Some(Err(error)) => page.wrapped("", &one_line(&error.message)),
        }
    }
}
