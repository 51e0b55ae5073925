//! The inputs that are one small change away from another.

use std::collections::BTreeSet;

use super::cuts::{cuts, replaced, without};
use crate::model::{Type, Value};
use crate::problem::Problem;

/// So many letters are tried in each place of a string.
const LETTERS: usize = 6;

/// With one value changed, one item fewer, two neighbours swapped or one item repeated, in that
/// order. They keep the declared constraints, but no validator has seen them. `input` must be small.
pub fn nearby(problem: &Problem, input: &[Value]) -> Vec<Vec<Value>> {
    let (letters, fields) = (letters(problem, input), &problem.signature.fields);
    let in_field = |at: usize, values: Vec<Value>| {
        values.into_iter().map(move |value| replaced(input, at, value))
    };
    let mut all = Vec::new();
    if problem.signature.plan.called_class().is_some() {
        all.extend(in_field(1, nudged(&input[1], &letters)));
        // The constructor stays.
        all.extend((1..input[0].items().len()).map(|call| {
            Vec::from_iter(input.iter().map(|it| Value::List(without(it.items(), call..call + 1))))
        }));
    } else {
        let each = || 0..fields.len();
        all.extend(each().flat_map(|at| in_field(at, nudged(&input[at], &letters))));
        all.extend(each().flat_map(|at| in_field(at, shortened(&input[at], &fields[at].ty))));
        all.extend(each().flat_map(|at| in_field(at, rearranged(&input[at], &fields[at].ty))));
    }
    let mut seen = BTreeSet::from([input.to_vec()]);
    all.retain(|it| seen.insert(it.clone()) && problem.breach(it).is_none());
    all
}

/// Those of the input come first.
fn letters(problem: &Problem, input: &[Value]) -> Vec<char> {
    fn within(value: &Value) -> String {
        value.as_text().map_or_else(|| value.items().iter().map(within).collect(), str::to_owned)
    }
    let names_of_calls = usize::from(problem.signature.plan.called_class().is_some());
    let own = String::from_iter(input[names_of_calls..].iter().map(within));
    let declared = problem.constraints.values().flat_map(|it| it.alphabet.clone()).flatten();
    let mut seen = BTreeSet::new();
    own.chars()
        .chain(declared)
        .chain('a'..='b')
        .filter(|it| seen.insert(*it))
        .take(LETTERS)
        .collect()
}

fn nudged(value: &Value, letters: &[char]) -> Vec<Value> {
    match value {
        Value::Int(number) => {
            let is_int = |it: i64| i32::try_from(it).is_ok();
            let beside = [-1, 1].into_iter().filter_map(|step| number.checked_add(step));
            beside.filter(|it| is_int(*it) || !is_int(*number)).map(Value::Int).collect()
        }
        Value::Double(number) => vec![Value::Double(number - 1.0), Value::Double(number + 1.0)],
        Value::Bool(truth) => vec![Value::Bool(!truth)],
        Value::Text(text) => {
            let changed = text.char_indices().flat_map(|(at, old)| {
                let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
                letters.iter().map(move |new| Value::Text(format!("{before}{new}{after}").into()))
            });
            changed.collect()
        }
        Value::List(items) => {
            let changed = items.iter().enumerate().flat_map(|(at, item)| {
                nudged(item, letters).into_iter().map(move |new| replaced(items, at, new))
            });
            changed.map(Value::List).collect()
        }
        Value::Null | Value::Other(_) => Vec::new(),
    }
}

/// Without one item, node or letter.
fn shortened(value: &Value, ty: &Type) -> Vec<Value> {
    let items = |value: &Value| {
        value.pieces().map_or(0, |all| all.iter().filter(|it| **it != Value::Null).count())
    };
    let is_slight = |cut: &Value| items(cut) + 1 == items(value) || cut.bulk() + 1 == value.bulk();
    cuts(value, ty).filter(is_slight).collect()
}

fn rearranged(value: &Value, ty: &Type) -> Vec<Value> {
    // In the notation of nodes, a place means a link.
    let is_sequence = *ty != Type::Char && !matches!(ty, Type::Node(_));
    let pieces = value.pieces().filter(|_| is_sequence).unwrap_or_default();
    let swapped = (1..pieces.len()).map(|at| {
        let mut copy = pieces.clone();
        copy.swap(at - 1, at);
        copy
    });
    let repeated = (0..pieces.len()).map(|at| [&pieces[..=at], &pieces[at..]].concat());
    swapped.chain(repeated).map(|it| Value::from_pieces(it, *ty == Type::String)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_is_one_change_away_and_keeps_its_type_and_constraints() {
        let table = [
            ("int", json!({}), json!(2147483647), json!([2147483646])),
            ("int[]", json!({"min": 1, "max": 2}), json!([1, 2]), {
                json!([[2, 2], [1, 1], [2], [1], [2, 1], [1, 1, 2], [1, 2, 2]])
            }),
            ("string", json!({"length": [1, 1]}), json!("é"), json!(["a", "b"])),
            ("TreeNode", json!({"min": 1, "max": 1}), json!([1, null, 1]), json!([[1]])),
        ];
        for (ty, constraint, value, wanted) in table {
            let signature =
                json!({"name": "f", "params": [{"name": "a", "type": ty}], "returns": "int"});
            let problem = json!({
                "schema": 1, "title": "", "signature": signature, "constraints": {"a": constraint}
            });
            let problem = serde_json::from_value(problem).unwrap();
            let found = nearby(&problem, &[serde_json::from_value(value).unwrap()]);
            assert_eq!(json!(found.concat()), wanted, "{ty}");
        }
    }
}
