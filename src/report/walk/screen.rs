//! Lays one frame out for a terminal. At 80×24 the largest board just fits.

use colored::Colorize;

use super::board;
use crate::app::QueensWalk;
use crate::coach::queens::walk::{Listing, Walk};
use crate::model::text::{grouped, shorten};
use crate::report::page::wrapping;
use crate::report::page::{pad, width_of};
use crate::report::study::paint;

const NARRATION_LINES: usize = 3;
/// The columns to each side of the seek bar.
const BAR_MARGIN: usize = 1;
const MIN_WIDTH: usize = 80;
const MIN_HEIGHT: usize = 20;

const HELP: [(&str, &str); 8] = [
    ("space", "play or pause"),
    ("← →", "one step"),
    ("[ ]  1-7", "chapter"),
    ("n", "next solution"),
    ("+ -", "faster, slower"),
    ("home end", "first and last step"),
    ("mouse", "click or drag the bar to seek"),
    ("q", "quit"),
];

pub struct View<'a> {
    pub walked: &'a QueensWalk,
    pub position: usize,
    pub status: String,
    pub help: bool,
}

/// The row of the seek bar.
pub fn bar_row(height: usize) -> usize {
    height.saturating_sub(2)
}

fn last_cell(width: usize) -> usize {
    width.saturating_sub(2 * BAR_MARGIN + 1).max(1)
}

fn cell_of(walk: &Walk, position: usize, width: usize) -> usize {
    (walk.share_at(position) * last_cell(width) as f64).ceil() as usize
}

/// Where a click on the bar leads. A cell can span thousands of steps, so a chapter's mark
/// stands for its first.
pub fn position_under(walk: &Walk, column: usize, width: usize) -> usize {
    let cell = column.saturating_sub(BAR_MARGIN);
    (0..walk.chapters.len())
        .map(|chapter| walk.span(chapter).start)
        .find(|&start| cell_of(walk, start, width) == cell)
        .unwrap_or_else(|| walk.position_at(cell as f64 / last_cell(width) as f64))
}

impl View<'_> {
    /// Every row of the screen but the last, which is for the keys.
    pub fn lines(&self, (width, height): (usize, usize)) -> Vec<String> {
        let frame = self.walked.walk.frame(self.position);
        if width < MIN_WIDTH || height < MIN_HEIGHT {
            let plea = format!(
                "Make this window at least {MIN_WIDTH}×{MIN_HEIGHT} to see the board.\n\n{}",
                frame.narration
            );
            return textwrap::wrap(&plea, width.max(1)).iter().map(ToString::to_string).collect();
        }
        let chapter = &self.walked.walk.chapters[frame.chapter - 1];
        let title =
            format!(" {}/{}  {}", frame.chapter, self.walked.walk.chapters.len(), chapter.title)
                .bold()
                .to_string();
        let place = format!(
            "n={}   step {} of {}   {} ",
            self.walked.walk.n,
            grouped(self.position + 1),
            grouped(self.walked.walk.len()),
            self.status
        );
        let mut lines = vec![
            pad(&title, width.saturating_sub(width_of(&place))) + &place.dimmed().to_string(),
            String::new(),
        ];

        let body_end = bar_row(height) - NARRATION_LINES - 1;
        if self.help {
            lines.extend(HELP.map(|(key, action)| format!("   {:<12}{action}", key.bold())));
            lines.extend([
                String::new(),
                format!(" {}", board::LEGEND),
                " Boards are listed as the column of each row's queen.".into(),
            ]);
        } else {
            let found = chapter
                .search
                .as_ref()
                .zip(frame.counters)
                .map(|((_, trace), so_far)| &trace.boards[..so_far.solutions as usize]);
            lines.extend(board::with_panel(
                &frame,
                &board::panel(&frame, found.unwrap_or_default()),
            ));
            // As tall as the fullest panel, so that the code does not jump between steps.
            lines.resize(3 + self.walked.walk.n.max(7), String::new());
            lines.push(String::new());
            if let Some((listing, current)) = self.walked.code_of(&frame) {
                lines.extend(code(listing, current, body_end.saturating_sub(lines.len()), width));
            }
        }
        lines.resize(body_end, String::new());
        lines.push(String::new());
        let narration = textwrap::wrap(
            &frame.narration,
            wrapping(width.min(100) - 1).initial_indent(" ").subsequent_indent(" "),
        );
        lines.extend(narration.iter().map(ToString::to_string));
        lines.resize(bar_row(height), String::new());
        lines.push(self.bar(width));
        lines
    }

    fn bar(&self, width: usize) -> String {
        let cells = width - 2 * BAR_MARGIN;
        let cell_of = |position| cell_of(&self.walked.walk, position, width);
        let here = if self.position + 1 == self.walked.walk.len() {
            cells - 1
        } else {
            cell_of(self.position)
        };
        let marks: Vec<_> = (1..self.walked.walk.chapters.len())
            .map(|chapter| cell_of(self.walked.walk.span(chapter).start))
            .collect();
        let stretch = |cells: std::ops::Range<usize>, line, mark| -> String {
            cells.map(|at| if marks.contains(&at) { mark } else { line }).collect()
        };
        format!(
            "{:BAR_MARGIN$}{}{}{}",
            "",
            stretch(0..here, '━', '┿').cyan(),
            "●".bold(),
            stretch(here + 1..cells, '─', '┼').dimmed()
        )
    }
}

/// The lines around `current`, with their common indentation taken off.
fn code(listing: &Listing, current: usize, room: usize, width: usize) -> Vec<String> {
    let first = current.saturating_sub(room / 2 + 1).min(listing.lines.len().saturating_sub(room));
    let window = &listing.lines[first..(first + room).min(listing.lines.len())];
    let indent = |line: &Vec<(_, String)>| {
        line.first().map(|(_, text)| text.len() - text.trim_start().len())
    };
    let common = window.iter().filter_map(indent).min().unwrap_or(0);
    let row = |(at, line): (usize, &Vec<(_, String)>)| {
        let (number, mut left) = (first + at + 1, width - 7);
        let mut text = if number == current {
            format!(" ▶{number:>3}  ").cyan().bold()
        } else {
            format!("  {number:>3}  ").dimmed()
        }
        .to_string();
        for (piece, (token, words)) in line.iter().enumerate() {
            if left > 0 {
                let words = shorten(&words[if piece == 0 { common } else { 0 }..], left);
                left -= width_of(&words);
                text += &paint(*token, &words);
            }
        }
        text
    };
    window.iter().enumerate().map(row).collect()
}
