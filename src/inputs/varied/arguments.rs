//! An input as the arguments that it passes, each with its limits, whatever the problem's shape.

use crate::inputs::generate::numbers;
use crate::model::{NodeKind, Role, Type, Value};
use crate::problem::{Constraint, Problem};

pub struct Argument<'a> {
    pub name: &'a str,
    pub ty: &'a Type,
    pub limits: &'a Constraint,
    /// The least and the greatest of its numbers.
    pub range: (i64, i64),
    /// A lone number that says what to do with the data, as `k` and `target` do.
    pub is_setting: bool,
    pub value: &'a mut Value,
}

impl Argument<'_> {
    /// How many numbers make one item, if each has a meaning of its own, as in an edge or a point.
    pub fn tuple(&self) -> Option<usize> {
        let lengths = [self.limits.length, self.limits.inner_length];
        let [least, most] = (*lengths.get(self.ty.levels().checked_sub(1)?)?)?;
        (least == most && most <= 3).then_some(most)
    }

    /// The greatest length that it may have.
    pub fn longest(&self) -> usize {
        self.limits.length.map_or(0, |[_, most]| most)
    }

    pub fn is_grid(&self) -> bool {
        self.ty.levels() == 2 && (self.limits.rectangular || self.limits.square)
    }
}

/// Those that have limits. Nothing is known of what the others may hold.
pub fn arguments<'a>(problem: &'a Problem, input: &'a mut [Value]) -> Vec<Argument<'a>> {
    let signature = &problem.signature;
    let mut slots = Vec::new();
    if let Some(class) = signature.plan.called_class() {
        for (at, name) in input[0].items().iter().enumerate() {
            let method = class.method(name.as_text().unwrap_or_default());
            let function = method.filter(|_| at > 0).unwrap_or(&class.constructor);
            slots.extend(function.params.iter().map(|it| (&*it.name, &it.ty, at == 0)));
        }
    } else {
        slots.extend(signature.fields.iter().map(|field| match field.role {
            // A tree's node is named by its value, which must change along with the tree's.
            Role::NodeOf(at) if signature.fields[at].ty == Type::Node(NodeKind::Tree) => {
                (&*signature.fields[at].name, &field.ty, false)
            }
            _ => (&*field.name, &field.ty, true),
        }));
    }
    let limits = Vec::from_iter(slots.iter().map(|(name, ty, _)| {
        let limits = problem.constraints.get(*name)?;
        Some((limits, numbers(limits.bounds(|bound| problem.bound(input, bound)), ty.leaf())))
    }));
    let values: Vec<_> = match signature.plan.called_class() {
        Some(_) => items_mut(&mut input[1]).iter_mut().flat_map(items_mut).collect(),
        None => input.iter_mut().collect(),
    };
    let has_data = slots.iter().any(|(_, ty, may_set)| !may_set || !is_number(ty));
    let whole = slots.into_iter().zip(limits).zip(values);
    Vec::from_iter(whole.filter_map(|(((name, ty, may_set), limits), value)| {
        let (limits, range) = limits?;
        let is_setting = has_data && may_set && is_number(ty);
        Some(Argument { name, ty, limits, range, is_setting, value })
    }))
}

fn is_number(ty: &Type) -> bool {
    matches!(ty, Type::Int | Type::Long)
}

pub fn items_mut(value: &mut Value) -> &mut [Value] {
    match value {
        Value::List(items) => items,
        _ => &mut [],
    }
}

/// The scalars inside `value`, in the order in which they are written.
pub fn leaves_mut(value: &mut Value) -> Vec<&mut Value> {
    fn gather<'a>(value: &'a mut Value, leaves: &mut Vec<&'a mut Value>) {
        match value {
            Value::List(items) => items.iter_mut().for_each(|item| gather(item, leaves)),
            leaf => leaves.push(leaf),
        }
    }
    let mut leaves = Vec::new();
    gather(value, &mut leaves);
    leaves
}
