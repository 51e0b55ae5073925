//! One problem's progress, and its review schedule (FSRS).
//!
//! An evening's attempts are one review, however many saves they took. Each attempt rates
//! that review again, starting from the memory as it was before the evening.

use std::collections::BTreeMap;

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

const SITTING: i64 = 12 * 3600;

/// By problem.
pub type Record = BTreeMap<String, Progress>;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub attempts: usize,
    pub ever_solved: bool,
    /// Seen since it was last solved.
    pub hints: usize,
    pub last_at: i64,
    pub due: i64,
    /// The latest sitting.
    pub sitting: Sitting,
    before: Option<Memory>,
    after: Option<Memory>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub began: i64,
    pub failures: usize,
    pub hints: usize,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Memory {
    stability: f64,
    difficulty: f64,
    reviewed: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    New,
    Tried,
    Solved,
    Due,
}

impl Progress {
    pub fn stage(&self, now: i64) -> Stage {
        match self {
            Self { attempts: 0, .. } => Stage::New,
            Self { ever_solved: false, .. } => Stage::Tried,
            _ if self.due <= now => Stage::Due,
            _ => Stage::Solved,
        }
    }

    pub(super) fn attempt(&mut self, at: i64, accepted: bool, complete: bool) {
        (self.attempts, self.last_at) = (self.attempts + 1, at);
        if accepted && !complete {
            return;
        }
        if at - self.sitting.began >= SITTING {
            (self.sitting, self.before) = (Sitting { began: at, ..Sitting::default() }, self.after);
        }
        // Tinkering with a solved problem is not forgetting it.
        if self.sitting.solved {
            return;
        }
        self.sitting.hints = self.hints;
        self.sitting.failures += usize::from(!accepted);
        self.sitting.solved = accepted;
        let rating = match self.sitting {
            Sitting { solved: false, .. } => Rating::Again,
            Sitting { hints: 1.., .. } => Rating::Hard,
            Sitting { failures: 1.., .. } => Rating::Good,
            _ => Rating::Easy,
        };
        let (memory, due) = review(self.before, at, rating);
        (self.after, self.due) = (Some(memory), if accepted { due } else { at });
        if accepted {
            (self.ever_solved, self.hints) = (true, 0);
        }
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
    let card = scheduler.next(card, time(at), rating).card;
    (
        Memory { stability: card.stability, difficulty: card.difficulty, reviewed: at },
        card.due.timestamp(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const MONDAY: i64 = 1_800_000_000;

    fn after(hints: usize, verdicts: &[bool]) -> Progress {
        let mut progress = Progress { hints, ..Progress::default() };
        verdicts.iter().for_each(|&accepted| progress.attempt(MONDAY, accepted, true));
        progress
    }

    #[test]
    fn failed_and_hinted_problems_return_sooner() {
        let sittings =
            [after(0, &[false]), after(2, &[true]), after(0, &[false, true]), after(0, &[true])];
        assert!(sittings.map(|progress| progress.due).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn an_evening_is_one_review() {
        let due = after(0, &[false, true]).due;
        assert_eq!(after(0, &[false, false, false, false, true, false, true]).due, due);
    }

    #[test]
    fn each_clean_review_comes_later_than_the_last() {
        let mut progress = after(0, &[true]);
        let (first, at) = (progress.due - MONDAY, progress.due);
        assert_eq!((progress.stage(at - 1), progress.stage(at)), (Stage::Solved, Stage::Due));
        progress.attempt(at, true, true);
        assert!(progress.due - at > first);
    }

    #[test]
    fn passing_some_of_the_cases_is_not_solving() {
        let mut progress = Progress::default();
        progress.attempt(MONDAY, true, false);
        assert_eq!(progress.stage(MONDAY), Stage::Tried);
    }
}
