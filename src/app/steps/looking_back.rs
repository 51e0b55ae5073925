//! What is kept back until a sitting is over: the note, the earlier mistakes, and a blind draw's topic.

use super::about::{About, Summary};
use super::run::Run;
use crate::model::Pace;
use crate::runner::SolutionResult;
use crate::study::{History, LookBack};

/// A history that cannot be read has had its note.
pub fn look_back(run: &Run, problem: &str) -> Option<LookBack> {
    History::read(run.home).ok()?.look_back(problem).ok()?
}

/// For a `result` on all of the problem's cases. After a slower one there is still something to find.
pub fn look_back_if_solved(run: &Run, result: &SolutionResult) -> Option<LookBack> {
    let is_solved =
        result.verdict.is_accepted() && !result.pace.as_ref().is_some_and(Pace::is_slower);
    is_solved.then(|| look_back(run, &result.problem))?
}

/// Without its topic and its level, if it was drawn blind.
pub fn veiled(run: &Run, about: About) -> About {
    let drawn = History::read(run.home).and_then(|history| history.drawn()).unwrap_or_default();
    if drawn.iter().all(|(id, _)| *id != about.summary.id) {
        return about;
    }
    let (difficulty, topic, pattern, lists, tags, prerequisites) = Default::default();
    let summary =
        Summary { difficulty, topic, pattern, lists, tags, prerequisites, ..about.summary };
    About { summary, ..about }
}
