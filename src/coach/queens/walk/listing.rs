//! A reference's code, and the line of it that each kind of step is at.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Serialize;

use super::Cue;
use crate::catalogue::PackFile;
use crate::coach::queens::search::Method;
use crate::model::Language;
use crate::syntax::{Token, highlight};

#[derive(Serialize)]
pub struct Listing {
    pub file: String,
    pub lines: Vec<Vec<(Token, String)>>,
    /// Line numbers, from 1.
    pub cues: BTreeMap<Cue, usize>,
}

/// Text that marks the line in any of the languages; the first that is found counts.
fn landmarks(method: Method, cue: Cue) -> &'static [&'static str] {
    match (method, cue) {
        (_, Cue::Record) => &["boards.push", "boards.append", "boards.add", "append(boards"],
        (Method::BoardScan, Cue::Check) => &["if is_safe(", "if (isSafe(", "if isSafe("],
        (Method::ConflictSets, Cue::Check) => &["columns[col] ||", "columns[col] or"],
        // The frame shows the flags set, which they are not yet on the line that writes the queen.
        (Method::ConflictSets, Cue::Place) => &["[anti] = true", "[anti] = True", "anti, true)"],
        (Method::Bitmask, Cue::Check) => &["free := ", "free = "],
        (Method::Bitmask, Cue::Place) => &["columns | bit", "columns|bit"],
        (Method::Bitmask, Cue::Undo) => &["queens.pop", "queens = queens[:", "while (free"],
        (_, Cue::Place) => &["[col] = 'Q'", "[col] = \"Q\""],
        (_, Cue::Undo) => &["[col] = '.'", "[col] = \".\""],
    }
}

impl Listing {
    /// One for each of [`Method::ALL`].
    pub fn all(references: &[PackFile], language: Language) -> Result<Vec<Self>> {
        Method::ALL.into_iter().map(|method| Self::new(references, method, language)).collect()
    }

    fn new(references: &[PackFile], method: Method, language: Language) -> Result<Self> {
        let file =
            references.iter().find(|file| file.stem == method.id() && file.language == language);
        let file = file.with_context(|| {
            format!("there is no {} reference in {}", method.id(), language.title())
        })?;
        let locate = |cue| {
            let line = landmarks(method, cue)
                .iter()
                .find_map(|mark| file.text.lines().position(|line| line.contains(mark)));
            Ok((
                cue,
                1 + line
                    .with_context(|| format!("{} has no line for the step {cue:?}", file.name))?,
            ))
        };
        let cues = [Cue::Check, Cue::Place, Cue::Record, Cue::Undo]
            .into_iter()
            .map(locate)
            .collect::<Result<_>>()?;
        Ok(Self {
            file: format!("{}.{}", file.stem, language.ending()),
            lines: highlight(language, &file.text),
            cues,
        })
    }
}
