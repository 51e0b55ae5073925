//! Fills the days of a plan, once it is settled what they must hold.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::Serialize;

use super::allowance::Allowance;
use super::calendar::{DAY, date_of};
use super::priorities::{CENTRAL, Priorities, is_easy, went_well};
use super::{Goal, Progress, Record};
use crate::problem::Problem;

pub const MOCK_MINUTES: u32 = 45;
const SHORTEST_MOCK: u32 = 30;
/// In the last days, a problem may come back before it is due, if it has rested this long. Before
/// them, a review is followed by twice this rest, so that a hard problem cannot fill the plan.
const REST: i64 = 2 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Kind {
    New,
    Review,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub problem: String,
    pub kind: Kind,
    pub minutes: u32,
    /// It comes back for a solution that was slower than expected.
    pub slower: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Day {
    pub date: NaiveDate,
    /// The length of the mock interview that it starts with, if that is still to do.
    pub mock_minutes: Option<u32>,
    /// What is still to do.
    pub problems: Vec<Item>,
}

/// What is the same in every attempt to fill the days.
pub struct Setting<'a> {
    pub goal: &'a Goal,
    pub problems: &'a [Problem],
    pub record: &'a Record,
    pub priorities: &'a Priorities<'a>,
    pub allowance: Allowance,
    pub now: i64,
}

pub struct Days<'a> {
    setting: &'a Setting<'a>,
    /// A review that is worth more than this goes ahead of new problems.
    floor: i32,
    /// The new problems that must be done, and have no day yet.
    pub waiting: Vec<&'a Problem>,
    /// Those that there is no time for, by priority.
    spare: &'a [(i32, &'a Problem)],
    /// As they will stand, if each sitting is rated good.
    pub tried: Vec<(&'a Problem, Progress)>,
    pub days: Vec<Day>,
    /// Of the day that is being filled: its time of day, and its free minutes.
    at: i64,
    left: u32,
}

impl Setting<'_> {
    /// Never longer than a day, so that nothing waits for ever.
    fn minutes(&self, problem: &Problem, is_review: bool) -> u32 {
        self.allowance.minutes(problem, is_review).min(self.goal.minutes_a_day)
    }

    fn mock_minutes(&self) -> u32 {
        MOCK_MINUTES.min(self.goal.minutes_a_day)
    }

    fn is_today(&self, at: i64) -> bool {
        date_of(at) == date_of(self.now)
    }

    fn with_progress(&self) -> impl Iterator<Item = (&Problem, &Progress)> {
        self.problems.iter().filter_map(|it| Some((it, self.record.get(&it.id)?)))
    }

    fn solved_today(&self) -> impl Iterator<Item = (&Problem, &Progress)> {
        self.with_progress().filter(|(_, it)| it.sitting.solved && self.is_today(it.sitting.began))
    }

    fn was_mocked_today(&self, progress: &Progress) -> bool {
        progress.mocked_at.is_some_and(|at| self.is_today(at))
    }

    /// As they were timed, or else as they were planned.
    pub fn minutes_done(&self) -> u32 {
        let mocks = self.with_progress().filter(|(_, it)| self.was_mocked_today(it)).count() as u32;
        let others = self.solved_today().filter(|(_, it)| !self.was_mocked_today(it));
        let minutes = others.map(|(problem, it)| {
            let is_review = it.sitting.is_review;
            let timed = if is_review { it.review_minutes } else { it.first_minutes };
            timed.unwrap_or(self.minutes(problem, is_review))
        });
        minutes.sum::<u32>() + mocks * self.mock_minutes()
    }
}

impl<'a> Days<'a> {
    /// Tries to find a day for the first `count` of `ranked`.
    pub fn fill(
        setting: &'a Setting<'a>,
        ranked: &'a [(i32, &'a Problem)],
        count: usize,
        floor: i32,
    ) -> Self {
        let (chosen, spare) = ranked.split_at(count);
        let tried = setting.with_progress().filter(|(_, it)| it.is_tried() && !it.is_put_aside());
        let mut days = Self {
            setting,
            floor,
            waiting: setting.priorities.in_order_of_study(chosen, setting.problems),
            spare,
            tried: tried.map(|(problem, progress)| (problem, progress.clone())).collect(),
            days: Vec::new(),
            at: setting.now,
            left: setting.goal.minutes_a_day.saturating_sub(setting.minutes_done()),
        };
        let today = date_of(setting.now);
        let rehearsal = setting.goal.rehearsal(today);
        for date in today.iter_days().take_while(|date| *date <= setting.goal.until) {
            days.days.push(Day { date, mock_minutes: None, problems: Vec::new() });
            if date < rehearsal {
                days.learn(date)
            } else {
                days.rehearse(date, rehearsal)
            }
            days.take_spare();
            (days.at, days.left) = (days.at + DAY, setting.goal.minutes_a_day);
        }
        days
    }

    fn learn(&mut self, date: NaiveDate) {
        let Setting { priorities, .. } = self.setting;
        let (floor, is_short) = (self.floor, !self.spare.is_empty());
        let is_due = |Progress { due, sitting, .. }: &Progress| {
            let rested =
                if sitting.is_review && sitting.solved { sitting.began + 2 * REST } else { *due };
            date_of(rested.max(*due)) <= date
        };
        self.review(|_, progress, worth| (worth > floor && is_due(progress)).then_some(worth));
        // A weak topic gets a problem each day, so that there is time to review it.
        let is_new = |it: &Progress| {
            it.sitting.solved && !it.sitting.is_review && date_of(it.sitting.began) == date
        };
        if !self.tried.iter().any(|(problem, it)| is_new(it) && priorities.is_weak(problem)) {
            self.begin(|problem| priorities.is_weak(problem));
        }
        while self.begin(|_| true) {}
        self.review(|problem, progress, worth| {
            let can_wait = is_short && is_easy(problem) && went_well(progress);
            (!can_wait && is_due(progress)).then_some(worth)
        });
    }

    fn rehearse(&mut self, date: NaiveDate, rehearsal: NaiveDate) {
        let (setting, at, mock) = (self.setting, self.at, self.setting.mock_minutes());
        let is_over = self.days.len() == 1
            && setting.with_progress().any(|(_, progress)| setting.was_mocked_today(progress));
        if let Some(day) = self.days.last_mut().filter(|_| !is_over && mock >= SHORTEST_MOCK)
            && mock <= self.left
        {
            (day.mock_minutes, self.left) = (Some(mock), self.left - mock);
        }
        self.review(|problem, progress, _| {
            let (began, is_due) = (progress.sitting.began, date_of(progress.due) <= date);
            let has_rested = at - began >= REST && date_of(began) < rehearsal;
            (is_due || has_rested)
                .then(|| setting.priorities.at_the_end(problem, progress) + i32::from(is_due))
        });
    }

    /// With problems left out, an easy one has at most one review that went well. With a central one
    /// left out, it has none.
    fn is_needless(&self, problem: &Problem, progress: &Progress) -> bool {
        let Some((best_left_out, _)) = self.spare.first() else { return false };
        let is_sure = went_well(progress) && progress.sitting.is_review;
        is_easy(problem) && progress.sitting.solved && (is_sure || *best_left_out >= CENTRAL)
    }

    /// Takes those to which `worth` gives a value, the greatest first, as far as they fit.
    fn review(&mut self, worth: impl Fn(&Problem, &Progress, i32) -> Option<i32>) {
        let priorities = self.setting.priorities;
        let mut wanted =
            Vec::from_iter(self.tried.iter().zip(0..).filter_map(|((problem, it), at)| {
                let worth = worth(problem, it, priorities.of_review(problem, it))?;
                (!self.is_needless(problem, it)).then_some((Reverse(worth), it.due, at))
            }));
        wanted.sort_unstable();
        for (.., at) in wanted {
            let (problem, Progress { ever_solved, is_slower, .. }) = self.tried[at];
            if self.take(problem, ever_solved, is_slower) {
                self.tried[at].1 = self.tried[at].1.after_a_good_sitting(self.at);
            }
        }
    }

    /// Takes the first waiting problem that `suits`, fits, and has had its prerequisites.
    fn begin(&mut self, suits: impl Fn(&Problem) -> bool) -> bool {
        let found = self.waiting.iter().enumerate().position(|(at, problem)| {
            let is_needed = |earlier: &&Problem| problem.prerequisites.contains(&earlier.id);
            suits(problem)
                && self.setting.minutes(problem, false) <= self.left
                && !self.waiting[..at].iter().any(is_needed)
        });
        found.map(|at| self.waiting.remove(at)).is_some_and(|problem| self.take_new(problem))
    }

    /// Time that nothing else wants goes to the best of what was left out.
    fn take_spare(&mut self) {
        while let [(_, problem), rest @ ..] = self.spare
            && self.waiting.is_empty()
            && self.take_new(problem)
        {
            self.spare = rest;
        }
    }

    fn take_new(&mut self, problem: &'a Problem) -> bool {
        let fits = self.take(problem, false, false);
        self.tried
            .extend(fits.then(|| (problem, Progress::default().after_a_good_sitting(self.at))));
        fits
    }

    fn take(&mut self, problem: &Problem, is_review: bool, slower: bool) -> bool {
        let minutes = self.setting.minutes(problem, is_review);
        let Some((left, day)) = self.left.checked_sub(minutes).zip(self.days.last_mut()) else {
            return false;
        };
        let kind = if is_review { Kind::Review } else { Kind::New };
        day.problems.push(Item { problem: problem.id.clone(), kind, minutes, slower });
        self.left = left;
        true
    }
}
