//! An edit is a span and its replacement.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub span: Range<usize>,
    pub replacement: String,
}

impl Edit {
    pub fn new(span: Range<usize>, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }

    /// Spaces in place of the span, so that no line or column moves.
    pub(super) fn blank(text: &str, span: Range<usize>) -> Self {
        let space = |byte: &u8| if *byte == b'\n' { '\n' } else { ' ' };
        Self { replacement: text.as_bytes()[span.clone()].iter().map(space).collect(), span }
    }

    pub fn applied_to(&self, text: &str) -> String {
        apply(text, vec![self.clone()])
    }
}

/// An edit that overlaps an earlier one is left out.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.span.start, !edit.span.is_empty()));
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for Edit { span, replacement } in edits {
        if let Some(before) = text.get(copied..span.start)
            && text.is_char_boundary(span.end)
        {
            edited.extend([before, &replacement]);
            copied = span.end;
        }
    }
    edited + &text[copied..]
}

pub(super) fn blanked(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    apply(text, spans.into_iter().map(|span| Edit::blank(text, span)).collect())
}

/// `template`, with the first of `values` in place of `$1`, and so on.
pub(super) fn filled(template: &str, values: &[&str]) -> String {
    let mut pieces = template.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digit, rest) = piece.split_at(1);
        let number: usize = digit.parse().expect("a digit follows each `$`");
        text.extend([values[number - 1], rest]);
    }
    text
}
