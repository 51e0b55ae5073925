//! What is said at each step of a search. The page gets these same lines.

use super::frame::{Cue, Frame, Kind, attacked};
use crate::coach::queens::Attack;
use crate::coach::queens::search::{Method, Move, Step};

pub struct Line {
    name: &'static str,
    pub text: &'static str,
}

impl Line {
    pub fn role(&self) -> (Kind, Cue) {
        match self.name.split(' ').next() {
            Some("look") => (Kind::Look, Cue::Check),
            Some("reject") => (Kind::Reject, Cue::Check),
            Some("place") => (Kind::Place, Cue::Place),
            Some("solve") => (Kind::Solved, Cue::Record),
            _ => (Kind::Undo, Cue::Undo),
        }
    }
}

macro_rules! lines {
    ($($name:literal => $text:literal,)*) => {
        pub const LINES: &[Line] = &[$(Line { name: $name, text: $text }),*];
    };
}

lines! {
    "reject scan column" => "Row {r}, column {c}? Reading straight up, we meet the queen in row {ar}.",
    "reject scan diagonal" => "Row {r}, column {c}? The column is clear, but up and to the left stands the queen in row {ar}.",
    "reject scan anti" => "Row {r}, column {c}? Two directions are clear, and the third, up and to the right, finds the queen in row {ar}.",
    "reject sets column" => "Row {r}, column {c}? columns[{c}] is set, by the queen in row {ar}. One look settles it.",
    "reject sets diagonal" => "Row {r}, column {c}? Here r−c is {difference}, as it is for the queen in row {ar}, so its flag is set: with n−1 added, diagonals[{diagonal}].",
    "reject sets anti" => "Row {r}, column {c}? Here r+c is {sum}, as it is for the queen in row {ar}, so antis[{sum}] is set.",
    "place top" => "Nothing stands above row 0, so column {c} is safe. Place a queen there, and see what follows from it.",
    "place scan" => "Row {r}, column {c}: every square that we read is empty, so it is safe. Place a queen there.",
    "place sets" => "Row {r}, column {c}: columns[{c}], diagonals[{diagonal}] and antis[{sum}] were all clear. Place a queen, and set them.",
    "place masks" => "The lowest bit of free, free & -free, was column {c}. Clear it, and place a queen there; no check is needed.",
    "look top" => "In row 0 all three masks are empty, so every column is free.",
    "look" => "Down to row {r}: diags slides one column right, and antis one left. What no mask covers goes into the mask free: {free}.",
    "look stuck" => "Down to row {r}, and the masks cover every column. We see the dead end without trying a single square.",
    "solve" => "Every row has its queen: that is board {solutions}. Copy it into the answer, because the search is about to take it apart.",
    "undo stuck" => "Row {below} has no safe square. So take the queen in row {r} back from column {c}, and go on from there.",
    "undo barren" => "Every choice in row {below} led nowhere, so column {c} was wrong for row {r} too. Take that queen back.",
    "undo found" => "We want every board, so we go on. Lift the last queen from column {c}.",
    "undo fruitful" => "We have seen all that follows from row {r}, column {c}. Take that queen back.",
}

/// The position in [`LINES`] of what to say.
pub fn line_for(n: usize, method: Method, step: &Step) -> usize {
    let (mut queens, square) = (step.queens(), (usize::from(step.row), usize::from(step.column)));
    let style = ["scan", "sets", "masks"][method as usize];
    let is_stuck =
        |queens: &[_]| attacked(queens, n).filter(|square| square.0 == queens.len()).count() == n;
    let name = match step.action {
        Move::Reject { attacker_row } => {
            match Attack::between(queens[usize::from(attacker_row)], square) {
                Some(Attack::Column) => format!("reject {style} column"),
                Some(Attack::Diagonal) => format!("reject {style} diagonal"),
                _ => format!("reject {style} anti"),
            }
        }
        Move::Place if square.0 == 0 && method != Method::Bitmask => "place top".into(),
        Move::Place => format!("place {style}"),
        Move::Look if square.0 == 0 => "look top".into(),
        Move::Look => if is_stuck(&queens) { "look stuck" } else { "look" }.into(),
        Move::Solve => "solve".into(),
        Move::Undo { fruitful: true } => {
            if square.0 + 1 == n { "undo found" } else { "undo fruitful" }.into()
        }
        Move::Undo { fruitful: false } => {
            queens.push(square);
            if is_stuck(&queens) { "undo stuck" } else { "undo barren" }.into()
        }
    };
    LINES.iter().position(|line| line.name == name).expect("every step has a line")
}

pub(super) fn fill(line: usize, frame: &Frame) -> String {
    let (r, c) = (frame.stack.len() - 1, frame.square.map_or(0, |square| square.1));
    let value = |name: &str| match name {
        "r" => r.to_string(),
        "c" => c.to_string(),
        "below" => (r + 1).to_string(),
        "ar" => frame.attacker.map_or(0, |queen| queen.0).to_string(),
        "difference" => (r as i64 - c as i64).to_string().replace('-', "−"),
        "diagonal" => (r + frame.size - 1 - c).to_string(),
        "sum" => (r + c).to_string(),
        "solutions" => frame.counters.unwrap_or_default().solutions.to_string(),
        _ => {
            let free: Vec<_> = (0..frame.size)
                .filter(|&c| !frame.lit.contains(&(r, c)))
                .map(|c| c.to_string())
                .collect();
            format!("column{} {}", if free.len() > 1 { "s" } else { "" }, free.join(", "))
        }
    };
    let pieces = LINES[line].text.split(['{', '}']).enumerate();
    pieces.map(|(at, piece)| if at % 2 == 1 { value(piece) } else { piece.to_owned() }).collect()
}
