//! Reads values as the signature's types, so that a wrong one is reported where it stands.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::model::text::parsed;
use crate::model::{Signature, Type, Value};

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
        Err(E::invalid_type(Unexpected::Other("nothing"), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let Some(element) = self.0.element() else {
            return Err(de::Error::invalid_type(Unexpected::Other("a list"), &self));
        };
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(Typed(element))? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::List(items))
    }
}

/// A map from parameter names to values, read into the signature's order.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a Signature);

impl<'de> DeserializeSeed<'de> for Arguments<'_> {
    type Value = Vec<Value>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Vec<Value>, D::Error> {
        input.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Arguments<'_> {
    type Value = Vec<Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<_> = self.0.params.iter().map(|p| format!("{}: ...", p.name)).collect();
        write!(f, "the arguments by name: {{{}}}", params.join(", "))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Value>, A::Error> {
        let params = &self.0.params;
        let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
        let mut values = vec![None; params.len()];
        while let Some(at) = map.next_key_seed(KeyIn(&names))? {
            values[at] = Some(map.next_value_seed(Typed(&params[at].ty))?);
        }
        let missing = |name| de::Error::custom(format!("`{name}` is missing; give it a value"));
        values
            .into_iter()
            .zip(names)
            .map(|(value, name)| value.ok_or_else(|| missing(name)))
            .collect()
    }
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
