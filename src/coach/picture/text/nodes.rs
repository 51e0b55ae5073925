//! Trees, heaps, tries and graphs.

use colored::Colorize;

use super::cells::{around, brackets, marked, names_at};
use crate::coach::picture::{Edge, Form, Picture};
use crate::layout::page::{pad, width_of};
use crate::layout::tree::{Knot, lay_out};
use crate::model::text::{count, shorten};

const MAX_LABEL: usize = 16;

fn label(picture: &Picture, cell: usize, width: usize) -> String {
    let text = shorten(&picture.drawing.cells[cell], MAX_LABEL.min(width / 3));
    match brackets(&picture.emphasis, cell) {
        Some(['[', _]) if text.starts_with('[') => marked(&text, Some(['«', '»'])),
        pair => marked(&text, pair),
    }
}

fn rest(picture: &Picture, drawn: usize) -> Option<String> {
    let all = picture.drawing.cells.len();
    let words = if picture.drawing.is_shortened {
        "…".into()
    } else {
        format!("of {}", count(all, "node"))
    };
    (drawn < all || picture.drawing.is_shortened).then(|| words.dimmed().to_string())
}

/// Of a tree or a heap.
fn children(picture: &Picture) -> Option<Vec<[Option<usize>; 2]>> {
    let length = picture.drawing.cells.len();
    let of_heap = |cell: usize| [1, 2].map(|side| Some(2 * cell + side).filter(|it| *it < length));
    match &picture.drawing.form {
        Form::Tree { children } => Some(children.clone()),
        Form::Heap if length > 0 => Some((0..length).map(of_heap).collect()),
        _ => None,
    }
}

fn pointers(picture: &Picture, cell: usize, arrow: char) -> String {
    let names = names_at(&picture.emphasis.pointers, cell, ",");
    names.map_or(String::new(), |it| format!("{arrow}{}", shorten(&it, MAX_LABEL)))
}

/// A tree or a heap.
pub fn tree(picture: &Picture, width: usize) -> Vec<String> {
    let Some(children) = children(picture) else { return Vec::new() };
    let text =
        |cell| format!("{}{}", label(picture, cell, width), pointers(picture, cell, '←').green());
    let (mut lines, drawn) = lay_out(&knot(&children, 0, &text), width);
    lines.extend(rest(picture, drawn));
    lines
}

fn knot(children: &[[Option<usize>; 2]], cell: usize, text: &dyn Fn(usize) -> String) -> Knot {
    Knot {
        text: text(cell),
        is_node: true,
        is_always_drawn: false,
        children: children[cell].map(|child| Some(Box::new(knot(children, child?, text)))),
    }
}

/// What each node needs in any of these, with its brackets and for the names beneath it.
pub fn columns(pictures: &[&Picture]) -> Vec<usize> {
    let mut columns = Vec::new();
    for picture in pictures.iter().filter(|it| children(it).is_some()) {
        columns.resize(columns.len().max(picture.drawing.cells.len()), 0);
        for (cell, text) in picture.drawing.cells.iter().enumerate() {
            let names = width_of(&pointers(picture, cell, '↑')).saturating_sub(1);
            columns[cell] = columns[cell].max(width_of(text).min(MAX_LABEL) + 2).max(names);
        }
    }
    columns
}

/// With the pointers beneath their nodes, where they move nothing. `None` unless it fits whole.
pub fn steady_tree(picture: &Picture, columns: &[usize], width: usize) -> Option<Vec<String>> {
    let children = children(picture)?;
    let text = |cell: usize| {
        let text = label(picture, cell, width);
        let lead = " ".repeat(columns[cell] / 2 - width_of(&text) / 2);
        pad(&(lead + &text), columns[cell])
    };
    let (lines, drawn) = lay_out(&knot(&children, 0, &text), width.checked_sub(2)?);
    (drawn == children.len() && !picture.drawing.is_shortened).then_some(())?;
    let mut lines = Vec::from_iter(lines.iter().map(|line| joined_up(format!(" {line}"))));
    let mut start = 0;
    for (cell, level) in in_order(&children, Some(0), 0) {
        let names = pointers(picture, cell, '↑');
        if !names.is_empty() {
            // A node's columns, and one to each side, are blank on the level below.
            let column = start + (columns[cell] + 3 - width_of(&names)) / 2;
            lines.resize(lines.len().max(level + 2), String::new());
            lines[level + 1] = written_over(&lines[level + 1], column, &names.green().to_string());
        }
        start += columns[cell] + 1;
    }
    Some(lines)
}

/// Draws the strokes on through the padding, up to the labels.
fn joined_up(mut line: String) -> String {
    for (gap, stroke) in [("┌  ", "┌─ "), ("─  ", "── "), ("  ┐", " ─┐"), ("  ─", " ──")]
    {
        while line.contains(gap) {
            line = line.replace(gap, stroke);
        }
    }
    line
}

/// Each cell with its level, from left to right.
fn in_order(
    children: &[[Option<usize>; 2]],
    cell: Option<usize>,
    level: usize,
) -> Vec<(usize, usize)> {
    let Some(cell) = cell else { return Vec::new() };
    let [left, right] = children[cell].map(|child| in_order(children, child, level + 1));
    [left, vec![(cell, level)], right].concat()
}

/// `line` is blank where `text` goes.
fn written_over(line: &str, column: usize, text: &str) -> String {
    let (mut line, length) = (pad(line, column + width_of(text)), width_of(text));
    let blanks = line.match_indices(' ').map(|it| it.0).find(|&at| width_of(&line[..at]) == column);
    if let Some(at) = blanks.filter(|&at| line[at..].starts_with(&" ".repeat(length))) {
        line.replace_range(at..at + length, text);
    }
    line
}

/// From left to right, so that each word reads along a line.
pub fn trie(picture: &Picture, depths: &[usize], notes: &[String], width: usize) -> Vec<String> {
    let text = |(cell, note): (usize, &String)| {
        let note = if note.is_empty() { String::new() } else { format!(":{note}") };
        let text = shorten(&format!("{}{note}", picture.drawing.cells[cell]), width / 2);
        marked(&text, brackets(&picture.emphasis, cell))
    };
    let mut lines = branch(&Vec::from_iter(notes.iter().enumerate().map(text)), depths, 0, width);
    lines.extend(rest(picture, depths.len()));
    lines
}

fn branch(texts: &[String], depths: &[usize], cell: usize, room: usize) -> Vec<String> {
    let head = &texts[cell];
    let below = (cell + 1..depths.len()).take_while(|&it| depths[it] > depths[cell]);
    let children = Vec::from_iter(below.filter(|&it| depths[it] == depths[cell] + 1));
    // Its children need a stroke and at least the dots.
    if width_of(head) + if children.is_empty() { 0 } else { 4 } > room {
        return vec!["…".into()];
    }
    let mut lines = Vec::new();
    for (place, &child) in children.iter().enumerate() {
        let is_last = place + 1 == children.len();
        for (at, line) in branch(texts, depths, child, room - width_of(head) - 3).iter().enumerate()
        {
            let stroke = match (at, place, is_last) {
                (0, 0, true) => "─",
                (0, 0, false) => "┬",
                (0, _, true) => "└",
                (0, _, false) => "├",
                (_, _, true) => " ",
                (_, _, false) => "│",
            };
            let lead = pad(if lines.is_empty() { head } else { "" }, width_of(head));
            lines.push(format!("{lead} {} {line}", stroke.dimmed()));
        }
    }
    if lines.is_empty() { vec![head.clone()] } else { lines }
}

/// A line for each node, with its neighbours.
pub fn graph(picture: &Picture, edges: &[Edge], width: usize, height: usize) -> Vec<String> {
    let Picture { drawing, emphasis, .. } = picture;
    let (all, new) = (drawing.cells.len(), emphasis.new_edges.first().map(|&at| edges[at].0));
    let focus = new.or(emphasis.focus()).or(emphasis.pointers.first().map(|it| it.1)).unwrap_or(0);
    let is_whole = all <= height && !drawing.is_shortened;
    let shown = around(all, focus, height.saturating_sub(usize::from(!is_whole)).max(1));
    let names =
        |cell| shorten(&names_at(&emphasis.pointers, cell, ", ").unwrap_or_default(), width / 5);
    let name_width = shown.clone().map(|cell| width_of(&names(cell))).max().unwrap_or(0);
    let plain = |cell: usize| shorten(&drawing.cells[cell], MAX_LABEL.min(width / 3));
    let node_width = shown.clone().map(|cell| width_of(&plain(cell))).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for cell in shown.clone() {
        let node = match brackets(emphasis, cell) {
            None => format!(" {}", plain(cell)),
            pair => marked(&plain(cell), pair),
        };
        let mut line =
            format!("{}{}", pad(&names(cell), name_width).green(), pad(&node, node_width));
        let mut lead = "→ ";
        for (at, Edge(_, to, weight)) in edges.iter().enumerate().filter(|(_, it)| it.0 == cell) {
            let weight = if weight.is_empty() { String::new() } else { format!(":{weight}") };
            let is_new = emphasis.new_edges.contains(&at);
            let text = marked(&(plain(*to) + &weight), is_new.then_some(['[', ']']));
            if width_of(&line) + width_of(&text) + 4 > width {
                line += " …";
                break;
            }
            line += &(lead.to_owned() + &text);
            lead = ", ";
        }
        lines.push(line);
    }
    lines.extend(rest(picture, shown.len()));
    lines
}
