use colored::Colorize;

use super::marks::label;
use crate::judge::figure::Grid;
use crate::model::Value;
use crate::model::text::{one_line, shorten};
use crate::report::page::width_of;

const MAX_CELL: usize = 12;

/// A mark's brackets take the spaces around its cell, so a grid with marks is wider.
pub fn draw(grid: &Grid, width: usize) -> Vec<String> {
    let text = |value: &Value| match value.as_text() {
        Some(text) if !text.trim().is_empty() => shorten(&one_line(text), MAX_CELL),
        _ => one_line(&value.preview(MAX_CELL)),
    };
    let cells = || grid.cells.iter().flatten();
    let cell_width = cells().map(|(value, _)| width_of(&text(value))).max().unwrap_or(0);
    let has_marks = cells().any(|(_, is_marked)| *is_marked);
    let columns =
        ((width + 1) / (cell_width + 1 + usize::from(has_marks))).clamp(1, grid.cells[0].len());
    // The first mark stays in sight.
    let first_mark =
        grid.cells.iter().find_map(|row| row.iter().position(|(_, is_marked)| *is_marked));
    let skipped = first_mark.map_or(0, |column| (column + 1).saturating_sub(columns));
    let cell = |(value, is_marked): &(Value, bool)| {
        let text = text(value);
        let gap = " ".repeat(cell_width - width_of(&text));
        match (has_marks, is_marked) {
            (_, true) => format!("{gap}{}", label(text, true)),
            (true, _) => format!("{gap} {text} "),
            _ => format!("{gap}{text} "),
        }
    };
    let row = |row: &Vec<_>| {
        row[skipped..][..columns].iter().map(cell).collect::<String>().trim_end().to_owned()
    };
    let mut lines: Vec<_> = grid.cells.iter().map(row).collect();
    if [lines.len(), columns] != grid.size {
        let ([rows, all], [row, column]) = (grid.size, grid.start);
        lines.push(
            format!("from [{row}][{}] of {rows}×{all}", column + skipped).dimmed().to_string(),
        );
    }
    lines
}
