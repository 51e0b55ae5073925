//! A case's `generate` key: a large input that is made from a seed, in place of being written out.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::model::made_nodes::{make_multilevel, make_nary};
use crate::model::nodes::{Lean, make_graph, make_random_list, make_tree};
use crate::model::plan::Class;
use crate::model::random::Random;
use crate::model::text::{grouped, one_line};
use crate::model::{CALLS, NodeKind, Role, Signature, Type, Value};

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
    /// Of a tree.
    lean: Option<Lean>,
    /// Of a graph, or of a list of pairs.
    edges: Option<Edges>,
    /// The methods that a list of calls repeats.
    repeat: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edges {
    /// One path through all the nodes.
    Chain,
    /// Of pairs: all lead forward in one hidden order.
    Acyclic,
}

impl Recipe {
    pub fn make(&self, signature: &Signature, seed: u64) -> Result<Vec<Value>, String> {
        let is_known = |name: &&String| match signature.plan.called_class() {
            Some(_) => {
                (signature.plan.functions().iter().flat_map(|function| &function.params))
                    .any(|param| param.name == **name)
                    || *name == CALLS
            }
            None => signature.fields.iter().any(|field| field.name == **name),
        };
        if let Some(stranger) = self.0.keys().find(|name| !is_known(name)) {
            let stranger = one_line(stranger);
            return Err(format!(
                "generate: `{stranger}` is not a parameter; use the signature's names"
            ));
        }
        let mut random = Random::new(seed);
        let input = match signature.plan.called_class() {
            Some(class) => self.calls(class, &mut random),
            None => self.fields(signature, &mut random),
        };
        (input.and_then(|input| signature.fault(&input).map_or(Ok(input), Err)))
            .map_err(|fault| format!("generate: {fault}"))
    }

    /// The shape of a parameter whose value is made `times` over.
    fn shape(&self, name: &str, times: usize) -> Result<&Shape, String> {
        let shape = (self.0.get(name))
            .ok_or_else(|| format!("{name}: it is missing; give every parameter a shape"))?;
        let lengths = [shape.length, shape.inner_length].map(|length| length.unwrap_or(1).max(1));
        match lengths[0].saturating_mul(lengths[1]).saturating_mul(times) {
            ..=MAX_VALUES => Ok(shape),
            _ => Err(format!("{name}: that is over {} values; ask for fewer", grouped(MAX_VALUES))),
        }
    }

    fn value(
        &self,
        name: &str,
        ty: &Type,
        times: usize,
        random: &mut Random,
    ) -> Result<Value, String> {
        self.shape(name, times)?.value(ty, 0, random).map_err(|fault| format!("{name}: {fault}"))
    }

    fn fields(&self, signature: &Signature, random: &mut Random) -> Result<Vec<Value>, String> {
        let mut input: Vec<Value> = Vec::new();
        for field in &signature.fields {
            let mut value = self.value(&field.name, &field.ty, 1, random)?;
            // A number that is drawn is hardly ever in the tree, so the nearest one is taken.
            if let (Role::NodeOf(at), Some(drawn)) = (field.role, value.as_int())
                && signature.fields[at].ty != Type::Node(NodeKind::List)
            {
                let values = input[at].items().iter().filter_map(Value::as_int);
                value = values.min_by_key(|it| it.abs_diff(drawn)).map_or(value, Value::Int);
            }
            input.push(value);
        }
        Ok(input)
    }

    fn calls(&self, class: &Class, random: &mut Random) -> Result<Vec<Value>, String> {
        let Shape { length, repeat, .. } = self.shape(CALLS, 1)?;
        let methods: Option<Vec<_>> = repeat.iter().map(|name| class.method(name)).collect();
        let (Some(length), Some(methods @ [_, ..])) = (*length, methods.as_deref()) else {
            return Err("calls: give a `length`, and under `repeat` a list of methods".into());
        };
        let (mut names, mut lists) = (Vec::new(), Vec::new());
        let later = methods.iter().copied().cycle();
        for (at, function) in [&class.constructor].into_iter().chain(later).take(length).enumerate()
        {
            let times = if at == 0 { 1 } else { length };
            let arguments =
                function.params.iter().map(|it| self.value(&it.name, &it.ty, times, random));
            lists.push(Value::List(arguments.collect::<Result<_, _>>()?));
            names.push(Value::Text(function.name.as_str().into()));
        }
        Ok(vec![Value::List(names), Value::List(lists)])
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
            Type::Array(_) | Type::List(_) if self.edges.is_some() && ty.node().is_none() => {
                self.pairs(ty, random)?
            }
            Type::Array(element) | Type::List(element) => {
                Value::List(self.items(element, depth, random)?)
            }
            Type::Node(kind) => self.nodes(*kind, depth, random)?,
            Type::Any => Value::Null,
        })
    }

    fn nodes(&self, kind: NodeKind, depth: usize, random: &mut Random) -> Result<Value, String> {
        if kind == NodeKind::Graph {
            let size = self.length.ok_or("add a `length`")?;
            let extra = size * self.inner_length.unwrap_or(0) / 2;
            return Ok(make_graph(size, extra, self.edges == Some(Edges::Chain), random));
        }
        let mut values = self.items(&Type::Int, depth, random)?;
        if self.sorted {
            values.sort_unstable();
        }
        Ok(match kind {
            _ if kind.is_binary_tree() => {
                make_tree(&values, self.lean.unwrap_or(Lean::Random), random)
            }
            NodeKind::Nary => make_nary(&values, random),
            NodeKind::Multilevel => make_multilevel(values, random),
            NodeKind::Random => make_random_list(values, random),
            _ => Value::List(values),
        })
    }

    /// `length` different edges between the numbers from `min` to `max`.
    fn pairs(&self, ty: &Type, random: &mut Random) -> Result<Value, String> {
        let (Some(length), Some(min), Some(max), 2, Type::Int) =
            (self.length, self.min, self.max, ty.levels(), ty.leaf())
        else {
            return Err("`edges` is for pairs of ints, and needs `length`, `min` and `max`".into());
        };
        self.number(&Type::Int, random)?;
        let size = ((max - min + 1) as usize).min(MAX_VALUES);
        let is_chain = self.edges == Some(Edges::Chain);
        // Half of all the pairs, so that drawing different ones stays quick.
        let most = if is_chain { size - 1 } else { size * (size - 1) / 4 };
        if length > most {
            return Err(format!("there is room for only {} edges; widen the range", grouped(most)));
        }
        let mut order = Vec::from_iter(min..min + size as i64);
        random.shuffle(&mut order);
        let mut edges =
            BTreeSet::from_iter((0..length).filter(|_| is_chain).map(|at| [at, at + 1]));
        while edges.len() < length {
            let (one, other) = (random.below(size), random.below(size));
            edges.extend((one < other).then_some([one, other]));
        }
        let pair = |edge: [usize; 2]| Value::List(edge.map(|at| Value::Int(order[at])).into());
        let mut pairs: Vec<_> = edges.into_iter().map(pair).collect();
        random.shuffle(&mut pairs);
        Ok(Value::List(pairs))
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
        if depth == 0 && self.sorted && element.node().is_none() {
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
