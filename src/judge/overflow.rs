//! A wrong number that bears the marks of 32-bit arithmetic.

use super::difference::first_index;
use super::{Diagnosis, Observation};
use crate::model::{Type, Value};

const WRAP: i128 = 1 << 32;
/// A sum that has only just wrapped is this near the end of the range.
const EDGE: i128 = 1 << 16;
/// Wrapped numbers are nearly always larger than this.
const LARGE: i128 = 1 << 24;

pub fn overflow(shown: &Observation) -> Option<Diagnosis> {
    let message = shown.is_plain_difference().then(|| message(shown))??;
    Some(Diagnosis::fact("overflow", message))
}

fn message(shown: &Observation) -> Option<String> {
    let (expected, actual) = first_numbers(shown.expected, shown.actual())?;
    let gap = expected.checked_sub(actual).filter(|&gap| gap != 0)?;
    let fits = |number: i128| i32::try_from(number).is_ok();
    let any_input = |test: &dyn Fn(i128) -> bool| {
        let passes = |leaf: &Value| number(leaf).filter(|&it| test(it));
        shown.input.iter().any(|value| value.find_in_leaves(&passes).is_some())
    };
    if !fits(actual) {
        let rest = if gap % WRAP == 0 { ", although its low 32 bits are right" } else { "" };
        return (*shown.problem.signature.answer.leaf() == Type::Int)
            .then(|| format!("{actual} does not fit in a signed 32-bit int{rest}."));
    }
    // Half of it is left where a sum wraps and is then halved.
    if gap % (WRAP / 2) == 0 && (gap % WRAP == 0 || actual != 0 && expected != 0) {
        let unit = if gap % WRAP == 0 { "2³²" } else { "2³¹" };
        return Some(format!(
            "It looks like a 32-bit overflow: {actual} is off by a multiple of {unit}."
        ));
    }
    let is_at_edge = |number: i128| (WRAP / 2).abs_diff(number.saturating_abs()) < EDGE as u128;
    if is_at_edge(actual) {
        return (!is_at_edge(expected) && !any_input(&is_at_edge)).then(|| {
            format!(
                "{actual} is at an end of the 32-bit range. An overflow leaves such a number, and \
                 so does a stand-in for infinity that is never replaced."
            )
        });
    }
    // No difference of two inputs is so far below 0.
    (actual < -LARGE && expected >= 0 && !any_input(&|it| it < 0 || it >= -actual)).then(|| {
        format!(
            "It looks like a 32-bit overflow: {actual} is far below 0, and no input is negative."
        )
    })
}

/// At the first difference.
fn first_numbers(expected: &Value, actual: &Value) -> Option<(i128, i128)> {
    match (expected, actual) {
        (Value::List(wanted), Value::List(given)) if wanted.len() == given.len() => {
            let at = first_index(expected, actual)?;
            first_numbers(&wanted[at], &given[at])
        }
        _ => number(expected).zip(number(actual)),
    }
}

/// Without any fraction.
fn number(value: &Value) -> Option<i128> {
    match value {
        Value::Int(number) => Some((*number).into()),
        Value::Double(number) => Some(number.floor() as i128),
        Value::Text(digits) => digits.parse().ok(),
        _ => None,
    }
}
