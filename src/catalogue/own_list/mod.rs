//! A learner's own list of problems: a text file, a Markdown checklist or a spreadsheet's CSV.

mod meaning;
mod names;
mod pieces;
mod rows;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, bail};

use self::meaning::{Habits, Meant, ReadRow};
use self::names::Names;
use self::pieces::pieces;
use self::rows::{Form, Row, rows};
use super::{HOW_TO_PASTE, Index, Pack};
use crate::model::files::{self, Stray};
use crate::model::text::{count, one_line, shorten, with_commas};

const MAX_LIST_MIB: u64 = 1;
/// Beyond these, only the numbers of the lines are given.
const QUOTED: usize = 20;
const QUOTE_WIDTH: usize = 60;

#[derive(Debug, Default)]
pub struct OwnList {
    /// In the file's order, each once.
    pub ids: Vec<String>,
    /// Problems that the pack does not have, with their lines.
    pub lacking: Vec<(usize, String)>,
    /// For each of those, what to say of a problem that may have been meant.
    guesses: Vec<String>,
    /// The lines that name nothing, with what is to be said of each.
    unread: Vec<(usize, String)>,
}

impl OwnList {
    /// With what must be said of the lines that gave no problem. A list that gives none is refused.
    pub fn read(path: &Path, pack: &Pack) -> Result<(Self, Vec<String>)> {
        // Names are ASCII, so a stray byte can only be in a remark.
        let text = files::read_text(path, MAX_LIST_MIB, Stray::Replace)?;
        let file = files::shown(path);
        let list = Self::parse(&file, &text, pack)?;
        let notes = list.notes(&file);
        if list.ids.is_empty() {
            let notes = String::from_iter(notes.iter().map(|note| format!("\n{note}")));
            bail!(
                "{file} names no problem that kata has; \
                 give an id, a number, a title or an address on each line{notes}"
            );
        }
        Ok((list, notes))
    }

    /// Whether the file has both ticked and empty boxes, as Markdown or a spreadsheet writes them.
    pub fn is_partly_ticked(path: &Path) -> bool {
        let text = files::read_text(path, MAX_LIST_MIB, Stray::Replace).unwrap_or_default();
        [["[x]", "[ ]"], ["TRUE", "FALSE"]]
            .iter()
            .any(|boxes| boxes.iter().all(|it| text.contains(it)))
    }

    pub fn parse(file: &str, text: &str, pack: &Pack) -> Result<Self> {
        let (index, topics, rows) = (Index::of(pack), pack.topics()?, rows(file, text)?);
        let names = Names::new(&index, &topics);
        let read = |row: &Row| row.cells.iter().flat_map(|cell| pieces(cell, &names)).collect();
        let rows = Vec::from_iter(rows.iter().map(|row| ReadRow { row, pieces: read(row) }));
        let (habits, mut list) = (Habits::of(&rows, &names), Self::default());
        for read in &rows {
            habits.meaning(read).into_iter().for_each(|meant| list.add(read.row, meant, &names));
        }
        Ok(list)
    }

    fn add(&mut self, row: &Row, meant: Meant, names: &Names) {
        // Comparing with every name is slow, and only what is quoted needs it.
        let near = match &meant {
            Meant::Lacking(words) if self.lacking.len() < QUOTED => names.nearest(words),
            Meant::Nothing(words) if self.unread.len() < QUOTED => names.nearest(words),
            _ => None,
        };
        let guess = near.map(|id| format!("; did you mean {}?", one_line(id))).unwrap_or_default();
        let mut say = |said: String| self.unread.push((row.line, said));
        match (meant, row.form) {
            (Meant::Problem(id), Form::Comment) => {
                say(format!("{} is in a comment", one_line(&id)))
            }
            (_, Form::Comment) | (Meant::Heading(_) | Meant::Nothing(_), Form::Heading) => {}
            (Meant::Lacking(name), Form::Heading)
                if !name.starts_with(char::is_numeric) && name.contains(' ') => {}
            (Meant::Heading(id), _) => {
                say(format!(
                    "this was taken for a topic; for the problem, write {}",
                    one_line(&id)
                ));
            }
            (Meant::Problem(id), _) if self.ids.contains(&id) => {}
            (Meant::Problem(id), _) => self.ids.push(id),
            (Meant::Lacking(name), _) => {
                self.guesses.push(guess);
                self.lacking.push((row.line, name));
            }
            (Meant::Nothing(words), _) => {
                let quoted = shorten(&one_line(&words), QUOTE_WIDTH);
                say(format!("\"{quoted}\" names no problem{guess}"));
            }
        }
    }

    fn notes(&self, file: &str) -> Vec<String> {
        let others = |all: &[(usize, String)]| {
            let lines = with_commas(all.iter().skip(QUOTED).take(10 * QUOTED).map(|it| it.0));
            let more = all.len().checked_sub(QUOTED).filter(|more| *more > 0)?;
            let ending = if more > 10 * QUOTED { ", …" } else { "" };
            Some(format!("{more} more, on lines {lines}{ending}"))
        };
        let unread = self.unread.iter().take(QUOTED);
        let mut notes = Vec::from_iter(unread.map(|(line, said)| format!("{file}:{line}: {said}")));
        notes.extend(others(&self.unread).map(|more| format!("{file}: nor do {more}")));
        if !self.lacking.is_empty() {
            let named =
                self.lacking.iter().zip(&self.guesses).take(QUOTED).map(|((line, name), guess)| {
                    format!("{} (line {line}{guess})", shorten(&one_line(name), QUOTE_WIDTH))
                });
            notes.push(format!(
                "kata lacks {} of {file}: {}. To practise one, {HOW_TO_PASTE}",
                count(self.lacking.len(), "problem"),
                with_commas(named.chain(others(&self.lacking))),
            ));
        }
        notes
    }
}
