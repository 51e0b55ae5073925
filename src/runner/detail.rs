//! Keeps as much of a mismatch as a report can show.

use super::results::{Detail, Group, Sample};
use crate::judge::figure::{self, Calls};
use crate::judge::{Mismatch, Specialist};
use crate::model::Value;
use crate::problem::Problem;

const SAMPLES: usize = 8;
const LINES: usize = 12;
const LINE_WIDTH: usize = 200;

pub fn detail(
    problem: &Problem,
    specialist: Option<&dyn Specialist>,
    input: &[Value],
    mismatch: &Mismatch,
) -> Option<Detail> {
    let (Mismatch { expected, actual, flaw, .. }, ty) = (mismatch, &problem.signature.answer);
    let calls = problem.signature.calls(input);
    if !calls.is_empty() {
        return Some(Detail::Calls(Calls::of(&calls, actual, Some(expected))));
    }
    let cycle = flaw.as_ref().and_then(|flaw| flaw.cycle);
    if problem.checker {
        // Nothing is marked, since a right answer may differ too.
        let figures =
            [(expected, None), (actual, cycle)].map(|(it, cycle)| figure::of_value(it, ty, cycle));
        return Some(Detail::Figures { figures: figures.into(), is_one_of_many: true });
    }
    // The notation has no way to write any other bad link, so a drawing would mislead.
    if flaw.is_some() && cycle.is_none() {
        return None;
    }
    if !problem.ignore_order.frees_outer() || ty.element().is_none() || cycle.is_some() {
        return match figure::of_pair(expected, actual, ty, cycle) {
            Some(figures) => {
                Some(Detail::Figures { figures: figures.into(), is_one_of_many: false })
            }
            None => lines(expected, actual),
        };
    }
    let sample = |item: &&Value| Sample {
        text: item.preview(LINE_WIDTH),
        picture: specialist.and_then(|expert| expert.picture(input, item)),
    };
    let groups = mismatch.groups().into_iter().map(|(label, items)| Group {
        label,
        count: items.len(),
        samples: items.iter().take(SAMPLES).map(sample).collect(),
    });
    Some(Detail::Items { noun: problem.item().to_owned(), groups: groups.collect() })
}

fn lines(expected: &Value, actual: &Value) -> Option<Detail> {
    let fits_a_line = |value: &Value| !value.preview(64).ends_with('…');
    match (expected, actual) {
        (Value::List(wanted), Value::List(given))
            if !fits_a_line(expected) || !fits_a_line(actual) =>
        {
            let same = wanted.iter().zip(given).take_while(|(a, b)| a == b).count();
            let start = if wanted.len() <= LINES { 0 } else { same.saturating_sub(2) };
            let window = |items: &[Value]| {
                items.iter().skip(start).take(LINES).map(|item| item.preview(LINE_WIDTH)).collect()
            };
            let cut = wanted.len().max(given.len()) > LINES;
            Some(Detail::Lines { expected: window(wanted), actual: window(given), cut })
        }
        (Value::List(_), Value::List(_)) | (Value::Text(_), Value::Text(_)) => {
            let line = |value: &Value| vec![value.preview(LINE_WIDTH)];
            Some(Detail::Lines { expected: line(expected), actual: line(actual), cut: false })
        }
        // The summary already holds both values.
        _ => None,
    }
}
