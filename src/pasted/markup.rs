//! From text, Markdown or HTML to plain lines that still know where they came from.

use pulldown_cmark::{Event, Parser};
use regex_lite::Captures;

use super::pattern;
use crate::model::text::odd_space_name;

const BLOCK_TAGS: &str = "p|div|pre|br|li|ul|ol|h[1-6]|tr|blockquote|title|section|article";
const INLINE_TAGS: &str = "strong|b|em|i|u|code|span|font|sup|sub|a|img|meta|link|html|head|body|\
                           table|tbody|thead|td|th|hr|var|tt|small|!doctype";
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// Stands for a break that a tag makes, which the source's line numbers do not count.
const TAG_BREAK: char = '\u{1}';

pub struct Plain {
    pub text: String,
    /// For each line of `text`: where it starts, and its number in the source.
    lines: Vec<(usize, usize)>,
}

impl Plain {
    pub fn of(source: &str) -> Self {
        let source = source.replace(TAG_BREAK, " ");
        let source = if is_html(&source) { without_tags(&source) } else { source };
        let (mut text, mut lines) = (String::new(), Vec::new());
        for (at, line) in source.split('\n').enumerate() {
            for part in line.split(TAG_BREAK) {
                lines.push((text.len(), at + 1));
                text += &plain_line(part);
                text.push('\n');
            }
        }
        Self { text, lines }
    }

    /// The source's line for a place in `text`.
    pub fn line_at(&self, offset: usize) -> usize {
        self.lines[self.lines.partition_point(|(start, _)| *start <= offset) - 1].1
    }

    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines.iter().map(|(_, number)| *number).zip(self.text.lines())
    }
}

/// A tag inside quotes is part of an example's value.
fn is_html(source: &str) -> bool {
    let unquoted = pattern(r#""[^"\n]*""#).replace_all(source, "");
    let sign = format!(r"(?i)</({BLOCK_TAGS}|{INLINE_TAGS})>|<br ?/?>|&(nbsp|quot|lt|#\d+);");
    pattern(&sign).is_match(&unquoted)
}

fn without_tags(html: &str) -> String {
    let kept_breaks = |found: &Captures| found[0].replace(|c| c != '\n', "");
    let unseen = pattern(r"(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>");
    let html = unseen.replace_all(html, kept_breaks);
    // An attribute has a value, which tells `<b class="x">` from `a <b and c> d`.
    let attributes = r#"(?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^\s>]+)| html)*"#;
    let tag = format!(r"(?i)<(/?)(?:({BLOCK_TAGS})|({INLINE_TAGS})){attributes}\s*/?>");
    let text = pattern(&tag).replace_all(&html, |found: &Captures| {
        let mark = match (&found[1], found.get(2), found.get(3).map(|it| it.as_str())) {
            (_, Some(_), _) => TAG_BREAK.into(),
            ("", _, Some("sup")) => "^".into(),
            _ => String::new(),
        };
        kept_breaks(found) + &mark
    });
    pattern(r"&#?\w{1,10};").replace_all(&text, |found: &Captures| entity(&found[0])).into_owned()
}

fn entity(written: &str) -> String {
    let decoded = Parser::new(written).find_map(|event| match event {
        Event::Text(text) => Some(text.replace('\n', " ")),
        _ => None,
    });
    decoded.unwrap_or(written.to_owned())
}

fn plain_line(line: &str) -> String {
    let (mut plain, mut is_raised, mut is_quoted) = (String::new(), false, false);
    for letter in line.chars() {
        let digit = RAISED_DIGITS.chars().position(|it| it == letter).filter(|_| !is_quoted);
        is_quoted ^= letter == '"';
        match (digit, odd_space_name(letter)) {
            (Some(digit), _) => plain += &format!("{}{digit}", if is_raised { "" } else { "^" }),
            (_, Some(name)) if name.starts_with("zero-width") => {}
            (_, Some(_)) => plain.push(' '),
            _ if letter == '−' && !is_quoted => plain.push('-'),
            _ => plain.push(letter),
        }
        is_raised = digit.is_some();
    }
    let start = plain.trim_start_matches([' ', '\t', '>']);
    let is_fence = ["```", "~~~"].iter().any(|fence| {
        start.strip_prefix(fence).is_some_and(|rest| rest.trim().chars().all(char::is_alphanumeric))
    });
    if is_fence { String::new() } else { start.trim_end().to_owned() }
}

/// A line of prose, without Markdown's marks. It is not for values, whose strings may hold them.
pub fn unmarked(line: &str) -> String {
    let line = line.replace("**", "").replace(['`', '\\', '$'], "");
    let line = line.trim_start_matches(['#', ' ']);
    let line = ["- ", "* ", "+ ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
    line.trim().to_owned()
}
