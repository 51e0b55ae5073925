//! The interface behind which one problem's own knowledge sits.

use serde::Serialize;

use super::Examiner;
use crate::model::Value;

pub trait Specialist: Sync {
    /// Draws one item of an answer, if it can be drawn faithfully.
    fn picture(&self, input: &[Value], item: &Value) -> Option<Picture>;

    fn examiner(&self) -> Box<dyn Examiner>;
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub rows: Vec<Vec<Cell>>,
    /// What is wrong with it, in a sentence.
    pub caption: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Cell {
    Plain(char),
    /// A piece that the caption is about.
    Culprit(char),
    /// Part of the line between two culprits.
    Line(char),
}
