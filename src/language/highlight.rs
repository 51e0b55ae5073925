//! Sorts source text into the few kinds that are worth a colour.

use serde::Serialize;

use super::{Code, backend};
use crate::model::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// Each line of `text`, in pieces.
pub fn highlight(language: Language, text: &str) -> Vec<Vec<(Token, String)>> {
    let syntax = backend(language).syntax();
    let code = Code::new(text, syntax);
    let mut kinds = vec![Token::Plain; text.len()];
    for range in &code.hidden {
        let is_comment = [syntax.line_comment, "/*"]
            .iter()
            .any(|opener| text[range.start..].starts_with(opener));
        kinds[range.clone()].fill(if is_comment { Token::Comment } else { Token::Literal });
    }
    for range in code.find(r"\w+") {
        let word = &text[range.clone()];
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            kinds[range].fill(Token::Literal);
        } else if syntax.keywords.split(' ').any(|keyword| keyword == word) {
            kinds[range].fill(Token::Keyword);
        }
    }
    let mut lines = vec![Vec::<(Token, String)>::new()];
    for (at, c) in text.trim_end().char_indices() {
        let line = lines.last_mut().expect("there is always a line");
        match line.last_mut() {
            _ if c == '\n' => lines.push(Vec::new()),
            Some((kind, piece)) if *kind == kinds[at] => piece.push(c),
            _ => line.push((kinds[at], c.into())),
        }
    }
    lines
}
