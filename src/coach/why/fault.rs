//! What a search found, as plain data.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::model::text::with_commas;
use crate::runner::Solution;
use crate::syntax::{Repair, Source, apply};

#[derive(Serialize)]
pub struct Finding {
    pub fault: Option<Fault>,
    pub search: Outcome,
}

/// How the search ended, or why there was none.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchOutcome"))]
pub enum Outcome {
    Found,
    /// No edit that was tried passes. With `exhausted`, none was left to try.
    NoneFound {
        tried: usize,
        seconds: f64,
        exhausted: bool,
    },
    NotTried {
        reason: String,
    },
    NotFailing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    pub lines: Vec<usize>,
    /// Says where and of what kind, and not what to write.
    pub message: String,
    /// It is kept back unless it is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixed_source: Option<String>,
}

impl From<Outcome> for Finding {
    fn from(search: Outcome) -> Self {
        Self { fault: None, search }
    }
}

impl Fault {
    /// `passes` names what the mended file passes.
    pub(super) fn new(
        solution: &Solution,
        source: &Source,
        repairs: &[&Repair],
        passes: &str,
    ) -> Self {
        let lines_of = |repair: &Repair| {
            BTreeSet::from_iter(repair.shown.iter().map(|&at| source.line_at(at)))
        };
        let mut parts = Vec::from_iter(repairs.iter().map(|it| (lines_of(it), &it.words)));
        parts.sort();
        parts.dedup();
        let lines =
            Vec::from_iter(BTreeSet::from_iter(parts.iter().flat_map(|(lines, _)| lines).copied()));
        let proof = match (repairs.len(), lines.len()) {
            (1, 1) => "One change on this line passes",
            (1, _) => "The same change on each of them passes",
            _ => "Two changes together pass",
        };
        let sentences = String::from_iter(
            parts.iter().map(|(lines, words)| format!("{}: {words}. ", named(lines))),
        );
        Self {
            lines,
            message: format!("{sentences}{proof} {passes}."),
            fixed_source: Some(apply(
                &solution.text,
                repairs.iter().flat_map(|it| it.edits.clone()).collect(),
            )),
        }
    }
}

fn named(lines: &BTreeSet<usize>) -> String {
    match &Vec::from_iter(lines)[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("Lines {} and {last}", with_commas(earlier))
        }
        only => format!("Line {}", with_commas(only)),
    }
}
