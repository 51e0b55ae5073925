//! Where a use keeps its data, who hears of its progress, and how it is cancelled.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::outcome::Error;
use super::steps::about::About;
use super::steps::shared::Shared;
use crate::language::{Builder, Compilers};
use crate::model::Home;
use crate::process::{Cancel, catch_signals};
use crate::runner::SolutionResult;

/// What is known before a use has ended.
#[derive(Clone, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RunEvent"))]
pub enum Event {
    /// `share` goes from 0 to 1, for work whose length is known.
    Progress { doing: String, share: Option<f64> },
    /// It is in the result too.
    Note { text: String },
    /// The problem that `run` is about to judge.
    Problem { problem: Box<About> },
    /// The result of `check` or of a save, but for its pace, which is about to be measured.
    Accepted { problem: Box<About>, result: Box<SolutionResult> },
    /// What a solution prints under `debug`.
    Print { text: String, is_stderr: bool },
}

/// A clone is the same context, so another thread can cancel through it.
#[derive(Clone)]
pub struct Context {
    pub(super) home: Home,
    pub(super) shared: Arc<Shared>,
    pub(super) cancel: Cancel,
    pub(super) compilers: Option<Arc<Compilers>>,
    listener: Option<Arc<dyn Fn(Event) + Send + Sync>>,
}

impl Context {
    /// With the folders that the environment names, or else the system's.
    pub fn usual() -> Self {
        Self::new(Home::usual(), Builder::usual_cache())
    }

    /// Without a `cache`, builds go to a temporary folder.
    pub fn new(home: Home, cache: Option<PathBuf>) -> Self {
        let shared = Shared::new(cache).into();
        Self { home, shared, cancel: Cancel::default(), compilers: None, listener: None }
    }

    /// One that can be cancelled alone, and has no listener yet. It shares what was built.
    pub fn branch(&self) -> Self {
        Self { cancel: self.cancel.for_a_part(), listener: None, ..self.clone() }
    }

    /// The same, with compilers that stay running between its uses and those of its branches. They
    /// end when it is cancelled, or when it and all its branches are dropped.
    pub fn warm(self) -> Self {
        Self { compilers: Some(self.compilers()), ..self }
    }

    /// The same, with a new compiler for each build.
    pub(super) fn cold(&self) -> Self {
        Self { compilers: None, ..self.clone() }
    }

    /// Its own, or else new ones, which are the caller's.
    pub(super) fn compilers(&self) -> Arc<Compilers> {
        self.compilers.clone().unwrap_or_else(|| Compilers::new(&self.cancel))
    }

    /// The same for another learner.
    pub fn at_home(self, home: Home) -> Self {
        Self { home, ..self }
    }

    /// `listener` is called from any thread, and should be quick.
    pub fn heard_by(self, listener: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Ends its uses and those of its branches, each once its processes are gone.
    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    pub fn check(&self) -> Result<(), Error> {
        self.cancel.check().map_err(|_| Error::cancelled())
    }

    /// Has Ctrl-C cancel it, and Ctrl-Z stop every solution.
    pub fn cancel_on_signals(&self) -> Result<(), Error> {
        Ok(catch_signals(&self.cancel)?)
    }

    /// For a wait that nothing else can end, such as one for input. If cancelled, it is left behind.
    pub fn unless_cancelled<T: Send + 'static>(
        &self,
        wait: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (done, outcome) = mpsc::channel();
        thread::spawn(move || done.send(wait()));
        loop {
            let received = outcome.recv_timeout(Duration::from_millis(20));
            self.check()?;
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                return Ok(received.map_err(anyhow::Error::from)?);
            }
        }
    }

    pub(super) fn tell(&self, event: Event) {
        if let Some(listener) = &self.listener {
            listener(event);
        }
    }
}
