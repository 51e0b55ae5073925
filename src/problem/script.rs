//! `walk.yaml`: what a walkthrough draws, and what it says at which line of a reference.

use std::marker::PhantomData;

use anyhow::{Error, Result, anyhow};
use indexmap::IndexMap;
use serde::Deserialize;

use super::sentence::Sentence;
use super::yaml;
use crate::model::Place;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a walkthrough with input and approaches")]
pub struct Script {
    /// The example, as the website writes it.
    pub input: String,
    /// More inputs for `verify`, to reach the steps that the others do not.
    #[serde(default)]
    pub tries: Vec<String>,
    /// The first is the default, and there is one.
    pub approaches: Vec<Narration>,
    #[serde(skip)]
    file: String,
    #[serde(skip)]
    text: String,
    /// Faults are looked for from this line on, counted from 0.
    #[serde(skip)]
    start: usize,
}

#[derive(Clone, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an approach with id, show, opening, chapters and closing"
)]
pub struct Narration {
    pub id: String,
    pub show: Vec<View>,
    pub opening: Vec<Sentence>,
    pub chapters: Vec<Chapter>,
    pub closing: Vec<Sentence>,
}

/// One picture. Each text but its name is an expression.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a picture, such as {name: nums}")]
pub struct View {
    pub name: String,
    /// Without one, it is the variable of that name.
    pub value: Option<String>,
    #[serde(rename = "as")]
    pub look: Option<Look>,
    /// From a pointer's name to its place. These replace those that the source is evidence of.
    pub point: Option<IndexMap<String, String>>,
    pub window: Option<[String; 2]>,
    /// It gives the places to mark.
    pub mark: Option<String>,
    /// Each gives the labels that stand in place of indices.
    pub rows: Option<String>,
    pub columns: Option<String>,
    /// It is drawn only while this holds.
    pub when: Option<String>,
    /// How many before it have its name.
    #[serde(skip)]
    pub namesakes: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    List,
    Stack,
    Queue,
    Heap,
    Table,
    Graph,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a chapter with title and steps")]
pub struct Chapter {
    pub title: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step with say, and after or before")]
pub struct Step {
    /// How its line starts.
    pub after: Option<String>,
    pub before: Option<String>,
    /// Which of the lines that start so, from 1.
    pub nth: Option<usize>,
    pub when: Option<String>,
    pub say: Sentence,
}

impl Script {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let script = yaml::load(file, text, PhantomData::<Self>)?;
        let mut script = Self { file: file.to_owned(), text: text.to_owned(), ..script };
        for Narration { show, .. } in &mut script.approaches {
            for at in 0..show.len() {
                show[at].namesakes =
                    show[..at].iter().filter(|it| it.name == show[at].name).count();
            }
        }
        if script.approaches.is_empty() {
            return Err(script.fault("approaches:", "there is no approach; add one"));
        }
        match script.approaches.iter().find(|it| it.opening.is_empty() || it.closing.is_empty()) {
            Some(it) => Err(script.fault(&it.id, "`opening` and `closing` each need a sentence")),
            None => Ok(script),
        }
    }

    /// The same, for placing the faults of one approach.
    pub fn about(&self, approach: &str) -> Self {
        let start = self.text.lines().position(|line| line.ends_with(&format!("id: {approach}")));
        Self { start: start.unwrap_or(0), ..self.clone() }
    }

    /// It is placed at the first line that has `quoted` as a value, or else anywhere in it.
    pub fn fault(&self, quoted: &str, message: impl Into<String>) -> Error {
        let line_with = |text: String| {
            let found = self.text.lines().skip(self.start).position(|line| line.contains(&text));
            found.map(|at| self.start + at)
        };
        let forms = ["after: ", "before: ", "{", "when: ", "name: ", ""];
        match forms.into_iter().find_map(|lead| line_with(format!("{lead}{quoted}"))) {
            Some(at) => Place::new(&self.file, at + 1).fault(message),
            None => anyhow!("{}: {}", self.file, message.into()),
        }
    }
}
