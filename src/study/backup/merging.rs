//! Takes an export's entries into a history, in one transaction.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, TransactionBehavior, params};
use serde::Serialize;

use super::entry::{Entry, Row};
use super::progress::Difference;
use super::read;
use super::rows::{Attempts, COLUMNS};
use crate::model::Language;
use crate::model::text::{count, one_line, with_commas};
use crate::study::goals::{goal, set_goal};
use crate::study::notes::{note, set_note};
use crate::study::record::{IMPORTED, all_progress, store, timeline};
use crate::study::store::{LANGUAGE, set, setting};
use crate::study::{Goal, History, MockState, Record, date_of, mistakes, mock, now};

/// The ids that the other side's problems have here, where that is another.
pub type Renames = BTreeMap<String, String>;

/// Writes a file that holds the other side's version, from a name and a text, and says where.
type SetAside<'a> = &'a dyn Fn(&str, &str) -> Result<String>;

/// How much was added.
#[derive(Default, Serialize)]
pub struct Merged {
    pub attempts: usize,
    pub problem_notes: usize,
    pub marks: usize,
    pub plans: usize,
    /// A sentence for each thing that the two sides have differently.
    pub differences: Vec<String>,
}

struct Merge<'a> {
    db: &'a Connection,
    renames: &'a Renames,
    set_aside: SetAside<'a>,
    unmatched: Attempts,
    /// How many attempts each problem has gained.
    added: HashMap<String, usize>,
    others: Record,
    merged: Merged,
}

impl History {
    /// `check` can stop it, with nothing changed.
    pub fn import(
        &self,
        export: &Path,
        renames: &Renames,
        set_aside: SetAside,
        check: &dyn Fn() -> Result<()>,
    ) -> Result<Merged> {
        self.transact(TransactionBehavior::Immediate, |db| {
            let (timeline, unmatched) = (timeline(db)?, Attempts::of(db)?);
            let mut own = all_progress(db, &timeline)?;
            let (added, others, merged) = Default::default();
            let mut merge = Merge { db, renames, set_aside, unmatched, added, others, merged };
            read(export, &mut |entry| check().and_then(|()| merge.take(entry)))?;

            merge.compare_progress(&own)?;
            let Merge { unmatched, added, others, merged, .. } = merge;
            for (problem, other) in others {
                let added = added.get(&problem).copied().unwrap_or_default();
                let difference = Difference { added, has_own: unmatched.has_any_of(&problem) };
                let before = own.remove(&problem).unwrap_or_default();
                let after = before.merged(&other, &difference, &timeline);
                if after != before || merged.attempts > 0 {
                    store(db, &problem, &after)?;
                }
            }
            if merged.attempts > 0 {
                // From here on, the order of the earlier attempts can correct no clock.
                own.iter().try_for_each(|(problem, progress)| store(db, problem, progress))?;
                let last: i64 =
                    db.query_row("SELECT max(id) FROM attempts", [], |row| row.get(0))?;
                set(db, IMPORTED, &last)?;
            }
            Ok(merged)
        })
    }
}

impl Merge<'_> {
    fn id(&self, problem: String) -> String {
        self.renames.get(&problem).cloned().unwrap_or(problem)
    }

    fn take(&mut self, entry: Entry) -> Result<()> {
        let db = self.db;
        match entry {
            Entry::Attempt(row) => self.attempt(Row { problem: self.id(row.problem), ..row })?,
            Entry::Progress { problem, state } => drop(self.others.insert(self.id(problem), state)),
            Entry::Note { problem, note } => self.note(&self.id(problem), &note)?,
            Entry::Mistake { problem, sitting, mistake } => {
                mistakes::insert(db, "INSERT OR IGNORE", &self.id(problem), sitting, &mistake)?;
            }
            Entry::Language(language) if setting::<Language>(db, LANGUAGE)?.is_none() => {
                set(db, LANGUAGE, &language)?;
            }
            Entry::Plan(other) => self.plan(other)?,
            Entry::Mock(state) => {
                let state = MockState { problem: self.id(state.problem), ..state };
                if setting::<MockState>(db, &mock::key(&state.problem))?.is_none() {
                    set(db, &mock::key(&state.problem), &state)?;
                }
            }
            Entry::Language(_) | Entry::File(_) => {}
        }
        Ok(())
    }

    fn attempt(&mut self, row: Row) -> Result<()> {
        if self.unmatched.take(&row) {
            return Ok(());
        }
        let Row {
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
        } = row;
        self.db.execute(
            &format!("INSERT INTO attempts ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
            params![
                at, problem, language, file, command, verdict, passed, total, time_ns, hints,
                source
            ],
        )?;
        *self.added.entry(problem).or_default() += 1;
        self.merged.attempts += 1;
        Ok(())
    }

    fn note(&mut self, problem: &str, other: &str) -> Result<()> {
        let own = note(self.db, problem)?.unwrap_or_default();
        let lacking = |whole: &str, part: &str| {
            let lines = HashSet::<&str>::from_iter(whole.lines());
            Vec::from_iter(part.lines().filter(|line| !line.is_empty() && !lines.contains(line)))
                .join("\n")
        };
        let new = lacking(&own, other);
        if new.is_empty() {
            return Ok(());
        }
        self.merged.problem_notes += 1;
        if lacking(other, &own).is_empty() {
            return Ok(set_note(self.db, problem, other)?);
        }
        let said = format!("The notes on {} differ. It now has both.", one_line(problem));
        self.merged.differences.push(said);
        Ok(set_note(self.db, problem, &format!("{own}\n\n{new}"))?)
    }

    /// This side's stays, unless its day is past.
    fn plan(&mut self, mut other: Goal) -> Result<()> {
        other.scope.listed.iter_mut().flatten().for_each(|id| *id = self.id(id.clone()));
        let (own, today) = (goal(self.db, other.pack.as_deref())?, date_of(now()));
        let loser = match own {
            Some(own) if Goal { since: other.since, ..own.clone() } == other => return Ok(()),
            Some(own) if own.until >= today || other.until < today => Some(other),
            own => {
                set_goal(self.db, other.pack.as_deref(), Some(&other))?;
                self.merged.plans += 1;
                own
            }
        };
        let Some(Goal { until, minutes_a_day, scope, .. }) = loser else { return Ok(()) };
        let list = one_line(scope.list.as_deref().unwrap_or("all"));
        let terms = format!("until {until}, {minutes_a_day} minutes a day, of the list {list}");
        let lines = scope.listed.into_iter().flatten().chain(scope.lacking);
        let text = format!("# A plan {terms}\n{}", String::from_iter(lines.map(|id| id + "\n")));
        let path = (self.set_aside)("plan.txt", &text)?;
        self.merged.differences.push(format!("The plans differ. The one {terms}, is in {path}."));
        Ok(())
    }

    /// Counts the new marks, and says which marks and ratings give way.
    fn compare_progress(&mut self, own: &Record) -> Result<()> {
        let mut lists = BTreeMap::<_, Vec<&str>>::new();
        for (problem, other) in &self.others {
            let own = own.get(problem).cloned().unwrap_or_default();
            match (own.mark, other.mark) {
                (None, Some(_)) => self.merged.marks += 1,
                (Some(own), Some(mark)) if own != mark => {
                    lists.entry(mark.word()).or_default().push(problem)
                }
                _ => {}
            }
            if let Some((here, there)) = own.sitting.overruled.zip(other.sitting.overruled)
                && here != there
                && own.last_at == other.last_at
            {
                let [here, there] = [here, there].map(|it| format!("{it:?}").to_lowercase());
                let id = one_line(problem);
                let said = format!("You rated {id} {there} there. It stays {here}.");
                self.merged.differences.push(said);
            }
        }
        for (word, ids) in lists {
            let path = (self.set_aside)(&format!("{word}.txt"), &(ids.join("\n") + "\n"))?;
            let named = if ids.len() > 5 { count(ids.len(), "problem") } else { with_commas(ids) };
            self.merged.differences.push(format!(
                "The marks differ: {} had \"{word}\" there. Yours stay, and that list is in {path}.",
                one_line(&named)
            ));
        }
        Ok(())
    }
}
