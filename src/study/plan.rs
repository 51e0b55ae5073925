//! The days until an interview. Only the goal is stored: the days are laid out afresh from the
//! history each time, so a missed day moves the rest.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::calendar::{DAY, date_of};
use super::{Progress, Record};
use crate::problem::Problem;

/// The list that is kept first when there is no time for all.
const CORE_LIST: &str = "blind75";
const USUAL_MINUTES: u32 = 90;
const MAX_DAYS: i64 = 366;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Goal {
    /// The last day.
    pub until: NaiveDate,
    pub list: Option<String>,
    pub minutes_a_day: u32,
    /// The folder that `--pack` named.
    pub pack: Option<PathBuf>,
}

/// The parts of a goal that the learner has named.
#[derive(Default, PartialEq)]
pub struct GoalChange {
    pub until: Option<NaiveDate>,
    /// `Some(None)` for all problems.
    pub list: Option<Option<String>>,
    pub minutes_a_day: Option<u32>,
}

impl GoalChange {
    /// What is not named stays as it is in `stored`.
    pub fn applied_to(self, stored: Option<Goal>, pack: Option<PathBuf>, now: i64) -> Result<Goal> {
        let fresh = |until| Goal { until, list: None, minutes_a_day: USUAL_MINUTES, pack };
        let goal = (stored.or(self.until.map(fresh)))
            .context("there is no plan yet; make one with `kata plan --until YYYY-MM-DD`")?;
        let (today, until) = (date_of(now), self.until.unwrap_or(goal.until));
        ensure!(until >= today, "{until} is past; give a day from {today} on with --until");
        ensure!(
            (until - today).num_days() <= MAX_DAYS,
            "{until} is over a year away; give a nearer day with --until"
        );
        let minutes_a_day = self.minutes_a_day.unwrap_or(goal.minutes_a_day);
        Ok(Goal { until, list: self.list.unwrap_or(goal.list), minutes_a_day, pack: goal.pack })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    New,
    Review,
}

#[derive(Clone, Debug, Serialize)]
pub struct Item {
    pub problem: String,
    pub kind: Kind,
    pub minutes: u32,
    /// It comes back for a solution that was slower than expected.
    pub slower: bool,
}

#[derive(Debug, Serialize)]
pub struct Day {
    pub date: NaiveDate,
    /// What is still to do.
    pub problems: Vec<Item>,
}

#[derive(Debug, Serialize)]
pub struct Plan {
    #[serde(flatten)]
    pub goal: Goal,
    /// From today.
    pub days: Vec<Day>,
    pub left_out: Vec<String>,
    /// Reviews that are due by the last day, and found no room.
    pub reviews_left: Vec<String>,
    /// What today's solved problems are reckoned to have taken.
    pub minutes_done: u32,
}

impl Goal {
    /// `problems` are in learning order.
    pub fn plan(&self, problems: &[Problem], record: &Record, now: i64) -> Plan {
        let is_tried = |it: &Problem| record.get(&it.id).is_some_and(Progress::is_tried);
        let wanted = Vec::from_iter(
            problems
                .iter()
                .filter(|it| self.list.as_ref().is_none_or(|list| it.lists.contains(list))),
        );
        let mut ranked = by_priority(&wanted, is_tried);
        ranked.retain(|it| self.minutes(it, Kind::New) <= self.minutes_a_day);
        let with_first = |count: usize| {
            let is_kept =
                |it: &&Problem| ranked[..count].iter().any(|kept| std::ptr::eq(*kept, *it));
            self.lay_out(problems, wanted.iter().copied().filter(is_kept).collect(), record, now)
        };
        let counts = Vec::from_iter(1..=ranked.len());
        let count = counts.partition_point(|&count| with_first(count).left_out.is_empty());
        let mut plan = with_first(count);
        let is_planned = |it: &Problem| {
            plan.days.iter().flat_map(|day| &day.problems).any(|item| item.problem == it.id)
        };
        let left_out = wanted.iter().filter(|it| !is_tried(it) && !is_planned(it));
        plan.left_out = left_out.map(|it| it.id.clone()).collect();
        plan
    }

    /// A review is never longer than a day, so that none waits for ever.
    fn minutes(&self, problem: &Problem, kind: Kind) -> u32 {
        let [new, review] = match problem.difficulty.as_deref() {
            Some("easy") => [20, 10],
            Some("hard") => [45, 20],
            _ => [30, 15],
        };
        if kind == Kind::New { new } else { review.min(self.minutes_a_day) }
    }

    /// Each day has the reviews that are due, the oldest first, and then as many of `new` as fit.
    fn lay_out<'a>(
        &self,
        problems: &'a [Problem],
        mut new: VecDeque<&'a Problem>,
        record: &Record,
        now: i64,
    ) -> Plan {
        let known = problems.iter().filter_map(|it| Some((it, record.get(&it.id)?.clone())));
        let mut tried = Vec::from_iter(known.filter(|(_, progress)| progress.is_tried()));
        let today = date_of(now);
        let done =
            tried.iter().filter(|(_, it)| it.sitting.solved && date_of(it.sitting.began) == today);
        let kind_of = |it: &Progress| if it.is_first_sitting() { Kind::New } else { Kind::Review };
        let minutes_done = done.map(|(problem, it)| self.minutes(problem, kind_of(it))).sum();
        let mut days = Vec::new();
        for (number, date) in today.iter_days().take_while(|date| *date <= self.until).enumerate() {
            let at = now + number as i64 * DAY;
            let mut left =
                self.minutes_a_day.saturating_sub(if number == 0 { minutes_done } else { 0 });
            let mut day = Day { date, problems: Vec::new() };
            let mut take = |problem: &'a Problem, kind, slower| {
                let minutes = self.minutes(problem, kind).min(self.minutes_a_day);
                let Some(rest) = left.checked_sub(minutes) else { return false };
                left = rest;
                day.problems.push(Item { problem: problem.id.clone(), kind, minutes, slower });
                true
            };
            tried.sort_by_key(|(_, progress)| progress.due);
            for (problem, progress) in
                tried.iter_mut().take_while(|(_, it)| date_of(it.due) <= date)
            {
                let kind = if progress.ever_solved { Kind::Review } else { Kind::New };
                if take(problem, kind, progress.is_slower) {
                    *progress = progress.after_a_good_sitting(at);
                }
            }
            while let Some(&problem) = new.front().filter(|it| take(it, Kind::New, false)) {
                tried.push((problem, Progress::default().after_a_good_sitting(at)));
                new.pop_front();
            }
            days.push(day);
        }
        let waiting = tried.iter().filter(|(_, progress)| date_of(progress.due) <= self.until);
        let reviews_left = waiting.map(|(problem, _)| problem.id.clone()).collect();
        let left_out = new.into_iter().map(|it| it.id.clone()).collect();
        Plan { goal: self.clone(), days, left_out, reviews_left, minutes_done }
    }
}

/// The untried ones: one of each topic not yet begun, then the core list, then the rest, with the
/// topics taking turns. What a topic has behind it counts, so that the choice holds from day to day.
fn by_priority<'a>(
    wanted: &[&'a Problem],
    is_tried: impl Fn(&Problem) -> bool,
) -> Vec<&'a Problem> {
    let is_extra = |it: &Problem| !it.lists.iter().any(|list| list == CORE_LIST);
    let mut ordered = wanted.to_vec();
    ordered.sort_by_key(|it| (!is_tried(it), is_extra(it)));
    let mut turns = BTreeMap::new();
    let mut ranked = Vec::from_iter(ordered.into_iter().map(|problem| {
        let turn = turns.entry(&problem.topic).or_insert(0);
        *turn += 1;
        ((*turn > 1, is_extra(problem) && *turn > 1, *turn), problem)
    }));
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, problem)| problem).filter(|it| !is_tried(it)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::catalogue::Pack;
    use crate::model::random::Random;

    /// In June, far from any change of the clocks.
    const START: i64 = 1_812_200_000;

    fn goal(days: i64, minutes_a_day: u32) -> Goal {
        Goal { until: date_of(START + (days - 1) * DAY), list: None, minutes_a_day, pack: None }
    }

    fn catalogue() -> Vec<Problem> {
        Pack::BuiltIn.outlines().unwrap()
    }

    fn items(plan: &Plan) -> impl Iterator<Item = &Item> {
        plan.days.iter().flat_map(|day| &day.problems)
    }

    #[test]
    fn four_weeks_with_missed_days_overfill_no_day_and_lose_no_review() {
        let problems = catalogue();
        for (seed, minutes) in [(1, 45), (2, 90), (3, 180)] {
            let (goal, mut record, mut random) =
                (goal(28, minutes), Record::new(), Random::new(seed));
            let mut reviews = 0;
            for day in 0..28 {
                let now = START + day * DAY;
                let plan = goal.plan(&problems, &record, now);
                assert_eq!(plan.days.len() as i64, 28 - day);
                for planned in &plan.days {
                    assert!(planned.problems.iter().map(|it| it.minutes).sum::<u32>() <= minutes);
                }
                for (id, progress) in record.iter().filter(|(_, it)| date_of(it.due) <= goal.until)
                {
                    let has_it = |day: &&Day| day.problems.iter().any(|it| it.problem == *id);
                    match plan.days.iter().find(has_it) {
                        Some(day) => assert!(day.date >= date_of(progress.due), "{id} is early"),
                        None => assert!(plan.reviews_left.contains(id), "{id} is lost"),
                    }
                }
                let planned = BTreeSet::from_iter(items(&plan).map(|it| it.problem.clone()));
                let untried = problems.iter().filter(|it| !record.contains_key(&it.id));
                assert!(
                    untried
                        .clone()
                        .all(|it| planned.contains(&*it.id) != plan.left_out.contains(&it.id))
                );
                if matches!(day, 3 | 10..=13 | 20) {
                    continue;
                }
                // As `next` leads a learner, planning again after each problem.
                let mut spent = 0;
                while let Some(item) = goal.plan(&problems, &record, now).days[0].problems.first() {
                    let progress = record.entry(item.problem.to_owned()).or_default();
                    progress.hints = usize::from(random.one_in(4));
                    progress.sit(now, random.one_in(2), true);
                    progress.sit(now, true, true);
                    spent += item.minutes;
                    reviews += usize::from(item.kind == Kind::Review);
                    assert!(spent <= minutes, "day {day}");
                }
                assert!(spent > 0 || day > 20, "day {day} is idle");
            }
            assert!(reviews >= 10 && record.len() >= 10, "{reviews} reviews of {}", record.len());
        }
    }

    #[test]
    fn a_short_plan_keeps_every_topic_and_prefers_the_core_list() {
        let (problems, goal) = (catalogue(), goal(28, 90));
        let plan = goal.plan(&problems, &Record::new(), START);
        let new = Vec::from_iter(
            items(&plan).filter(|it| it.kind == Kind::New).map(|it| it.problem.clone()),
        );
        let kept = Vec::from_iter(problems.iter().filter(|it| new.contains(&it.id)));
        assert_eq!(Vec::from_iter(kept.iter().map(|it| &*it.id)), new, "in learning order");
        assert_eq!(BTreeSet::from_iter(kept.iter().map(|it| &it.topic)).len(), 18);
        assert!(kept.iter().all(|it| it.lists.contains(&CORE_LIST.into())));
        assert_eq!(kept.len() + plan.left_out.len(), problems.len());
        assert_eq!(self::goal(200, 180).plan(&problems, &Record::new(), START).left_out, [""; 0]);
    }
}
