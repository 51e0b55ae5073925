//! Arguments as the website writes them: `nums = [1,2,3], k = 2`, or the bare values in order.

use anyhow::{Result, anyhow};
use serde::de::{DeserializeSeed, IgnoredAny};

use super::typed_value::Typed;
use crate::model::{Signature, Value};

pub fn parse_input(text: &str, signature: &Signature) -> Result<Vec<Value>> {
    read(text, signature).map_err(|fault| {
        let form: Vec<_> =
            signature.params.iter().map(|param| format!("{} = ...", param.name)).collect();
        anyhow!("cannot read the input: {fault}; write it as '{}'", form.join(", "))
    })
}

fn read(text: &str, signature: &Signature) -> Result<Vec<Value>, String> {
    let params = &signature.params;
    let mut values = vec![None; params.len()];
    let mut rest = text.trim().trim_start_matches("Input:");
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
                    .position(|param| param.name == name.trim())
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
    values
        .into_iter()
        .zip(params)
        .map(|(value, param)| value.ok_or(format!("`{}` is missing", param.name)))
        .collect()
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
        fn anything_else_is_refused_with_the_form(text in "(nums|k|[=, \\[\\]1é]){0,12}") {
            prop_assert!(parse_input(&text, &signature()).unwrap_err().to_string().contains("nums = ..., s = ..."));
        }
    }
}
