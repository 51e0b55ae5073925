//! A history as the entries of an export.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, TransactionBehavior};

use super::entry::{Entry, Row};
use super::read;
use crate::study::History;
use crate::study::record::{all_progress, timeline};
use crate::study::store::{LANGUAGE, from_json, setting};

pub(super) const COLUMNS: &str =
    "at, problem, language, file, command, verdict, passed, total, time_ns, hints, source";

impl History {
    /// All that it holds, as it was at one moment.
    pub fn export(&self, each: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
        self.transact(TransactionBehavior::Deferred, |db| {
            for (problem, state) in all_progress(db, &timeline(db)?)? {
                each(Entry::Progress { problem, state })?;
            }
            setting(db, LANGUAGE)?.map(Entry::Language).map(&mut *each).transpose()?;
            type Reader = fn(&rusqlite::Row) -> rusqlite::Result<Entry>;
            let tables: [(&str, Reader); 4] = [
                ("value FROM settings WHERE key GLOB 'plan*'", |row| {
                    from_json(row, 0).map(Entry::Plan)
                }),
                ("value FROM settings WHERE key GLOB 'mock:*'", |row| {
                    from_json(row, 0).map(Entry::Mock)
                }),
                ("problem, note FROM notes", |row| {
                    Ok(Entry::Note { problem: row.get(0)?, note: row.get(1)? })
                }),
                ("problem, sitting, mistake FROM mistakes", |row| {
                    let (problem, sitting) = (row.get(0)?, row.get(1)?);
                    Ok(Entry::Mistake { problem, sitting, mistake: from_json(row, 2)? })
                }),
            ];
            for (query, read) in tables {
                for entry in db.prepare(&format!("SELECT {query}"))?.query_map([], read)? {
                    each(entry?)?;
                }
            }
            each_attempt(db, &mut |row| each(Entry::Attempt(row)))
        })
    }

    /// Whether the file is an export of this history as it once was, and so may be replaced.
    pub fn has_outgrown(&self, export: &Path) -> Result<bool> {
        let mut own = self.transact(TransactionBehavior::Deferred, Attempts::of)?;
        let (record, mut is_within) = (self.progress()?, true);
        let read = read(export, &mut |entry| {
            is_within &= match &entry {
                Entry::Attempt(row) => own.take(row),
                Entry::Progress { problem, .. } => record.contains_key(problem),
                Entry::Note { problem, .. } => {
                    record.contains_key(problem) || self.note(problem)?.is_some()
                }
                _ => true,
            };
            Ok(())
        });
        Ok(read.is_ok() && is_within)
    }
}

fn each_attempt(db: &Connection, each: &mut dyn FnMut(Row) -> Result<()>) -> Result<()> {
    let mut attempts = db.prepare(&format!("SELECT {COLUMNS} FROM attempts ORDER BY id"))?;
    let read = |row: &rusqlite::Row| {
        let (at, problem, language, file, command, verdict, passed, total, time_ns, hints, source) =
            row.try_into()?;
        Ok(Row {
            at,
            problem,
            language,
            file,
            command,
            verdict,
            passed,
            total,
            time_ns,
            hints,
            source,
        })
    };
    attempts.query_map([], read)?.try_for_each(|row| each(row?))
}

/// A history's attempts that have not been matched with another's. Two may be alike in every way.
#[derive(Default)]
pub(super) struct Attempts {
    by_fingerprint: HashMap<[u8; 32], usize>,
    by_problem: HashMap<String, usize>,
}

impl Attempts {
    pub fn of(db: &Connection) -> Result<Self> {
        let mut all = Self::default();
        each_attempt(db, &mut |row| {
            *all.by_fingerprint.entry(row.fingerprint()).or_default() += 1;
            *all.by_problem.entry(row.problem).or_default() += 1;
            Ok(())
        })?;
        Ok(all)
    }

    /// Matches `row` with one of them, if there is one.
    pub fn take(&mut self, row: &Row) -> bool {
        let Some(left @ 1..) = self.by_fingerprint.get_mut(&row.fingerprint()) else {
            return false;
        };
        *left -= 1;
        self.by_problem
            .entry(row.problem.clone())
            .and_modify(|left| *left = left.saturating_sub(1));
        true
    }

    pub fn has_any_of(&self, problem: &str) -> bool {
        self.by_problem.get(problem).is_some_and(|left| *left > 0)
    }
}
