//! Code in the terminal player, with the current line marked.

use colored::Colorize;

use crate::model::text::shorten;
use crate::report::page::{width_of, wrapping};
use crate::report::study::paint;
use crate::syntax::Token;

/// The mark and the number.
const MARGIN: usize = 7;

type Line = Vec<(Token, String)>;

/// Up to `room` lines around `current`, with their common indentation taken off. The current
/// one may take two.
pub fn around(lines: &[Line], current: usize, room: usize, width: usize) -> Vec<String> {
    let first = current.saturating_sub(room / 2 + 1).min(lines.len().saturating_sub(room));
    let window = &lines[first..(first + room).min(lines.len())];
    let indent = |line: &Line| {
        line.first().map(|(_, text)| text.len() - text.trim_start_matches([' ', '\t']).len())
    };
    let common = window.iter().filter_map(indent).min().unwrap_or(0);
    let row = |(at, line): (usize, &Line)| {
        let number = first + at + 1;
        let mut left = (width - MARGIN) * if number == current && room > 1 { 2 } else { 1 };
        let mut text = if number == current {
            format!(" ▶{number:>3}  ").cyan().bold()
        } else {
            format!("  {number:>3}  ").dimmed()
        }
        .to_string();
        for (piece, (token, words)) in line.iter().enumerate() {
            if left > 0 {
                let words = shorten(&words[if piece == 0 { common } else { 0 }..], left);
                left = left.saturating_sub(width_of(&words));
                text += &paint(*token, &words);
            }
        }
        text
    };
    let mut rows = Vec::from_iter(window.iter().enumerate().map(row));
    let at = current.saturating_sub(first + 1);
    if let Some(long) = rows.get(at).filter(|it| width_of(it) > width).cloned() {
        let hang = " ".repeat(2 * MARGIN);
        let parts = textwrap::wrap(&long, wrapping(width).subsequent_indent(&hang));
        rows.splice(at..=at, parts.iter().take(room).map(ToString::to_string));
        rows.truncate(room.max(at + parts.len()));
        rows.drain(..rows.len().saturating_sub(room));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_current_line_is_whole_wherever_there_is_room() {
        let lines = vec![vec![(Token::Plain, "word ".repeat(20) + "end")]; 5];
        for (current, room) in (1..=5).flat_map(|current| (1..8).map(move |room| (current, room))) {
            let rows = around(&lines, current, room, 80);
            assert!(rows.len() <= room && rows.iter().all(|it| width_of(it) <= 80), "{rows:?}");
            assert!(rows.concat().contains('▶') && rows.concat().contains("end") == (room > 1));
        }
    }
}
