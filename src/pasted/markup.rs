//! From text, Markdown or HTML to plain lines that still know where they came from.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use regex_lite::Captures;

use super::pattern;
use crate::model::text::odd_space_name;

const BLOCK_TAGS: &str =
    "p|div|pre|br|li|ul|ol|h1|h2|h3|h4|h5|h6|tr|blockquote|title|section|article";
const INLINE_TAGS: &str = "strong|b|em|i|u|code|span|font|sup|sub|a|img|meta|link|html|head|body|\
                           table|tbody|thead|td|th|hr|var|tt|small";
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

/// Pasted text mixes markup with a bare `<` or `&`, which a browser would misread. Such marks are
/// written as entities here, so that all that is left for the tokenizer is meant as HTML.
fn with_bare_marks_escaped(source: &str) -> String {
    // A page may underline part of an example's string, but starts no block inside one.
    let block_tag = pattern(&format!(r"(?i)<(/?(?:{BLOCK_TAGS})\b)"));
    let source = pattern(r#"\B"[^"\n]*"\B"#).replace_all(source, |string: &Captures| {
        block_tag.replace_all(&string[0], "&lt;$1").into_owned()
    });
    // An attribute has a value, which tells `<b class="x">` from `a <b and c> d`.
    let tag = format!(r"</?(?:{BLOCK_TAGS}|{INLINE_TAGS})(?:\s*/?>|\s+[\w:-]+=)");
    let marks = pattern(&format!(r"(?i){tag}|</?(?:script|style)\b|<!--|<!doctype|&#?\w+;|[<&]"));
    let escape = |found: &Captures| match &found[0] {
        "<" => "&lt;".to_owned(),
        "&" => "&amp;".to_owned(),
        markup => markup.to_owned(),
    };
    marks.replace_all(&source, escape).into_owned()
}

/// No tree is built, so tags may nest to any depth.
fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// The text has a `\n` for each one in the source, and no other.
fn without_tags(source: &str) -> String {
    let html = with_bare_marks_escaped(source);
    let line_ends = |html: &str| html.replace(|letter| letter != '\n', "");
    let (mut text, mut done, mut is_unseen) = (String::new(), 0, false);
    for token in tokens(&html) {
        let (span, name, opens) = match &token {
            Token::StartTag(tag) => (tag.span, &tag.name[..], true),
            Token::EndTag(tag) => (tag.span, &tag.name[..], false),
            Token::Comment(comment) => (comment.span, &[][..], false),
            Token::Doctype(doctype) => (doctype.span, &[][..], false),
            Token::String(_) | Token::Error(_) | Token::ProcessingInstruction(_) => continue,
        };
        let before = &html[done..span.start];
        text += &if is_unseen { line_ends(before) } else { decoded(before) };
        text += &line_ends(&html[span.start..span.end]);
        if BLOCK_TAGS.split('|').any(|block| block.as_bytes() == name) {
            text.push(TAG_BREAK);
        } else if opens && name == b"sup" {
            text.push('^');
        }
        (done, is_unseen) = (span.end, opens && matches!(name, b"script" | b"style"));
    }
    text + &if is_unseen { line_ends(&html[done..]) } else { decoded(&html[done..]) }
}

/// Line by line, since an entity may stand for a line end that the source does not have.
fn decoded(html: &str) -> String {
    let text_of = |token| match token {
        Token::String(text) => Some(String::from_utf8_lossy(&text.value).replace('\n', " ")),
        _ => None,
    };
    let lines = html.split('\n').map(|line| String::from_iter(tokens(line).filter_map(text_of)));
    Vec::from_iter(lines).join("\n")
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Each line that has text, after its number in the source.
    fn numbered(source: &str) -> String {
        let plain = Plain::of(source);
        let lines = plain.lines().filter(|(_, text)| !text.is_empty());
        Vec::from_iter(lines.map(|(number, text)| format!("{number}:{text}"))).join(" | ")
    }

    #[test]
    fn markup_goes_and_lines_keep_their_numbers() {
        let table = [
            ("<p>a</p><P>b<br/>c</P>\n<h2>d</h2>", "1:a | 1:b | 1:c | 2:d"),
            ("<li>n &lt;= 10<sup>5</sup> &minus;&nbsp;&#49;</li>", "1:n <= 10^5 - 1"),
            ("<p\nclass='a>b' hidden\n>é</p>", "3:é"),
            ("<!DOCTYPE html>\n<!-- <p>a\n</p> -->b</p>", "3:b"),
            ("<script async>\nf('<p>a</p>')</script><style>\np {}</style>b</p>", "3:b"),
            ("<p>a&#10;b\nc</p>", "1:a b | 2:c"),
            ("<p>s = \"<u>a</u>b\"</p>", "1:s = \"ab\""),
            ("<p>a 5\" disk</p><p>s = \"b\"</p>", "1:a 5\" disk | 1:s = \"b\""),
        ];
        for (source, lines) in table {
            assert_eq!(numbered(source), lines, "{source}");
        }
    }

    #[test]
    fn what_only_looks_like_markup_stays() {
        let table = [
            "1 <= n <= 10",
            "a <b and c> d",
            "i<j",
            "vector<int>, List<List<Integer>>",
            "s = \"<div>\", t = [\"</p>\",\"a<br>\"]",
            "a &&b, ?x=1&region=2, &nothing",
            "<?, </, <!",
        ];
        for text in table {
            assert_eq!(numbered(text), format!("1:{text}"));
            assert_eq!(numbered(&format!("<p>{text}</p>\n<b>z</b>")), format!("1:{text} | 2:z"));
        }
    }

    #[test]
    fn tags_may_nest_to_any_depth() {
        let source = format!("{}a{}", "<b><q".repeat(20_000), "</b>".repeat(20_000));
        assert_eq!(numbered(&source), format!("1:{}a", "<q".repeat(20_000)));
    }

    const SOUP: &str = "(</?(p|b|sup|title|script|style)( x=)?>?|<!--|-->|<!doctype|&(lt|#10|#0);?|\
                        [<>/&=\"'\n\r é皇a-]){0,30}";

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn any_markup_keeps_the_count_of_lines(source in SOUP) {
            prop_assert_eq!(without_tags(&source).matches('\n').count(), source.matches('\n').count());
        }

        #[test]
        fn escaped_text_reads_back(text in "([ -~é皇\n]|<p>|</b>|&lt;|<!--){0,30}") {
            let page = maud::html! { code title=(text.replace('\n', "")) { (text) } };
            prop_assert_eq!(without_tags(&page.into_string()), text);
        }
    }
}
