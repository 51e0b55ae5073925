//! A learner's own list of problems: a text file, a Markdown checklist or a spreadsheet's CSV.

mod cell;
mod rows;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, bail};

use self::cell::{Cell, Names, is_title, split_number};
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

    pub fn parse(file: &str, text: &str, pack: &Pack) -> Result<Self> {
        let (index, topics, rows) = (Index::of(pack), pack.topics()?, rows(file, text)?);
        let (names, is_counted) = (Names::new(&index, &topics), is_counted(&rows));
        let mut list = Self::default();
        for row in &rows {
            for cell in row_cells(row, &names, is_counted) {
                list.add(row, cell, &names);
            }
        }
        Ok(list)
    }

    fn add(&mut self, row: &Row, cell: Cell, names: &Names) {
        let quoted = |text: &str| format!("\"{}\"", shorten(&one_line(text), QUOTE_WIDTH));
        match (cell, row.form) {
            (Cell::Known(id), Form::Comment) => {
                self.unread.push((row.line, format!("{} is in a comment", one_line(&id))));
            }
            (_, Form::Comment) | (Cell::Topic(_) | Cell::Words(_), Form::Heading) => {}
            (Cell::Known(id) | Cell::Topic(id), _) if self.ids.contains(&id) => {}
            (Cell::Known(id) | Cell::Topic(id), _) => self.ids.push(id),
            (Cell::Lacking(name), _) => self.lacking.push((row.line, name)),
            (Cell::Words(text), _) => {
                // Comparing with every name is slow, and only what is quoted needs it.
                let near = (self.unread.len() < QUOTED).then(|| names.slip_for(&text)).flatten();
                if near.is_none() && is_title(&text) {
                    return self.lacking.push((row.line, text));
                }
                let guess = near.map(|id| format!("; did you mean {}?", one_line(id)));
                let said =
                    format!("{} names no problem{}", quoted(&text), guess.unwrap_or_default());
                self.unread.push((row.line, said));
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
            let named = self.lacking.iter().take(QUOTED).map(|(line, name)| {
                format!("{} (line {line})", shorten(&one_line(name), QUOTE_WIDTH))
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

/// Whether the numbers that start the rows only count them.
fn is_counted(rows: &[Row]) -> bool {
    let leading = |row: &Row| {
        let (number, rest) = split_number(row.cells.first()?)?;
        (!rest.is_empty() || row.cells.len() > 1).then_some(number)
    };
    let numbers = Vec::from_iter(rows.iter().filter_map(leading));
    let steps = numbers.windows(2).filter(|pair| pair[1] <= 1 || pair[1] - 1 == pair[0]).count();
    steps > 0 && 2 * steps >= numbers.len()
}

/// What a row names: one problem with remarks about it, or several side by side.
fn row_cells(row: &Row, names: &Names, is_counted: bool) -> Vec<Cell> {
    let is_number = |text: &String| split_number(text).is_some_and(|(_, rest)| rest.is_empty());
    let has_place = is_counted && row.cells.len() > 1 && is_number(&row.cells[0]);
    let texts = &row.cells[usize::from(has_place)..];
    let cells = Vec::from_iter(texts.iter().map(|text| names.read(text, is_counted)));
    let mut known = Vec::from_iter(texts.iter().zip(&cells).filter_map(|pair| match pair {
        (text, Cell::Known(id)) if !is_number(text) => Some(id),
        _ => None,
    }));
    known.dedup();
    let is_name = |cell: &Cell| matches!(cell, Cell::Known(_) | Cell::Lacking(_));
    let repeats_itself =
        known.is_empty() && cells.len() == 2 && is_number(&texts[0]) != is_number(&texts[1]);
    if row.form != Form::Table && (known.len() > 1 || cells.iter().all(is_name) && !repeats_itself)
    {
        return cells;
    }
    if let Some(&id) = known.first() {
        return vec![Cell::Known(id.clone())];
    }
    vec![names.read(&texts.join(": "), is_counted && !has_place && row.cells.len() == 1)]
}
