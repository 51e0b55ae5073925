//! Makes a failing input smaller, one edit at a time, for as long as it goes on failing.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::model::{Type, Value};
use crate::problem::Problem;

type Input = Vec<Value>;
type Edits<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Failure need not be monotonic, so this many of the simplest values are all tried.
const SIMPLEST: usize = 12;

/// `fails` gives `None` to stop, as when the time is up.
pub fn shrink(
    problem: &Problem,
    mut input: Input,
    mut fails: impl FnMut(&Input) -> Result<Option<bool>>,
) -> Result<Input> {
    let (shrinker, mut tried) = (Shrinker::new(problem), BTreeSet::new());
    'smaller: loop {
        let (current, weight) = (input.clone(), shrinker.weight(&input));
        for candidate in shrinker.candidates(&current) {
            if shrinker.weight(&candidate) < weight
                && problem.breach(&candidate).is_none()
                && tried.insert(candidate.clone())
            {
                match fails(&candidate)? {
                    Some(true) => input = candidate,
                    Some(false) => continue,
                    None => break,
                }
                continue 'smaller;
            }
        }
        return Ok(input);
    }
}

struct Shrinker<'a> {
    problem: &'a Problem,
    /// Of all the parameters, simplest first.
    letters: Vec<char>,
}

impl<'a> Shrinker<'a> {
    fn new(problem: &'a Problem) -> Self {
        let declared = problem
            .constraints
            .values()
            .flat_map(|constraint| constraint.alphabet.clone())
            .flatten();
        Self { problem, letters: declared.chain('a'..='z').collect() }
    }

    /// Every edit that is kept lowers this, so shrinking ends.
    fn weight(&self, input: &Input) -> (usize, u128, Vec<u128>) {
        fn nodes(value: &Value) -> usize {
            1 + value
                .as_list()
                .map_or(value.length().unwrap_or(0), |items| items.iter().map(nodes).sum())
        }
        let rank = |leaf: &Value| match leaf {
            Value::Int(number) => 2 * u128::from(number.unsigned_abs()) - u128::from(*number > 0),
            Value::Double(number) => {
                2 * (number.abs().ceil() as u64 as u128) + u128::from(number.fract() != 0.0)
            }
            Value::Text(text) => self
                .letters
                .iter()
                .position(|letter| text.starts_with(*letter))
                .unwrap_or(self.letters.len()) as u128,
            other => (*other == Value::Bool(true)).into(),
        };
        let ranks: Vec<_> = leaves(input).iter().map(rank).collect();
        (input.iter().map(nodes).sum(), ranks.iter().sum(), ranks)
    }

    fn simpler(&self, leaf: &Value) -> Vec<Value> {
        match *leaf {
            Value::Int(number) => {
                let small = (0..SIMPLEST as i64).flat_map(|small| [small, -small]);
                let nearer = (1..63)
                    .map(|halvings| number - number / (1 << halvings))
                    .chain([number - number.signum()]);
                let mut values: Vec<_> = small.chain(nearer).map(Value::Int).collect();
                values.dedup();
                values
            }
            Value::Double(number) => {
                [0.0, 1.0, number.trunc(), (number / 2.0).trunc()].map(Value::Double).into()
            }
            Value::Text(_) => self
                .letters
                .iter()
                .take(SIMPLEST)
                .map(|&letter| Value::Text([letter].into_iter().collect()))
                .collect(),
            _ => vec![Value::Bool(false)],
        }
    }

    /// The largest cuts come first.
    fn candidates<'b>(&'b self, input: &'b Input) -> Edits<'b, Input> {
        let params = self.problem.signature.params.iter().enumerate();
        let cuts = move || {
            params.clone().flat_map(move |(at, param)| {
                cuts(&input[at], &param.ty).map(move |cut| replaced(input, at, cut))
            })
        };
        let all = leaves(input);
        let distinct: BTreeSet<_> = all.iter().cloned().collect();
        // Equal values may have to stay equal, so they first change together.
        let together = Vec::from_iter(distinct).into_iter().flat_map(move |old| {
            self.simpler(&old)
                .into_iter()
                .map(move |new| map_leaves(input, |_, leaf| (*leaf == old).then(|| new.clone())))
        });
        let alone = all.into_iter().enumerate().flat_map(move |(at, old)| {
            self.simpler(&old)
                .into_iter()
                .map(move |new| map_leaves(input, |other, _| (other == at).then(|| new.clone())))
        });
        // A target may have to fall along with the list that makes it up, and a word with its grid.
        let with_another = move |first: Input| -> Edits<'b, Input> {
            let scalars = (0..first.len())
                .filter(|&at| first[at].as_list().is_none() && first[at] == input[at])
                .collect::<Vec<_>>();
            Box::new(scalars.into_iter().flat_map(move |at| {
                let ty = &self.problem.signature.params[at].ty;
                let lowered = input[at].as_int().into_iter().flat_map(|n| {
                    (1..=SIMPLEST as i64).map(move |by| Value::Int(n - by * n.signum()))
                });
                let first = first.clone();
                self::cuts(&input[at], ty)
                    .chain(lowered)
                    .map(move |value| replaced(&first, at, value))
            }))
        };
        let pairs = cuts()
            .chain(together.clone())
            .filter(|first| self.weight(first) < self.weight(input))
            .flat_map(with_another);
        Box::new(cuts().chain(together).chain(alone).chain(pairs))
    }
}

fn replaced(values: &[Value], at: usize, value: Value) -> Vec<Value> {
    [&values[..at], &[value], &values[at + 1..]].concat()
}

/// The value with a stretch or a column taken out, or in sorted order.
fn cuts<'a>(value: &Value, ty: &'a Type) -> Edits<'a, Value> {
    let Some(pieces) = value.pieces().filter(|_| *ty != Type::Char) else {
        return Box::new(std::iter::empty());
    };
    let (length, is_text) = (pieces.len(), *ty == Type::String);
    let widths =
        std::iter::successors(Some(length), |width| Some(width / 2)).take_while(|&width| width > 0);
    let spans = widths.flat_map(move |width| {
        (0..=length - width).step_by(width.div_ceil(2)).map(move |start| (start, start + width))
    });
    let shorter: Vec<_> =
        spans.map(|(start, end)| [&pieces[..start], &pieces[end..]].concat()).collect();

    let without_column = |column: usize| {
        let cut = |row: &Value| {
            let mut cells = row.pieces().filter(|cells| column < cells.len())?;
            cells.remove(column);
            Some(Value::from_pieces(cells, row.as_text().is_some()))
        };
        pieces.iter().map(cut).collect::<Option<Vec<_>>>()
    };
    let has_rows = ty.element().is_some_and(|row| *row != Type::Char);
    let columns = pieces.first().and_then(Value::length).filter(|_| has_rows).unwrap_or(0);
    let narrower: Vec<_> = (0..columns).filter_map(without_column).collect();
    let mut sorted = pieces.clone();
    sorted.sort();
    let inner = (0..length).flat_map(move |at| {
        let pieces = pieces.clone();
        ty.element()
            .into_iter()
            .flat_map(|element| cuts(&pieces[at], element))
            .map(|cut| replaced(&pieces, at, cut))
            .collect::<Vec<_>>()
    });
    Box::new(
        shorter
            .into_iter()
            .chain(narrower)
            .chain(inner)
            .chain([sorted])
            .map(move |pieces| Value::from_pieces(pieces, is_text)),
    )
}

/// Each number, truth value and character, in order.
fn leaves(input: &[Value]) -> Vec<Value> {
    let mut all = Vec::new();
    map_leaves(input, |_, leaf| {
        all.push(leaf.clone());
        None
    });
    all
}

/// A copy in which `change`, given a leaf's position and value, may replace it.
fn map_leaves(input: &[Value], mut change: impl FnMut(usize, &Value) -> Option<Value>) -> Input {
    fn visit(value: &Value, change: &mut dyn FnMut(&Value) -> Value) -> Value {
        match (value, value.pieces()) {
            (Value::List(items), _) => {
                Value::List(items.iter().map(|item| visit(item, change)).collect())
            }
            (_, Some(letters)) => Value::from_pieces(letters.iter().map(change).collect(), true),
            _ => change(value),
        }
    }
    let mut position = 0..;
    let mut each = |leaf: &Value| {
        change(position.next().unwrap_or_default(), leaf).unwrap_or_else(|| leaf.clone())
    };
    input.iter().map(|value| visit(value, &mut each)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn shrunk(
        params: serde_json::Value,
        constraints: serde_json::Value,
        input: serde_json::Value,
        fails: fn(&Input) -> bool,
    ) -> serde_json::Value {
        let signature = json!({"name": "f", "params": params, "returns": "int"});
        let problem = serde_json::from_value(
            json!({"schema": 1, "title": "", "signature": signature, "constraints": constraints}),
        )
        .unwrap();
        json!(
            shrink(&problem, serde_json::from_value(input).unwrap(), |input| Ok(Some(fails(
                input
            ))))
            .unwrap()
        )
    }

    #[test]
    fn a_repeat_shrinks_to_the_smallest_valid_pair() {
        let repeats = |input: &Input| {
            leaves(input).iter().collect::<BTreeSet<_>>().len() < leaves(input).len()
        };
        let (params, constraints) =
            (json!([{"name": "a", "type": "int[]"}]), json!({"a": {"min": 30}}));
        assert_eq!(
            shrunk(params, constraints, json!([[91, 44, 700, 35, 700, 38]]), repeats),
            json!([[30, 30]])
        );
    }

    #[test]
    fn a_grid_stays_rectangular() {
        let has_z = |input: &Input| input[0].to_string().contains('z');
        let constraints = json!({"g": {"length": [2, 5], "rectangular": true}});
        let grid = json!([[["c", "d"], ["e", "z"], ["f", "g"]]]);
        assert_eq!(
            shrunk(json!([{"name": "g", "type": "char[][]"}]), constraints, grid, has_z),
            json!([[["a"], ["z"]]])
        );
    }

    #[test]
    fn a_target_falls_with_its_list() {
        let sums = |input: &Input| {
            input[1].as_int() > Some(0)
                && leaves(&input[..1]).iter().filter_map(Value::as_int).sum::<i64>()
                    == input[1].as_int().unwrap()
        };
        let params = json!([{"name": "a", "type": "int[]"}, {"name": "t", "type": "int"}]);
        assert_eq!(shrunk(params, json!({}), json!([[7, 9, 4], 20]), sums), json!([[1], 1]));
    }
}
