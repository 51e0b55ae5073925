//! Makes a failing input smaller, one edit at a time, for as long as it goes on failing.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use anyhow::Result;

use super::cuts::{Edits, cuts, replaced, stretches, without};
use crate::model::Value;
use crate::problem::Problem;

type Input = Vec<Value>;

/// Failure need not be monotonic, so this many of the simplest values are all tried.
const SIMPLEST: usize = 12;

pub struct Shrunk {
    pub input: Input,
    /// The deadline came first.
    pub unfinished: bool,
}

pub fn shrink(
    problem: &Problem,
    mut input: Input,
    deadline: Instant,
    mut fails: impl FnMut(&Input) -> Result<bool>,
) -> Result<Shrunk> {
    let (shrinker, hasher, mut tried) =
        (Shrinker::new(problem), RandomState::new(), HashSet::new());
    'smaller: loop {
        let (current, weight) = (input.clone(), shrinker.weight(&input));
        for candidate in shrinker.candidates(&current) {
            if Instant::now() > deadline {
                return Ok(Shrunk { input, unfinished: true });
            }
            if shrinker.weight(&candidate) < weight
                && problem.breach(&candidate).is_none()
                && tried.insert(hasher.hash_one(serde_json::to_vec(&candidate)?))
                && fails(&candidate)?
            {
                input = candidate;
                continue 'smaller;
            }
        }
        return Ok(Shrunk { input, unfinished: false });
    }
}

struct Shrinker<'a> {
    problem: &'a Problem,
    /// Of all the parameters, simplest first.
    letters: Vec<char>,
    /// How many of the first fields hold no value to make simpler, as the names of calls do not.
    fixed: usize,
}

impl<'a> Shrinker<'a> {
    fn new(problem: &'a Problem) -> Self {
        let declared = problem
            .constraints
            .values()
            .flat_map(|constraint| constraint.alphabet.clone())
            .flatten();
        let fixed = usize::from(problem.signature.plan.called_class().is_some());
        Self { problem, letters: declared.chain('a'..='z').collect(), fixed }
    }

    /// Every edit that is kept lowers this, so shrinking ends.
    fn weight(&self, input: &Input) -> (usize, u128, Vec<u128>) {
        fn nodes(value: &Value) -> usize {
            // A link that is made null, or a tree that is made less deep, is simpler.
            usize::from(*value != Value::Null)
                + 1
                + value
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
        let input = &input[self.fixed..];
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
            Value::Bool(_) => vec![Value::Bool(false)],
            _ => Vec::new(),
        }
    }

    /// The largest cuts come first.
    fn candidates<'b>(&'b self, input: &'b Input) -> impl Iterator<Item = Input> + 'b {
        let weight = self.weight(input);
        // A target may have to fall along with the list that makes it up, and a word with its grid.
        let pairs = (self.with_a_cut(input).chain(self.with_equal_values_simpler(input)))
            .filter(move |first| self.weight(first) < weight)
            .flat_map(|first| self.with_another_argument_smaller(input, first));
        (self.with_a_cut(input))
            .chain(self.with_equal_values_simpler(input))
            .chain(self.with_one_value_simpler(input))
            .chain(pairs)
    }

    fn with_a_cut<'b>(&'b self, input: &'b Input) -> Edits<'b, Input> {
        if self.problem.signature.plan.called_class().is_some() {
            return Box::new(with_fewer_calls(input).chain(self.with_an_argument_cut(input)));
        }
        Box::new(self.problem.signature.fields.iter().enumerate().flat_map(move |(at, field)| {
            cuts(&input[at], &field.ty).map(move |cut| replaced(input, at, cut))
        }))
    }

    fn with_an_argument_cut<'b>(&'b self, input: &'b Input) -> impl Iterator<Item = Input> + 'b {
        self.problem.signature.calls(input).into_iter().enumerate().flat_map(
            move |(number, call)| {
                let lists = call.function.types().enumerate().flat_map(move |(at, ty)| {
                    cuts(&call.arguments[at], ty).map(move |cut| replaced(call.arguments, at, cut))
                });
                lists.map(move |list| {
                    vec![
                        input[0].clone(),
                        Value::List(replaced(input[1].items(), number, Value::List(list))),
                    ]
                })
            },
        )
    }

    /// A copy in which `change`, given a leaf's position and value, may replace it.
    fn with_leaves(
        &self,
        input: &[Value],
        change: impl FnMut(usize, &Value) -> Option<Value>,
    ) -> Input {
        [&input[..self.fixed], &map_leaves(&input[self.fixed..], change)].concat()
    }

    /// Equal values may have to stay equal, so they first change together.
    fn with_equal_values_simpler<'b>(
        &'b self,
        input: &'b Input,
    ) -> impl Iterator<Item = Input> + 'b {
        let distinct =
            std::iter::once_with(|| BTreeSet::from_iter(leaves(&input[self.fixed..]))).flatten();
        distinct.flat_map(move |old| {
            (self.simpler(&old).into_iter()).map(move |new| {
                self.with_leaves(input, |_, leaf| (*leaf == old).then(|| new.clone()))
            })
        })
    }

    fn with_one_value_simpler<'b>(&'b self, input: &'b Input) -> impl Iterator<Item = Input> + 'b {
        std::iter::once_with(|| leaves(&input[self.fixed..])).flatten().enumerate().flat_map(
            move |(at, old)| {
                (self.simpler(&old).into_iter()).map(move |new| {
                    self.with_leaves(input, |other, _| (other == at).then(|| new.clone()))
                })
            },
        )
    }

    /// `edited`, with a number or a string that it left alone made smaller too.
    fn with_another_argument_smaller<'b>(
        &'b self,
        input: &'b Input,
        edited: Input,
    ) -> Edits<'b, Input> {
        let is_untouched = |&at: &usize| input[at].as_list().is_none() && edited[at] == input[at];
        let untouched: Vec<_> = (0..input.len()).filter(is_untouched).collect();
        Box::new(untouched.into_iter().flat_map(move |at| {
            let lowered = input[at].as_int().into_iter().flat_map(|number| {
                (1..=SIMPLEST as i64).map(move |by| Value::Int(number - by * number.signum()))
            });
            let edited = edited.clone();
            let smaller = cuts(&input[at], &self.problem.signature.fields[at].ty).chain(lowered);
            smaller.map(move |value| replaced(&edited, at, value))
        }))
    }
}

/// The constructor stays.
fn with_fewer_calls(input: &Input) -> impl Iterator<Item = Input> {
    stretches(input[0].items().len().saturating_sub(1)).map(move |stretch| {
        let cut =
            |field: &Value| Value::List(without(field.items(), stretch.start + 1..stretch.end + 1));
        input.iter().map(cut).collect()
    })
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
        let (input, deadline) = (
            serde_json::from_value(input).unwrap(),
            Instant::now() + std::time::Duration::from_secs(600),
        );
        json!(shrink(&problem, input, deadline, |input| Ok(fails(input))).unwrap().input)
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
