//! Lays one frame out for a terminal: a heading, the stage, the sentence and the seek bar.

use colored::Colorize;

use super::contents::Contents;
use super::sentence;
use crate::coach::picture::text::Room;
use crate::model::text::{grouped, shorten};
use crate::report::page::{pad, width_of};

/// The columns to each side of the seek bar.
const BAR_MARGIN: usize = 1;
const MIN_WIDTH: usize = 80;
const MIN_HEIGHT: usize = 20;

/// What the terminal player needs of a walkthrough.
pub trait Playable {
    fn contents(&self) -> Contents;
    /// The position to open at.
    fn first(&self) -> usize {
        0
    }
    /// Stands before the step's number.
    fn label(&self) -> String;
    fn narration(&self, position: usize) -> String;
    /// The lines that are kept for every sentence, so that nothing jumps.
    fn narration_height(&self, width: usize) -> usize;
    /// All that is between the heading and the sentence.
    fn stage(&self, position: usize, room: Room) -> Vec<String>;
    /// For the help.
    fn legend(&self) -> Vec<String>;
    /// The highest speed that is worth offering.
    fn top_speed(&self) -> f64;
    /// It is there to be read, so high speeds do not hurry it.
    fn is_explanation(&self, _position: usize) -> bool {
        false
    }
    /// Where playing goes from `position`, up to `steps` on.
    fn advance(&self, position: usize, _steps: usize) -> usize {
        position + 1
    }
    /// Whether there is a key for [`Self::next_solution`].
    fn has_solutions(&self) -> bool {
        false
    }
    fn next_solution(&self, _position: usize) -> Option<usize> {
        None
    }
}

pub struct View<'a> {
    pub walk: &'a dyn Playable,
    pub contents: &'a Contents,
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

fn cell_of(contents: &Contents, position: usize, width: usize) -> usize {
    (contents.share_at(position) * last_cell(width) as f64).ceil() as usize
}

/// Where a click on the bar leads. A cell can span thousands of steps, so a chapter's mark
/// stands for its first.
pub fn position_under(contents: &Contents, column: usize, width: usize) -> usize {
    let cell = column.saturating_sub(BAR_MARGIN);
    let mut starts = contents.chapters.iter().map(|it| it.span.start);
    starts
        .find(|&start| cell_of(contents, start, width) == cell)
        .unwrap_or_else(|| contents.position_at(cell as f64 / last_cell(width) as f64))
}

/// The keys that choose a chapter by its number.
pub(super) fn digits(chapters: usize, dash: char) -> String {
    if chapters > 1 { format!("1{dash}{}", chapters.min(9)) } else { "1".into() }
}

impl View<'_> {
    /// Every row of the screen but the last, which is for the keys.
    pub fn lines(&self, (width, height): (usize, usize)) -> Vec<String> {
        let narration = self.walk.narration(self.position);
        if width < MIN_WIDTH || height < MIN_HEIGHT {
            let plea = format!(
                "Make this window at least {MIN_WIDTH}×{MIN_HEIGHT} to see the picture.\n\n{narration}"
            );
            return textwrap::wrap(&plea, width.max(1)).iter().map(ToString::to_string).collect();
        }
        let stage_end = bar_row(height) - self.walk.narration_height(width).min(height / 2) - 1;
        let mut lines = vec![self.heading(width)];
        lines.extend(if self.help {
            self.keys()
        } else {
            self.walk.stage(self.position, Room { width, height: stage_end - 1 })
        });
        lines.resize(stage_end, String::new());
        lines.push(String::new());
        lines.extend(sentence::lines(&narration, width));
        lines.resize(bar_row(height), String::new());
        lines.push(self.bar(width));
        lines
    }

    fn heading(&self, width: usize) -> String {
        let (chapters, at) = (&self.contents.chapters, self.contents.chapter_at(self.position));
        let place = format!(
            "{}   step {} of {}   {} ",
            shorten(&self.walk.label(), width / 5),
            grouped(self.position + 1),
            grouped(self.contents.steps()),
            self.status
        );
        let room = width.saturating_sub(width_of(&place));
        let title = format!(" {}/{}  {}", at + 1, chapters.len(), chapters[at].title);
        let title = shorten(&title, room.saturating_sub(2)).bold().to_string();
        pad(&title, room) + &place.dimmed().to_string()
    }

    fn keys(&self) -> Vec<String> {
        let chapters = format!("[ ]  {}", digits(self.contents.chapters.len(), '-'));
        let keys = [
            ("space", "play or pause"),
            ("← →", "one step"),
            (&chapters, "chapter"),
            ("n", "next solution"),
            ("+ -", "faster, slower"),
            ("home end", "first and last step"),
            ("mouse", "click or drag the bar to seek"),
            ("q", "quit"),
        ];
        let offered = keys.iter().filter(|(key, _)| *key != "n" || self.walk.has_solutions());
        let mut lines = vec![String::new()];
        lines.extend(offered.map(|(key, action)| format!("   {:<12}{action}", key.bold())));
        lines.push(String::new());
        lines.extend(self.walk.legend().iter().map(|line| format!(" {line}")));
        lines
    }

    fn bar(&self, width: usize) -> String {
        let cells = width - 2 * BAR_MARGIN;
        let cell_of = |position| cell_of(self.contents, position, width);
        let is_last = self.position + 1 == self.contents.steps();
        let here = if is_last { cells - 1 } else { cell_of(self.position) };
        let later = self.contents.chapters.iter().skip(1);
        let marks = Vec::from_iter(later.map(|it| cell_of(it.span.start)));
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
