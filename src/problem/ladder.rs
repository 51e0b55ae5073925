//! `sizes.yaml`: inputs that grow, for `compare` to climb.

use std::fmt;

use anyhow::{Result, bail};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::cases::CaseList;
use super::typed_value::KeyIn;
use super::{Case, Problem, yaml};
use crate::model::text::one_line;

/// Inputs in which one variable strictly grows. Others may grow with it.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub climbs: String,
    /// What sets its inputs apart: "on one long branch".
    pub about: Option<String>,
    pub cases: Vec<Case>,
}

/// The values of the variables on one input.
#[derive(Clone, Debug, Default)]
pub struct Rung {
    pub size: u64,
    pub values: Vec<(String, u64)>,
}

impl Ladder {
    pub fn of_cases(cases: Vec<Case>, problem: &Problem) -> Self {
        Self { climbs: problem.variables.main().into(), about: None, cases }.sorted()
    }

    fn sorted(mut self) -> Self {
        self.cases.retain(|case| case.size() > 0);
        self.cases.sort_by_key(Case::size);
        self.cases.dedup_by_key(|case| case.size());
        self
    }

    pub fn rung(&self, step: usize) -> Rung {
        let case = &self.cases[step];
        let climbed = (self.climbs.clone(), case.size());
        Rung {
            size: case.size(),
            values: [climbed].into_iter().chain(case.variables.clone()).collect(),
        }
    }
}

/// The main ladder comes first.
pub fn parse_ladders(file: &str, text: &str, problem: &Problem) -> Result<Vec<Ladder>> {
    let ladders = yaml::load(file, text, Ladders { problem, is_inner: false })?;
    for ladder in &ladders {
        let given = ladder.cases.iter().flat_map(|case| &case.variables).map(|(name, _)| name);
        let is_known = |name: &&String| problem.variables.names().any(|(_, first)| first == *name);
        if let Some(stranger) = given.chain([&ladder.climbs]).find(|name| !is_known(name)) {
            bail!(
                "{file}: `{}` is no variable; add it to `variables` in problem.yaml",
                one_line(stranger)
            );
        }
    }
    Ok(ladders)
}

/// Reads a ladder, and those under its `ladders` key.
#[derive(Clone, Copy)]
struct Ladders<'a> {
    problem: &'a Problem,
    is_inner: bool,
}

/// Reads the list under that key.
struct More<'a>(&'a Problem);

impl<'de> DeserializeSeed<'de> for Ladders<'_> {
    type Value = Vec<Ladder>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Vec<Ladder>, D::Error> {
        input.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Ladders<'_> {
    type Value = Vec<Ladder>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`cases:` with the list of cases under it")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Ladder>, A::Error> {
        const KEYS: [&str; 5] = ["cases", "climbs", "about", "problem", "ladders"];
        let keys = &KEYS[..if self.is_inner { 3 } else { 5 }];
        let (mut own, mut more) = (Ladder::of_cases(Vec::new(), self.problem), Vec::new());
        while let Some(key) = map.next_key_seed(KeyIn(keys))? {
            match KEYS[key] {
                "cases" => own.cases = map.next_value_seed(CaseList(&self.problem.signature))?,
                "climbs" => own.climbs = map.next_value()?,
                "about" => own.about = map.next_value()?,
                "ladders" => more = map.next_value_seed(More(self.problem))?,
                _ => drop(map.next_value::<String>()?),
            }
        }
        if own.cases.is_empty() {
            return Err(de::Error::custom("this has no cases; list some under `cases`"));
        }
        Ok([own.sorted()].into_iter().chain(more).collect())
    }
}

impl<'de> DeserializeSeed<'de> for More<'_> {
    type Value = Vec<Ladder>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Vec<Ladder>, D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for More<'_> {
    type Value = Vec<Ladder>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of ladders, each with `climbs` and `cases`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Ladder>, A::Error> {
        let mut ladders = Vec::new();
        while let Some(one) = list.next_element_seed(Ladders { problem: self.0, is_inner: true })? {
            ladders.extend(one);
        }
        Ok(ladders)
    }
}
