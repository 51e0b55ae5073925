//! An input as the website writes it: `nums = [1,2,3], k = 2`, or the bare values in order. In a
//! cases file it may also be a map, and a class's calls may be written as calls.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor};

use super::typed_value::{KeyIn, Typed, typed_input};
use crate::model::text::with_commas;
use crate::model::{Signature, Value};

const GIVE_IT: &str = "; give it a value";

pub fn parse_input(text: &str, signature: &Signature) -> Result<Vec<Value>> {
    let class = signature.plan.called_class();
    let listed = class.and_then(|_| as_two_lists(text));
    read(listed.as_deref().unwrap_or(text), signature).map_err(|fault| {
        let form = with_commas(signature.fields.iter().map(|it| format!("{} = ...", it.name)));
        let calls = class.map(|it| format!(" or as '{}(...), method(...)'", it.constructor.name));
        anyhow!("cannot read the input: {fault}; write it as '{form}'{}", calls.unwrap_or_default())
    })
}

/// `Cache(2), put(1, "a")` as the website writes it. `None` if it is not such calls.
fn as_two_lists(text: &str) -> Option<String> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
    let (mut names, mut lists, mut rest) = (Vec::new(), Vec::new(), text.trim_matches(is_gap));
    while !rest.is_empty() {
        let (name, after) = rest.split_once('(')?;
        name.chars().all(|it| it.is_alphanumeric() || it == '_').then_some(())?;
        // A string among the arguments may hold a bracket too.
        let mut ends = after.match_indices(')').map(|(at, _)| (at, format!("[{}]", &after[..at])));
        let (end, list) =
            ends.find(|(_, list)| serde_json::from_str::<IgnoredAny>(list).is_ok())?;
        names.push(format!("\"{name}\""));
        lists.push(list);
        rest = after[end + 1..].trim_start_matches(is_gap);
    }
    Some(format!("[{}] [{}]", names.join(","), lists.join(",")))
}

fn read(text: &str, signature: &Signature) -> Result<Vec<Value>, String> {
    let params = &signature.fields;
    let mut values = vec![None; params.len()];
    let text = text.trim();
    // Over a list of calls, the website leaves the colon out.
    let mut rest =
        ["Input:", "Input\n"].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if rest.is_empty() {
            break;
        }
        let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphanumeric() || c == '_');
        let at = match rest.split_once('=').filter(|(name, _)| is_name(name)) {
            Some((name, after)) => {
                rest = after;
                params
                    .iter()
                    .position(|param| param.is_called(name.trim()))
                    .ok_or(format!("`{}` is not a parameter", name.trim()))?
            }
            None => values.iter().position(Option::is_none).ok_or("there are too many values")?,
        };
        let name = &params[at].name;
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        stream.next().and_then(Result::ok).ok_or(format!(
            "`{name}` has no value that can be read (strings take double quotes)"
        ))?;
        let (written, after) = rest.split_at(stream.byte_offset());
        let value =
            Typed(&params[at].ty).deserialize(&mut serde_json::Deserializer::from_str(written));
        let value = value.map_err(|error| {
            format!("{name}: {}", error.to_string().split(" at line").next().unwrap_or_default())
        })?;
        if values[at].replace(value).is_some() {
            return Err(format!("`{name}` is given twice"));
        }
        rest = after;
    }
    whole_input(signature, values, "")
}

fn whole_input(
    signature: &Signature,
    values: Vec<Option<Value>>,
    fix: &str,
) -> Result<Vec<Value>, String> {
    let values = (values.into_iter().zip(&signature.fields))
        .map(|(value, field)| value.ok_or(format!("`{}` is missing{fix}", field.name)));
    typed_input(signature, values.collect::<Result<_, _>>()?)
}

/// A case's `input`, read into the order of the signature's fields.
#[derive(Clone, Copy)]
pub struct Input<'a>(pub &'a Signature);

impl<'de> DeserializeSeed<'de> for Input<'_> {
    type Value = Vec<Value>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Vec<Value>, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Input<'_> {
    type Value = Vec<Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = self.0.fields.iter().map(|field| format!("{}: ...", field.name));
        write!(f, "the arguments by name: {{{}}}", with_commas(fields))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<Value>, E> {
        parse_input(text, self.0).map_err(E::custom)
    }

    /// A bare `input:`, which suits a function without parameters.
    fn visit_unit<E: de::Error>(self) -> Result<Vec<Value>, E> {
        whole_input(self.0, vec![None; self.0.fields.len()], GIVE_IT).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Value>, A::Error> {
        let fields = &self.0.fields;
        let aliases =
            fields.iter().enumerate().filter_map(|(at, it)| Some((at, it.alias.as_deref()?)));
        let (places, names): (Vec<_>, Vec<_>) =
            fields.iter().map(|field| &*field.name).enumerate().chain(aliases).unzip();
        let mut values = vec![None; fields.len()];
        while let Some(at) = map.next_key_seed(KeyIn(&names))?.map(|key| places[key]) {
            values[at] = Some(map.next_value_seed(Typed(&fields[at].ty))?);
        }
        whole_input(self.0, values, GIVE_IT).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn signature() -> Signature {
        let params = json!([{"name": "nums", "type": "int[]"}, {"name": "s", "type": "string"}]);
        serde_json::from_value(json!({"name": "f", "params": params, "returns": "int"})).unwrap()
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_spelling_gives_the_same_values(nums: Vec<i32>, s in "[a-z=, \"\\\\é]{0,9}") {
            let (nums, s) = (json!(nums), json!(s));
            for text in [format!("nums = {nums}, s = {s}"), format!("Input: s={s} nums={nums}"), format!("{nums}\n{s}")] {
                prop_assert_eq!(json!(parse_input(&text, &signature()).unwrap()), json!([nums, s]));
            }
        }

        #[test]
        fn calls_may_be_written_as_calls(
            words in prop::collection::vec("[a(), \"]{0,4}", 0..4),
            gap in "[, \n]{0,2}",
        ) {
            let methods = json!([{"name": "add", "params": [{"name": "s", "type": "string"}], "returns": "void"}]);
            let class: Signature = serde_json::from_value(json!({"class": "Bag", "methods": methods})).unwrap();
            let calls = String::from_iter(words.iter().map(|it| format!("{gap}add({})", json!(it))));
            let names = Vec::from_iter(["Bag"].into_iter().chain(words.iter().map(|_| "add")));
            let lists = Vec::from_iter([json!([])].into_iter().chain(words.iter().map(|it| json!([it]))));
            prop_assert_eq!(json!(parse_input(&format!("Bag(){calls}"), &class).unwrap()), json!([names, lists]));
            let refusal = parse_input(&format!("Bag({calls}"), &class).unwrap_err().to_string();
            prop_assert!(refusal.contains("Bag(...), method(...)"));
        }

        #[test]
        fn anything_else_is_refused_with_the_form(text in "(nums|k|[=, \\[\\]1é]){0,12}") {
            prop_assert!(parse_input(&text, &signature()).unwrap_err().to_string().contains("nums = ..., s = ..."));
        }
    }
}
