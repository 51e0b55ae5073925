//! What all requests share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use anyhow::Result;
use tempfile::NamedTempFile;
use tokio::sync::Semaphore;

use super::guard::Guard;
use super::reports::Reports;
use crate::app::{Context, Error, Folder, Mock, locked};

/// Calls that run a solution. More are refused.
pub const MAX_RUNS: usize = 4;

pub struct Site {
    pub guard: Guard,
    pub folder: Folder,
    pub pack: Option<PathBuf>,
    /// Each call has a branch of it.
    pub context: Context,
    pub runs: Arc<Semaphore>,
    reports: Mutex<Reports>,
    mock: Mutex<Option<Mock>>,
    launcher: Mutex<Option<NamedTempFile>>,
}

impl Site {
    pub fn new(port: u16, pack: Option<PathBuf>, context: Context) -> Result<Self> {
        let (guard, runs) = (Guard::new(port)?, Semaphore::new(MAX_RUNS).into());
        let (reports, mock, launcher) = Default::default();
        Ok(Self { guard, folder: Folder::at(""), pack, context, runs, reports, mock, launcher })
    }

    pub fn reports(&self) -> MutexGuard<'_, Reports> {
        locked(&self.reports)
    }

    /// The one that is being sat. The history has all that is needed to resume it.
    /// It is held while it is judged, so a call that has been given up must not wait on.
    pub fn mock(&self, context: &Context) -> Result<MutexGuard<'_, Option<Mock>>, Error> {
        loop {
            match self.mock.try_lock() {
                Ok(held) => return Ok(held),
                Err(TryLockError::Poisoned(held)) => return Ok(held.into_inner()),
                Err(TryLockError::WouldBlock) => context.check()?,
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// The file that leads the browser here, until it has come.
    pub fn launcher(&self) -> MutexGuard<'_, Option<NamedTempFile>> {
        locked(&self.launcher)
    }
}
