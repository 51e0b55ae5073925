//! What went wrong in each sitting, to be shown after a later one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::History;
use super::mistake_kinds::{KINDS, OFF_BY_ONE, TOO_SLOW, is_off_by_one, kind_of};
use super::notes::note;
use super::record::stored;
use super::store::{from_json, to_json};
use crate::coach::why::Explanation;
use crate::model::Verdict;
use crate::model::text::shorten;
use crate::runner::SolutionResult;

/// How many a learner can take in after a review.
const SHOWN: usize = 3;
const LONGEST_TEXT: usize = 400;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    pub at: i64,
    pub kind: String,
    pub verdict: Verdict,
    /// As the website writes it. Empty for a solution that was only slower.
    pub input: String,
    /// How the answer differed, or how it crashed.
    pub message: String,
    pub diagnosis: Option<String>,
    /// The faulty line, and its text.
    pub line: Option<usize>,
    pub code: Option<String>,
    /// The diagnosis is that of `why`.
    pub explained: bool,
}

/// What would have given a review away.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LookBack {
    pub note: Option<String>,
    /// From earlier sittings, the latest first.
    pub mistakes: Vec<Mistake>,
}

/// A kind of mistake that was made in several problems.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recurring {
    pub kind: &'static str,
    pub title: &'static str,
    pub advice: &'static str,
    pub problems: Vec<String>,
}

fn line_of(source: &str, line: usize) -> Option<&str> {
    source.lines().nth(line.checked_sub(1)?)
}

impl Mistake {
    /// A file that does not compile is still being typed, and has none.
    pub(super) fn of(result: &SolutionResult, source: &str, at: i64) -> Option<Self> {
        let case = result.smaller_failure.as_ref().or(result.first_failure())?;
        let mistake = Self {
            at,
            kind: kind_of(result, case).into(),
            verdict: case.verdict,
            input: shorten(&case.input, LONGEST_TEXT),
            message: shorten(case.message.lines().next().unwrap_or_default(), LONGEST_TEXT),
            diagnosis: result.diagnoses.first().map(|it| shorten(&it.message, LONGEST_TEXT)),
            line: None,
            code: None,
            explained: false,
        };
        (result.verdict != Verdict::CompileError).then(|| mistake.on_line(case.line, source))
    }

    /// With what `why` has found, if that is help.
    pub fn explained(result: &SolutionResult, source: &str, found: &Explanation) -> Option<Self> {
        let mut mistake = Self { explained: true, ..Self::of(result, source, super::now())? };
        let Some(fault) = &found.fault else {
            mistake.diagnosis = Some(found.known_mistake.as_ref()?.message.clone());
            return Some(mistake);
        };
        if let ([line], Some(fixed)) = (&fault.lines[..], &fault.fixed_source)
            && let Some((before, after)) = line_of(source, *line).zip(line_of(fixed, *line))
            && is_off_by_one(before, after)
        {
            mistake.kind = OFF_BY_ONE.into();
        }
        mistake.diagnosis = Some(fault.message.clone());
        Some(mistake.on_line(fault.lines.first().copied(), source))
    }

    pub(super) fn slower(at: i64) -> Self {
        Self {
            at,
            kind: TOO_SLOW.into(),
            verdict: Verdict::Accepted,
            input: String::new(),
            message: "slower than an interviewer expects".into(),
            diagnosis: None,
            line: None,
            code: None,
            explained: false,
        }
    }

    fn on_line(self, line: Option<usize>, source: &str) -> Self {
        let code = line.and_then(|line| line_of(source, line));
        Self { line, code: code.map(|code| shorten(code.trim(), LONGEST_TEXT)), ..self }
    }
}

impl History {
    pub fn keep_mistake(&self, problem: &str, mistake: &Mistake) -> Result<()> {
        self.change(|db| keep(db, problem, mistake))
    }

    /// For when the present sitting is over. `None` if there is nothing to tell.
    pub fn look_back(&self, problem: &str) -> Result<Option<LookBack>> {
        self.query(|db| {
            let (present, now) = (stored(db, problem)?.sitting, super::now());
            let mut rows = db.prepare("SELECT sitting, mistake FROM mistakes WHERE problem = ?")?;
            let rows = rows.query_map([problem], |row| Ok((row.get(0)?, from_json(row, 1)?)))?;
            let mut all: Vec<(i64, Mistake)> = rows.collect::<Result<_, _>>()?;
            all.retain(|(sitting, _)| !(present.holds(now) && present.holds(*sitting)));
            all.sort_by_key(|(sitting, it)| Reverse((*sitting, it.explained, it.at)));
            let mut inputs = BTreeSet::new();
            let all = all.into_iter().map(|(_, mistake)| mistake);
            let mistakes = all.filter(|it| inputs.insert(it.input.clone())).take(SHOWN).collect();
            let back = LookBack { note: note(db, problem)?, mistakes };
            Ok((back.note.is_some() || !back.mistakes.is_empty()).then_some(back))
        })
    }

    /// The commonest first.
    pub fn recurring_mistakes(&self) -> Result<Vec<Recurring>> {
        let made: Vec<(String, String)> = self.query(|db| {
            let mut pairs = db.prepare("SELECT DISTINCT problem, kind FROM mistakes ORDER BY 1")?;
            pairs.query_map([], |row| row.try_into())?.collect()
        })?;
        let mut recurring = Vec::from_iter(KINDS.iter().map(|kind| Recurring {
            kind: kind.id,
            title: kind.title,
            advice: kind.advice,
            problems: made.iter().filter(|it| it.1 == kind.id).map(|it| it.0.clone()).collect(),
        }));
        recurring.retain(|it| it.problems.len() > 1);
        recurring.sort_by_key(|it| Reverse(it.problems.len()));
        Ok(recurring)
    }
}

/// In place of the sitting's earlier one of that kind, since `watch` sees every save.
pub(super) fn keep(db: &Connection, problem: &str, mistake: &Mistake) -> rusqlite::Result<()> {
    let present = stored(db, problem)?.sitting;
    let sitting = if present.holds(mistake.at) { present.began } else { mistake.at };
    insert(db, "REPLACE", problem, sitting, mistake).map(drop)
}

/// `verb` says what becomes of one that is there.
pub(super) fn insert(
    db: &Connection,
    verb: &str,
    problem: &str,
    sitting: i64,
    mistake: &Mistake,
) -> rusqlite::Result<usize> {
    let row = params![problem, sitting, mistake.kind, mistake.explained, to_json(mistake)?];
    db.execute(&format!("{verb} INTO mistakes VALUES (?, ?, ?, ?, ?)"), row)
}
