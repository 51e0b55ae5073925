//! An answer that takes more from the input than is there.

use std::collections::BTreeMap;

use super::duplicates::times;
use super::{Diagnosis, Observation};
use crate::model::{AnswerIs, NodeKind, Value};
use crate::problem::Case;

/// Small cases show the rule as well as large ones do.
const MAX_BULK: usize = 10_000;

/// A guess at a rule: that the answer, or each of its items, is drawn from these arguments.
struct Drawing {
    fields: Vec<usize>,
    is_by_item: bool,
}

struct Excess<'a> {
    part: &'a Value,
    element: &'a Value,
    used: usize,
    available: usize,
}

/// Many problems allow it, so it is said only if no expected answer among `known` does the same.
pub fn overuse(shown: &Observation, known: &[Case]) -> Option<Diagnosis> {
    let signature = &shown.problem.signature;
    // Some numbers of a tangled node are links, and what a codec gives back is not chosen.
    let is_drawn = matches!(
        signature.answer_is,
        AnswerIs::Returned | AnswerIs::LeftIn(_) | AnswerIs::CountedIn(_)
    ) && !signature.answer.node().is_some_and(NodeKind::is_tangled);
    if !shown.is_plain_difference() || !is_drawn {
        return None;
    }
    let small = known.iter().filter_map(|case| Some((&case.input[..], case.expected.as_ref()?)));
    let small = small.filter(|(input, expected)| {
        input.iter().chain([*expected]).map(Value::bulk).sum::<usize>() <= MAX_BULK
    });
    let right: Vec<_> = small.chain([(shown.input, shown.expected)]).collect();
    if right.iter().all(|(_, expected)| counts(expected.items()).is_empty()) {
        return None;
    }
    let lists =
        Vec::from_iter((0..shown.input.len()).filter(|&at| shown.input[at].as_list().is_some()));
    let sources = lists.iter().map(|&at| vec![at]).chain([lists.clone()]);
    let scopes = if signature.answer.levels() > 1 { &[true, false][..] } else { &[false] };
    let mut drawings = sources.flat_map(|fields| {
        scopes.iter().map(move |&is_by_item| Drawing { fields: fields.clone(), is_by_item })
    });
    drawings.find_map(|drawing| {
        let Excess { part, element, used, available } =
            drawing.excess(shown.input, shown.actual())?;
        if right.iter().any(|(input, expected)| drawing.excess(input, expected).is_some()) {
            return None;
        }
        let user = match drawing.is_by_item {
            true => format!("The {} {}", shown.problem.item(), part.preview(40)),
            false => "The answer".into(),
        };
        let source = match drawing.fields[..] {
            [at] => format!("`{}`", signature.fields[at].name),
            _ => "the input".into(),
        };
        let element = element.preview(30);
        let message = match available {
            0 => format!("{user} uses {element}, which is not in {source}."),
            _ => format!(
                "{user} uses {element} {}, and {source} has it only {}.",
                times(used),
                times(available)
            ),
        };
        Some(Diagnosis::fact("overused-element", message))
    })
}

impl Drawing {
    fn excess<'a>(&self, input: &'a [Value], answer: &'a Value) -> Option<Excess<'a>> {
        let pool = counts(self.fields.iter().map(|&at| &input[at]));
        let parts = if self.is_by_item { answer.items() } else { std::slice::from_ref(answer) };
        parts.iter().find_map(|part| {
            counts(part.items()).into_iter().find_map(|(element, used)| {
                let available = pool.get(element).copied().unwrap_or(0);
                (used > available).then_some(Excess { part, element, used, available })
            })
        })
    }
}

/// Of the numbers and strings in `values`, however deep.
fn counts<'a>(values: impl IntoIterator<Item = &'a Value>) -> BTreeMap<&'a Value, usize> {
    let (mut open, mut counts) = (Vec::from_iter(values), BTreeMap::new());
    while let Some(value) = open.pop() {
        match value {
            Value::List(items) => open.extend(items),
            Value::Int(_) | Value::Text(_) => *counts.entry(value).or_default() += 1,
            _ => {}
        }
    }
    counts
}
