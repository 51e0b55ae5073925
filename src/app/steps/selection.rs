//! Narrows the problems down.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use crate::catalogue::Topics;
use crate::model::text::{letters_of, one_line, with_commas};
use crate::problem::Problem;

#[derive(Clone, Default)]
pub struct Selection {
    pub list: Option<String>,
    /// The start of its name is enough.
    pub topic: Option<String>,
    /// With none, any will do.
    pub levels: Vec<String>,
}

impl Selection {
    pub(in crate::app) fn select<'a>(
        &self,
        all: &'a [Problem],
        topics: &Topics,
    ) -> Result<Vec<&'a Problem>> {
        let topic = self.topic.as_ref().map(|name| topics.find(name)).transpose()?;
        let list = self.list.as_ref().map(|name| list_called(name, all)).transpose()?;
        let level = |name: &String| known("level", name, all.iter().flat_map(|it| &it.difficulty));
        let levels = self.levels.iter().map(level).collect::<Result<Vec<_>>>()?;
        let has =
            |own: &[String], name: &str| own.iter().any(|it| letters_of(it) == letters_of(name));
        let is_wanted = |problem: &&Problem| {
            topic.is_none_or(|topic| problem.topic.as_ref() == Some(&topic.id))
                && list.is_none_or(|list| has(&problem.lists, list))
                && (levels.is_empty()
                    || levels.iter().any(|it| has(problem.difficulty.as_slice(), it)))
        };
        Ok(all.iter().filter(is_wanted).collect())
    }
}

/// The list's name, as the problems spell it.
pub fn list_called<'a>(name: &str, all: &'a [Problem]) -> Result<&'a String> {
    known("list", name, all.iter().flat_map(|it| &it.lists))
}

fn known<'a>(
    noun: &str,
    name: &str,
    choices: impl Iterator<Item = &'a String>,
) -> Result<&'a String> {
    let choices = BTreeSet::from_iter(choices);
    let found = choices.iter().find(|choice| letters_of(choice) == letters_of(name));
    found.copied().with_context(|| {
        let fix = if choices.is_empty() {
            format!("this pack's problems have no {noun}")
        } else {
            format!("choose from {}", one_line(&with_commas(&choices)))
        };
        format!("there is no {noun} `{}`; {fix}", one_line(name))
    })
}
