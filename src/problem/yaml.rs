//! The one YAML loader. serde_yaml is unmaintained, so only this file and `build.rs` name it.
//!
//! Every document is walked once without being stored, to refuse what the crate would let
//! through: keys given twice, and aliases that expand without bound.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use anyhow::{Error, Result, anyhow};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, Visitor};

use crate::model::Place;
use crate::model::text::{odd_space_name, one_line, parsed, shorten};

pub const MAX_MIB: u64 = 32;
const MAX_DEPTH: usize = 32;
/// How much aliases may add to a document, counted in values and bytes of text.
const MAX_EXPANSION: usize = 500_000;

/// Reads `text` through `seed`. Errors name `file` and the line, and quote it.
pub fn load<'de, S: DeserializeSeed<'de>>(file: &str, text: &'de str, seed: S) -> Result<S::Value> {
    refuse_deep_brackets(file, text)?;
    let budget = Cell::new(2 * text.len() + MAX_EXPANSION);
    let document = || serde_yaml::Deserializer::from_str(text);
    Walk { budget: &budget, depth: 0 }
        .deserialize(document())
        .map_err(|error| explain(file, text, &error, true))?;
    seed.deserialize(document()).map_err(|error| explain(file, text, &error, false))
}

/// The parser takes quadratic time over open brackets, so they are counted before it starts.
fn refuse_deep_brackets(file: &str, text: &str) -> Result<()> {
    let mut depth = 0usize;
    for (index, line) in text.lines().enumerate() {
        let (mut quote, mut previous, mut escaped) = (None, b' ', false);
        for byte in line.bytes() {
            let starts_token = b" \t[{,:".contains(&previous);
            match (quote, byte) {
                _ if escaped => escaped = false,
                (Some(b'"'), b'\\') => escaped = true,
                (Some(open), _) if open == byte => quote = None,
                (Some(_), _) => {}
                (None, b'"' | b'\'') if starts_token => quote = Some(byte),
                (None, b'#') if previous == b' ' => break,
                (None, b'[' | b'{') => depth += 1,
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            // Generous, because brackets in prose are counted too; `Walk` has the exact limit.
            if depth > 8 * MAX_DEPTH {
                return Err(Place::new(file, index + 1).fault(too_deep()));
            }
            previous = byte;
        }
    }
    Ok(())
}

fn too_deep() -> String {
    format!("nested more than {MAX_DEPTH} levels deep; flatten it")
}

fn explain(file: &str, text: &str, error: &serde_yaml::Error, in_walk: bool) -> Error {
    let mut message = error.to_string();
    if message.contains("repetition limit") {
        message = ALIASES.into();
    } else if message.contains("more than one document") {
        message = "holds several documents; remove the `---` line between them".into();
    }
    let Some(place) = error.location() else {
        return anyhow!("{file}: {message}");
    };
    let (mut number, mut column) = (place.line(), place.column());
    message = message.replacen(&format!(" at line {number} column {column}"), "", 1);
    let odd_space = odd_space(text, number);
    if let Some(found) = &odd_space {
        (number, column) = (found.line, found.column);
    }
    let line = text.lines().nth(number - 1).unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    if indent.contains('\t') {
        message = "this line is indented with a tab; YAML needs spaces".into();
    } else if let Some(OddSpace { name, .. }) = odd_space {
        message = format!("this line holds a {name}; retype its spaces as plain ones");
    } else if line.starts_with("```") {
        message = "this is a Markdown fence, not YAML; remove it and the one at the end".into();
    } else if message.contains("invalid type: unit")
        || line.trim_end().ends_with(':') && message.contains("string \"\"")
    {
        message += "; give the key a value, or remove it";
    } else if in_walk && (message.contains("while ") || message.contains("in this context")) {
        message += "; check the indentation, brackets and quotes here";
    }
    let quoted = match line.trim() {
        "" => String::new(),
        _ => format!("\n  {number} | {}", shorten(&one_line(line), 68)),
    };
    let place = Place { column: Some(column), ..Place::new(file, number) };
    place.fault(shorten(&one_line(&message), 400) + &quoted)
}

struct OddSpace {
    line: usize,
    column: usize,
    name: String,
}

/// One on the line that the parser blames, or else one in the layout of any line: the parser
/// takes it for text, and stumbles elsewhere.
fn odd_space(text: &str, blamed: usize) -> Option<OddSpace> {
    let find = |(index, line): (usize, &str)| {
        let (at, name) = line.char_indices().find_map(|(at, c)| Some((at, odd_space_name(c)?)))?;
        let before = line[..at].trim_matches([' ', '-']);
        let is_layout = before.is_empty() || before.ends_with(':') && !before.contains(' ');
        let column = 1 + line[..at].chars().count();
        (is_layout || index + 1 == blamed).then_some(OddSpace { line: index + 1, column, name })
    };
    text.lines().enumerate().find_map(find)
}

const ALIASES: &str = "its aliases expand to too much data; write the values out, or use fewer";

#[derive(Clone, Copy)]
struct Walk<'a> {
    budget: &'a Cell<usize>,
    depth: usize,
}

impl Walk<'_> {
    fn spend<E: de::Error>(self, cost: usize) -> Result<(), E> {
        let left = self.budget.get().checked_sub(cost).ok_or_else(|| E::custom(ALIASES))?;
        self.budget.set(left);
        Ok(())
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.spend(1)?;
        if self.depth == MAX_DEPTH {
            return Err(E::custom(too_deep()));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($($ty:ty)?)),*) => {$(
        fn $method<E: de::Error>(self $(, _: $ty)?) -> Result<(), E> {
            self.spend(1)
        }
    )*};
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML")
    }

    visit_scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(1 + text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while list.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        let mut seen = HashSet::new();
        while let Some(length) = map.next_key_seed(NewKey(&mut seen))? {
            self.spend(length)?;
            map.next_value_seed(inside)?;
        }
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Err(de::Error::custom("`!` starts a YAML tag; put the value in quotes"))
    }
}

struct NewKey<'a>(&'a mut HashSet<String>);

impl<'de> DeserializeSeed<'de> for NewKey<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<usize, D::Error> {
        parsed(input, "a key", |key| match self.0.insert(key.to_owned()) {
            true => Ok(key.len()),
            false => Err(format!("the key `{key}` is given twice; remove one")),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::marker::PhantomData;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_complaint_names_the_file(text in "([-:,&*!#'\"\\[\\]{}\t\n ]|a|1|é|: ){0,40}") {
            if let Err(error) = load("f.yaml", &text, PhantomData::<de::IgnoredAny>) {
                prop_assert!(error.to_string().starts_with("f.yaml:"));
            }
        }

        #[test]
        fn brackets_in_quotes_are_text(count in 0usize..2000) {
            let text = format!("- \"\\\"{0}\"\n- '{0}' # {0}", "[".repeat(count));
            let read = load("f.yaml", &text, PhantomData::<Vec<String>>).unwrap();
            prop_assert_eq!(read[1].len(), count);
        }
    }
}
