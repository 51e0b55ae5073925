//! A table with its indices, and the pointers at its rows and columns.

use colored::Colorize;

use super::cells::{around, brackets, heading, labels, names_at, painted};
use crate::coach::picture::Picture;
use crate::layout::page::width_of;
use crate::model::text::shorten;

const MAX_CELL: usize = 12;

pub fn draw(picture: &Picture, columns: usize, width: usize, height: usize) -> Vec<String> {
    let Picture { drawing, emphasis, .. } = picture;
    let texts = Vec::from_iter(drawing.cells.iter().map(|it| shorten(it, MAX_CELL.min(width / 3))));
    let rows = texts.len().div_ceil(columns);
    let [row_focus, column_focus] = match emphasis.focus() {
        Some(cell) => [cell / columns, cell % columns],
        None => [&emphasis.pointers, &emphasis.columns].map(|it| it.first().map_or(0, |it| it.1)),
    };
    let side = |row: usize| {
        names_at(&emphasis.pointers, row, ", ").map(|it| shorten(&format!("← {it}"), width / 5))
    };
    let widest = |labels, length| (0..length).map(|at| width_of(&heading(labels, at))).max();
    let margin = widest(&drawing.row_labels, rows).unwrap_or(0);
    let sides =
        emphasis.pointers.iter().filter_map(|it| side(it.1)).map(|it| width_of(&it) + 1).max();
    let room = width.saturating_sub(margin + 2 + sides.unwrap_or(0));
    let cell = texts.iter().map(|it| width_of(it)).chain(widest(&drawing.column_labels, columns));
    let cell = cell.max().unwrap_or(1);
    // Where room is short, neighbours share the column that a bracket takes.
    let pitch = cell + if columns * (cell + 2) > room { 1 } else { 2 };
    let across = around(columns, column_focus.min(columns - 1), (room / pitch).max(1));

    let under = across.clone().enumerate().filter_map(|(place, column)| {
        let names = names_at(&emphasis.columns, column, ", ")?;
        Some((margin + 1 + place * pitch + cell, format!("↑ {names}")))
    });
    let under = labels(&Vec::from_iter(under), width);
    let free = height.saturating_sub(1 + under.len());
    let is_whole = rows <= free && across.len() == columns;
    let down =
        around(rows, row_focus.min(rows - 1), free.saturating_sub(usize::from(!is_whole)).max(1));

    let head = |column| format!(" {:>cell$}", heading(&drawing.column_labels, column));
    let heads = across.clone().map(|column| format!("{:pitch$}", head(column)));
    let mut lines =
        vec![format!("{:margin$} {}", "", String::from_iter(heads)).dimmed().to_string()];
    for row in down {
        let places = across.clone().map(|column| row * columns + column);
        let cells = places.filter_map(|at| Some((texts.get(at)?.as_str(), brackets(emphasis, at))));
        let mut line =
            format!("{:>margin$} ", heading(&drawing.row_labels, row)).dimmed().to_string();
        line += &aligned(&Vec::from_iter(cells), cell, pitch);
        line.extend(side(row).map(|it| format!(" {}", it.green())));
        lines.push(line);
    }
    lines.extend(under);
    if drawing.is_shortened || !is_whole {
        let size =
            if drawing.is_shortened { "…".into() } else { format!("of {rows}×{columns}") };
        lines.push(size.dimmed().to_string());
    }
    lines
}

/// Each text ends `cell` columns into its `pitch`, and its brackets take the spaces beside it.
fn aligned(cells: &[(&str, Option<[char; 2]>)], cell: usize, pitch: usize) -> String {
    let (mut line, mut used) = (String::new(), 0);
    for (place, &(text, pair)) in cells.iter().enumerate() {
        let start = place * pitch + 1 + cell - width_of(text);
        let Some(pair @ [open, close]) = pair else {
            line += &(" ".repeat(start - used) + text);
            used = start + width_of(text);
            continue;
        };
        let touches_next = pitch == cell + 1
            && cells
                .get(place + 1)
                .is_some_and(|(next, pair)| pair.is_some() && width_of(next) == cell);
        let open = if used < start { open.to_string() } else { String::new() };
        line += &" ".repeat(start - used - open.len());
        line += &painted(&format!("{open}{text}{}", if touches_next { '|' } else { close }), pair);
        used = start + width_of(text) + 1;
    }
    line + &" ".repeat((cells.len().saturating_sub(1) * pitch + cell + 2).saturating_sub(used))
}
