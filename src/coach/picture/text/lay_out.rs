//! Pictures one under another, each after its variable's name.

use colored::Colorize;

use super::{nodes, row, table};
use crate::coach::picture::{Form, Picture};
use crate::layout::page::{pad, width_of};
use crate::model::text::shorten;

/// A table or a graph with fewer lines than this would say nothing.
const MIN_CROPPED: usize = 5;

#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

/// One that does not fit in what the earlier ones leave is passed over.
pub fn pictures(pictures: &[Picture], room: Room) -> Vec<String> {
    let title = |picture: &Picture| title(picture, room.width);
    let margin = pictures.iter().map(|it| width_of(&title(it))).max().unwrap_or(0) + 1;
    let mut all = Vec::new();
    for picture in pictures {
        let height = room.height - all.len();
        let lines = draw(picture, room.width - margin, height.max(MIN_CROPPED));
        if lines.len() <= height {
            let titles = [title(picture)].into_iter().chain(std::iter::repeat(String::new()));
            all.extend(
                titles
                    .zip(lines)
                    .map(|(title, line)| format!("{}{line}", pad(&title, margin).cyan())),
            );
        }
    }
    all
}

pub fn title(picture: &Picture, width: usize) -> String {
    let is_unsaid = picture.drawing.form == Form::Heap && !picture.name.contains("heap");
    shorten(&format!("{}{}", picture.name, if is_unsaid { " (heap)" } else { "" }), width / 4)
}

/// Each starts with a column for a bracket.
pub fn draw(picture: &Picture, width: usize, height: usize) -> Vec<String> {
    let (cells, inner) = (&picture.drawing.cells, width - 1);
    let lines = match &picture.drawing.form {
        _ if cells.is_empty() => vec!["empty".dimmed().to_string()],
        Form::Plain => vec![shorten(&cells[0], inner)],
        Form::Table { columns } => table::draw(picture, *columns, inner, height),
        Form::Tree { .. } | Form::Heap => nodes::tree(picture, inner),
        Form::Trie { depths, notes } => nodes::trie(picture, depths, notes, inner),
        Form::Graph { edges } => return nodes::graph(picture, edges, width, height),
        Form::List
        | Form::Stack
        | Form::Queue
        | Form::Deque
        | Form::Set
        | Form::Map
        | Form::Chain => {
            return row::draw(picture, width);
        }
    };
    lines.iter().map(|line| format!(" {line}")).collect()
}
