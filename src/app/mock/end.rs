//! The debrief.

use anyhow::Context as _;
use serde::Serialize;

use super::sitting::{FollowUp, Mock};
use crate::app::steps::looking_back::look_back;
use crate::app::steps::run::perform;
use crate::app::{Context, Outcome, Theory};
use crate::measure::{ClaimVerdict, Standing};
use crate::runner::SolutionResult;
use crate::study::{Assessment, Claimed, LookBack, MockState, Performance, Reply};

#[derive(Serialize)]
pub struct Debrief {
    pub theory: Theory,
    pub state: MockState,
    /// It has the pace.
    pub result: SolutionResult,
    /// Empty unless the solution was accepted.
    pub standings: Vec<Standing>,
    pub follow_ups: Vec<FollowUp>,
    pub assessment: Assessment,
    pub look_back: Option<LookBack>,
}

/// After this it cannot be resumed.
pub fn finish_mock(mock: Mock, context: &Context) -> Outcome<Debrief> {
    perform(context, |run| {
        let (follow_ups, claims) = (mock.follow_ups(), [0, 1].map(|at| claimed(&mock, at)));
        let Mock { state, secrets, .. } = mock;
        let result = mock.result.context("this mock has not been judged yet")?;
        let performance = Performance {
            verdict: result.verdict,
            bound: mock.bound,
            hints: state.hints,
            ran_out_of_time: state.used_seconds >= state.allowed_seconds,
            claims,
            follow_ups: follow_ups.iter().map(reply).collect(),
        };
        let assessment = performance.assess(&state.problem, mock.problem.summary.topic.as_deref());
        // A history that cannot be written had its note at the start.
        let _ = run.change_history(|history| history.forget_mock(&state.problem));
        let standings = mock.standings.unwrap_or_default();
        let (theory, look_back) = (secrets.theory, look_back(run, &state.problem));
        Ok(Debrief { theory, state, result, standings, follow_ups, assessment, look_back })
    })
}

/// `at` is 0 for time, and 1 for space.
fn claimed(mock: &Mock, at: usize) -> Claimed {
    if mock.state.answers.get(at).is_none_or(String::is_empty) {
        return Claimed::Skipped;
    }
    let own = mock.standings.iter().flatten().next();
    let tested = own.and_then(|own| [&own.claims.time, &own.claims.space][at].as_ref());
    let verdict = tested.map_or(ClaimVerdict::CannotTell, |claim| claim.verdict);
    let is_read = mock.claim(at).is_some_and(|formula| formula.unknown().is_none());
    if verdict == ClaimVerdict::CannotTell && !is_read {
        return Claimed::Unread;
    }
    Claimed::Tested(verdict)
}

fn reply(follow_up: &FollowUp) -> Reply {
    match follow_up.mark {
        Some(mark) => Reply::Marked(mark),
        None if follow_up.given.is_empty() => Reply::Skipped,
        None => Reply::Unmarked,
    }
}
