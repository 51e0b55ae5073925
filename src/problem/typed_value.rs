//! Reads values as the signature's types, so that a wrong one is reported where it stands.

use std::fmt;

use serde::de::{self, DeserializeSeed, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::Case;
use crate::model::nodes::Nodes;
use crate::model::text::{count, parsed};
use crate::model::{Call, NodeKind, Signature, Type, Value};

#[derive(Clone, Copy)]
pub struct Typed<'a>(pub &'a Type);

impl Typed<'_> {
    fn whole<E: de::Error>(self, number: i128) -> Result<Value, E> {
        let fitted = match self.0 {
            Type::Int => i32::try_from(number).ok().map(i64::from),
            Type::Long => i64::try_from(number).ok(),
            Type::Double => return Ok(Value::Double(number as f64)),
            _ => return Err(E::invalid_type(Unexpected::Other("a number"), &self)),
        };
        fitted.map(Value::Int).ok_or_else(|| self.out_of_range())
    }

    fn out_of_range<E: de::Error>(self) -> E {
        let range = match self.0 {
            Type::Int => format!("{} to {}", i32::MIN, i32::MAX),
            Type::Long => format!("{} to {}", i64::MIN, i64::MAX),
            _ => "finite numbers".into(),
        };
        E::custom(format!("this number is out of range for {}, which holds {range}", self.0))
    }
}

impl<'de> DeserializeSeed<'de> for Typed<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        match self.0 {
            // As written, so that `digits: 023` keeps its zero.
            Type::String | Type::Char => input.deserialize_str(self),
            Type::Any => Value::deserialize(input),
            _ => input.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Typed<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Type::Int | Type::Long => write!(f, "a whole number ({}), such as 4", self.0),
            Type::Double => f.write_str("a number (double), such as 2.5"),
            Type::Bool => f.write_str("true or false"),
            Type::Char => f.write_str("one character, such as \"a\""),
            Type::String => f.write_str("a string, such as \"abc\""),
            Type::Node(NodeKind::List | NodeKind::Doubly) => {
                f.write_str("a linked list, such as [1,2,3]")
            }
            Type::Node(NodeKind::Tree | NodeKind::Next | NodeKind::Ring) => {
                f.write_str("a tree by levels, such as [1,null,2]")
            }
            Type::Node(NodeKind::Nary) => f.write_str("an n-ary tree, such as [1,null,2,3,null,4]"),
            Type::Node(NodeKind::Multilevel) => {
                f.write_str("levels of a list, such as [1,2,null,3]")
            }
            Type::Node(NodeKind::Graph) => f.write_str("each node's neighbours, such as [[2],[1]]"),
            Type::Node(NodeKind::Random) => f.write_str("nodes such as [[7,null],[3,0]]"),
            list => write!(f, "a list in brackets ({list})"),
        }
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Value, E> {
        match self.0 {
            Type::Bool => Ok(Value::Bool(truth)),
            _ => Err(E::invalid_type(Unexpected::Bool(truth), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.whole(number.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        self.whole(number.into())
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Value, E> {
        self.whole(number)
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        match self.0 {
            Type::Double if number.is_finite() => Ok(Value::Double(number)),
            Type::Double => Err(self.out_of_range()),
            // The parser turns an integer of 40 digits into a float.
            Type::Int | Type::Long if number.abs() >= 9e18 => Err(self.out_of_range()),
            _ => Err(E::invalid_type(Unexpected::Float(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        match self.0 {
            Type::String => Ok(Value::Text(text.into())),
            Type::Char if text.chars().count() == 1 => Ok(Value::Text(text.into())),
            Type::Int | Type::Long | Type::Double
                if text.parse::<f64>().is_ok_and(f64::is_finite) =>
            {
                Err(E::custom(format!(
                    "\"{text}\" is text; write the number without quotes or leading zeros"
                )))
            }
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        match self.0 {
            Type::Node(_) => Ok(Value::List(Vec::new())),
            _ => Err(E::invalid_type(Unexpected::Other("nothing"), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let element = match (self.0, self.0.element()) {
            (Type::Node(_), _) => &Type::Any,
            (_, Some(element)) => element,
            _ => return Err(de::Error::invalid_type(Unexpected::Other("a list"), &self)),
        };
        let mut items = Vec::new();
        while let Some(item) = match element {
            Type::String => list.next_element_seed(Word(Typed(element)))?,
            _ => list.next_element_seed(Typed(element))?,
        } {
            items.push(item);
        }
        let has_gaps = matches!(self.0, Type::Node(kind) if kind.has_gaps());
        while items.pop_if(|last| has_gaps && *last == Value::Null).is_some() {}
        items.shrink_to_fit();
        let value = Value::List(items);
        match self.0 {
            Type::Node(kind) => {
                Nodes::read(*kind, &value).map(|_| value).map_err(de::Error::custom)
            }
            _ => Ok(value),
        }
    }
}

/// An item of a list of strings, where a bare `null` would pass for the word.
struct Word<'a>(Typed<'a>);

impl<'de> DeserializeSeed<'de> for Word<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        Optional(self.0).deserialize(input)?.ok_or_else(|| {
            de::Error::custom("a list of strings cannot hold null; for the word, write \"null\"")
        })
    }
}

/// A value that was read before its type was known.
fn retyped(value: &Value, ty: &Type) -> Result<Value, String> {
    Typed(ty).deserialize(serde_json::json!(value)).map_err(|error| error.to_string())
}

/// A case from values that were read without their types.
pub fn typed_case(
    signature: &Signature,
    input: &[Value],
    expected: Option<&Value>,
) -> Result<Case, String> {
    let fields = &signature.fields;
    if input.len() != fields.len() {
        return Err(format!(
            "it gives {}, for {}",
            count(input.len(), "value"),
            count(fields.len(), "parameter")
        ));
    }
    let typed = (input.iter().zip(fields)).map(|(value, field)| {
        retyped(value, &field.ty).map_err(|fault| format!("{}: {fault}", field.name))
    });
    let input = typed_input(signature, typed.collect::<Result<_, _>>()?)?;
    let expected = expected.map(|answer| match &signature.calls(&input)[..] {
        [] => retyped(answer, &signature.answer).map_err(|fault| format!("its output: {fault}")),
        calls => typed_results(calls, answer),
    });
    Ok(Case { expected: expected.transpose()?, ..Case::new(signature, input) })
}

/// Checks that the fields of `input` go together, and gives the arguments of calls their types.
pub fn typed_input(signature: &Signature, mut input: Vec<Value>) -> Result<Vec<Value>, String> {
    if let Some(fault) = signature.fault(&input) {
        return Err(fault);
    }
    let typed = |(at, call): (usize, &Call)| {
        let arguments = call.arguments.iter().zip(&call.function.params).map(|(value, param)| {
            retyped(value, &param.ty)
                .map_err(|fault| format!("call {}: {}: {fault}", at + 1, param.name))
        });
        arguments.collect::<Result<_, _>>().map(Value::List)
    };
    let lists =
        signature.calls(&input).iter().enumerate().map(typed).collect::<Result<Vec<_>, _>>()?;
    if !lists.is_empty() {
        input[1] = Value::List(lists);
    }
    Ok(input)
}

/// Gives each of the expected `results` the type that its call returns.
pub fn typed_results(calls: &[Call], results: &Value) -> Result<Value, String> {
    if results.items().len() != calls.len() {
        return Err(format!(
            "`expected` has {} for {}; write null for a call that returns nothing",
            count(results.items().len(), "result"),
            count(calls.len(), "call")
        ));
    }
    let typed = |(at, (call, result)): (usize, (&Call, &Value))| {
        let typed = match &call.function.returns {
            Some(ty) => retyped(result, ty),
            None if *result == Value::Null => Ok(Value::Null),
            None => Err(format!("`{}` returns nothing; write null", call.function.name)),
        };
        typed.map_err(|fault| format!("expected: call {}: {fault}", at + 1))
    };
    let typed = calls.iter().zip(results.items()).enumerate().map(typed);
    typed.collect::<Result<_, _>>().map(Value::List)
}

/// A key that must be one of these; gives its position.
pub struct KeyIn<'a>(pub &'a [&'a str]);

impl<'de> DeserializeSeed<'de> for KeyIn<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<usize, D::Error> {
        parsed(input, "a key", |key| {
            let position = self.0.iter().position(|known| *known == key);
            position.ok_or_else(|| format!("unknown key `{key}`; use {}", self.0.join(", ")))
        })
    }
}

/// A value that may be left blank.
pub struct Optional<S>(pub S);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Optional<S> {
    type Value = Option<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_option(self)
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Optional<S> {
    type Value = Option<S::Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value or nothing")
    }

    fn visit_none<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        self.0.deserialize(input).map(Some)
    }
}
