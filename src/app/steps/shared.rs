//! What runs keep for each other. None of it changes once it is made, and no error is kept.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::own::Own;
use crate::language::Builder;
use crate::runner::Suite;

/// A suite may hold tens of megabytes of cases.
const KEPT_SUITES: usize = 8;

pub struct Shared {
    cache: Option<PathBuf>,
    builder: Mutex<Option<Arc<Builder>>>,
    /// The newest first. Only a built-in problem cannot have changed since its suite was made.
    suites: Mutex<VecDeque<(SuiteKey, Arc<Suite>)>>,
}

/// All that a built-in problem's suite depends on.
#[derive(PartialEq)]
pub struct SuiteKey {
    pub problem: String,
    pub own: Own,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
}

impl Shared {
    pub fn new(cache: Option<PathBuf>) -> Self {
        Self { cache, builder: Mutex::default(), suites: Mutex::default() }
    }

    pub fn builder(&self) -> Result<Arc<Builder>> {
        let mut known = locked(&self.builder);
        if let Some(builder) = &*known {
            return Ok(Arc::clone(builder));
        }
        Ok(Arc::clone(known.insert(Builder::new(self.cache.as_deref())?.into())))
    }

    pub fn suite(&self, key: SuiteKey, make: impl FnOnce() -> Result<Suite>) -> Result<Arc<Suite>> {
        if let Some((_, suite)) = locked(&self.suites).iter().find(|(known, _)| *known == key) {
            return Ok(Arc::clone(suite));
        }
        let suite = Arc::new(make()?);
        let mut suites = locked(&self.suites);
        suites.push_front((key, Arc::clone(&suite)));
        suites.truncate(KEPT_SUITES);
        Ok(suite)
    }
}

/// What a run that panicked has left is still whole.
pub fn locked<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
