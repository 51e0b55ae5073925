//! Lays out the days until an interview. Each pack has a plan of its own.

use std::path::{Path, PathBuf};

use anyhow::Result;
use chrono::NaiveDate;
use serde::Serialize;

use super::steps::run::perform;
use super::steps::selection::list_called;
use super::{Context, Outcome};
use crate::model::output::real_path;
use crate::problem::Problem;
use crate::study::{GoalChange, History, Plan, now};

/// What is not named stays as it is.
#[derive(Default)]
pub struct PlanChange {
    pub pack: Option<PathBuf>,
    pub until: Option<NaiveDate>,
    /// A list's name, or `all`.
    pub list: Option<String>,
    pub minutes_a_day: Option<u32>,
}

#[derive(Serialize)]
pub struct Planned {
    pub plan: Option<Plan>,
}

pub fn plan(request: &PlanChange, context: &Context) -> Outcome<Planned> {
    perform(context, |run| {
        let (problems, now) = (run.pack(request.pack.as_deref())?.outlines()?, now());
        let list = request.list.as_ref().map(|name| list_or_all(name, &problems)).transpose()?;
        let change =
            GoalChange { until: request.until, list, minutes_a_day: request.minutes_a_day };
        let is_changed = change != GoalChange::default();
        let folder = request.pack.as_deref().map(real_path);
        let stored = History::read(run.home)?.goal(folder.as_deref())?;
        let goal = change.applied_to(stored, folder, now)?;
        if is_changed {
            run.change_history(|history| history.set_goal(goal.pack.as_deref(), Some(&goal)))?;
        }
        Ok(Planned { plan: Some(goal.plan(&problems, &run.record()?, now)) })
    })
}

pub fn clear_plan(pack: Option<&Path>, context: &Context) -> Outcome<Planned> {
    perform(context, |run| {
        run.change_history(|history| history.set_goal(pack.map(real_path).as_deref(), None))?;
        run.note("there is no plan now");
        Ok(Planned { plan: None })
    })
}

/// A pack's own list may be called `all`.
fn list_or_all(name: &str, problems: &[Problem]) -> Result<Option<String>> {
    match list_called(name, problems) {
        Err(_) if name.eq_ignore_ascii_case("all") => Ok(None),
        list => list.cloned().map(Some),
    }
}
