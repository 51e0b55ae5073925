//! Lays a pack's Markdown out as text.

use std::ops::Range;

use colored::Colorize;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::page::{Page, pad, unbroken, width_of};
use crate::model::text::printable;

/// Lists nested deeper than this are drawn at this depth.
const MAX_INDENTS: usize = 6;

#[derive(Default)]
struct Pen {
    paragraph: String,
    bullet: Option<String>,
    /// The next number of each open list; `None` for bullets.
    lists: Vec<Option<u64>>,
    bold: bool,
    italic: bool,
    in_code: bool,
    keeps_backticks: bool,
    link: Option<String>,
    /// Of the table that is being read.
    rows: Vec<Vec<String>>,
}

pub fn draw(page: &mut Page, markdown: &str) {
    draw_with(Pen::default(), page, markdown);
}

/// For prose whose names could be taken for words: without colour, code keeps its backticks.
pub fn draw_marking_code(page: &mut Page, markdown: &str) {
    let keeps_backticks = !colored::control::SHOULD_COLORIZE.should_colorize();
    draw_with(Pen { keeps_backticks, ..Pen::default() }, page, markdown);
}

fn draw_with(mut pen: Pen, page: &mut Page, markdown: &str) {
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) if pen.in_code => {
                printable(&text).lines().for_each(|line| page.line(format!("    {line}")))
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                pen.write(&text, false)
            }
            Event::Code(text) if pen.keeps_backticks => {
                pen.write(&unbroken(&format!("`{text}`")), true)
            }
            Event::Code(text) => pen.write(&unbroken(&text), true),
            Event::SoftBreak => pen.paragraph.push(' '),
            Event::HardBreak => pen.paragraph.push('\n'),
            Event::Start(tag) => pen.open(page, &tag),
            Event::End(tag) => pen.close(page, tag),
            _ => {}
        }
    }
    pen.flush(page);
}

/// Each fenced block of a kind: where it is, and what it holds.
pub fn fenced(markdown: &str, kind: &str) -> Vec<(Range<usize>, String)> {
    let mut blocks = Vec::<(Range<usize>, String)>::new();
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match (event, blocks.last_mut()) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(it))), _) if *it == *kind => {
                blocks.push((span, String::new()));
            }
            (Event::Text(text), Some((block, held))) if block.contains(&span.start) => {
                *held += &text
            }
            _ => {}
        }
    }
    blocks
}

/// Where the first `---` starts.
pub fn first_rule(markdown: &str) -> Option<usize> {
    let mut events = Parser::new(markdown).into_offset_iter();
    events.find(|(event, _)| *event == Event::Rule).map(|(_, span)| span.start)
}

/// The last column is wrapped.
fn table(page: &mut Page, rows: &[Vec<String>]) {
    let widest = |at: usize| rows.iter().filter_map(|row| row.get(at)).map(|it| width_of(it)).max();
    for (last, others) in rows.iter().filter_map(|row| row.split_last()) {
        let padded = others.iter().enumerate().map(|(at, it)| pad(it, widest(at).unwrap_or(0) + 2));
        let lead = format!("  {}", String::from_iter(padded));
        if width_of(&lead) < page.width / 2 {
            page.wrapped(&lead, last)
        } else {
            page.line(lead + last)
        }
    }
}

impl Pen {
    fn open(&mut self, page: &mut Page, tag: &Tag) {
        match tag {
            Tag::Strong => self.bold = true,
            Tag::Emphasis => self.italic = true,
            Tag::Link { dest_url, .. } => self.link = Some(dest_url.to_string()),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Item => {
                self.flush(page);
                let number = self
                    .lists
                    .last_mut()
                    .and_then(|next| next.as_mut().map(|n| std::mem::replace(n, *n + 1)));
                self.bullet = Some(number.map_or("• ".into(), |number| format!("{number}. ")));
            }
            Tag::Paragraph
            | Tag::Heading { .. }
            | Tag::CodeBlock(_)
            | Tag::List(_)
            | Tag::Table(_)
            | Tag::HtmlBlock => {
                self.flush(page);
                if self.lists.is_empty() {
                    page.gap();
                }
                self.bold = matches!(tag, Tag::Heading { .. });
                self.in_code = matches!(tag, Tag::CodeBlock(_));
                if let Tag::List(first) = tag {
                    self.lists.push(*first);
                }
            }
            _ => {}
        }
    }

    fn close(&mut self, page: &mut Page, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold = false,
            TagEnd::Emphasis => self.italic = false,
            TagEnd::Link => {
                self.link.take().into_iter().for_each(|url| self.write(&format!(" ({url})"), false))
            }
            TagEnd::Image | TagEnd::TableHead | TagEnd::TableRow => {}
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.paragraph);
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::Table => table(page, &std::mem::take(&mut self.rows)),
            block => {
                self.flush(page);
                (self.bold, self.in_code) = (false, false);
                if let TagEnd::List(_) = block {
                    self.lists.pop();
                }
            }
        }
    }

    /// Styles word by word, so that no style runs over the end of a wrapped line.
    fn write(&mut self, text: &str, is_code: bool) {
        for word in printable(text).split_inclusive(' ') {
            let bare = word.trim_end_matches(' ');
            let mut styled = if is_code { bare.cyan() } else { bare.normal() };
            styled = if self.bold { styled.bold() } else { styled };
            styled = if self.italic { styled.italic() } else { styled };
            self.paragraph += &format!("{styled}{}", &word[bare.len()..]);
        }
    }

    fn flush(&mut self, page: &mut Page) {
        if !self.paragraph.is_empty() {
            let indent = "  ".repeat(self.lists.len().min(MAX_INDENTS));
            let bullet =
                self.bullet.take().unwrap_or(if self.lists.is_empty() { "" } else { "  " }.into());
            page.wrapped(&(indent + &bullet), &std::mem::take(&mut self.paragraph));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_drawn_in_columns() {
        let mut page = Page::with_width(24);
        draw(
            &mut page,
            "So:\n\n| n | ways |\n|---|---|\n| 100 | more than fit on a line |\n\nEnd.",
        );
        let expected = "So:\n\n  n    ways\n  100  more than fit on\n       a line\n\nEnd.\n";
        assert_eq!(page.uncoloured(), expected);
    }
}
