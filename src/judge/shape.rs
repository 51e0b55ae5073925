//! Finds the part of an answer that is not of the declared type.

use crate::model::{Type, Value};

/// A sentence about the first misfit in `value`, if it has one.
pub fn misfit(value: &Value, ty: &Type) -> Option<String> {
    let fits = match (value, ty) {
        (Value::List(items), Type::Array(element) | Type::List(element)) => {
            return items.iter().find_map(|item| misfit(item, element));
        }
        (Value::Text(text), Type::Char) => text.chars().count() == 1,
        (Value::Int(_), Type::Int | Type::Long)
        | (Value::Double(_), Type::Double)
        | (Value::Bool(_), Type::Bool)
        | (Value::Text(_), Type::String)
        | (Value::List(_), Type::Node(_))
        | (_, Type::Any) => true,
        _ => false,
    };
    let wanted = match ty {
        Type::Int | Type::Long => "a whole number",
        Type::Double => "a finite number",
        Type::Bool => "true or false",
        Type::Char => "one character",
        Type::String => "a string",
        Type::Array(_) | Type::List(_) => "a list",
        Type::Node(_) | Type::Any => "a node",
    };
    (!fits).then(|| format!("{} stands where {wanted} belongs", value.preview(30)))
}
