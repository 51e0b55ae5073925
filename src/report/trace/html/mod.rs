//! A trace as one page. Each value goes in once, however often it is seen.

mod positions;

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::app::Traced;
use crate::coach::trace::findings::Finding;
use crate::coach::trace::labels::{Labels, is_grid};
use crate::coach::trace::{Kind, Trace, Variable};
use crate::model::text::{one_line, printable, shorten};
use crate::model::{Value, Verdict};
use crate::report::player::{self, Styles};
use crate::report::verdict::in_sentence;
use crate::syntax::highlight;
use positions::Positions;

const LABEL_WIDTH: usize = 70;
const RESULT_WIDTH: usize = 40;
const MESSAGE_WIDTH: usize = 400;

pub fn html(traced: &Traced) -> String {
    let scripts = [
        include_str!("drawings.js"),
        include_str!("steps.js"),
        include_str!("variables.js"),
        include_str!("calls.js"),
        include_str!("start.js"),
    ];
    let styles = Styles {
        page: include_str!("page.css"),
        phone: include_str!("phone.css"),
        contrast: include_str!("contrast.css"),
    };
    let title = format!("{} · {}", traced.trace.title, traced.trace.result.solution);
    player::page(&title, include_str!("page.html"), &styles, &scripts, &data(traced))
}

fn data(Traced { trace, marks, findings }: &Traced) -> Json {
    let (labels, positions) = (Labels::of(trace), Positions::of(trace, marks));
    let mut values = Values::default();
    let (mut variables, mut shared) = (Vec::new(), Vec::new());
    let mut owned = vec![Vec::new(); trace.calls.len()];
    for (id, variable) in marks.scopes.variables.iter().enumerate() {
        let (mut history, mut earlier) = (Vec::new(), None);
        for reading in &variable.values {
            let position = reading.step.map_or(0, |step| positions.of_steps[step]);
            history.push([position, values.add(reading.of(trace), earlier)]);
            earlier = Some(reading.of(trace));
        }
        variables.push(json!({"name": one_line(&variable.name), "history": history}));
        variable.owner.map_or(&mut shared, |call| &mut owned[call]).push(id);
    }
    let row = |id: usize| positions.of_calls[id].row;
    let mut calls = vec![Json::Null; trace.calls.len()];
    for (id, (call, place)) in trace.calls.iter().zip(&positions.of_calls).enumerate() {
        calls[place.row] = json!({
            "name": one_line(&call.function),
            "label": labels.call(id, LABEL_WIDTH),
            "result": labels.result(id, RESULT_WIDTH),
            "returned": call.returned.as_ref().map(|it| values.add(it, None)),
            "parent": call.parent.map(row),
            "enclosing": marks.scopes.enclosing[id].map(row),
            "depth": place.depth,
            "end": place.row + place.size + 1,
            "first": place.first,
            "last": place.last,
            "isRepeat": marks.repeats.first_of[id].is_some(),
            "variables": owned[id],
        });
    }
    let mut found = Vec::from_iter(findings);
    found.sort_by_key(|it| positions.of_finding(it));
    let mark = |it: &Finding| json!({"kind": it.sort, "call": row(it.call), "position": positions.of_finding(it), "text": it.text});
    let lines_end = positions.of_steps.last().map(|last| match trace.cut {
        Some(_) => last + 1,
        None => positions.steps.len(),
    });
    // A lone carriage return or a control character must not move a line's number.
    let source: Vec<_> = trace.source.lines().map(printable).collect();
    json!({
        "title": one_line(&trace.title),
        "file": one_line(&trace.result.solution),
        "verdict": verdict(trace),
        "notes": notes(trace, &labels),
        "marks": found.into_iter().map(mark).collect::<Vec<_>>(),
        "code": highlight(trace.result.language, &source.join("\n")),
        "linesEnd": lines_end,
        "steps": positions.steps,
        "calls": calls,
        "variables": variables,
        "shared": shared,
        "values": values.all,
    })
}

fn verdict(trace: &Trace) -> Json {
    let result = &trace.result;
    let case = result.cases.first().filter(|_| result.verdict != Verdict::CompileError);
    let said = case.map_or(&result.headline, |case| &case.message).lines().next();
    let said =
        said.map_or(String::new(), |it| format!(": {}", shorten(&one_line(it), MESSAGE_WIDTH)));
    let input = case.map_or(String::new(), |case| match case.input.is_empty() {
        true => format!(" on {}", in_sentence(case)),
        false => format!(" on {}", shorten(&one_line(&case.input), MESSAGE_WIDTH / 2)),
    });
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
    trace.cut.as_deref().map(one_line).into_iter().chain(constants).collect()
}

#[derive(Default)]
struct Values {
    all: Vec<Json>,
    known: HashMap<String, usize>,
}

impl Values {
    /// Gives its place in `all`.
    fn add(&mut self, variable: &Variable, earlier: Option<&Variable>) -> usize {
        let kind = match variable.kind {
            Kind::LinkedList => "list",
            Kind::Tree => "tree",
            Kind::Plain if is_grid(variable, earlier) => "grid",
            Kind::Plain => "plain",
        };
        let Variable { value, is_shortened, .. } = variable;
        *self.known.entry(format!("{kind} {is_shortened} {value}")).or_insert_with(|| {
            self.all
                .push(json!({"kind": kind, "value": exact(value), "isShortened": is_shortened}));
            self.all.len() - 1
        })
    }
}

/// What JavaScript would round, or write in another way, goes as words.
fn exact(value: &Value) -> Json {
    match value {
        Value::List(items) => items.iter().map(exact).collect(),
        Value::Int(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => json!(number),
        Value::Text(text) if one_line(text) == text.as_str() => json!(value),
        Value::Null | Value::Bool(_) => json!(value),
        _ => json!({"words": one_line(&value.to_string())}),
    }
}
