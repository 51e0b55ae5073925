//! A trace as one page.

mod frames;
mod positions;
mod texts;

use serde_json::{Value as Json, json};

use super::timeline::Moment;
use crate::app::Traced;
use crate::coach::trace::Trace;
use crate::coach::trace::findings::Finding;
use crate::coach::trace::labels::Labels;
use crate::model::Verdict;
use crate::model::text::{one_line, printable, shorten};
use crate::report::player::{self, Styles};
use crate::report::verdict::in_sentence;
use crate::syntax::highlight;
use frames::Frames;
use positions::Positions;

const LABEL_WIDTH: usize = 70;
const RESULT_WIDTH: usize = 40;
const MESSAGE_WIDTH: usize = 400;

pub fn html(traced: &Traced) -> String {
    let scripts = [
        player::PICTURE_SCRIPTS,
        include_str!("steps.js"),
        include_str!("variables.js"),
        include_str!("calls.js"),
        include_str!("start.js"),
    ];
    let styles = Styles {
        page: &[player::PICTURE_STYLES, include_str!("page.css")].concat(),
        phone: include_str!("phone.css"),
        contrast: include_str!("contrast.css"),
    };
    let title = format!("{} · {}", traced.trace.title, traced.trace.result.solution);
    player::page(&title, include_str!("page.html"), &styles, &scripts, &data(traced))
}

fn data(Traced { trace, marks, findings }: &Traced) -> Json {
    let (labels, positions) = (Labels::of(trace), Positions::of(trace, marks));
    let mut frames = Frames::of(trace, &labels);
    let step = |&(moment, row, line): &(Moment, usize, usize)| {
        let kind = match moment {
            Moment::Call(_) => 0,
            Moment::Step(at) if trace.steps[at].is_finished => 1,
            Moment::Step(_) => 3,
            Moment::End(_) => 2,
        };
        [kind, row, line, frames.add(moment)]
    };
    let steps = Vec::from_iter(positions.steps.iter().map(step));
    let row = |id: usize| positions.of_calls[id].row;
    let mut calls = vec![Json::Null; trace.calls.len()];
    for (id, (call, place)) in trace.calls.iter().zip(&positions.of_calls).enumerate() {
        calls[place.row] = json!({
            "name": one_line(&call.function),
            "label": labels.call(id, LABEL_WIDTH),
            "result": labels.result(id, RESULT_WIDTH),
            "returned": call.returned.is_some(),
            "parent": call.parent.map(row),
            "depth": place.depth,
            "end": place.row + place.size + 1,
            "first": place.first,
            "last": place.last,
            "isRepeat": marks.repeats.first_of[id].is_some(),
        });
    }
    let mut found = Vec::from_iter(findings);
    found.sort_by_key(|it| positions.of_finding(it));
    let mark = |it: &Finding| json!({"kind": it.sort, "call": row(it.call), "position": positions.of_finding(it), "text": it.text});
    // A lone carriage return or a control character must not move a line's number.
    let source: Vec<_> = trace.source.lines().map(printable).collect();
    json!({
        "title": one_line(&trace.title),
        "file": one_line(&trace.result.solution),
        "verdict": verdict(trace),
        "notes": notes(trace, &labels),
        "marks": found.into_iter().map(mark).collect::<Vec<_>>(),
        "code": highlight(trace.result.language, &source.join("\n")),
        "errorLine": trace.result.line.filter(|_| trace.calls.is_empty()),
        "steps": steps,
        "calls": calls,
        "texts": frames.texts.entries,
    })
}

fn verdict(trace: &Trace) -> Json {
    let result = &trace.result;
    let case = result.cases.first().filter(|_| result.verdict != Verdict::CompileError);
    let said = case.map_or(&result.headline, |case| &case.message).lines().next();
    let said =
        said.map_or(String::new(), |it| format!(": {}", shorten(&one_line(it), MESSAGE_WIDTH)));
    let input = match (case, result.line) {
        (Some(case), _) if case.input.is_empty() => format!(" on {}", in_sentence(case)),
        (Some(case), _) => format!(" on {}", shorten(&one_line(&case.input), MESSAGE_WIDTH / 2)),
        (None, Some(line)) => format!(" on line {line}"),
        (None, None) => String::new(),
    };
    let (outcome, words) = match result.verdict {
        Verdict::Accepted => ("passed", "✓ accepted".into()),
        Verdict::Skipped => ("unjudged", "not judged".into()),
        failure => ("failed", format!("✗ {}", failure.words())),
    };
    json!({"outcome": outcome, "words": words, "rest": input + &said})
}

fn notes(trace: &Trace, labels: &Labels) -> Vec<String> {
    let constants = labels.constants().join(", ");
    let constants = (!constants.is_empty()).then(|| format!("The same in every call: {constants}"));
    let notes = trace.result.notes.iter().chain(&trace.cut);
    notes.map(|it| one_line(it)).chain(constants).collect()
}
