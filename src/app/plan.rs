//! Lays out the days until an interview. Each pack has a plan of its own.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::Serialize;

use super::steps::run::perform;
use super::steps::selection::{caught_up, scope};
use super::{Context, Outcome};
use crate::model::output::real_path;
use crate::study::{Goal, GoalChange, History, Plan, now};

/// What is not named stays as it is.
#[derive(Default)]
pub struct PlanChange {
    pub pack: Option<PathBuf>,
    pub until: Option<NaiveDate>,
    /// A list's name, `all`, or the learner's own file.
    pub list: Option<String>,
    pub minutes_a_day: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Planned {
    pub plan: Option<Plan>,
}

pub fn plan(request: &PlanChange, context: &Context) -> Outcome<Planned> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let (problems, now) = (pack.outlines()?, now());
        let scope =
            request.list.as_ref().map(|name| scope(run, &pack, name, &problems)).transpose()?;
        let change =
            GoalChange { until: request.until, scope, minutes_a_day: request.minutes_a_day };
        let is_changed = change != GoalChange::default();
        let folder = request.pack.as_deref().map(real_path);
        let stored = History::read(run.home)?.goal(folder.as_deref())?;
        let goal = change.applied_to(stored, folder, now)?;
        if is_changed {
            run.change_history(|history| history.set_goal(goal.pack.as_deref(), Some(&goal)))?;
        }
        let goal = Goal { scope: caught_up(goal.scope, &pack), ..goal };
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
