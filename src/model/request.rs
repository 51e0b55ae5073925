//! A case's input as a driver reads it. `docs/adding-a-language.md` describes the form.

use std::borrow::Cow;

use super::nodes::Nodes;
use super::plan::{Class, Plan};
use super::{Role, Signature, Type, Value};

impl Signature {
    /// The values for [`Plan::arguments`]. `input` must have no [`Signature::fault`].
    pub fn request<'a>(&self, input: &'a [Value]) -> Cow<'a, [Value]> {
        if self.is_plain() {
            return input.into();
        }
        match &self.plan {
            Plan::Class(class) if class.is_codec => columns(class, &[], [(0, input)]),
            Plan::Class(class) => {
                let calls = self.calls(input);
                let number = |name| class.methods.iter().position(|method| method.name == name);
                let later =
                    calls.iter().filter_map(|it| Some((number(&*it.function.name)?, it.arguments)));
                columns(class, calls.first().map_or(&[], |first| first.arguments), later)
            }
            Plan::Function { .. } => {
                (0..self.fields.len()).filter_map(|at| self.argument(input, at, &table)).collect()
            }
        }
        .into()
    }

    /// The argument for the field `at`, if it has one, with each list, tree or graph put through
    /// `convert`. One of another field's nodes is a list of one number: its place among all nodes.
    pub fn argument(
        &self,
        input: &[Value],
        at: usize,
        convert: &dyn Fn(Nodes, &Type) -> Value,
    ) -> Option<Value> {
        match self.fields[at].role {
            Role::CycleIn(_) => None,
            Role::NodeOf(holder) => {
                let place = self.first_node(input, holder)
                    + self.find_node(input, holder, &input[at]).ok()?;
                Some(Value::List(vec![Value::Int(place as i64)]))
            }
            Role::Argument => {
                let cycle = (self.fields.iter().zip(input))
                    .find(|(field, _)| field.role == Role::CycleIn(at))
                    .and_then(|(_, index)| usize::try_from(index.as_int()?).ok());
                Some(with_nodes(&input[at], &self.fields[at].ty, &|mut nodes, ty| {
                    if let Some((last, cycle)) = nodes.0.last_mut().zip(cycle) {
                        last.links[0] = Some(cycle);
                    }
                    convert(nodes, ty)
                }))
            }
        }
    }

    /// How many nodes are made before those of the field `at`.
    pub fn first_node(&self, input: &[Value], at: usize) -> usize {
        self.fields[..at]
            .iter()
            .zip(input)
            .map(|(field, value)| count_nodes(value, &field.ty))
            .sum()
    }
}

pub fn count_nodes(value: &Value, ty: &Type) -> usize {
    match (ty.node(), ty.element()) {
        (None, _) => 0,
        (_, Some(element)) => value.items().iter().map(|item| count_nodes(item, element)).sum(),
        (_, None) => value.items().iter().filter(|item| **item != Value::Null).count(),
    }
}

/// `value`, with each list, tree or graph in it put through `convert`.
pub fn with_nodes(value: &Value, ty: &Type, convert: &dyn Fn(Nodes, &Type) -> Value) -> Value {
    match (ty.node(), ty.element()) {
        (None, _) => value.clone(),
        (_, Some(element)) => {
            Value::List(value.items().iter().map(|it| with_nodes(it, element, convert)).collect())
        }
        (Some(kind), None) => convert(Nodes::read(kind, value).unwrap_or_default(), ty),
    }
}

/// For each node: its value, the number of its links, and the place that each leads to or -1.
fn table(nodes: Nodes, _: &Type) -> Value {
    let mut numbers = Vec::new();
    for node in nodes.0 {
        numbers.extend([node.value, node.links.len() as i64]);
        numbers.extend(node.links.iter().map(|link| link.map_or(-1, |place| place as i64)));
    }
    Value::List(numbers.into_iter().map(Value::Int).collect())
}

/// `calls` holds the number of each method, with its arguments.
fn columns<'a>(
    class: &Class,
    for_constructor: &[Value],
    calls: impl IntoIterator<Item = (usize, &'a [Value])>,
) -> Vec<Value> {
    let steps = class.steps();
    let mut lists = vec![Vec::new(); steps.last().map_or(0, |step| step.columns.end)];
    for (number, arguments) in calls {
        let step = &steps[number];
        lists[class.order()].push(Value::Int(number as i64));
        for ((column, value), ty) in step.columns.clone().zip(arguments).zip(step.method.types()) {
            lists[column].push(with_nodes(value, ty, &table));
        }
    }
    let first = for_constructor.iter().zip(class.constructor.types());
    let first = first.map(|(value, ty)| with_nodes(value, ty, &table));
    first.chain(lists.drain(class.order()..).map(Value::List)).collect()
}
