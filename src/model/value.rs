//! An argument or an answer.

use std::cmp::Ordering;
use std::fmt;

use compact_str::CompactString;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "null | boolean | number | string | Value[]"))]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Double(f64),
    /// A string or a char. Short ones are inline: an answer can hold a million.
    Text(CompactString),
    List(Vec<Value>),
    /// Something that no problem asks for (NaN, a set), in the driver's words.
    Other(Box<str>),
}

impl Value {
    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// A list's items. Anything else has none.
    pub fn items(&self) -> &[Value] {
        self.as_list().unwrap_or_default()
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    /// Of a list, or of a string in characters.
    pub fn length(&self) -> Option<usize> {
        self.as_list().map(<[_]>::len).or_else(|| Some(self.as_text()?.chars().count()))
    }

    /// How much there is to it: one for each list, scalar and character.
    pub fn bulk(&self) -> usize {
        match self {
            Self::List(items) => 1 + items.iter().map(Self::bulk).sum::<usize>(),
            Self::Text(text) => text.len().max(1),
            _ => 1,
        }
    }

    /// A copy for a report, unless its bulk is over `most`.
    pub fn kept(&self, most: usize) -> Self {
        if self.bulk() > most { Self::Other("<too large to keep>".into()) } else { self.clone() }
    }

    /// A list's items, or a string's characters.
    pub fn pieces(&self) -> Option<Vec<Value>> {
        let letters = |text: &str| {
            text.chars().map(|letter| Self::Text([letter].into_iter().collect())).collect()
        };
        self.as_list().map(<[_]>::to_vec).or_else(|| self.as_text().map(letters))
    }

    pub fn from_pieces(pieces: Vec<Value>, as_text: bool) -> Self {
        if as_text {
            Self::Text(pieces.iter().filter_map(Self::as_text).collect())
        } else {
            Self::List(pieces)
        }
    }

    /// The first thing that `test` says about a scalar inside this value.
    pub fn find_in_leaves<T>(&self, test: &impl Fn(&Value) -> Option<T>) -> Option<T> {
        match self {
            Self::List(items) => items.iter().find_map(|item| item.find_in_leaves(test)),
            scalar => test(scalar),
        }
    }

    /// The value as the website writes it, cut to `width` characters without writing the rest.
    pub fn preview(&self, width: usize) -> String {
        struct Bounded(String, usize);
        impl fmt::Write for Bounded {
            fn write_str(&mut self, piece: &str) -> fmt::Result {
                self.0.push_str(piece);
                if self.0.len() > self.1 { Err(fmt::Error) } else { Ok(()) }
            }
        }
        let mut start = Bounded(String::new(), width.saturating_mul(4));
        let _ = fmt::write(&mut start, format_args!("{self}"));
        super::text::shorten(&start.0, width)
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Bool(_) => 1,
            Self::Int(_) => 2,
            Self::Double(_) => 3,
            Self::Text(_) => 4,
            Self::List(_) => 5,
            Self::Other(_) => 6,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Double(a), Self::Double(b)) => a.total_cmp(b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => a.cmp(b),
            (Self::Other(a), Self::Other(b)) => a.cmp(b),
            _ => self.rank().cmp(&other.rank()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Double(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "{}", serde_json::Value::from(text.as_str())),
            Self::Other(words) => f.write_str(words),
            Self::List(items) => {
                f.write_str("[")?;
                for (at, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if at == 0 { "" } else { "," })?;
                }
                f.write_str("]")
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(truth) => out.serialize_bool(*truth),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Double(number) => out.serialize_f64(*number),
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Other(words) => out.collect_map([("other", words)]),
        }
    }
}

/// Reads whatever a driver sends; `{"other": "NaN"}` stands for what JSON cannot say.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        Ok(i64::try_from(number).map_or(Value::Double(number as f64), Value::Int))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Double(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let words = match map.next_entry::<String, Value>()? {
            Some((key, Value::Text(words))) if key == "other" => words.as_str().into(),
            _ => "<a map>".into(),
        };
        while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(Value::Other(words))
    }
}
