//! Storing the learner's note on each problem.

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};

use super::History;

impl History {
    pub fn note(&self, problem: &str) -> Result<Option<String>> {
        self.query(|db| note(db, problem))
    }

    /// Gives the note as it was, and as it is. An empty one is none.
    pub fn change_note(
        &self,
        problem: &str,
        change: impl FnOnce(&str) -> String,
    ) -> Result<[Option<String>; 2]> {
        self.change(|db| {
            let before = note(db, problem)?;
            set_note(db, problem, change(before.as_deref().unwrap_or_default()).trim())?;
            Ok([before, note(db, problem)?])
        })
    }
}

pub(super) fn note(db: &Connection, problem: &str) -> rusqlite::Result<Option<String>> {
    db.query_row("SELECT note FROM notes WHERE problem = ?", [problem], |row| row.get(0)).optional()
}

pub(super) fn set_note(db: &Connection, problem: &str, note: &str) -> rusqlite::Result<()> {
    if note.is_empty() {
        return db.execute("DELETE FROM notes WHERE problem = ?", [problem]).map(drop);
    }
    db.execute("REPLACE INTO notes VALUES (?, ?)", [problem, note]).map(drop)
}
