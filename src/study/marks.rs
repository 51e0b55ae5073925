//! Storing the learner's marks.

use anyhow::Result;

use super::record::{store, stored};
use super::{History, ProblemMark, Progress};

impl History {
    /// All of them, or none. `None` takes their marks away.
    pub fn mark(&self, problems: &[String], mark: Option<ProblemMark>) -> Result<()> {
        self.change(|db| {
            problems.iter().try_for_each(|id| store(db, id, &Progress { mark, ..stored(db, id)? }))
        })
    }
}
