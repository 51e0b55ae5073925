//! Just enough reading of source code to find a function and to blank out a line.

use std::ops::Range;

use regex_lite::Regex;

/// How a language writes comments and strings.
pub struct Syntax {
    pub line_comment: &'static str,
    /// Opener, closer, and whether it may span lines; longest opener first.
    pub spans: &'static [(&'static str, &'static str, bool)],
    /// Whether `'` quotes only a single character, and means something else otherwise.
    pub char_literals: bool,
    /// For highlighting, with spaces between.
    pub keywords: &'static str,
}

pub struct Code<'a> {
    pub text: &'a str,
    /// The text with comments and strings blanked, byte for byte.
    pub bare: String,
    /// Where those were.
    pub hidden: Vec<Range<usize>>,
}

#[derive(Debug)]
pub struct Definition {
    /// Parameters that have no default, without `self`.
    pub arity: usize,
    /// The function's lines, going by indentation.
    pub span: Range<usize>,
}

/// For patterns written in the source, around names that are plain identifiers.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is well formed")
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: &Syntax) -> Self {
        let (mut hidden, mut at) = (Vec::new(), 0);
        while let Some(next) = text[at..].chars().next() {
            let length = hidden_length(&text[at..], syntax);
            hidden.extend(length.map(|length| at..at + length));
            at += length.unwrap_or(next.len_utf8());
        }
        Self { text, bare: blank(text, hidden.clone()), hidden }
    }

    pub fn find(&self, source: &str) -> Vec<Range<usize>> {
        pattern(source).find_iter(&self.bare).map(|found| found.range()).collect()
    }

    /// Matches that stand outside all braces.
    pub fn find_top_level(&self, source: &str) -> Vec<Range<usize>> {
        let (mut depth, mut counted) = (0, 0);
        let mut found = self.find(source);
        found.retain(|range| {
            depth += open_braces(&self.bare[counted..range.start]);
            counted = range.start;
            depth == 0
        });
        found
    }

    pub fn is_balanced(&self) -> bool {
        open_braces(&self.bare) == 0
    }

    /// The text with `ranges` blanked. Lines and columns stay where they were.
    pub fn without(&self, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
        blank(self.text, ranges)
    }

    /// The position just past the bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |byte: u8| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            depth == 0
        };
        self.bare[open..].bytes().position(closes).map(|offset| open + offset + 1)
    }

    /// One definition for each match of `header`, which ends where the parameters start.
    pub fn definitions(&self, header: &str) -> Vec<Definition> {
        self.headers(header).map(|header| self.definition(header)).collect()
    }

    /// Definitions in the style of C: `name(...) {`, with no keyword before them.
    pub fn braced_definitions(&self, name: &str) -> Vec<Definition> {
        let has_body = |header: &Range<usize>| {
            let after = self.closing(header.end - 1).map_or("", |end| &self.bare[end..]);
            after.matches(['{', '}', ';', '(', ')', '=']).next() == Some("{")
        };
        let headers = self.headers(&format!(r"\b{name}\s*\("));
        headers.filter(has_body).map(|header| self.definition(header)).collect()
    }

    fn headers(&self, source: &str) -> impl Iterator<Item = Range<usize>> + use<> {
        // Each costs a scan of the file, and no real file has more.
        self.find(source).into_iter().take(200)
    }

    fn definition(&self, header: Range<usize>) -> Definition {
        let arity = match self.bare[..header.end].ends_with('(') {
            true => {
                self.closing(header.end - 1).map_or(0, |end| arity(&self.bare[header.end..end - 1]))
            }
            false => 1,
        };
        let indent = |line: &str| line.len() - line.trim_start().len();
        let start = self.bare[..header.start].rfind('\n').map_or(0, |at| at + 1);
        let mut lines = self.bare[start..].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let inside = |line: &&str| {
            indent(line) > indent(first)
                || line.trim().chars().next().is_none_or(|c| "{)".contains(c))
        };
        let length = first.len() + lines.take_while(inside).map(str::len).sum::<usize>();
        Definition { arity, span: start..start + length }
    }
}

fn arity(params: &str) -> usize {
    let mut depth = 0;
    let outer_comma = |c: char| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        c == ',' && depth == 0
    };
    let required = |param: &&str| !["", "self"].contains(param) && !param.contains('=');
    params.split(outer_comma).map(str::trim).filter(required).count()
}

fn open_braces(bare: &str) -> isize {
    bare.bytes().map(|byte| isize::from(byte == b'{') - isize::from(byte == b'}')).sum()
}

fn blank(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The length of the comment or string that `rest` starts with. One that is never closed
/// counts as its opener alone, and the compiler gets to complain about it.
fn hidden_length(rest: &str, syntax: &Syntax) -> Option<usize> {
    if rest.starts_with(syntax.line_comment) {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if syntax.char_literals && rest.starts_with('\'') {
        let escaped = rest[1..].starts_with('\\');
        let mut closers =
            rest.char_indices().skip(if escaped { 3 } else { 2 }).take(if escaped { 9 } else { 1 });
        return closers.find(|(_, c)| *c == '\'').map(|(at, _)| at + 1);
    }
    let &(open, close, multiline) = syntax.spans.iter().find(|span| rest.starts_with(span.0))?;
    let (bytes, mut at) = (rest.as_bytes(), open.len());
    // The bound keeps a file of nothing but openers from taking quadratic time.
    let end = bytes.len().min(if open == close { usize::MAX } else { 20_000 });
    while at < end && (multiline || bytes[at] != b'\n') {
        if bytes[at..].starts_with(close.as_bytes()) {
            return Some(at + close.len());
        }
        at += if bytes[at] == b'\\' && open == close { 2 } else { 1 };
    }
    Some(open.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::backend;
    use crate::model::Language;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn blanking_moves_nothing(text in r##"(["'`\\/*#(){}\n ]|r#|f\(|皇){0,40}"##) {
            for language in Language::ALL {
                let code = Code::new(&text, backend(language).syntax());
                prop_assert_eq!(code.bare.len(), text.len());
                prop_assert_eq!(code.bare.lines().count(), text.lines().count());
                for found in code.definitions(r"f\(").into_iter().chain(code.braced_definitions("f")) {
                    prop_assert!(code.bare[found.span].contains('f'));
                }
            }
        }

        #[test]
        fn comments_and_strings_hide_definitions(noise in "[a-z{}(); ]{0,12}") {
            let text = format!("// f() {{{noise}\n/* f() {{ */ g(\"f() {{{noise}\", '\"');\nint f(map<a, b> x, int y) {{}}");
            let found = Code::new(&text, backend(Language::Cpp).syntax()).braced_definitions("f");
            prop_assert_eq!(found.iter().map(|f| f.arity).collect::<Vec<_>>(), [2]);
        }
    }
}
