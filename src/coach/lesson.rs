//! A problem's lesson, with the pictures that it takes from its walkthrough.

use anyhow::{Context, Result};

use super::picture::Picture;
use super::picture::text::{self, Room};
use super::walk::{Guide, Walkthrough};
use crate::catalogue::Pack;
use crate::layout::markdown;
use crate::layout::page::Page;
use crate::model::Place;
use crate::problem::Problem;
use crate::runner::Runner;

/// A fenced block of this kind stands for a frame.
const FRAME: &str = "walk";
/// A block of code is indented in a terminal of 80 columns.
const ROOM: Room = Room { width: 74, height: 40 };

/// As Markdown. `runner` is asked for only if the pack has not stored its frames.
pub fn lesson<'a>(
    pack: &Pack,
    problem: &Problem,
    runner: impl FnOnce() -> Result<&'a Runner>,
) -> Result<Option<String>> {
    let Some((file, text)) = pack.lesson(problem)? else { return Ok(None) };
    let blocks = markdown::fenced(&text, FRAME);
    if blocks.is_empty() {
        return Ok(Some(text));
    }
    let script = pack.script(problem)?;
    let script =
        script.with_context(|| format!("{file} draws a frame; add walk.yaml beside it"))?;
    let guide = Guide::new(pack, problem, &script, None)?;
    let walk = guide.stored()?.map_or_else(|| guide.play(runner()?, None), Ok)?;
    let (mut lesson, mut copied, mut explained) = (String::new(), 0, Vec::new());
    for (span, wanted) in blocks {
        let place = Place::new(&file, text[..span.start].matches('\n').count() + 1);
        let pictures = quoted(&walk, &wanted).map_err(|message| place.fault(message))?;
        lesson += &text[copied..span.start];
        lesson += &format!("```text\n{}```", drawn(&pictures, &mut explained));
        copied = span.end;
    }
    Ok(Some(lesson + &text[copied..]))
}

/// The part before the first rule, which gives the observation and no code.
pub fn observation(lesson: &str) -> &str {
    &lesson[..markdown::first_rule(lesson).unwrap_or(lesson.len())]
}

/// `wanted` has some words of the frame's sentence, and perhaps a line of the pictures to draw.
fn quoted(walk: &Walkthrough, wanted: &str) -> Result<Vec<Picture>, String> {
    let (words, names) = wanted.trim().split_once('\n').unwrap_or((wanted.trim(), ""));
    let frame = walk.frames.iter().find(|it| it.narration.contains(words.trim()));
    let frame = frame.ok_or_else(|| format!("the walkthrough never says \"{words}\"; quote it"))?;
    let named = |name: &str| {
        let found = frame.pictures.iter().find(|it| it.name == name.trim()).cloned();
        found.ok_or_else(|| format!("that frame has no picture called `{}`", name.trim()))
    };
    if names.is_empty() {
        Ok(frame.pictures.clone())
    } else {
        names.split(',').map(named).collect()
    }
}

/// Under them is the meaning of each kind of mark that is not yet among `explained`.
fn drawn(pictures: &[Picture], explained: &mut Vec<&'static str>) -> String {
    let mut page = Page::with_width(ROOM.width);
    text::pictures(pictures, ROOM).iter().for_each(|line| page.line(line));
    let written =
        if page.text().contains('«') { "« » just changed" } else { "[ ] just changed" };
    let is_written = pictures.iter().any(|it| !it.emphasis.written.is_empty());
    let is_read = pictures.iter().any(|it| !it.emphasis.read.is_empty());
    let mut legend = Vec::from_iter(is_written.then_some(written));
    legend.extend(is_read.then_some("( ) read or marked"));
    legend.retain(|it| !explained.contains(it));
    if !legend.is_empty() {
        page.gap();
        page.line(legend.join("   "));
    }
    explained.extend(legend);
    page.uncoloured()
}
