//! A narrated walk in the terminal player. The pictures come first, and the code has what is left.

use colored::Colorize;

use crate::app::Walkthrough;
use crate::coach::picture::text::{Room, Stage};
use crate::model::text::{one_line, shorten};
use crate::report::page::width_of;
use crate::report::walk::contents::{Chapter, Contents};
use crate::report::walk::screen::Playable;
use crate::report::walk::{sentence, source};

/// Added to each chapter's steps, so that a short one has room on the bar for its title.
const BASE_WEIGHT: usize = 3;
/// The pictures move closer together before the code has fewer lines than this.
const CODE_WANTED: usize = 4;

impl Playable for Walkthrough {
    fn contents(&self) -> Contents {
        let chapters = self.chapters.iter().enumerate().map(|(at, title)| Chapter {
            title: title.clone(),
            span: self.span(at),
            weight: self.span(at).len() + BASE_WEIGHT,
        });
        Contents { chapters: chapters.collect() }
    }

    fn label(&self) -> String {
        String::new()
    }

    fn narration(&self, position: usize) -> String {
        self.frames[position].narration.clone()
    }

    fn narration_height(&self, width: usize) -> usize {
        let heights = self.frames.iter().map(|it| sentence::lines(&it.narration, width).len());
        heights.max().unwrap_or(0)
    }

    fn stage(&self, position: usize, Room { width, height }: Room) -> Vec<String> {
        let (title, input) = (one_line(&self.title), one_line(&self.input));
        let example = format!(" {title} · {input}");
        let example = if width_of(&example) < width { example } else { format!(" {input}") };
        let mut lines = vec![shorten(&example, width - 1).dimmed().to_string()];
        // The example, the current line, and the gap over it.
        let room = Room { width: width - 2, height: height - 3 };
        let frames = super::pictures(self);
        let pictures = Stage::new(&frames, room, CODE_WANTED).lines(position);
        lines.extend((pictures.len() < room.height).then(String::new));
        lines.extend(pictures.iter().map(|line| format!(" {line}")));
        lines.push(String::new());
        let (current, left) = (self.frames[position].line, height - lines.len());
        lines.extend(source::around(&super::code(self), current, left, width));
        lines
    }

    fn legend(&self) -> Vec<String> {
        vec!["[x] written   (x) read or marked   ↑ a pointer   └──┘ a window".into()]
    }

    fn top_speed(&self) -> f64 {
        4.0
    }
}
