//! The Rust generators, validators and references of the built-in problems, compiled into kata.
//!
//! So random inputs need no toolchain, and no second process. No limit holds this code, so it is
//! given only inputs that keep to the problem's constraints.

use crate::model::Value;

type Function = fn(&[Value]) -> Value;

pub struct BuiltIn {
    id: &'static str,
    pub generator: Option<Function>,
    pub validator: Option<Function>,
    pub reference: Function,
}

#[allow(unused_mut, unused_imports, clippy::ptr_arg, reason = "one pattern serves every signature")]
static ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

impl BuiltIn {
    pub fn of(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|helpers| helpers.id == id)
    }
}

/// The value has been checked against the signature.
trait FromValue {
    fn from_value(value: &Value) -> Self;
}

trait IntoValue {
    fn into_value(self) -> Value;
}

impl FromValue for i32 {
    fn from_value(value: &Value) -> Self {
        value.as_int().unwrap_or_default() as i32
    }
}

impl FromValue for char {
    fn from_value(value: &Value) -> Self {
        value.as_text().and_then(|text| text.chars().next()).unwrap_or_default()
    }
}

impl FromValue for String {
    fn from_value(value: &Value) -> Self {
        value.as_text().unwrap_or_default().to_owned()
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Self {
        value.as_list().unwrap_or_default().iter().map(T::from_value).collect()
    }
}

impl IntoValue for bool {
    fn into_value(self) -> Value {
        Value::Bool(self)
    }
}

impl IntoValue for i32 {
    fn into_value(self) -> Value {
        Value::Int(self.into())
    }
}

impl IntoValue for char {
    fn into_value(self) -> Value {
        Value::Text((&*self.encode_utf8(&mut [0; 4])).into())
    }
}

impl IntoValue for String {
    fn into_value(self) -> Value {
        Value::Text(self.into())
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}
