//! The days until an interview. They are laid out afresh from the history each time, so a missed
//! day moves the rest.

use std::collections::BTreeSet;

use serde::Serialize;

use super::allowance::{Allowance, usual_minutes};
use super::days::{Days, Setting};
use super::priorities::{HIGHEST, Priorities};
use super::{Day, Goal, Progress, Record, date_of};
use crate::problem::Problem;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plan {
    #[serde(flatten)]
    pub goal: Goal,
    /// From today.
    pub days: Vec<Day>,
    /// The most important first.
    pub left_out: Vec<String>,
    /// Reviews that are due by the last day, and found no room.
    pub reviews_left: Vec<String>,
    /// How many of its problems are marked as known or skipped.
    pub put_aside: usize,
    /// Those that it leans towards.
    pub weak_topics: Vec<String>,
    /// What today's solved problems and mocks have taken.
    pub minutes_done: u32,
    /// The learner's time for a new problem, in percent of the usual one.
    pub time_percent: u32,
}

impl Goal {
    /// `problems` are in learning order.
    pub fn plan(&self, problems: &[Problem], record: &Record, now: i64) -> Plan {
        let (priorities, allowance) =
            (&Priorities::new(problems, record, now), Allowance::of(problems, record));
        let setting = Setting { goal: self, problems, record, priorities, allowance, now };
        let is_starred = |it: &Problem| record.get(&it.id).is_some_and(Progress::is_starred);
        let wanted =
            Vec::from_iter(problems.iter().filter(|it| self.scope.holds(it) || is_starred(it)));
        let all = priorities.ranked(&wanted);
        let fits_a_day = |(_, it): &(i32, &Problem)| usual_minutes(it)[0] <= self.minutes_a_day;
        let ranked = Vec::from_iter(all.iter().copied().filter(fits_a_day));

        let steps = steps(&ranked);
        let fill = |&(count, floor): &(usize, i32)| Days::fill(&setting, &ranked, count, floor);
        let Days { days, tried, .. } =
            fill(&steps[steps[1..].partition_point(|step| fill(step).waiting.is_empty())]);

        let planned =
            BTreeSet::from_iter(days.iter().flat_map(|day| &day.problems).map(|it| &it.problem));
        let left_out = all.iter().map(|(_, it)| &it.id).filter(|id| !planned.contains(id));
        let waiting = tried.iter().filter(|(_, progress)| date_of(progress.due) <= self.until);
        let is_put_aside = |it: &&&Problem| record.get(&it.id).is_some_and(Progress::is_put_aside);
        Plan {
            goal: self.clone(),
            left_out: left_out.cloned().collect(),
            reviews_left: waiting.map(|(problem, _)| problem.id.clone()).collect(),
            days,
            put_aside: wanted.iter().filter(is_put_aside).count(),
            weak_topics: priorities.weak_topics(),
            minutes_done: setting.minutes_done(),
            time_percent: allowance.percent(),
        }
    }
}

/// Ever more work, from none to all: how many new problems, and the priority that a review must pass.
fn steps(ranked: &[(i32, &Problem)]) -> Vec<(usize, i32)> {
    let above = |floor: i32| ranked.partition_point(|(priority, _)| *priority > floor);
    let at = |floor: i32| (above(floor)..=above(floor - 1)).map(move |count| (count, floor));
    (0..=HIGHEST).rev().flat_map(at).collect()
}
