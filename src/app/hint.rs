//! Reveals a problem's hints, and counts them in the history.

use std::path::PathBuf;

use serde::Serialize;

use super::steps::run::{named_problem, perform};
use super::{Context, Outcome};

#[derive(Default)]
pub struct Hint {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    pub reveal: Reveal,
}

/// How many hints count as seen afterwards.
#[derive(Clone, Copy, Default)]
pub enum Reveal {
    #[default]
    OneMore,
    Exactly(usize),
    AtLeast(usize),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hints {
    /// Its id.
    pub problem: String,
    /// Those that have been seen.
    pub hints: Vec<String>,
    pub total: usize,
    /// If not, the next request starts from the first again.
    pub recorded: bool,
    pub has_solutions: bool,
}

pub fn hint(request: &Hint, context: &Context) -> Outcome<Hints> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let mut problem = named_problem(&pack, request.problem.as_deref())?;
        let total = problem.hints.len();
        let after = |seen: usize| {
            total.min(match request.reveal {
                Reveal::OneMore => seen + 1,
                Reveal::Exactly(count) => count,
                Reveal::AtLeast(count) => count.max(seen),
            })
        };
        let stored = run.change_history(|history| history.reveal(&problem.id, after));
        let stored = run.note_failure("this hint was not recorded", stored);
        problem.hints.truncate(stored.unwrap_or(after(0)));
        Ok(Hints {
            problem: problem.id,
            hints: problem.hints,
            total,
            recorded: stored.is_some(),
            has_solutions: !problem.examples_only,
        })
    })
}
