//! Ctrl-C and cancelling. Both unwind as an error, so that every child and file is cleaned up.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

static SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub fn catch_signals() -> Result<()> {
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&SIGNALLED))?;
    }
    super::suspend::catch()
}

pub fn interrupted() -> bool {
    SIGNALLED.load(Ordering::Relaxed)
}

/// For a wait that no signal ends, such as one for input. After Ctrl-C it is left behind.
pub fn unless_interrupted<T: Send + 'static>(
    wait: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (done, outcome) = mpsc::channel();
    thread::spawn(move || done.send(wait()));
    loop {
        let received = outcome.recv_timeout(Duration::from_millis(20));
        Cancel::default().check()?;
        if !matches!(received, Err(RecvTimeoutError::Timeout)) {
            return Ok(received?);
        }
    }
}

/// Stops one piece of work from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        if interrupted() || self.0.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}
