//! How many minutes a problem is given, going by the learner's own sittings.

use super::{Progress, Record};
use crate::problem::Problem;

/// Fewer timed sittings than this say too little.
const ENOUGH: usize = 3;
/// Only the latest count, since people get faster.
const LATEST: usize = 15;

/// The learner's time, as a multiple of the usual one.
#[derive(Clone, Copy)]
pub struct Allowance {
    new: f64,
    review: f64,
}

/// For a new problem, and for a review.
pub fn usual_minutes(problem: &Problem) -> [u32; 2] {
    match problem.difficulty.as_deref() {
        Some("easy") => [20, 10],
        Some("hard") => [45, 20],
        _ => [30, 15],
    }
}

impl Allowance {
    pub fn of(problems: &[Problem], record: &Record) -> Self {
        let median = |at: usize, took: fn(&Progress) -> Option<u32>| {
            let mut timed = Vec::from_iter(problems.iter().filter_map(|problem| {
                let progress = record.get(&problem.id)?;
                let ratio = f64::from(took(progress)?) / f64::from(usual_minutes(problem)[at]);
                Some((progress.last_at, ratio))
            }));
            timed.sort_by_key(|(last_at, _)| *last_at);
            let mut ratios = Vec::from_iter(timed.iter().rev().take(LATEST).map(|it| it.1));
            ratios.sort_by(f64::total_cmp);
            (ratios.len() >= ENOUGH).then(|| ratios[ratios.len() / 2].clamp(0.5, 2.5))
        };
        let new = median(0, |progress| progress.first_minutes).unwrap_or(1.0);
        Self { new, review: median(1, |progress| progress.review_minutes).unwrap_or(new) }
    }

    /// In steps of five.
    pub fn minutes(self, problem: &Problem, is_review: bool) -> u32 {
        let ratio = if is_review { self.review } else { self.new };
        let usual = usual_minutes(problem)[usize::from(is_review)];
        5 * (f64::from(usual) * ratio / 5.0).round() as u32
    }

    /// For a new problem.
    pub fn percent(self) -> u32 {
        (100.0 * self.new).round() as u32
    }
}
