//! Picks a problem for a mock, or for a blind draw.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::calendar::{DAY, SITTING};
use super::priorities::{importance, is_easy};
use super::record::stored;
use super::{History, ProblemMark, Progress, Record, now};
use crate::model::random::Random;
use crate::problem::Problem;

const LATELY: i64 = 7 * DAY;
/// The setting that holds the blind draws that are still hidden, the latest last, each with its time.
const DRAWN: &str = "drawn";

fn seen_at(progress: &Progress) -> i64 {
    progress.last_at.max(progress.read_at.unwrap_or(0))
}

/// Each that is not skipped, with its progress.
fn allowed<'a>(problems: &[&'a Problem], record: &Record) -> Vec<(&'a Problem, Progress)> {
    let all = problems.iter().map(|it| (*it, record.get(&it.id).cloned().unwrap_or_default()));
    all.filter(|(_, progress)| progress.mark != Some(ProblemMark::Skipped)).collect()
}

/// For a mock: of those not seen in the last week, a starred one, or one that is due, or the most
/// important new one that is not easy; else the one seen longest ago. Known ones come last.
pub fn least_seen<'a>(problems: &[&'a Problem], record: &Record, now: i64) -> Option<&'a Problem> {
    let rank = |(problem, progress): &(&Problem, Progress)| {
        let lately = Some(seen_at(progress)).filter(|seen| now - seen <= LATELY);
        let wait = if progress.is_tried() { progress.due - now } else { 0 };
        let order = (!progress.is_starred(), is_easy(problem), wait, u8::MAX - importance(problem));
        (progress.is_put_aside(), lately, order)
    };
    allowed(problems, record).into_iter().min_by_key(rank).map(|(problem, _)| problem)
}

/// At random: an untried one if there is any, and else one not seen lately. The important and the
/// starred ones are likelier. `last` is the one that was drawn before.
pub fn draw<'a>(
    problems: &[&'a Problem],
    record: &Record,
    last: Option<&str>,
    now: i64,
) -> Option<&'a Problem> {
    let mut pool = allowed(problems, record);
    pool.retain(|(_, progress)| !progress.is_put_aside());
    let class = |(problem, it): &(&Problem, Progress)| {
        (Some(&*problem.id) == last, now - seen_at(it) <= LATELY, it.is_tried() && !it.is_starred())
    };
    let best = pool.iter().map(class).min()?;
    let tickets = pool.iter().filter(|it| class(it) == best).flat_map(|(problem, progress)| {
        let stars = if progress.is_starred() { 10 } else { 0 };
        std::iter::repeat_n(*problem, usize::from(importance(problem)) + stars)
    });
    Some(Random::new(RandomState::new().hash_one(now)).pick(&Vec::from_iter(tickets)))
}

impl History {
    pub fn remember_draw(&self, problem: &str) -> Result<()> {
        let mut drawn = self.drawn()?;
        drawn.retain(|(id, _)| id != problem);
        drawn.push((problem.into(), now()));
        self.set(DRAWN, Some(&drawn))
    }

    /// Each stays hidden until it is solved or given up, or the sitting is over.
    pub fn drawn(&self) -> Result<Vec<(String, i64)>> {
        let mut hidden = Vec::new();
        for (problem, at) in self.setting::<Vec<(String, i64)>>(DRAWN)?.unwrap_or_default() {
            let progress = self.query(|db| stored(db, &problem))?;
            let is_over = progress.sitting.solved && progress.last_at >= at
                || progress.read_at >= Some(at)
                || !(0..SITTING).contains(&(now() - at));
            hidden.extend((!is_over).then_some((problem, at)));
        }
        Ok(hidden)
    }
}
