//! `cases.yaml`, and files given with `--cases`.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::path::Path;

use anyhow::{Result, bail};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::recipe::Recipe;
use super::typed_value::{KeyIn, Optional, Typed, typed_results};
use super::website_input::Input;
use super::{Case, yaml};
use crate::model::Signature;
use crate::model::files::{self, Stray};
use crate::model::text::{grouped, one_line};

/// A maker takes the size as an `int`.
const MAX_MADE_SIZE: u64 = i32::MAX as u64;

/// The file's `problem` key. What is wrong with the file is told when its cases are read.
pub fn problem_named_in(path: &Path) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        problem: Option<String>,
    }
    let text = files::read_text(path, yaml::MAX_MIB, Stray::Refuse).ok()?;
    // A large file is slow to parse, and most have no such key.
    text.contains("problem").then(|| yaml::load("", &text, PhantomData::<Named>).ok()?.problem)?
}

pub fn read_cases(path: &Path, signature: &Signature) -> Result<Vec<Case>> {
    let text = files::read_text(path, yaml::MAX_MIB, Stray::Refuse)?;
    let cases = parse_cases(&files::shown(path), &text, signature)?;
    // A built-in maker runs under no limit, so it is asked only for its own problem's sizes.
    if let Some(case) = cases.iter().find(|case| case.to_make.is_some()) {
        bail!(
            "{}: case {}: only a pack's own cases can have `make`; use `generate`, or write the `input` out",
            files::shown(path),
            one_line(&case.name)
        );
    }
    Ok(cases)
}

pub fn parse_cases(file: &str, text: &str, signature: &Signature) -> Result<Vec<Case>> {
    let cases = yaml::load(file, text, CaseFile(signature))?;
    if cases.is_empty() {
        let example: Vec<_> = signature.fields.iter().map(|p| format!("{}: ...", p.name)).collect();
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
pub(super) struct CaseList<'a>(pub &'a Signature);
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
        while let Some(key) = map.next_key_seed(KeyIn(&["cases", "problem"]))? {
            match key {
                0 => cases = map.next_value_seed(CaseList(self.0))?,
                _ => drop(map.next_value::<String>()?),
            }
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
        const KEYS: [&str; 11] = [
            "name",
            "input",
            "expected",
            "graded",
            "points",
            "size",
            "generate",
            "seed",
            "variables",
            "make",
            "unanswered",
        ];
        let (mut variables, mut is_unanswered) = (BTreeMap::new(), false);
        let (mut recipe, mut seed, mut to_make) = (None::<Recipe>, 1, None::<String>);
        let (mut name, mut input, mut expected) = (None::<String>, None, None);
        let (mut graded, mut points, mut size) = (false, 1.0_f64, None);
        while let Some(key) = map.next_key_seed(KeyIn(&KEYS))? {
            match KEYS[key] {
                "name" => name = map.next_value()?,
                "input" => input = Some(map.next_value_seed(Input(self.0))?),
                "expected" => expected = map.next_value_seed(Optional(Typed(&self.0.answer)))?,
                "graded" => graded = map.next_value()?,
                "unanswered" => is_unanswered = map.next_value()?,
                "size" => size = map.next_value()?,
                "variables" => variables = map.next_value()?,
                "generate" => recipe = Some(map.next_value()?),
                "make" => to_make = Some(map.next_value()?),
                "seed" => seed = map.next_value()?,
                _ => points = map.next_value()?,
            }
        }
        if !(0.0..=1e9).contains(&points) {
            return Err(de::Error::custom("`points` must be a number from 0 to a billion"));
        }
        if let Some(kind) = &to_make {
            let (Some(size @ ..=MAX_MADE_SIZE), None, None, None) =
                (size, &input, &recipe, &expected)
            else {
                return Err(de::Error::custom(format!(
                    "`make` needs a `size` of at most {}, and no `input`, `generate` or `expected`",
                    grouped(MAX_MADE_SIZE)
                )));
            };
            name.get_or_insert_with(|| format!("{kind}, size {size}"));
        }
        let input = match (input, &recipe) {
            _ if to_make.is_some() => Vec::new(),
            (Some(input), None) => input,
            (None, Some(recipe)) => recipe.make(self.0, seed).map_err(de::Error::custom)?,
            (None, None) => return Err(de::Error::custom("this case has no `input`; add one")),
            _ => return Err(de::Error::custom("this case has `input` and `generate`; keep one")),
        };
        if let Some(results) = expected.as_mut().filter(|_| self.0.plan.called_class().is_some()) {
            *results = typed_results(&self.0.calls(&input), results).map_err(de::Error::custom)?;
        }
        let unnamed = if name.is_some() { Case::unnamed(input) } else { Case::new(self.0, input) };
        Ok(Case {
            name: name.unwrap_or(unnamed.name),
            input: unnamed.input,
            is_unanswered: is_unanswered && expected.is_none(),
            expected,
            graded,
            points,
            size,
            variables: variables.into_iter().collect(),
            is_generated: recipe.is_some() || to_make.is_some(),
            to_make,
        })
    }
}
