//! The frames as text, written as they are made: at n=9 they would not fit in memory.

use anyhow::Result;

use super::board;
use crate::app::{Context, QueensWalk};
use crate::coach::queens::walk::{Kind, Walk};
use crate::report::console;
use crate::report::page::Page;

const BATCH: usize = 500;

pub fn print(walked: &QueensWalk, context: &Context) -> Result<()> {
    console::print(&format!("{}\n", board::LEGEND))?;
    let span = walked.span();
    for start in span.clone().step_by(BATCH).take_while(|_| !console::reader_has_gone()) {
        context.check()?;
        let batch = start..span.end.min(start + BATCH);
        console::show(|page| batch.for_each(|position| draw(page, &walked.walk, position)))?;
    }
    Ok(())
}

fn draw(page: &mut Page, walk: &Walk, position: usize) {
    let frame = walk.frame(position);
    let chapter = frame.chapter - 1;
    if walk.span(chapter).start == position {
        page.line(format!("\nChapter {}: {}\n", frame.chapter, walk.chapters[chapter].title));
    }
    page.wrapped(&format!("{:>4}. ", position + 1), &frame.narration);
    if frame.kind != Kind::Reject || frame.cue.is_none() {
        let panel = if frame.counters.is_some() { Vec::new() } else { board::panel(&frame, &[]) };
        page.gap();
        board::with_panel(&frame, &panel).iter().for_each(|line| page.line(line));
        page.gap();
    }
}
