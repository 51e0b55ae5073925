//! Trees, heaps, tries and graphs.

use colored::Colorize;

use super::cells::{around, brackets, marked, names_at};
use crate::coach::picture::{Edge, Picture};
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

pub fn tree(picture: &Picture, children: &[[Option<usize>; 2]], width: usize) -> Vec<String> {
    let (mut lines, drawn) = lay_out(&knot(picture, children, 0, width), width);
    lines.extend(rest(picture, drawn));
    lines
}

fn knot(picture: &Picture, children: &[[Option<usize>; 2]], cell: usize, width: usize) -> Knot {
    let names = names_at(&picture.emphasis.pointers, cell, ",");
    let names = names.map(|it| format!("←{}", shorten(&it, MAX_LABEL)).green().to_string());
    Knot {
        text: label(picture, cell, width) + &names.unwrap_or_default(),
        is_node: true,
        is_always_drawn: false,
        children: children[cell]
            .map(|child| Some(Box::new(knot(picture, children, child?, width)))),
    }
}

pub fn heap(picture: &Picture, width: usize) -> Vec<String> {
    let length = picture.drawing.cells.len();
    let children = |cell: usize| [1, 2].map(|side| Some(2 * cell + side).filter(|it| *it < length));
    tree(picture, &Vec::from_iter((0..length).map(children)), width)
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
