//! What deserves a learner's eye in a trace. Each mark rests on evidence; a doubtful one is left out.

mod bindings;
mod repeats;
mod scopes;
mod wrong;

use super::Trace;
use crate::model::Verdict;
use repeats::Repeats;
use scopes::Scopes;
use wrong::Wrong;

pub struct Marks {
    pub scopes: Scopes,
    /// The first few, in the order in which they happened.
    pub wrong: Vec<Wrong>,
    pub repeats: Repeats,
    pub stop: Option<Stop>,
}

/// The innermost call that was running at a crash, at a limit, or when the trace was cut.
pub struct Stop {
    pub call: usize,
    pub is_cut: bool,
    /// Of a crash.
    pub line: Option<usize>,
}

impl Marks {
    pub fn of(trace: &Trace) -> Self {
        let scopes = Scopes::of(trace);
        Self {
            wrong: wrong::find(trace, &scopes),
            repeats: Repeats::of(trace, &scopes),
            stop: stop(trace),
            scopes,
        }
    }
}

fn stop(trace: &Trace) -> Option<Stop> {
    let verdict = trace.result.verdict;
    let has_answered = !verdict.is_failure() || verdict == Verdict::WrongAnswer;
    let is_cut = trace.cut.is_some() && !trace.only_steps_are_cut;
    if has_answered && !is_cut {
        return None;
    }
    let upward = std::iter::successors(trace.calls.last(), |call| trace.calls.get(call.parent?));
    // Under a call that came back, one that did not threw something that was caught.
    let call = upward.fold(None, |innermost, call| match call.returned {
        Some(_) => None,
        None => innermost.or(Some(call.id)),
    })?;
    Some(Stop { call, is_cut, line: trace.result.line.filter(|_| !is_cut) })
}
