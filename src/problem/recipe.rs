//! A case's `generate` key: a large input that is made from a seed, in place of being written out.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::model::random::Random;
use crate::model::text::{grouped, one_line};
use crate::model::{Signature, Type, Value};

/// In one argument. It keeps a short file from asking for all of the memory.
const MAX_VALUES: usize = 2_000_000;
const MAX_REPEATS: usize = 1000;

/// By the name of the parameter.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Recipe(BTreeMap<String, Shape>);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a shape such as {length: 1000, min: 1, max: 9}")]
struct Shape {
    length: Option<usize>,
    inner_length: Option<usize>,
    min: Option<i64>,
    max: Option<i64>,
    #[serde(deserialize_with = "super::constraints::alphabet")]
    alphabet: Option<Vec<char>>,
    distinct: bool,
    sorted: bool,
}

impl Recipe {
    pub fn make(&self, signature: &Signature, seed: u64) -> Result<Vec<Value>, String> {
        let is_param = |name: &&String| signature.params.iter().any(|param| param.name == **name);
        if let Some(stranger) = self.0.keys().find(|name| !is_param(name)) {
            let stranger = one_line(stranger);
            return Err(format!(
                "generate: `{stranger}` is not a parameter; use the signature's names"
            ));
        }
        let mut random = Random::new(seed);
        let mut make = |name: &str, ty| {
            let shape = self.0.get(name).ok_or("it is missing; give every parameter a shape")?;
            let lengths =
                [shape.length, shape.inner_length].map(|length| length.unwrap_or(1).max(1));
            if lengths[0].saturating_mul(lengths[1]) > MAX_VALUES {
                return Err(format!("that is over {} values; ask for fewer", grouped(MAX_VALUES)));
            }
            shape.value(ty, 0, &mut random)
        };
        (signature.params.iter())
            .map(|param| {
                make(&param.name, &param.ty)
                    .map_err(|fault| format!("generate: {}: {fault}", param.name))
            })
            .collect()
    }
}

impl Shape {
    fn value(&self, ty: &Type, depth: usize, random: &mut Random) -> Result<Value, String> {
        Ok(match ty {
            Type::Bool => Value::Bool(random.one_in(2)),
            Type::Int | Type::Long => Value::Int(self.number(ty, random)?),
            Type::Double => Value::Double(self.number(ty, random)? as f64),
            Type::Char => {
                let letters = self.alphabet.as_ref().ok_or("add an `alphabet`")?;
                Value::Text([random.pick(letters)].into_iter().collect())
            }
            Type::String => Value::from_pieces(self.items(&Type::Char, depth, random)?, true),
            Type::Array(element) | Type::List(element) => {
                Value::List(self.items(element, depth, random)?)
            }
        })
    }

    fn number(&self, ty: &Type, random: &mut Random) -> Result<i64, String> {
        let fits = |bound: i64| *ty != Type::Int || i32::try_from(bound).is_ok();
        match (self.min, self.max) {
            (Some(min), Some(max)) if min <= max && fits(min) && fits(max) => {
                Ok(random.long(min..=max))
            }
            _ => {
                Err(format!("give a `min` and a `max` that is no less, both of which fit in {ty}"))
            }
        }
    }

    fn items(
        &self,
        element: &Type,
        depth: usize,
        random: &mut Random,
    ) -> Result<Vec<Value>, String> {
        let length = match depth {
            0 => self.length.ok_or("add a `length`")?,
            1 => self.inner_length.ok_or("add an `inner_length`")?,
            _ => return Err("only two levels can be generated; write this `input` out".into()),
        };
        let (mut items, mut seen) = (Vec::with_capacity(length), BTreeSet::new());
        let mut repeats = 0;
        while items.len() < length {
            let item = self.value(element, depth + 1, random)?;
            if depth > 0 || !self.distinct || seen.insert(item.clone()) {
                items.push(item);
                continue;
            }
            // Drawing all of n values takes about n·ln(n) tries.
            repeats += 1;
            if repeats > MAX_REPEATS + 20 * items.len() {
                return Err(format!("there are not {length} distinct values; widen the range"));
            }
        }
        if depth == 0 && self.sorted {
            items.sort_unstable();
        }
        Ok(items)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_list_has_its_shape_or_is_refused(length in 0usize..30, min in -20i64..20, max in -20i64..20, seed: u64) {
            let signature = Signature::new("f", [("a", Type::Array(Type::Int.into()))], Type::Int);
            let shape = json!({"length": length, "min": min, "max": max, "distinct": true, "sorted": true});
            let recipe: Recipe = serde_json::from_value(json!({"a": shape})).unwrap();
            let made = recipe.make(&signature, seed);
            prop_assert_eq!(made.is_ok(), length as i64 <= (max - min + 1).max(0));
            prop_assert_eq!(&made, &recipe.make(&signature, seed));
            for list in made.iter().flatten() {
                let numbers: Vec<_> = list.pieces().unwrap().iter().flat_map(Value::as_int).collect();
                prop_assert!(numbers.len() == length && numbers.is_sorted_by(|a, b| a < b));
                prop_assert!(numbers.iter().all(|number| (min..=max).contains(number)));
            }
        }
    }
}
