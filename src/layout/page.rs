//! Text being laid out for a known width.

use colored::Colorize;
use textwrap::{Options, WordSplitter};

use crate::model::text::{grouped, one_line, printable, shorten};

const NO_BREAK: &str = "\u{a0}";

/// Keeps a short phrase on one line when the text around it is wrapped.
pub fn unbroken(phrase: &str) -> String {
    if width_of(phrase) <= 36 { phrase.replace(' ', NO_BREAK) } else { phrase.to_owned() }
}

pub fn wrapping<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

#[derive(Clone)]
pub struct Page {
    text: String,
    pub width: usize,
}

/// The columns that `text` takes, not counting colour codes.
pub fn width_of(text: &str) -> usize {
    textwrap::core::display_width(text)
}

pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(width_of(text))))
}

pub fn side_by_side(blocks: &[Vec<String>], gutter: usize) -> Vec<String> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let line = |at: usize| {
        let cell = |block: &Vec<String>| {
            pad(
                block.get(at).map_or("", String::as_str),
                block.iter().map(|line| width_of(line)).max().unwrap_or(0),
            )
        };
        blocks.iter().map(cell).collect::<Vec<_>>().join(&" ".repeat(gutter))
    };
    (0..height).map(line).collect()
}

impl Page {
    pub fn with_width(width: usize) -> Self {
        Self { text: String::new(), width }
    }

    /// Adds kata's own words as they are. Anyone else's go through `printable` first.
    pub fn line(&mut self, line: impl ToString) {
        self.text.push_str(line.to_string().replace(NO_BREAK, " ").trim_end());
        self.text.push('\n');
    }

    /// One empty line, never two, and none at the top.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, title: &str) {
        self.gap();
        self.wrapped("", &printable(title).bold().to_string());
    }

    /// Wraps `text` after `lead`, and lines the rest up under its start.
    pub fn wrapped(&mut self, lead: &str, text: &str) {
        let indent = " ".repeat(width_of(lead));
        let options = wrapping(self.width).initial_indent(lead).subsequent_indent(&indent);
        textwrap::wrap(text, options).iter().for_each(|line| self.line(line));
    }

    pub fn aside(&mut self, lead: &str, text: &str) {
        let indent = " ".repeat(width_of(lead));
        for (at, line) in
            textwrap::wrap(text, wrapping(self.width - indent.len())).iter().enumerate()
        {
            self.line(format!("{}{}", if at == 0 { lead } else { &indent }, line.dimmed()));
        }
    }

    /// What a solution printed, behind a bar: its start and its end, in `max_lines` at most.
    pub fn quoted(&mut self, indent: &str, text: &str, max_lines: usize) {
        let safe = printable(text);
        let lines: Vec<&str> = safe.lines().collect();
        let hidden = if lines.len() > max_lines {
            max_lines / 2..lines.len() - (max_lines - 1) / 2
        } else {
            0..0
        };
        for (at, line) in lines.iter().enumerate() {
            if !hidden.contains(&at) {
                self.line(format!(
                    "{indent}{} {}",
                    "│".dimmed(),
                    shorten(line, self.width - indent.len() - 2)
                ));
            } else if at == hidden.start {
                self.line(format!("{indent}│ … {} more lines", grouped(hidden.len())).dimmed());
            }
        }
    }

    /// Never wrapped, so that it can be copied.
    pub fn next_command(&mut self, command: &str) {
        self.gap();
        self.line(format!("Next: {}", one_line(command).bold()));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn uncoloured(&self) -> String {
        let after_code =
            |part: &'_ str| part.split_once('m').map_or("", |(_, text)| text).to_owned();
        let mut parts = self.text.split('\x1b');
        parts.next().map(str::to_owned).into_iter().chain(parts.map(after_code)).collect()
    }
}
