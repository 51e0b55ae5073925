//! Reading and changing each problem's stored progress, whatever clock stamped it.

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};

use super::progress::Replayed;
use super::store::{from_json, setting, to_json};
use super::timeline::Timeline;
use super::{History, Progress, Record, now};

/// A wrong clock is looked for among this many attempts, so that a long history stays quick.
const RECENT: i64 = 500;
/// The setting that holds the last attempt's stamp, and when that was seen to lie in the future.
const NOTICED: &str = "clock noticed";
/// The setting that holds the id of the last attempt that was imported. Up to it, ids do not tell
/// the order in which attempts were made, and the progress has real times.
pub(super) const IMPORTED: &str = "imported up to";

impl History {
    pub fn progress(&self) -> Result<Record> {
        let now = now();
        let (stamps, noticed) = self.query(|db| stamps(db, now))?;
        if let Some(&last) = stamps.last().filter(|&&last| last > now && noticed.is_none()) {
            // Without it the attempt is always today's, and its review never comes. A history that
            // cannot be written can still be read.
            let _ = self.writable().and_then(|history| history.set(NOTICED, Some(&(last, now))));
        }
        self.query(|db| all_progress(db, &Timeline::new(&stamps, noticed, now)))
    }
}

/// With real times.
pub(super) fn all_progress(db: &Connection, timeline: &Timeline) -> rusqlite::Result<Record> {
    let read = |row: &rusqlite::Row| {
        let (problem, mut progress): (String, _) = (row.get(0)?, from_json(row, 1)?);
        catch_up(db, &problem, &mut progress, timeline)?;
        progress.retime(timeline);
        Ok((problem, progress))
    };
    db.prepare("SELECT problem, state FROM progress")?.query_map([], read)?.collect()
}

/// As it is stored, with the stamps of whatever clock there was.
pub(super) fn stored(db: &Connection, problem: &str) -> rusqlite::Result<Progress> {
    let state = "SELECT state FROM progress WHERE problem = ?";
    Ok(db.query_row(state, [problem], |row| from_json(row, 0)).optional()?.unwrap_or_default())
}

pub(super) fn store(db: &Connection, problem: &str, progress: &Progress) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO progress VALUES (?, ?)", [problem, &to_json(progress)?]).map(drop)
}

pub(super) fn timeline(db: &Connection) -> rusqlite::Result<Timeline> {
    let now = now();
    stamps(db, now).map(|(stamps, noticed)| Timeline::new(&stamps, noticed, now))
}

pub(super) fn last_imported(db: &Connection) -> rusqlite::Result<i64> {
    setting(db, IMPORTED).map(Option::unwrap_or_default)
}

pub(super) fn update<T>(
    db: &Connection,
    problem: &str,
    change: impl FnOnce(&mut Progress, &Timeline) -> T,
) -> rusqlite::Result<T> {
    let (mut progress, timeline) = (stored(db, problem)?, timeline(db)?);
    catch_up(db, problem, &mut progress, &timeline)?;
    let outcome = change(&mut progress, &timeline);
    store(db, problem, &progress).map(|()| outcome)
}

/// Those of the recent attempts, in order, and when the last was seen to lie in the future.
fn stamps(db: &Connection, now: i64) -> rusqlite::Result<(Vec<i64>, Option<i64>)> {
    let mut recent = db.prepare("SELECT at FROM attempts WHERE id > ? ORDER BY id DESC LIMIT ?")?;
    let mut stamps: Vec<i64> = recent
        .query_map([last_imported(db)?, RECENT], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    stamps.reverse();
    let note = setting::<(i64, i64)>(db, NOTICED)?
        .filter(|(stamp, at)| Some(stamp) == stamps.last() && *at <= now);
    Ok((stamps, note.map(|(_, at)| at)))
}

/// Counts the attempts that a history took for tinkering, since they came before a solved sitting.
fn catch_up(
    db: &Connection,
    problem: &str,
    progress: &mut Progress,
    timeline: &Timeline,
) -> rusqlite::Result<()> {
    let Some(solved_at) = progress.passed_over_since() else { return Ok(()) };
    // Whether a run had all of the cases is not stored, but one with fewer than before had not.
    let mut later = db.prepare(
        "SELECT later.at, later.verdict = 'accepted', later.total >= solving.total, later.hints
         FROM attempts AS later, (
             SELECT min(id) AS id, total FROM attempts
             WHERE problem = ?1 AND at = ?2 AND verdict = 'accepted'
         ) AS solving
         WHERE later.problem = ?1 AND later.id > solving.id
             AND later.verdict NOT IN ('skipped', 'not-judged')
         ORDER BY later.id",
    )?;
    let read = |row: &rusqlite::Row| {
        let (at, accepted, complete, hints): (_, _, _, u32) = row.try_into()?;
        Ok(Replayed { at, accepted, complete, hints: hints as usize })
    };
    let attempts: Vec<_> =
        later.query_map((problem, solved_at), read)?.collect::<Result<_, _>>()?;
    progress.replay(&attempts, timeline);
    Ok(())
}
