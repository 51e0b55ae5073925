//! Cells in a row, with the pointers and the window under them.

use std::ops::Range;

use colored::Colorize;

use super::cells::{brackets, heading, labels, marked, names_at};
use crate::coach::picture::{Emphasis, Form, Picture};
use crate::layout::page::{pad, width_of};
use crate::model::text::{grouped, shorten};

const MAX_CELL: usize = 28;
/// For the dots at both ends, and the count.
const CUT_WIDTH: usize = 12;

pub fn draw(Picture { drawing, emphasis, .. }: &Picture, width: usize) -> Vec<String> {
    let [open, between, close] = match drawing.form {
        Form::Stack => ["", "", " ← top"],
        Form::Queue => [" front →", "", ""],
        Form::Deque => [" front →", "", " ← back"],
        Form::Set | Form::Map => [" {", "", "}"],
        Form::Chain => ["", "→", ""],
        _ => ["", "", ""],
    };
    // A map's entry is two cells, of which the second is marked.
    let each = if drawing.form == Form::Map { 2 } else { 1 };
    let room = width.saturating_sub(width_of(open) + width_of(close) + 2);
    let most = MAX_CELL.min(room.saturating_sub(CUT_WIDTH + 3)).max(2);
    let has_lists = drawing.cells.iter().any(|it| it.starts_with('['));
    let text = |(at, entry): (usize, &[String])| {
        let text = shorten(&entry.join(": "), most);
        match brackets(emphasis, (at + 1) * each - 1) {
            Some(['[', _]) if has_lists => marked(&text, Some(['«', '»'])),
            None => format!(" {text} "),
            pair => marked(&text, pair),
        }
    };
    let label =
        |at| (!drawing.column_labels.is_empty()).then(|| heading(&drawing.column_labels, at));
    let widened = |(at, text): (usize, String)| {
        let width = label(at).map_or(0, |it| width_of(&it) + 2).max(width_of(&text));
        pad(&(" ".repeat((width - width_of(&text)) / 2) + &text), width)
    };
    let texts = drawing.cells.chunks(each).enumerate().map(text);
    let texts = Vec::from_iter(texts.enumerate().map(widened));
    let widths = Vec::from_iter(texts.iter().map(|it| width_of(it) + width_of(between)));
    let usual = if drawing.form == Form::Stack { texts.len() } else { 0 };
    let pointed = emphasis.pointers.first().map(|it| it.1);
    let focus = emphasis.focus().map(|cell| cell / each).or(pointed);
    let shown = fitting(&widths, focus.unwrap_or(usual), room);

    let mut line = open.dimmed().to_string() + if shown.start > 0 { " …" } else { "" };
    // The middle of each cell that is shown, and of the place past the last.
    let (mut middles, mut column) = (Vec::new(), width_of(&line));
    let mut above = String::new();
    for at in shown.clone() {
        if let Some(label) = label(at) {
            above = pad(&above, column + (width_of(&texts[at]) - width_of(&label)) / 2) + &label;
        }
        middles.push(column + (width_of(&texts[at]) - 1) / 2);
        column += widths[at];
    }
    middles.extend((shown.end == texts.len()).then_some(column + 1));
    line += &texts[shown.clone()].join(between);
    line += if shown.end < texts.len() || drawing.is_shortened { "…" } else { "" };
    line += &close.dimmed().to_string();
    if shown.len() < texts.len() && !drawing.is_shortened {
        line += &format!(" of {}", grouped(texts.len())).dimmed().to_string();
    }
    let above = Vec::from_iter((!above.is_empty()).then(|| above.dimmed().to_string()));
    [above, vec![line], beneath(emphasis, shown.start, &middles, width)].concat()
}

/// The cells around `focus` that fit.
fn fitting(widths: &[usize], focus: usize, room: usize) -> Range<usize> {
    if widths.iter().sum::<usize>() <= room {
        return 0..widths.len();
    }
    let focus = focus.min(widths.len() - 1);
    let (mut shown, room) = (focus..focus + 1, room.saturating_sub(CUT_WIDTH));
    loop {
        let was = shown.clone();
        let fits = |wider: Range<usize>| {
            widths.get(wider).is_some_and(|it| it.iter().sum::<usize>() <= room)
        };
        shown.start -= usize::from(shown.start > 0 && fits(shown.start - 1..shown.end));
        shown.end += usize::from(fits(shown.start..shown.end + 1));
        if shown == was {
            return shown;
        }
    }
}

fn beneath(emphasis: &Emphasis, start: usize, middles: &[usize], width: usize) -> Vec<String> {
    let (mut strokes, mut names) = (vec![' '; middles.last().map_or(0, |it| it + 1)], Vec::new());
    for (place, &middle) in (start..).zip(middles) {
        if let Some(name) = names_at(&emphasis.pointers, place, "=") {
            strokes[middle] = '↑';
            let is_item =
                name.split('=').any(|it| emphasis.item_names.iter().any(|item| item == it));
            let label = if is_item { name.replace('=', ", ") } else { format!("{name}={place}") };
            names.push((middle, label));
        }
    }
    if let Some([low, high]) = emphasis.window.filter(|[low, high]| low < high && *high >= start) {
        let column = |place: usize| middles.get(place.checked_sub(start)?).copied();
        let first = column(low).unwrap_or(if low < start { 0 } else { strokes.len() });
        let end = column(high).unwrap_or(strokes.len());
        strokes.iter_mut().take(end).skip(first).filter(|it| **it == ' ').for_each(|it| *it = '─');
        column(low).iter().for_each(|&at| strokes[at] = '└');
        column(high).iter().for_each(|&at| strokes[at] = '┘');
    }
    let strokes = String::from_iter(strokes);
    let strokes = Some(strokes.trim_end()).filter(|it| !it.is_empty());
    let strokes = strokes.map(|it| it.green().to_string());
    strokes.into_iter().chain(labels(&names, width)).collect()
}
