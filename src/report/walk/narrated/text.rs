//! A walkthrough as text, for where there is no terminal to play it in.

use colored::Colorize;

use crate::app::Walkthrough;
use crate::coach::picture::text::{Room, Stage};
use crate::model::text::{one_line, shorten};
use crate::report::page::Page;
use crate::report::walk::screen::Playable;

const INDENT: &str = "      ";
const MAX_HEIGHT: usize = 48;

pub fn draw(page: &mut Page, walk: &Walkthrough) {
    page.heading(&format!("{} · {}", walk.title, walk.approach));
    page.aside("", &walk.input);
    walk.legend().iter().for_each(|line| page.aside("", line));
    let room = Room { width: page.width - INDENT.len(), height: MAX_HEIGHT };
    for (position, frame) in walk.frames.iter().enumerate() {
        if walk.span(frame.chapter - 1).start == position {
            page.heading(&format!(
                "Chapter {}: {}",
                frame.chapter,
                walk.chapters[frame.chapter - 1]
            ));
        }
        page.gap();
        page.wrapped(&format!("{:>4}. ", position + 1), &frame.narration);
        let code = walk.source.lines().nth(frame.line.saturating_sub(1)).unwrap_or_default();
        let code = shorten(&format!("line {}: {}", frame.line, one_line(code.trim())), room.width);
        page.line(format!("{INDENT}{}", code.dimmed()));
        page.gap();
        let pictures = Stage::new(&[&frame.pictures], room, 0).lines(0);
        pictures
            .iter()
            .filter(|it| !it.is_empty())
            .for_each(|it| page.line(format!("{INDENT}{it}")));
    }
}
