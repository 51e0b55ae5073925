//! neetcode.io writes a class's calls as one list, with each name followed by its arguments.

use crate::model::plan::Function;
use crate::model::{Signature, Type, Value};

/// The names and the lists of arguments, if `values` is one such list.
pub fn unflattened(signature: &Signature, values: &[Value]) -> Option<Vec<Value>> {
    let (class, [Value::List(flat)]) = (signature.plan.called_class()?, values) else {
        return None;
    };
    let (mut names, mut lists, mut rest) = (Vec::new(), Vec::new(), &flat[..]);
    while let [name, after @ ..] = rest {
        let called =
            if names.is_empty() { &class.constructor } else { class.method(name.as_text()?)? };
        let arguments;
        (arguments, rest) = arguments_of(called, after)?;
        names.push(name.clone());
        lists.push(Value::List(arguments));
    }
    Some(vec![Value::List(names), Value::List(lists)])
}

/// They stand in a list or bare, where a number may be in quotes. Also gives what follows them.
fn arguments_of<'a>(called: &Function, items: &'a [Value]) -> Option<(Vec<Value>, &'a [Value])> {
    if let [Value::List(arguments), rest @ ..] = items {
        return Some((arguments.clone(), rest));
    }
    let (bare, rest) = items.split_at_checked(called.params.len())?;
    let unquoted = |(value, ty): (&Value, &Type)| {
        let number = value.as_text().filter(|_| matches!(ty, Type::Int | Type::Long));
        number.and_then(|text| text.parse().ok()).map_or_else(|| value.clone(), Value::Int)
    };
    Some((bare.iter().zip(called.types()).map(unquoted).collect(), rest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn signature() -> Signature {
        let put =
            json!({"name": "put", "params": [{"name": "n", "type": "int"}], "returns": "void"});
        let written = json!({"class": "Box", "methods": [put, {"name": "top", "returns": "int"}]});
        serde_json::from_value(written).unwrap()
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_way_of_writing_the_arguments_gives_the_same_calls(
            calls in prop::collection::vec((prop::option::of(-9i64..9), 0..3usize), 0..8),
        ) {
            let (mut flat, mut names, mut lists) = (vec![json!("Box")], vec!["Box"], vec![json!([])]);
            for (number, way) in calls {
                let name = if number.is_some() { "put" } else { "top" };
                flat.push(name.into());
                flat.extend(number.map(|n| [json!(n), json!([n]), json!(n.to_string())][way].clone()));
                names.push(name);
                lists.push(json!(Vec::from_iter(number)));
            }
            let values = |json| serde_json::from_value::<Vec<Value>>(json).unwrap();
            let read = unflattened(&signature(), &values(json!([flat])));
            prop_assert_eq!(read, Some(values(json!([names, lists]))));
        }
    }
}
