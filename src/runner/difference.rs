//! Puts a mismatch into a sentence, and keeps a small sample of it for the reports.

use super::results::{Detail, Group, Sample};
use crate::judge::{Mismatch, Specialist, misfit};
use crate::model::text::{count, grouped};
use crate::model::{Order, Value};
use crate::problem::Problem;

const SAMPLES: usize = 8;
const LINES: usize = 12;
const LINE_WIDTH: usize = 200;

pub fn summarise(problem: &Problem, mismatch: &Mismatch) -> String {
    let Mismatch { expected, actual, .. } = mismatch;
    let fault = misfit(actual, &problem.signature.answer);
    let plain = format!("expected {}, got {}", expected.preview(40), actual.preview(40));
    let (Some(wanted), Some(given)) = (expected.as_list(), actual.as_list()) else {
        return match (expected.as_list(), fault) {
            (Some([_, ..]), _) => format!("expected a list, got {}", actual.preview(40)),
            (None, Some(fault)) if !matches!(actual, Value::Null) => format!("{plain}: {fault}"),
            _ => plain,
        };
    };
    let counts: Vec<_> = (groups(mismatch).into_iter())
        .map(|(label, items)| format!("{} {label}", grouped(items.len())))
        .collect();
    let sizes =
        format!("expected {}, got {}", count(wanted.len(), problem.item()), grouped(given.len()));
    let summary = if wanted.is_empty() {
        format!(
            "expected [], got {}",
            if given.len() == 1 { actual.preview(40) } else { count(given.len(), problem.item()) }
        )
    } else if counts.is_empty() {
        format!("the right {}s, in the wrong order", problem.item())
    } else if problem.ignore_order == Order::Fixed && wanted.len() == given.len() {
        let mut differing = (0..wanted.len()).filter(|&at| wanted[at] != given[at]);
        match differing.next().filter(|_| plain.contains('…')) {
            Some(first) => format!(
                "wrong in {} of {}, first at index {first}",
                1 + differing.count(),
                count(wanted.len(), problem.item())
            ),
            None => plain,
        }
    } else {
        format!("{sizes}: {}", counts.join(", "))
    };
    fault.map_or(summary.clone(), |fault| format!("{summary}; {fault}"))
}

pub fn detail(
    problem: &Problem,
    specialist: Option<&dyn Specialist>,
    input: &[Value],
    mismatch: &Mismatch,
) -> Option<Detail> {
    if problem.ignore_order == Order::Fixed || mismatch.expected.as_list().is_none() {
        return lines(mismatch.expected, mismatch.actual);
    }
    let sample = |item: &&Value| Sample {
        text: item.preview(LINE_WIDTH),
        picture: specialist.and_then(|expert| expert.picture(input, item)),
    };
    let groups = groups(mismatch).into_iter().map(|(label, items)| Group {
        label,
        count: items.len(),
        samples: items.iter().take(SAMPLES).map(sample).collect(),
    });
    Some(Detail::Items { noun: problem.item().to_owned(), groups: groups.collect() })
}

fn groups<'a>(mismatch: &'a Mismatch) -> Vec<(&'static str, &'a [&'a Value])> {
    let all = [
        ("missing", &mismatch.missing),
        ("unexpected", &mismatch.unexpected),
        ("duplicated", &mismatch.duplicated),
    ];
    all.into_iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(label, items)| (label, &items[..]))
        .collect()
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
