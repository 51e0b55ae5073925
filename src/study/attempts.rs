//! Storing attempts, help and ratings, and reading them back.

use anyhow::Result;
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use super::mistakes::keep;
use super::record::{last_imported, update};
use super::{History, Mistake, Rating, now};
use crate::model::Verdict;
use crate::runner::SolutionResult;

/// What an attempt was made with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Check,
    Watch,
    Mock,
}

impl Command {
    fn id(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Watch => "watch",
            Self::Mock => "mock",
        }
    }
}

pub struct NewAttempt<'a> {
    pub command: Command,
    pub result: &'a SolutionResult,
    pub source: &'a str,
    /// Judged on all of the problem's own cases, so that passing means solved.
    pub complete: bool,
    /// The starter's placeholder ended it. It is stored, and changes no schedule.
    pub is_unwritten: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    pub id: i64,
    /// Seconds since 1970.
    pub at: i64,
    pub problem: String,
    pub language: String,
    pub solution: String,
    pub command: String,
    pub verdict: String,
    pub passed: i64,
    pub total: i64,
    pub time_ns: i64,
    pub hints: i64,
}

impl History {
    pub fn record(&self, attempt: &NewAttempt) -> Result<()> {
        let (result, at) = (attempt.result, now());
        let time_ns =
            result.cases.iter().fold(0_i64, |sum, case| sum.saturating_add_unsigned(case.time_ns));
        self.change(|db| {
            let hints = update(db, &result.problem, |progress, timeline| {
                let hints = progress.hints;
                if attempt.command == Command::Mock && attempt.complete {
                    progress.mocked_at = Some(at);
                }
                if attempt.is_unwritten {
                    progress.open(at);
                } else if result.verdict != Verdict::NotJudged {
                    // One with no answer to compare has neither failed nor solved anything.
                    let is_judged = result.verdict != Verdict::Skipped;
                    progress.attempt(at, !result.verdict.is_failure(), attempt.complete && is_judged, timeline);
                }
                hints
            })?;
            if let Some(mistake) = Mistake::of(result, attempt.source, at).filter(|_| !attempt.is_unwritten) {
                keep(db, &result.problem, &mistake)?;
            }
            let (passed, total) = (result.passed as i64, result.total as i64);
            db.execute(
                "INSERT INTO attempts (at, problem, language, file, command, verdict, passed, total, time_ns, hints, source)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    at, result.problem, result.language.id(), result.solution, attempt.command.id(),
                    result.verdict.id(), passed, total, time_ns, hints as i64, attempt.source,
                ],
            )
        })
        .map(drop)
    }

    /// Sets how many of a problem's hints have been seen, from how many had been.
    pub fn reveal(&self, problem: &str, count: impl FnOnce(usize) -> usize) -> Result<usize> {
        self.change(|db| {
            update(db, problem, |progress, _| {
                progress.hints = count(progress.hints);
                progress.hints
            })
        })
    }

    pub fn read_solutions(&self, problem: &str) -> Result<()> {
        self.change(|db| update(db, problem, |progress, _| progress.read_solutions(now())))
    }

    pub fn show_fault(&self, problem: &str) -> Result<()> {
        self.change(|db| update(db, problem, |progress, _| progress.show_fault(now())))
    }

    /// Gives when it is now due, unless there is no sitting to rate.
    pub fn rate(&self, problem: &str, rating: Rating) -> Result<Option<i64>> {
        self.change(|db| {
            update(db, problem, |it, timeline| it.overrule(rating, timeline).then_some(it.due))
        })
    }

    /// The file's name and text in the latest attempt that was accepted, or else in the latest.
    pub fn telling_attempt(&self, problem: &str) -> Result<Option<(String, String)>> {
        let latest = "SELECT file, source FROM attempts WHERE problem = ?
            ORDER BY verdict = 'accepted' DESC, id DESC LIMIT 1";
        self.query(|db| db.query_row(latest, [problem], |row| row.try_into()).optional())
    }

    /// All that is stored of a problem follows it to its `new` id, unless that has some already.
    pub fn rename(&self, old: &str, new: &str) -> Result<()> {
        self.change(|db| {
            let ids = [old, new];
            if db.execute("UPDATE OR IGNORE progress SET problem = ?2 WHERE problem = ?1", ids)? > 0
            {
                for table in ["attempts", "notes", "mistakes"] {
                    let follow =
                        format!("UPDATE OR IGNORE {table} SET problem = ?2 WHERE problem = ?1");
                    db.execute(&follow, ids)?;
                }
            }
            Ok(())
        })
    }

    /// As they were named when they were judged.
    pub fn accepted_files(&self, problem: &str) -> Result<Vec<String>> {
        self.query(|db| {
            let mut files = db.prepare(
                "SELECT DISTINCT file FROM attempts WHERE problem = ? AND verdict = 'accepted'",
            )?;
            files.query_map([problem], |row| row.get(0))?.collect()
        })
    }

    /// The latest attempts, oldest first.
    pub fn attempts(&self, problem: Option<&str>, limit: Option<u32>) -> Result<Vec<Attempt>> {
        let filter = if problem.is_some() { "problem = ?1" } else { "?1 IS NULL" };
        let mut attempts: Vec<_> = self.query(|db| {
            let mut latest = Vec::new();
            let read = |row: &rusqlite::Row| {
                let (id, at, problem, language, solution, command, verdict, passed, total, time_ns, hints) = row.try_into()?;
                Ok(Attempt { id, at, problem, language, solution, command, verdict, passed, total, time_ns, hints })
            };
            // Only their stamps can put two machines' attempts in order.
            for part in ["id > ?3 ORDER BY id DESC", "id <= ?3 ORDER BY at DESC, id DESC"] {
                let mut rows = db.prepare(&format!(
                    "SELECT id, at, problem, language, file, command, verdict, passed, total, time_ns, hints
                     FROM attempts WHERE {filter} AND {part} LIMIT ?2"
                ))?;
                let room = limit.map_or(-1, |limit| i64::from(limit) - latest.len() as i64);
                for attempt in rows.query_map(params![problem, room, last_imported(db)?], read)? {
                    latest.push(attempt?);
                }
            }
            Ok(latest)
        })?;
        attempts.reverse();
        Ok(attempts)
    }

    pub fn source(&self, id: i64) -> Result<Option<String>> {
        self.query(|db| {
            db.query_row("SELECT source FROM attempts WHERE id = ?", [id], |row| row.get(0))
                .optional()
        })
    }
}
