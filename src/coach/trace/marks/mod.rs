//! What deserves a learner's eye in a trace. Each mark rests on evidence; a doubtful one is left out.

mod answer;
mod entry;
mod lists;
mod repeats;
mod wrong;

use super::Trace;
use crate::model::Verdict;
use repeats::Repeats;
use wrong::Wrong;

pub struct Marks {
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
        Self { wrong: wrong::find(trace), repeats: Repeats::of(trace), stop: stop(trace) }
    }

    /// For code that is wrong on another input, where a memo is not the next thing to add.
    pub fn forget_repeats(&mut self) {
        self.repeats.cue = None;
        self.repeats.first_of.fill(None);
    }
}

fn stop(trace: &Trace) -> Option<Stop> {
    let verdict = trace.result.verdict;
    let has_answered = !verdict.is_failure() || verdict == Verdict::WrongAnswer;
    let is_cut = trace.cut.is_some() && !trace.only_steps_are_cut;
    if has_answered && !is_cut {
        return None;
    }
    let call = trace.calls.iter().position(|call| call.is_last_running)?;
    Some(Stop { call, is_cut, line: trace.result.line.filter(|_| !is_cut) })
}
