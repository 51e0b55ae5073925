//! How a problem's validator and checker are declared. They get a case's fields as those are
//! written: `pos` as a number, and a graph as its lists of neighbours, which Rust can hold too.

use std::borrow::Cow;

use crate::model::plan::{Class, Function};
use crate::model::{NodeKind, Signature, Type, Value};

const VALIDATOR_CLASS: &str = "Validator";

fn as_written(ty: &Type) -> Type {
    match ty {
        Type::Node(NodeKind::Graph) => Type::array_of(Type::array_of(Type::Int)),
        other => other.clone(),
    }
}

fn fields(signature: &Signature) -> impl Iterator<Item = (&str, Type)> {
    signature.fields.iter().map(|field| (&*field.name, as_written(&field.ty)))
}

/// That of a class is a class too, whose methods say whether each call is allowed.
pub fn validator_signature(signature: &Signature) -> Signature {
    let Some(Class { constructor, methods, .. }) = signature.plan.called_class() else {
        return Signature::new("isValid", fields(signature), Type::Bool);
    };
    Signature::of_class(Class {
        constructor: Function { name: VALIDATOR_CLASS.into(), ..constructor.clone() },
        methods: methods
            .iter()
            .map(|it| Function { returns: Some(Type::Bool), ..it.clone() })
            .collect(),
        is_codec: false,
    })
}

pub fn validator_input<'a>(signature: &Signature, input: &'a [Value]) -> Cow<'a, [Value]> {
    let mut input = Cow::from(input);
    if signature.plan.called_class().is_some()
        && let Some(Value::List(names)) = input.to_mut().first_mut()
    {
        names[0] = Value::Text(VALIDATOR_CLASS.into());
    }
    input
}

pub fn checker_signature(signature: &Signature) -> Signature {
    let answers = ["answer", "expected"].map(|name| (name, as_written(&signature.answer)));
    Signature::new("check", fields(signature).chain(answers), Type::String)
}
