//! The walkthrough of any other problem: pictures, a sentence and a line.

pub mod html;
mod screen;
pub mod text;

use crate::app::Walkthrough;
use crate::coach::picture::Picture;
use crate::model::text::printable;
use crate::syntax::{Token, highlight};

fn pictures(walk: &Walkthrough) -> Vec<&[Picture]> {
    walk.frames.iter().map(|it| it.pictures.as_slice()).collect()
}

fn code(walk: &Walkthrough) -> Vec<Vec<(Token, String)>> {
    // A lone carriage return or a control character must not move a line's number.
    let lines = Vec::from_iter(walk.source.lines().map(printable));
    highlight(walk.language, &lines.join("\n"))
}
