//! An answer that is right but for its order.

use super::compare::normalise;
use super::difference::is_same;
use super::{Diagnosis, Observation};
use crate::model::{NodeKind, Order, Type, Value};

pub fn wrong_order(shown: &Observation) -> Option<Diagnosis> {
    let message = shown.is_plain_difference().then(|| message(shown))??;
    Some(Diagnosis::fact("wrong-order", message))
}

/// Of all numbers and letters, so it is the same in any order.
fn total(value: &Value) -> i64 {
    match value {
        Value::Int(number) => *number,
        Value::Text(text) => text.bytes().map(i64::from).sum(),
        other => other.items().iter().map(total).fold(0, i64::wrapping_add),
    }
}

fn message(shown: &Observation) -> Option<String> {
    let (ty, noun) = match &shown.problem.signature.answer {
        Type::Node(NodeKind::List) => (Type::array_of(Type::Int), "node"),
        ty => (ty.clone(), shown.problem.item()),
    };
    let element = ty.element().filter(|element| **element != Type::Any)?;
    let (wanted, given) = (shown.expected.items(), shown.actual().as_list()?);
    // Sorting takes four copies, which only an answer with the right values is worth.
    let is_exact = matches!(ty.leaf(), Type::Int | Type::Long | Type::String | Type::Char);
    if wanted.len() != given.len() || is_exact && total(shown.expected) != total(shown.actual()) {
        return None;
    }
    let in_order = |order| {
        [shown.expected, shown.actual()].map(|answer| {
            let mut answer = answer.clone();
            normalise(&mut answer, &ty, order);
            answer
        })
    };
    let [expected, actual] = in_order(Order::Outer);
    if is_same(&expected, &actual) {
        // Any two in the wrong order are reversed.
        let is_reversed = wanted.len() > 2 && wanted.iter().eq(given.iter().rev());
        let how = if is_reversed { ", which is reversed" } else { "" };
        return Some(format!("The {noun}s are right but for their order{how}."));
    }
    element.element()?;
    let kinds = |sorted: &Value| sorted.items().chunk_by(|a, b| a == b).count();
    let [loosely_expected, loosely_actual] = in_order(Order::All);
    // Without their order all permutations are alike, and any list of them would pass for right.
    (kinds(&loosely_expected) == kinds(&expected) && is_same(&loosely_expected, &loosely_actual))
        .then(|| format!("Each {noun} has the right values, but some have them in another order."))
}
