//! What all pictures share: a marked cell, and the names of pointers.

use std::ops::Range;

use colored::Colorize;

use crate::coach::picture::{Emphasis, Pointer};
use crate::layout::page::width_of;
use crate::model::text::shorten;

/// `None` if the step did nothing with it.
pub fn brackets(emphasis: &Emphasis, cell: usize) -> Option<[char; 2]> {
    if emphasis.written.contains(&cell) {
        Some(['[', ']'])
    } else {
        emphasis.read.contains(&cell).then_some(['(', ')'])
    }
}

pub fn painted(text: &str, [open, _]: [char; 2]) -> String {
    if open == '(' { text.cyan() } else { text.yellow().bold() }.to_string()
}

pub fn marked(text: &str, brackets: Option<[char; 2]>) -> String {
    brackets.map_or(text.to_owned(), |pair @ [open, close]| {
        painted(&format!("{open}{text}{close}"), pair)
    })
}

/// Up to `most` of `length` places, with `focus` among them.
pub fn around(length: usize, focus: usize, most: usize) -> Range<usize> {
    let start = if focus < most { 0 } else { (focus - most / 2).min(length.saturating_sub(most)) };
    start..length.min(start + most)
}

/// What stands at the head of a row or a column.
pub fn heading(labels: &[String], at: usize) -> String {
    const MAX_WIDTH: usize = 10;
    match labels {
        [] => at.to_string(),
        _ => labels.get(at).map(|it| shorten(it, MAX_WIDTH)).unwrap_or_default(),
    }
}

/// The names of the pointers at a place.
pub fn names_at(pointers: &[Pointer], place: usize, between: &str) -> Option<String> {
    let names = Vec::from_iter(pointers.iter().filter(|it| it.1 == place).map(|it| it.0.as_str()));
    (!names.is_empty()).then(|| names.join(between))
}

/// Each label starts at its column, on the first line that has room for it there.
pub fn labels(labels: &[(usize, String)], width: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for (column, label) in labels {
        let label = shorten(label, width);
        let start = (*column).min(width - width_of(&label));
        let free = lines.iter().position(|line| width_of(line) < start).unwrap_or_else(|| {
            lines.push(String::new());
            lines.len() - 1
        });
        let gap = " ".repeat(start - width_of(&lines[free]));
        lines[free] += &(gap + &label);
    }
    lines.iter().map(|line| line.green().to_string()).collect()
}
