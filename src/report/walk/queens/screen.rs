//! N-Queens in the terminal player. At 80×24 the largest board just fits.

use super::board;
use crate::app::QueensWalk;
use crate::coach::picture::text::Room;
use crate::report::walk::contents::{Chapter, Contents};
use crate::report::walk::screen::Playable;
use crate::report::walk::source;

impl Playable for QueensWalk {
    fn contents(&self) -> Contents {
        let chapters = self.walk.chapters.iter().enumerate().map(|(at, it)| Chapter {
            title: it.title.into(),
            span: self.walk.span(at),
            weight: it.weight(),
        });
        Contents { chapters: chapters.collect() }
    }

    fn first(&self) -> usize {
        self.span().start
    }

    fn label(&self) -> String {
        format!("n={}", self.walk.n)
    }

    fn narration(&self, position: usize) -> String {
        self.walk.frame(position).narration
    }

    fn narration_height(&self, _width: usize) -> usize {
        3
    }

    fn stage(&self, position: usize, room: Room) -> Vec<String> {
        let frame = self.walk.frame(position);
        let search = self.walk.chapters[frame.chapter - 1].search.as_ref();
        let found = search
            .zip(frame.counters)
            .map(|((_, trace), so_far)| &trace.boards[..so_far.solutions as usize]);
        let mut lines = vec![String::new()];
        lines.extend(board::with_panel(&frame, &board::panel(&frame, found.unwrap_or_default())));
        // As tall as the fullest panel, so that the code does not jump between steps.
        lines.resize(2 + self.walk.n.max(7), String::new());
        lines.push(String::new());
        if let Some((listing, current)) = self.code_of(&frame) {
            let left = room.height.saturating_sub(lines.len());
            lines.extend(source::around(&listing.lines, current, left, room.width));
        }
        lines
    }

    fn legend(&self) -> Vec<String> {
        vec![board::LEGEND.into(), "Boards are listed as the column of each row's queen.".into()]
    }

    fn top_speed(&self) -> f64 {
        f64::INFINITY
    }

    fn is_explanation(&self, position: usize) -> bool {
        self.walk.frame(position).cue.is_none()
    }

    fn advance(&self, position: usize, steps: usize) -> usize {
        self.walk.advance(position, steps)
    }

    fn has_solutions(&self) -> bool {
        true
    }

    fn next_solution(&self, position: usize) -> Option<usize> {
        self.walk.next_solution(position)
    }
}
