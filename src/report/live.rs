//! Shows a use's events on the console as they come.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::progress::Progress;
use super::{catalogue, console, verdict};
use crate::app::Event;
use crate::model::text::printable;

#[derive(Default)]
pub struct Live {
    /// Standard output is kept for one JSON document.
    is_json: bool,
    progress: Mutex<Option<Progress>>,
    has_echoed: AtomicBool,
    has_shown_verdict: AtomicBool,
}

impl Live {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, ..Self::default() }
    }

    pub fn show(&self, event: Event) {
        match event {
            Event::Progress { doing, share } => self.advance(&doing, share),
            Event::Note { text } => {
                self.clear();
                console::note(&text);
            }
            Event::Problem { .. } | Event::Accepted { .. } if self.is_json => {}
            Event::Accepted { problem, result } => {
                self.clear();
                self.has_shown_verdict.store(true, Ordering::Relaxed);
                let _ = console::show(|page| verdict::full(page, &problem.summary.title, &result));
            }
            Event::Problem { problem } => {
                self.clear();
                // If this cannot be written, nor can the result, and that is then said.
                let _ = console::show(|page| {
                    catalogue::statement(page, &problem);
                    page.gap();
                });
            }
            Event::Print { text, is_stderr } => self.echo(&printable(&text), is_stderr),
        }
    }

    /// Takes the progress off the screen.
    pub fn clear(&self) {
        *self.progress() = None;
    }

    /// Whether a solution's prints were passed on.
    pub fn has_echoed(&self) -> bool {
        self.has_echoed.load(Ordering::Relaxed)
    }

    /// Whether a verdict was shown while its pace was measured.
    pub fn has_shown_verdict(&self) -> bool {
        self.has_shown_verdict.load(Ordering::Relaxed)
    }

    fn advance(&self, doing: &str, share: Option<f64>) {
        let mut shown = self.progress();
        shown.take_if(|progress| progress.is_bar() != share.is_some());
        let start = || if share.is_some() { Progress::bar() } else { Progress::spinner() };
        shown.get_or_insert_with(start).reach(share.unwrap_or_default(), doing);
    }

    fn echo(&self, text: &str, is_stderr: bool) {
        self.clear();
        self.has_echoed.store(true, Ordering::Relaxed);
        if is_stderr || self.is_json {
            let _ = std::io::stderr().write_all(text.as_bytes());
        } else {
            let _ = console::print(text);
        }
    }

    fn progress(&self) -> MutexGuard<'_, Option<Progress>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
