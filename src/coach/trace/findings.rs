//! Each mark as a sentence, for every front end alike.

use serde::Serialize;

use super::labels::Labels;
use super::{Marks, Trace};
use crate::model::text::{count, grouped, one_line};

const VALUE_WIDTH: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Wrong,
    /// A crash or a limit.
    Stop,
    Cut,
    Repeat,
}

#[derive(Serialize)]
pub struct Finding {
    #[serde(rename = "kind")]
    pub sort: Sort,
    pub call: usize,
    pub step: Option<usize>,
    /// It is about how the call ends, and not how it begins.
    #[serde(rename = "at_end")]
    pub is_at_end: bool,
    #[serde(rename = "message")]
    pub text: String,
}

/// The most useful first.
pub fn findings(trace: &Trace, marks: &Marks, labels: &Labels) -> Vec<Finding> {
    let mut findings = Vec::new();
    for wrong in &marks.wrong {
        let item = one_line(&wrong.item.preview(VALUE_WIDTH));
        let fault = if wrong.is_duplicate { "Duplicate" } else { "Unexpected" };
        let text = match (&wrong.expected, wrong.holder.as_deref().map(one_line), wrong.step) {
            (Some(expected), ..) => {
                format!("Returns {item}, expected {}.", one_line(&expected.preview(VALUE_WIDTH)))
            }
            (_, Some(name), Some(step)) if wrong.was_right => format!(
                "{fault} {item} comes from line {}, which changes an item that is already in {name}.",
                trace.steps[step].line
            ),
            (_, Some(name), Some(step)) => {
                format!("{fault} {item} enters {name} on line {}.", trace.steps[step].line)
            }
            (_, Some(name), None) => format!("{fault} {item} arrives as {name}."),
            (_, None, _) => format!("{fault} {item} comes from this call's result."),
        };
        let (call, step, is_at_end) = (wrong.call, wrong.step, wrong.holder.is_none());
        findings.push(Finding { sort: Sort::Wrong, call, step, is_at_end, text });
    }
    if let Some(stop) = &marks.stop {
        let place = stop.line.map_or(String::new(), |line| format!(", on line {line}"));
        let (sort, text) = if stop.is_cut {
            (Sort::Cut, "The trace was cut in this call.".into())
        } else {
            (Sort::Stop, format!("Stops in this call{place}: {}.", trace.result.verdict.words()))
        };
        findings.push(Finding { sort, call: stop.call, step: None, is_at_end: true, text });
    }
    if let Some(cue) = &marks.repeats.cue {
        let (first, times) = (labels.call(cue.first, VALUE_WIDTH), count(cue.times, "time"));
        let mut text = format!("{first} is worked out {times}, with the same result.");
        // Speed is the next thing to mend only once the answer is known to be right.
        if trace.result.verdict.is_accepted() {
            text += &format!(
                " Memoising {} would save {} of these {}.",
                one_line(&trace.calls[cue.first].function),
                grouped(cue.saved_calls),
                count(trace.calls.len(), "call"),
            );
        }
        let call = cue.second;
        findings.push(Finding { sort: Sort::Repeat, call, step: None, is_at_end: false, text });
    }
    findings
}
