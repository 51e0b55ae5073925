//! The SQLite file. One that is newer or damaged is never written to.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::files::{MIB, shown};
use crate::model::{Home, Language};

/// Each makes the next version, which is SQLite's `user_version`. Each has a fixture in
/// `tests/fixtures/`, which every later one must open whole.
const SCHEMAS: [&str; 2] = [include_str!("schema.sql"), include_str!("schema_2.sql")];
const VERSION: i64 = SCHEMAS.len() as i64;
pub(super) const LANGUAGE: &str = "language";
const BUSY_WAIT: Duration = Duration::from_secs(10);
/// A file up to this size is checked in full before each write. In a larger one, that would
/// keep the learner waiting, so only the pages that are touched are checked.
const CHECKED_SIZE: u64 = 4 * MIB;

pub struct History {
    connection: Connection,
    path: PathBuf,
}

impl History {
    /// For reading: creates nothing if there is no history yet.
    pub fn read(home: &Home) -> Result<Self> {
        let path = location(home)?;
        let connection =
            if path.exists() { Connection::open(&path) } else { Connection::open_in_memory() };
        Self::ready(connection, path, false)
    }

    pub fn write(home: &Home) -> Result<Self> {
        Self::write_at(location(home)?)
    }

    /// The same history, checked for writing.
    pub(super) fn writable(&self) -> Result<Self> {
        Self::write_at(self.path.clone())
    }

    fn write_at(path: PathBuf) -> Result<Self> {
        let _ = path.parent().map(std::fs::create_dir_all);
        Self::ready(Connection::open(&path), path, true)
    }

    fn ready(
        connection: rusqlite::Result<Connection>,
        path: PathBuf,
        writes: bool,
    ) -> Result<Self> {
        let connection = connection.map_err(|error| trouble(&path, error))?;
        let history = Self { connection, path };
        let (version, tables) = history.query(|db| {
            db.busy_timeout(BUSY_WAIT)?;
            db.pragma_update(None, "cell_size_check", true)?;
            state(db)
        })?;
        let name = shown(&history.path);
        match version {
            0 if tables == 0 => {}
            1..=VERSION => {}
            ..1 => bail!(
                "{name} is not a kata history, and was left untouched; move it away, or set KATA_HOME"
            ),
            _ => bail!(
                "the history {name} is from a newer kata (version {version}), and was left untouched; upgrade kata"
            ),
        }
        if writes && history.path.metadata().is_ok_and(|file| file.len() <= CHECKED_SIZE) {
            let report: String =
                history.query(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
            if report != "ok" {
                bail!(damaged(&history.path));
            }
        }
        match version {
            VERSION => {}
            // Reading changes no file, so one that cannot be written still opens.
            1 if !writes => {
                let for_now = SCHEMAS[1].replace("CREATE TABLE", "CREATE TEMP TABLE");
                history.query(|db| {
                    db.execute_batch(&format!("PRAGMA temp_store = MEMORY; {for_now}"))
                })?;
            }
            _ => history.change(upgrade)?,
        }
        Ok(history)
    }

    pub(super) fn query<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        work(&self.connection).map_err(|error| trouble(&self.path, error))
    }

    /// All of `work` is stored, or none of it.
    pub(super) fn change<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, |db| Ok(work(db)?))
    }

    /// For `work` that can also fail for reasons of its own.
    pub(super) fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let transaction = self.query(|_| Transaction::new_unchecked(&self.connection, behavior))?;
        let outcome = work(&transaction).map_err(|error| match error.downcast() {
            Ok(error) => trouble(&self.path, error),
            Err(error) => error,
        })?;
        self.query(|_| transaction.commit()).map(|()| outcome)
    }

    pub fn setting<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.query(|db| setting(db, key))
    }

    /// `None` removes the setting.
    pub fn set(&self, key: &str, value: Option<&impl Serialize>) -> Result<()> {
        self.change(|db| match value {
            Some(value) => set(db, key, value),
            None => db.execute("DELETE FROM settings WHERE key = ?", [key]).map(drop),
        })
    }

    /// The one that `start` or `mock` was last asked for, or else that of the latest attempt.
    pub fn language(home: &Home) -> Option<Language> {
        let history = Self::read(home).ok()?;
        let latest = "SELECT json_quote(language) FROM attempts ORDER BY id DESC LIMIT 1";
        let used = || history.connection.query_row(latest, [], |row| from_json(row, 0)).ok();
        history.setting(LANGUAGE).ok()?.or_else(used)
    }

    /// That of the latest attempt at `problem`, or else the usual one.
    pub fn language_of(home: &Home, problem: &str) -> Option<Language> {
        let latest =
            "SELECT json_quote(language) FROM attempts WHERE problem = ? ORDER BY id DESC LIMIT 1";
        let history = Self::read(home).ok()?;
        let used = history.connection.query_row(latest, [problem], |row| from_json(row, 0));
        used.ok().or_else(|| Self::language(home))
    }

    pub fn remember_language(&self, language: Language) -> Result<()> {
        self.set(LANGUAGE, Some(&language))
    }
}

fn location(home: &Home) -> Result<PathBuf> {
    home.join("history.sqlite").context("there is no folder for the history; set KATA_HOME")
}

fn upgrade(db: &Connection) -> rusqlite::Result<()> {
    // Another kata may have got there first.
    for (schema, version) in SCHEMAS.iter().zip(1_i64..).skip(state(db)?.0 as usize) {
        db.execute_batch(schema)?;
        db.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}

pub(super) fn setting<T: DeserializeOwned>(
    db: &Connection,
    key: &str,
) -> rusqlite::Result<Option<T>> {
    db.query_row("SELECT value FROM settings WHERE key = ?", [key], |row| from_json(row, 0))
        .optional()
}

pub(super) fn set(db: &Connection, key: &str, value: &impl Serialize) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO settings VALUES (?, ?)", [key, &to_json(value)?]).map(drop)
}

/// The version, and how many tables there are.
fn state(db: &Connection) -> rusqlite::Result<(i64, i64)> {
    let both = "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
    db.query_row(both, [], |row| Ok((row.get(0)?, row.get(1)?)))
}

fn damaged(path: &std::path::Path) -> String {
    format!(
        "the history {} is damaged, and was left untouched; restore it, or move it away to start afresh",
        shown(path)
    )
}

fn trouble(path: &std::path::Path, error: rusqlite::Error) -> anyhow::Error {
    use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
    match error.sqlite_error_code() {
        Some(DatabaseCorrupt | NotADatabase) | None => anyhow!(damaged(path)),
        Some(_) => anyhow!(
            "the history {} cannot be used ({error}); set KATA_HOME to a folder that you can write",
            shown(path)
        ),
    }
}

pub(super) fn from_json<T: DeserializeOwned>(
    row: &rusqlite::Row,
    column: usize,
) -> rusqlite::Result<T> {
    let unreadable = |error| {
        rusqlite::Error::FromSqlConversionFailure(
            column,
            rusqlite::types::Type::Text,
            Box::new(error),
        )
    };
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(unreadable)
}

pub(super) fn to_json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}
