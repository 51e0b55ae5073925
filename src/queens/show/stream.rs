//! The frames as text or JSON, written as they are made: at n=9 they would not fit in memory.

use std::ops::Range;

use anyhow::Result;
use serde::Serialize;

use super::{board, code_of};
use crate::process::Cancel;
use crate::queens::search::Trace;
use crate::queens::walk::{Frame, Kind, Listing, Walk};
use crate::report::console;
use crate::report::page::Page;

const BATCH: usize = 500;

fn in_batches(span: Range<usize>, mut write: impl FnMut(Range<usize>) -> Result<()>) -> Result<()> {
    for start in span.clone().step_by(BATCH).take_while(|_| !console::reader_has_gone()) {
        Cancel::default().check()?;
        write(start..span.end.min(start + BATCH))?;
    }
    Ok(())
}

pub fn text(walk: &Walk, span: Range<usize>) -> Result<()> {
    console::print(&format!("{}\n", board::LEGEND))?;
    in_batches(span, |batch| {
        let mut page = Page::new();
        for position in batch {
            let frame = walk.frame(position);
            let chapter = frame.chapter - 1;
            if walk.span(chapter).start == position {
                page.line(format!(
                    "\nChapter {}: {}\n",
                    frame.chapter, walk.chapters[chapter].title
                ));
            }
            page.wrapped(&format!("{:>4}. ", position + 1), &frame.narration);
            if frame.kind != Kind::Reject || frame.cue.is_none() {
                let panel =
                    if frame.counters.is_some() { Vec::new() } else { board::panel(&frame, &[]) };
                page.gap();
                board::with_panel(&frame, &panel).iter().for_each(|line| page.line(line));
                page.gap();
            }
        }
        page.print()
    })
}

pub fn json(walk: &Walk, span: Range<usize>, trace: &Trace, listings: &[Listing]) -> Result<()> {
    #[derive(Serialize)]
    struct Shown<'a> {
        #[serde(flatten)]
        frame: &'a Frame,
        file: Option<&'a str>,
        line: Option<usize>,
    }
    let titles: Vec<_> = walk.chapters.iter().map(|chapter| chapter.title).collect();
    let head =
        serde_json::json!({"schema": 1, "n": walk.n, "totals": trace.totals, "chapters": titles})
            .to_string();
    console::print(&format!("{},\"frames\":[", &head[..head.len() - 1]))?;
    in_batches(span.clone(), |batch| {
        let mut text = String::new();
        for position in batch {
            let frame = walk.frame(position);
            let (file, line) = code_of(&frame, listings)
                .map(|(listing, line)| (listing.file.as_str(), line))
                .unzip();
            text += if position == span.start { "\n" } else { ",\n" };
            text += &serde_json::to_string(&Shown { frame: &frame, file, line })?;
        }
        console::print(&text)
    })?;
    console::print("\n]}\n")
}
