//! From what a driver sends to the answer as the website writes it.

use super::links::Found;
use super::{Flaw, intact};
use crate::model::nodes::Nodes;
use crate::model::plan::Class;
use crate::model::text::count;
use crate::model::{AnswerIs, NodeKind, Signature, Type, Value};

/// With what makes it wrong whatever was expected, if anything does.
pub fn read_answer(signature: &Signature, input: &[Value], sent: Value) -> (Value, Option<Flaw>) {
    let mut reader = Reader { flaw: None };
    let ty = &signature.answer;
    let two = |sent: Value| {
        <[Value; 2]>::try_from(into_items(sent)).unwrap_or([Value::Null, Value::Null])
    };
    let answer = match signature.answer_is {
        AnswerIs::Returned => {
            let returned = signature.plan.entry_point().returns.as_ref().unwrap_or(ty);
            reader.read(sent, returned, ty.node().is_some_and(NodeKind::is_tangled))
        }
        AnswerIs::LeftIn(at) => reader.read(sent, &signature.fields[at].ty, false),
        AnswerIs::CountedIn(at) => {
            let [returned, kept] = two(sent);
            let kept = reader.read(kept, ty, false);
            reader.start_of(kept, &returned, &signature.fields[at].name)
        }
        AnswerIs::CopyOf(at) => {
            let [copy, original] = two(sent);
            let copy = reader.read(copy, ty, true);
            reader.require_intact(signature, input, at, &original);
            copy
        }
        AnswerIs::NodeOf(at) => reader.own_node(signature, input, at, &sent),
        AnswerIs::Results => match signature.plan.called_class() {
            Some(class) => reader.results(signature, class, input, sent),
            None => sent,
        },
        AnswerIs::Decoded => {
            let [_, decoded] = two(sent);
            reader.read(into_items(decoded).pop().unwrap_or(Value::Null), ty, false)
        }
    };
    (answer, reader.flaw)
}

fn into_items(value: Value) -> Vec<Value> {
    if let Value::List(items) = value { items } else { Vec::new() }
}

/// Keeps the first flaw.
struct Reader {
    flaw: Option<Flaw>,
}

impl Reader {
    fn note(&mut self, flaw: Option<Flaw>) {
        self.flaw = self.flaw.take().or(flaw);
    }

    fn found(&mut self, kind: NodeKind, sent: &Value) -> Option<Found> {
        Found::read(kind, sent).map_err(|flaw| self.note(Some(flaw))).ok()
    }

    fn read(&mut self, sent: Value, ty: &Type, must_be_new: bool) -> Value {
        match (ty.node(), ty.element(), sent) {
            (Some(_), Some(element), Value::List(items)) => Value::List(
                items.into_iter().map(|it| self.read(it, element, must_be_new)).collect(),
            ),
            (Some(kind), None, sent) => {
                let Some(found) = self.found(kind, &sent) else {
                    return if sent.as_list().is_some() {
                        Value::Other("<broken nodes>".into())
                    } else {
                        sent
                    };
                };
                self.note(found.original_in_copy().filter(|_| must_be_new));
                let (value, flaw) = found.written();
                self.note(flaw);
                value
            }
            (_, _, sent) => sent,
        }
    }

    fn start_of(&mut self, mut kept: Value, returned: &Value, name: &str) -> Value {
        let Value::List(items) = &mut kept else { return kept };
        let length = returned.as_int().and_then(|length| usize::try_from(length).ok());
        match length.filter(|&length| length <= items.len()) {
            Some(length) => items.truncate(length),
            None => self.note(Some(Flaw::new(format!(
                "returned {}, which is no count of the {} in `{name}`",
                returned.preview(30),
                count(items.len(), "item")
            )))),
        }
        kept
    }

    fn require_intact(&mut self, signature: &Signature, input: &[Value], at: usize, sent: &Value) {
        let Some(kind) = signature.fields[at].ty.node() else { return };
        let before = Nodes::read(kind, &input[at]).unwrap_or_default();
        let change = match Found::read(kind, sent) {
            Ok(after) => intact::change(&before, &after, signature.first_node(input, at)),
            Err(flaw) => Some(flaw.message),
        };
        let message = |change| format!("the original was changed: {change}; leave it as it was");
        self.note(change.map(message).map(Flaw::new));
    }

    /// A tree's node is written as its value, and a list's as its index.
    fn own_node(
        &mut self,
        signature: &Signature,
        input: &[Value],
        at: usize,
        sent: &Value,
    ) -> Value {
        let (holder, kind) = (&signature.fields[at].name, signature.fields[at].ty.node());
        let nothing = if kind == Some(NodeKind::List) { Value::Int(-1) } else { Value::Null };
        let Some(found) = kind.and_then(|kind| self.found(kind, sent)) else { return nothing };
        let Some(origin) = found.origins.first() else { return nothing };
        let place = origin.and_then(|origin| origin.checked_sub(signature.first_node(input, at)));
        let mut values = input[at].items().iter().filter(|value| **value != Value::Null);
        match place.and_then(|place| Some((place, values.nth(place)?))) {
            Some((place, _)) if kind == Some(NodeKind::List) => Value::Int(place as i64),
            Some((_, value)) => value.clone(),
            None => {
                let value = found.value(0);
                self.note(Some(Flaw::new(format!(
                    "returned a new node with the value {value}; return the node that is in `{holder}`"
                ))));
                Value::Int(value)
            }
        }
    }

    /// Puts each method's results back in the order of the calls.
    fn results(
        &mut self,
        signature: &Signature,
        class: &Class,
        input: &[Value],
        sent: Value,
    ) -> Value {
        let returning = class.methods.iter().filter(|method| method.returns.is_some());
        let lists = into_items(sent).into_iter().map(|list| into_items(list).into_iter());
        let mut lists: Vec<_> = returning.zip(lists).collect();
        let results = signature.calls(input).into_iter().map(|call| {
            let list = lists.iter_mut().find(|(method, _)| method.name == call.function.name);
            match list.and_then(|(_, list)| list.next()).zip(call.function.returns.as_ref()) {
                Some((result, ty)) => self.read(result, ty, false),
                None => Value::Null,
            }
        });
        Value::List(results.collect())
    }
}
