//! One call of `app` in the background.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::events::{Event, Inbox};
use crate::app::Context;

/// Dropping it cancels the call, and waits until its processes are gone.
pub struct Job<T> {
    context: Context,
    thread: Option<JoinHandle<()>>,
    outcome: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// `inbox` gets [`Event::Done`] at its end.
    pub fn start(inbox: &Inbox, call: impl FnOnce(Context) -> T + Send + 'static) -> Self {
        let (context, (report, outcome)) = (inbox.context.branch(), mpsc::channel());
        let (own, events) = (context.clone(), inbox.sender.clone());
        let thread = thread::spawn(move || {
            let _ = report.send(call(own));
            let _ = events.send(Event::Done);
        });
        Self { context, thread: Some(thread), outcome }
    }

    /// `None` while it runs.
    pub fn outcome(&self) -> Option<T> {
        self.outcome.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.context.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
