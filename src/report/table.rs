//! Aligned columns. Cells may be coloured, and the last column wraps.

use std::collections::BTreeMap;

use colored::Colorize;

use super::page::{Page, pad, width_of};
use crate::model::text::shorten;

/// With less room than this, the last column goes under its row.
const MIN_WRAPPED: usize = 24;
const MIN_FIRST: usize = 30;

pub struct Table {
    rows: Vec<Vec<String>>,
    right_aligned: Vec<usize>,
    /// By the row that each stands under.
    remarks: BTreeMap<usize, String>,
}

impl Table {
    pub fn new<S: AsRef<str>>(header: impl IntoIterator<Item = S>) -> Self {
        let header: Vec<_> =
            header.into_iter().map(|title| title.as_ref().dimmed().to_string()).collect();
        Self { rows: vec![header], right_aligned: Vec::new(), remarks: BTreeMap::new() }
    }

    pub fn align_right(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        self.right_aligned.extend(columns);
        self
    }

    pub fn row<S: ToString>(&mut self, cells: impl IntoIterator<Item = S>) {
        self.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
    }

    /// One line under the last row, which starts at the second column.
    pub fn remark(&mut self, text: &str) {
        self.remarks.insert(self.rows.len() - 1, text.to_owned());
    }

    pub fn draw(&self, page: &mut Page) {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column| {
            self.rows
                .iter()
                .filter_map(|row: &Vec<String>| row.get(column))
                .map(|cell: &String| width_of(cell))
                .max()
        };
        let mut widths: Vec<usize> = (0..columns).filter_map(widest).collect();
        if let [first, middle @ .., last] = &mut widths[..] {
            let others = middle.iter().sum::<usize>() + MIN_WRAPPED.min(*last) + 2 * columns;
            *first = (*first).min(page.width.saturating_sub(others).max(MIN_FIRST));
        }
        for (at, row) in self.rows.iter().enumerate() {
            let mut row = row.clone();
            // One long name gets a line of its own, and so does not push every row too far.
            if width_of(&row[0]) > widths[0] {
                page.line(format!("  {}", std::mem::take(&mut row[0])));
            }
            let mut cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
                match self.right_aligned.contains(&column) {
                    true => format!("{}{cell}", " ".repeat(width - width_of(cell))),
                    false if column + 1 == columns => cell.clone(),
                    false => pad(cell, width),
                }
            });
            let last = cells.next_back().unwrap_or_default();
            let lead: String = cells.fold("  ".into(), |lead, cell| lead + &cell + "  ");
            if width_of(&lead) + width_of(&last) <= page.width {
                page.line(lead + &last);
            } else if width_of(&lead) + MIN_WRAPPED <= page.width {
                page.wrapped(&lead, &last);
            } else {
                page.line(lead);
                page.wrapped("      ", last.trim_start());
            }
            if let Some(remark) = self.remarks.get(&at) {
                let indent = " ".repeat(widths[0] + 6);
                let remark = shorten(remark, page.width.saturating_sub(indent.len()));
                page.line(format!("{indent}{}", remark.dimmed()));
            }
        }
    }
}
