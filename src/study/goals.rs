//! The goal of each pack's plan, which is all of a plan that is stored.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::{Days, NaiveDate};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::store::{set, setting};
use super::{History, date_of};
use crate::model::files::shown;
use crate::model::text::letters_of;
use crate::problem::Problem;

/// The key of the main plan. A history may hold another pack's plan there, from when it had only one.
const MAIN: &str = "plan";
const USUAL_MINUTES: u32 = 90;
pub(super) const MINUTES_A_DAY: RangeInclusive<u32> = 10..=1440;
pub(super) const MAX_DAYS: i64 = 366;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    /// The last day.
    pub until: NaiveDate,
    /// The day on which that was set.
    #[serde(default)]
    pub since: Option<NaiveDate>,
    #[serde(flatten)]
    pub scope: Scope,
    pub minutes_a_day: u32,
    /// The folder that `--pack` named.
    pub pack: Option<PathBuf>,
}

/// Where new problems come from. With no list, all will do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scope {
    /// The name of one of the pack's lists, or of the learner's file.
    pub list: Option<String>,
    /// The ids in that file.
    pub listed: Option<Vec<String>>,
    /// The problems in it that the pack lacked.
    pub lacking: Vec<String>,
}

impl Scope {
    pub fn holds(&self, problem: &Problem) -> bool {
        match (&self.listed, &self.list) {
            (Some(ids), _) => ids.contains(&problem.id),
            (None, Some(list)) => problem.lists.iter().any(|it| letters_of(it) == letters_of(list)),
            (None, None) => true,
        }
    }
}

/// The parts of a goal that the learner has named.
#[derive(Default, PartialEq)]
pub struct GoalChange {
    pub until: Option<NaiveDate>,
    pub scope: Option<Scope>,
    pub minutes_a_day: Option<u32>,
}

impl GoalChange {
    /// What is not named stays as it is in `stored`.
    pub fn applied_to(self, stored: Option<Goal>, pack: Option<PathBuf>, now: i64) -> Result<Goal> {
        let today = date_of(now);
        let (since, scope, minutes_a_day) = (Some(today), Scope::default(), USUAL_MINUTES);
        let fresh = |until| Goal { until, since, scope, minutes_a_day, pack };
        let goal = (stored.or(self.until.map(fresh)))
            .context("there is no plan yet; make one with `kata plan --until YYYY-MM-DD`")?;
        let until = self.until.unwrap_or(goal.until);
        ensure!(until >= today, "{until} is past; give a day from {today} on with --until");
        ensure!(
            (until - today).num_days() <= MAX_DAYS,
            "{until} is over a year away; give a nearer day with --until"
        );
        let minutes_a_day = self.minutes_a_day.unwrap_or(goal.minutes_a_day);
        ensure!(MINUTES_A_DAY.contains(&minutes_a_day), "give from 10 to 1440 minutes a day");
        Ok(Goal {
            until,
            since: if until == goal.until { goal.since } else { since },
            scope: self.scope.unwrap_or(goal.scope),
            minutes_a_day,
            pack: goal.pack,
        })
    }
}

impl Goal {
    /// From this day on there are mocks and reviews: a day for each week of the plan, up to five.
    pub(super) fn rehearsal(&self, today: NaiveDate) -> NaiveDate {
        let days = (self.until - self.since.unwrap_or(today)).num_days() + 1;
        let last = ((days + 3) / 7).clamp(0, 5) as u64;
        self.until + Days::new(1) - Days::new(last)
    }
}

fn key(pack: Option<&Path>) -> String {
    pack.map_or(MAIN.into(), |folder| format!("{MAIN} {}", shown(folder)))
}

impl History {
    /// `pack` is the folder that `--pack` named.
    pub fn goal(&self, pack: Option<&Path>) -> Result<Option<Goal>> {
        self.query(|db| goal(db, pack))
    }

    /// `None` forgets it. The plans of other packs stay.
    pub fn set_goal(&self, pack: Option<&Path>, goal: Option<&Goal>) -> Result<()> {
        self.change(|db| set_goal(db, pack, goal))
    }
}

pub(super) fn goal(db: &Connection, pack: Option<&Path>) -> rusqlite::Result<Option<Goal>> {
    let stored: [Option<Goal>; 2] = [setting(db, MAIN)?, setting(db, &key(pack))?];
    Ok(stored.into_iter().flatten().find(|goal| goal.pack.as_deref() == pack))
}

pub(super) fn set_goal(
    db: &Connection,
    pack: Option<&Path>,
    goal: Option<&Goal>,
) -> rusqlite::Result<()> {
    let forget = |key: &str| db.execute("DELETE FROM settings WHERE key = ?", [key]).map(drop);
    if let Some(other) = setting::<Goal>(db, MAIN)?.filter(|goal| goal.pack.is_some()) {
        set(db, &key(other.pack.as_deref()), &other)?;
        forget(MAIN)?;
    }
    goal.map_or_else(|| forget(&key(pack)), |goal| set(db, &key(pack), goal))
}
