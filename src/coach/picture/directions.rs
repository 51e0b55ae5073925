//! Pointers and marks that a walkthrough asks for, besides those that the source is evidence of.

use super::changes;
use super::data::{Drawing, Form, Picture, Pointer};
use super::words::{bare, written};
use crate::model::Value;
use crate::model::text::one_line;

impl Picture {
    /// Also marks what has changed since an earlier picture.
    pub fn follow(&mut self, earlier: &Drawing) {
        // What the line changed may have been shown already, in the frames of its calls.
        let mut assigned = std::mem::take(&mut self.emphasis.written);
        assigned.retain(|_| !self.emphasis.is_changed);
        (self.emphasis.is_changed, self.emphasis.was) = (*earlier != self.drawing, None);
        if self.emphasis.is_changed {
            changes::mark(earlier, &self.drawing, false, &mut self.emphasis);
        }
        let (written, read) = (&mut self.emphasis.written, &mut self.emphasis.read);
        written.extend(assigned);
        written.sort_unstable();
        written.dedup();
        read.retain(|cell| !written.contains(cell));
    }

    pub fn forget_pointers(&mut self) {
        let emphasis = &mut self.emphasis;
        (emphasis.pointers, emphasis.columns, emphasis.window) = Default::default();
    }

    /// In a table, `name` may be two, for the row and the column: `r, c`.
    pub fn point(&mut self, name: &str, place: &Value) {
        let pointer = |name: &str, at| Pointer(one_line(name.trim()), at);
        let length = self.drawing.cells.len();
        match (&self.drawing.form, self.cell_at(place)) {
            (Form::Table { columns }, Some(cell)) => {
                let (row, column) = name.split_once(',').unwrap_or((name, name));
                self.emphasis.pointers.push(pointer(row, cell / columns));
                self.emphasis.columns.push(pointer(column, cell % columns));
            }
            (Form::Table { columns }, None) => {
                let row = index(place, length.div_ceil(*columns));
                self.emphasis.pointers.extend(row.map(|at| pointer(name, at)));
            }
            (Form::Trie { .. }, _) => self.mark(place),
            (Form::Map, Some(cell)) => self.emphasis.pointers.push(pointer(name, cell / 2)),
            (Form::List, None) if length > 0 => {
                let past_the_end = index(place, length + 1);
                self.emphasis.pointers.extend(past_the_end.map(|at| pointer(name, at)));
            }
            (_, cell) => self.emphasis.pointers.extend(cell.map(|at| pointer(name, at))),
        }
    }

    /// Both ends are included. Ends that have crossed hold nothing.
    pub fn frame(&mut self, low: &Value, high: &Value) {
        let last = self.drawing.cells.len() as i64 - 1;
        let ends = low.as_int().zip(high.as_int()).map(|(low, high)| [low.max(0), high.min(last)]);
        let ends = ends.filter(|[low, high]| low <= high && self.drawing.form == Form::List);
        self.emphasis.window = ends.map(|ends| ends.map(|it| it as usize));
    }

    /// As if it were read.
    pub fn mark(&mut self, place: &Value) {
        let (cell, emphasis) = (self.cell_at(place), &mut self.emphasis);
        let is_new = |it: &usize| !emphasis.written.contains(it) && !emphasis.read.contains(it);
        let cell = cell.filter(is_new);
        emphasis.read.extend(cell);
    }

    /// From an index, a row and a column, a key, a graph's node, or the letters down a trie.
    fn cell_at(&self, place: &Value) -> Option<usize> {
        let cells = &self.drawing.cells;
        match &self.drawing.form {
            Form::Plain => None,
            Form::Table { columns } => {
                let [row, column] = place.items() else { return None };
                let cell = index(row, cells.len())? * columns + index(column, *columns)?;
                (cell < cells.len()).then_some(cell)
            }
            Form::Graph { .. } => cells.iter().position(|it| *it == bare(place)),
            Form::Set => cells.iter().position(|it| *it == written(place)),
            Form::Map => {
                Some(2 * cells.iter().step_by(2).position(|it| *it == written(place))? + 1)
            }
            Form::Trie { depths, .. } => place.pieces()?.iter().try_fold(0, |node, letter| {
                let mut below =
                    (node + 1..depths.len()).take_while(|&it| depths[it] > depths[node]);
                below.find(|&it| depths[it] == depths[node] + 1 && cells[it] == bare(letter))
            }),
            _ => index(place, cells.len()),
        }
    }
}

fn index(place: &Value, length: usize) -> Option<usize> {
    usize::try_from(place.as_int()?).ok().filter(|it| *it < length)
}
