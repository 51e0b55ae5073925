//! `cases.yaml`, and files given with `--cases`.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::recipe::Recipe;
use super::typed_value::{Arguments, KeyIn, Optional, Typed};
use super::yaml;
use crate::model::files::{self, Stray};
use crate::model::text::shorten;
use crate::model::{Signature, Value};

const LINE_WIDTH: usize = 80;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    /// In the order of the signature's parameters.
    pub input: Vec<Value>,
    /// `None` until a reference supplies it.
    pub expected: Option<Value>,
    pub graded: bool,
    pub points: f64,
    pub size: Option<u64>,
    /// The input was made from a seed, and is not written out.
    pub is_generated: bool,
}

impl Case {
    pub fn new(signature: &Signature, input: Vec<Value>) -> Self {
        let name = shorten(&join_input(signature, &input, "=", 40), 40);
        Self { name, ..Self::unnamed(input) }
    }

    pub fn unnamed(input: Vec<Value>) -> Self {
        Self {
            name: String::new(),
            input,
            expected: None,
            graded: false,
            points: 1.0,
            size: None,
            is_generated: false,
        }
    }

    /// The n of complexity claims: as written, or else the first argument's value or length.
    pub fn size(&self) -> u64 {
        self.size.unwrap_or(match self.input.first() {
            Some(Value::Int(number)) => number.unsigned_abs(),
            other => other.and_then(Value::length).unwrap_or(1) as u64,
        })
    }
}

/// The arguments as the website writes them: `n = 4, k = 2`. Long values are cut.
pub fn describe_input(signature: &Signature, input: &[Value]) -> String {
    join_input(signature, input, " = ", 400)
}

fn join_input(signature: &Signature, input: &[Value], equals: &str, width: usize) -> String {
    let named = signature.params.iter().zip(input);
    let parts: Vec<_> = named
        .map(|(param, value)| format!("{}{equals}{}", param.name, value.preview(width)))
        .collect();
    parts.join(", ")
}

pub fn read_cases(path: &Path, signature: &Signature) -> Result<Vec<Case>> {
    let text = files::read_text(path, yaml::MAX_MIB, Stray::Refuse)?;
    parse_cases(&files::shown(path), &text, signature)
}

/// A value on one line of YAML: JSON, with what YAML will not take bare escaped.
pub fn flow(value: &Value) -> String {
    let escape = |c: char| {
        if c > '~' && !c.is_alphanumeric() { format!("\\U{:08x}", c as u32) } else { c.into() }
    };
    value.to_string().chars().map(escape).collect()
}

/// A key with its value: on one line if that fits, and otherwise with a row on each.
pub fn write_entry(key: &str, value: &Value, depth: usize) -> String {
    let indent = " ".repeat(depth);
    let inline = format!("{indent}{key}: {}\n", flow(value));
    match value.as_list() {
        Some(rows @ [_, ..])
            if inline.len() > LINE_WIDTH && rows.iter().all(|row| row.length().is_some()) =>
        {
            rows.iter().fold(format!("{indent}{key}:\n"), |text, row| {
                text + &format!("{indent}  - {}\n", flow(row))
            })
        }
        _ => inline,
    }
}

/// A cases file. A long answer is left for a reference to supply.
pub fn write_cases(signature: &Signature, cases: &[Case]) -> String {
    let mut text = String::from("cases:\n");
    for case in cases {
        let named = || signature.params.iter().map(|param| &param.name).zip(&case.input);
        let pairs: Vec<_> =
            named().map(|(name, value)| format!("{name}: {}", flow(value))).collect();
        let inline = format!("  - input: {{{}}}\n", pairs.join(", "));
        text += &match inline.len() <= LINE_WIDTH {
            true => inline,
            false => named().fold("  - input:\n".to_owned(), |text, (name, value)| {
                text + &write_entry(name, value, 6)
            }),
        };
        let short = case.expected.iter().filter(|answer| flow(answer).len() <= 3 * LINE_WIDTH);
        text.extend(short.map(|answer| write_entry("expected", answer, 4)));
    }
    text
}

pub fn parse_cases(file: &str, text: &str, signature: &Signature) -> Result<Vec<Case>> {
    let cases = yaml::load(file, text, CaseFile(signature))?;
    if cases.is_empty() {
        let example: Vec<_> = signature.params.iter().map(|p| format!("{}: ...", p.name)).collect();
        bail!("{file} has no cases; add one:\n  cases:\n    - input: {{{}}}", example.join(", "));
    }
    if cases.iter().all(|case| case.points == 0.0) {
        bail!("{file}: every case has 0 points; give at least one of them more");
    }
    Ok(cases)
}

#[derive(Clone, Copy)]
struct CaseFile<'a>(&'a Signature);
#[derive(Clone, Copy)]
struct CaseList<'a>(&'a Signature);
#[derive(Clone, Copy)]
struct OneCase<'a>(&'a Signature);

macro_rules! seed {
    ($seed:ident, $value:ty, $method:ident) => {
        impl<'de> DeserializeSeed<'de> for $seed<'_> {
            type Value = $value;

            fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<$value, D::Error> {
                input.$method(self)
            }
        }
    };
}

seed!(CaseFile, Vec<Case>, deserialize_map);
seed!(CaseList, Vec<Case>, deserialize_seq);
seed!(OneCase, Case, deserialize_map);

impl<'de> Visitor<'de> for CaseFile<'_> {
    type Value = Vec<Case>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a first line `cases:` with the list of cases under it")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Case>, A::Error> {
        let mut cases = Vec::new();
        while map.next_key_seed(KeyIn(&["cases"]))?.is_some() {
            cases = map.next_value_seed(CaseList(self.0))?;
        }
        Ok(cases)
    }
}

impl<'de> Visitor<'de> for CaseList<'_> {
    type Value = Vec<Case>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cases, each starting with `- `")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Case>, A::Error> {
        let mut cases = Vec::new();
        while let Some(case) = list.next_element_seed(OneCase(self.0))? {
            cases.push(case);
        }
        Ok(cases)
    }
}

impl<'de> Visitor<'de> for OneCase<'_> {
    type Value = Case;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a case, with `input:` and `expected:`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Case, A::Error> {
        const KEYS: [&str; 8] =
            ["name", "input", "expected", "graded", "points", "size", "generate", "seed"];
        let (mut recipe, mut seed) = (None::<Recipe>, 1);
        let (mut name, mut input, mut expected) = (None::<String>, None, None);
        let (mut graded, mut points, mut size) = (false, 1.0_f64, None);
        while let Some(key) = map.next_key_seed(KeyIn(&KEYS))? {
            match KEYS[key] {
                "name" => name = map.next_value()?,
                "input" => input = Some(map.next_value_seed(Arguments(self.0))?),
                "expected" => expected = map.next_value_seed(Optional(Typed(&self.0.answer)))?,
                "graded" => graded = map.next_value()?,
                "size" => size = map.next_value()?,
                "generate" => recipe = Some(map.next_value()?),
                "seed" => seed = map.next_value()?,
                _ => points = map.next_value()?,
            }
        }
        if !(0.0..=1e9).contains(&points) {
            return Err(de::Error::custom("`points` must be a number from 0 to a billion"));
        }
        let input = match (input, &recipe) {
            (Some(input), None) => input,
            (None, Some(recipe)) => recipe.make(self.0, seed).map_err(de::Error::custom)?,
            (None, None) => return Err(de::Error::custom("this case has no `input`; add one")),
            _ => return Err(de::Error::custom("this case has `input` and `generate`; keep one")),
        };
        let unnamed = Case::new(self.0, input);
        Ok(Case {
            name: name.unwrap_or(unnamed.name),
            input: unnamed.input,
            expected,
            graded,
            points,
            size,
            is_generated: recipe.is_some(),
        })
    }
}
