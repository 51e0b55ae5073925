//! Stands in for the constraints that nobody stated.

use std::collections::{BTreeMap, BTreeSet};

use super::limit_reader::LONGEST;
use crate::model::{Type, Value};
use crate::problem::{Bound, Case, Constraint, Problem};

/// Where a parameter has no limit, inputs keep near what the examples show. Gives those parameters.
pub fn fill_from_examples(problem: &mut Problem, cases: &[Case]) -> Vec<String> {
    let mut seen = BTreeMap::<String, (Type, Vec<&Value>)>::new();
    for case in cases {
        let signature = &problem.signature;
        let calls = signature.calls(&case.input);
        let fields = signature.fields.iter().map(|it| (&it.name, &it.ty)).zip(&case.input);
        let arguments =
            calls.iter().flat_map(|call| call.function.params.iter().map(|it| (&it.name, &it.ty)));
        let values = case.input.get(1).map_or(&[][..], Value::items).iter().flat_map(Value::items);
        for ((name, ty), value) in fields.filter(|_| calls.is_empty()).chain(arguments.zip(values))
        {
            seen.entry(name.clone()).or_insert((ty.clone(), Vec::new())).1.push(value);
        }
    }
    let mut filled = Vec::new();
    for (name, (ty, values)) in seen {
        let constraint = problem.constraints.entry(name.clone()).or_default();
        let before = constraint.to_string();
        fill(constraint, &ty, &values);
        filled.extend((constraint.to_string() != before).then_some(name));
    }
    filled
}

fn fill(constraint: &mut Constraint, ty: &Type, values: &[&Value]) {
    let rows = Vec::from_iter(values.iter().flat_map(|value| value.items()));
    let mut leaves = values.to_vec();
    while leaves.iter().any(|it| it.as_list().is_some()) {
        leaves = leaves.iter().flat_map(|it| it.items()).collect();
    }
    let numbers = BTreeSet::from_iter(leaves.iter().filter_map(|it| it.as_int()));
    if let (Some(&least), Some(&most), None, None) =
        (numbers.first(), numbers.last(), &constraint.min, &constraint.max)
    {
        (constraint.min, constraint.max) =
            (Some(Bound::Number(least.min(1))), Some(Bound::Number(most)));
    }
    let letters =
        BTreeSet::from_iter(leaves.iter().filter_map(|it| it.as_text()).flat_map(str::chars));
    if constraint.alphabet.is_none() && !letters.is_empty() {
        constraint.alphabet = Some(letters.into_iter().collect());
    }
    let lengths =
        |values: &[&Value]| BTreeSet::from_iter(values.iter().filter_map(|it| it.length()));
    if let (Some(&least), None, None, false) =
        (lengths(values).first(), constraint.length, &constraint.same_length_as, *ty == Type::Char)
    {
        constraint.length = Some([least.min(1), LONGEST]);
    }
    let inner = lengths(&rows);
    if let (Some(&least), Some(&most), None) =
        (inner.first(), inner.last(), constraint.inner_length)
    {
        constraint.inner_length = Some([least, most]);
        constraint.rectangular |= ty.levels() > 1
            && values.iter().all(|it| lengths(&Vec::from_iter(it.items())).len() <= 1);
    }
}
