//! Picks what to practise, and says why.

use super::{Kind, Plan, Progress, Record, Stage, least_seen};
use crate::model::text::{count, days_from_now};
use crate::problem::Problem;

const SLOWER: &str = "your solution was slower than an interviewer expects";

pub struct Advice<'a> {
    pub problem: &'a Problem,
    pub stage: Stage,
    pub reason: String,
    /// It is to be sat as a mock interview of this length.
    pub mock_minutes: Option<u32>,
}

/// Whatever has been due longest; else a starred new problem, or the first new one, counting from
/// the topic that was practised last; else the review that comes soonest.
pub fn advise<'a>(problems: &[&'a Problem], record: &Record, now: i64) -> Option<Advice<'a>> {
    let untried = Progress::default();
    let with_progress =
        |problem: &&'a Problem| (*problem, record.get(&problem.id).unwrap_or(&untried));
    let tried = problems.iter().map(with_progress).filter(|(_, progress)| progress.attempts > 0);
    let topic = tried.max_by_key(|(_, progress)| progress.last_at).map(|(last, _)| &last.topic);
    let start = problems.iter().position(|problem| Some(&problem.topic) == topic).unwrap_or(0);
    let all = problems[start..].iter().chain(&problems[..start]).map(with_progress);
    let wanted = all.filter(|(_, progress)| !progress.is_put_aside());
    let (problem, progress) = wanted.min_by_key(|(_, progress)| match progress.stage(now) {
        Stage::Tried | Stage::Due => (0, progress.due),
        Stage::New => (1, i64::from(!progress.is_starred())),
        Stage::Solved => (2, progress.due),
    })?;
    let (stage, when) = (progress.stage(now), days_from_now(progress.last_at - now));
    let how = match (progress.sitting.hints, progress.sitting.failures) {
        _ if progress.sitting.copied || progress.sitting.had_read => {
            "after reading the solutions".into()
        }
        (0, 0) => "at the first attempt".into(),
        (0, failures) => format!("after {}", count(failures, "failed attempt")),
        (hints, _) => format!("with {}", count(hints, "hint")),
    };
    let reason = match stage {
        Stage::New if progress.is_starred() => "You starred it, and no review is due.".into(),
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
        Stage::Due if progress.sitting.solved && progress.is_slower => {
            format!("You solved it {when}, but {SLOWER}. Look for a faster way.")
        }
        Stage::Due if progress.sitting.solved => {
            format!("You solved it {when} {how}, and it is due for review.")
        }
        _ => format!("You tried it {when} and left it unsolved."),
    };
    Some(Advice { problem, stage, reason, mock_minutes: None })
}

/// The first thing that the plan still has.
pub fn follow<'a>(
    plan: &Plan,
    problems: &'a [Problem],
    record: &Record,
    now: i64,
) -> Option<Advice<'a>> {
    let mut days = plan.days.iter().enumerate();
    let (ahead, day) =
        days.find(|(_, day)| day.mock_minutes.is_some() || !day.problems.is_empty())?;
    let item = day.problems.first().filter(|_| day.mock_minutes.is_none());
    let problem = match item {
        Some(item) => problems.iter().find(|problem| problem.id == item.problem)?,
        None => least_seen(&Vec::from_iter(problems), record, now)?,
    };
    let stage = record.get(&problem.id).map_or(Stage::New, |progress| progress.stage(now));
    let what = match (item.map(|item| item.kind), stage) {
        (None, _) => "a mock interview",
        (Some(Kind::Review), _) => "a review",
        (_, Stage::Tried) => "an unsolved problem",
        _ => "a new problem",
    };
    let mut reason = match ahead {
        0 => format!(
            "It is {what}, of about {} minutes. Today's plan has {} left.",
            item.map(|item| item.minutes).or(day.mock_minutes)?,
            count(day.problems.len() + usize::from(item.is_none()), "problem")
        ),
        _ => format!(
            "{}. This is {what}, planned for {}.",
            if plan.minutes_done > 0 {
                "Today's plan is done"
            } else {
                "Nothing is planned for today"
            },
            day.date.format("%a %b %-d")
        ),
    };
    if item.is_some_and(|item| item.slower) {
        reason += &format!(" Last time {SLOWER}.");
    }
    Some(Advice { problem, stage, reason, mock_minutes: day.mock_minutes })
}
