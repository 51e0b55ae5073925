//! One problem's progress, and its review schedule (FSRS).
//!
//! An evening's attempts are one review, however many saves they took. Each attempt rates
//! that review again, starting from the memory as it was before the evening.

use std::collections::BTreeMap;

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, State};
use serde::{Deserialize, Serialize};

use super::Rating;
use super::calendar::{DAY, SITTING};
use super::timeline::Timeline;

/// However well it is remembered, a problem that was solved too slowly returns this soon.
const WAIT_IF_SLOWER: i64 = 7 * DAY;

/// By problem.
pub type Record = BTreeMap<String, Progress>;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub attempts: usize,
    pub ever_solved: bool,
    /// Seen since it was last solved.
    pub hints: usize,
    /// When its solutions were last read, since it was last solved.
    pub read_at: Option<i64>,
    /// `why` has pointed at a fault since it was last solved.
    pub was_shown_a_fault: bool,
    /// A solution was slower than expected, and none has had the expected pace since.
    pub is_slower: bool,
    pub last_at: i64,
    pub due: i64,
    /// The latest sitting.
    pub sitting: Sitting,
    pub(super) before: Option<Memory>,
    pub(super) after: Option<Memory>,
    pub mark: Option<ProblemMark>,
    /// When the learner began on it, if they have not solved it since.
    pub opened_at: Option<i64>,
    /// How long it took to solve it for the first time, and in the latest review.
    pub first_minutes: Option<u32>,
    pub review_minutes: Option<u32>,
    /// When it was last handed in at a mock.
    pub mocked_at: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ProblemMark {
    Known,
    Skipped,
    Starred,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub began: i64,
    /// The problem had been solved before.
    pub is_review: bool,
    pub failures: usize,
    pub hints: usize,
    pub solved: bool,
    /// A solution was measured, and had the expected pace.
    pub at_pace: bool,
    /// The solutions had been read that day.
    pub copied: bool,
    /// They had been read earlier, before it was ever solved or while it was slower.
    pub had_read: bool,
    pub was_shown_a_fault: bool,
    pub overruled: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub stability: f64,
    pub difficulty: f64,
    pub reviewed: i64,
}

/// A stored attempt, to be counted again.
pub(super) struct Replayed {
    pub at: i64,
    pub accepted: bool,
    pub complete: bool,
    /// All that had been seen by then.
    pub hints: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Stage {
    New,
    Tried,
    Solved,
    Due,
}

impl ProblemMark {
    pub fn word(self) -> &'static str {
        match self {
            Self::Known => "known",
            Self::Skipped => "skipped",
            Self::Starred => "starred",
        }
    }
}

impl Progress {
    pub fn stage(&self, now: i64) -> Stage {
        match self {
            Self { attempts: 0, .. } => Stage::New,
            Self { ever_solved: false, .. } => Stage::Tried,
            _ if self.due <= now && !self.is_put_aside() => Stage::Due,
            _ => Stage::Solved,
        }
    }

    pub fn is_tried(&self) -> bool {
        self.attempts > 0
    }

    /// It is never planned, and never due.
    pub fn is_put_aside(&self) -> bool {
        matches!(self.mark, Some(ProblemMark::Known | ProblemMark::Skipped))
    }

    pub fn is_starred(&self) -> bool {
        self.mark == Some(ProblemMark::Starred)
    }

    /// That of the latest sitting.
    pub fn rating(&self) -> Option<Rating> {
        self.after.map(|_| self.sitting.rating(self.is_slower))
    }

    /// False if there is no sitting to rate.
    pub(super) fn overrule(&mut self, rating: Rating, timeline: &Timeline) -> bool {
        self.sitting.overruled = self.after.map(|_| rating);
        self.reschedule(timeline);
        self.after.is_some()
    }

    /// After the latest sitting's rating has changed.
    pub(super) fn reschedule(&mut self, timeline: &Timeline) {
        self.retime_reviews(timeline);
        if let Some(Memory { reviewed, .. }) = self.after {
            self.schedule(reviewed);
        }
    }

    /// Reading them straight after solving it is no help with the next review.
    pub(super) fn read_solutions(&mut self, at: i64) {
        if !self.was_just_solved(at) {
            self.read_at = Some(at);
        }
    }

    pub(super) fn show_fault(&mut self, at: i64) {
        self.was_shown_a_fault |= !self.was_just_solved(at);
    }

    /// After a slower solution there is still something to be helped with.
    pub fn was_just_solved(&self, at: i64) -> bool {
        self.sitting.solved && !self.is_slower && self.sitting.holds(at)
    }

    pub(super) fn has_just_read(&self, at: i64) -> bool {
        self.read_at.is_some_and(|read| at - read < DAY)
    }

    pub(super) fn forget_help(&mut self) {
        (self.hints, self.read_at, self.was_shown_a_fault) = (0, None, false);
    }

    /// Puts real times in place of those of a wrong clock.
    pub(super) fn retime(&mut self, timeline: &Timeline) {
        self.retime_reviews(timeline);
        let reviewed = self.after.map_or(i64::MAX, |memory| memory.reviewed);
        self.sitting.began = timeline.real(self.sitting.began).min(reviewed);
        self.last_at = timeline.real(self.last_at);
        self.read_at = self.read_at.map(|at| at.min(timeline.now));
    }

    fn retime_reviews(&mut self, timeline: &Timeline) {
        let mut is_changed = false;
        for memory in self.before.iter_mut().chain(&mut self.after) {
            let real = timeline.real(memory.reviewed);
            is_changed |= std::mem::replace(&mut memory.reviewed, real) != real;
        }
        if let Some(Memory { reviewed, .. }) = self.after.filter(|_| is_changed) {
            self.schedule(reviewed);
        }
    }

    /// When it was solved, if the attempts since then have earlier stamps and began no sitting.
    pub(super) fn passed_over_since(&self) -> Option<i64> {
        let is_earlier = self.last_at < self.sitting.began && !self.sitting.holds(self.last_at);
        self.after.filter(|_| self.sitting.solved && is_earlier).map(|memory| memory.reviewed)
    }

    /// Rates `attempts`, which have been counted already.
    pub(super) fn replay(&mut self, attempts: &[Replayed], timeline: &Timeline) {
        let (counted, seen, mut spent) = (self.attempts, self.hints, 0);
        if let Some(memory) = self.after.filter(|memory| !self.sitting.holds(memory.reviewed)) {
            self.sitting.began = memory.reviewed;
        }
        for &Replayed { at, accepted, complete, hints } in attempts {
            self.hints = hints.saturating_sub(spent);
            self.attempt(at, accepted, complete, timeline);
            spent = hints.saturating_sub(self.hints);
        }
        (self.attempts, self.hints) = (counted, seen.saturating_sub(spent));
    }

    /// What a plan expects of a day that is still to come.
    pub(super) fn after_a_good_sitting(&self, at: i64) -> Self {
        let sitting = Sitting {
            began: at,
            is_review: self.ever_solved,
            solved: true,
            failures: 1,
            ..Sitting::default()
        };
        let mut later = Self {
            attempts: self.attempts + 1,
            ever_solved: true,
            is_slower: false,
            sitting,
            before: self.after,
            ..self.clone()
        };
        later.schedule(at);
        later
    }

    fn schedule(&mut self, at: i64) {
        let (memory, mut due) = review(self.before, at, self.sitting.rating(self.is_slower));
        if self.is_slower && self.sitting.overruled.is_none() {
            due = due.min(at + WAIT_IF_SLOWER);
        }
        let is_open = !self.sitting.solved && self.sitting.overruled.is_none();
        (self.after, self.due) = (Some(memory), if is_open { at } else { due });
    }

    pub(super) fn attempt(&mut self, at: i64, accepted: bool, complete: bool, timeline: &Timeline) {
        (self.attempts, self.last_at) = (self.attempts + 1, at);
        if accepted && !complete {
            return;
        }
        if !self.sitting.holds(at) {
            self.retime_reviews(timeline);
            (self.sitting, self.before) = (
                Sitting { began: at, is_review: self.ever_solved, ..Sitting::default() },
                self.after,
            );
        }
        // Tinkering with a solved problem is not forgetting it.
        if self.sitting.solved {
            self.sitting.failures += usize::from(self.is_slower && !accepted);
            return;
        }
        self.sitting.hints = self.hints;
        self.sitting.failures += usize::from(!accepted);
        self.sitting.solved = accepted;
        self.sitting.copied = self.has_just_read(at);
        self.sitting.had_read = self.read_at.is_some() && (!self.ever_solved || self.is_slower);
        self.sitting.was_shown_a_fault = self.was_shown_a_fault;
        self.sitting.overruled = None;
        self.schedule(at);
        if accepted {
            self.time_sitting(at);
            self.ever_solved = true;
            self.forget_help();
        }
    }
}

impl Sitting {
    /// Not if `at` is far earlier: the clock has been changed.
    pub(super) fn holds(&self, at: i64) -> bool {
        at.abs_diff(self.began) < SITTING.unsigned_abs()
    }

    fn rating(&self, is_slower: bool) -> Rating {
        self.overruled.unwrap_or(match self {
            Self { solved: false, .. } | Self { copied: true, .. } => Rating::Again,
            Self { hints: 1.., .. }
            | Self { had_read: true, .. }
            | Self { was_shown_a_fault: true, .. } => Rating::Hard,
            _ if is_slower => Rating::Hard,
            Self { failures: 1.., .. } => Rating::Good,
            _ => Rating::Easy,
        })
    }
}

fn review(memory: Option<Memory>, at: i64, rating: Rating) -> (Memory, i64) {
    let time = |seconds| DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    let card = memory.map_or(Card::new(), |Memory { stability, difficulty, reviewed }| Card {
        stability,
        difficulty,
        state: State::Review,
        last_review: time(reviewed.min(at)),
        ..Card::new()
    });
    // Intervals of minutes suit flash cards, not problems that take half an hour.
    let scheduler = FSRS::new(Parameters {
        enable_short_term: false,
        maximum_interval: 365,
        ..Parameters::default()
    });
    let card = scheduler.next(card, time(at), rating.into()).card;
    (
        Memory { stability: card.stability, difficulty: card.difficulty, reviewed: at },
        card.due.timestamp(),
    )
}

#[cfg(test)]
mod tests;
