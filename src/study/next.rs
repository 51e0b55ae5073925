//! Picks what to practise, and says why.

use super::{Progress, Record, Stage};
use crate::model::text::{count, days_from_now};
use crate::problem::Problem;

pub struct Advice<'a> {
    pub problem: &'a Problem,
    pub stage: Stage,
    pub reason: String,
}

/// Whatever has been due longest; else the first new problem, counting from the topic that was
/// practised last; else the review that comes soonest.
pub fn advise<'a>(problems: &'a [Problem], record: &Record, now: i64) -> Option<Advice<'a>> {
    let untried = Progress::default();
    let with_progress =
        |problem: &'a Problem| (problem, record.get(&problem.id).unwrap_or(&untried));
    let tried = problems.iter().map(with_progress).filter(|(_, progress)| progress.attempts > 0);
    let topic = tried.max_by_key(|(_, progress)| progress.last_at).map(|(last, _)| &last.topic);
    let start = problems.iter().position(|problem| Some(&problem.topic) == topic).unwrap_or(0);
    let all = problems[start..].iter().chain(&problems[..start]).map(with_progress);
    let (problem, progress) = all.min_by_key(|(_, progress)| match progress.stage(now) {
        Stage::Tried | Stage::Due => (0, progress.due),
        Stage::New => (1, 0),
        Stage::Solved => (2, progress.due),
    })?;
    let (stage, when) = (progress.stage(now), days_from_now(progress.last_at - now));
    let how = match (progress.sitting.hints, progress.sitting.failures) {
        (0, 0) => "at the first attempt".into(),
        (0, failures) => format!("after {}", count(failures, "failed attempt")),
        (hints, _) => format!("with {}", count(hints, "hint")),
    };
    let reason = match stage {
        Stage::New if start > 0 => {
            "It is the next new problem from where you left off, and no review is due.".into()
        }
        Stage::New => {
            "It is the first problem of the track that you have not tried, and no review is due."
                .into()
        }
        Stage::Solved => format!(
            "You have solved everything, and no review is due. This one is next, {}.",
            days_from_now(progress.due - now)
        ),
        Stage::Due if progress.sitting.solved => {
            format!("You solved it {when} {how}, and it is due for review.")
        }
        _ => format!("You tried it {when} and left it unsolved."),
    };
    Some(Advice { problem, stage, reason })
}
