//! Sorts source text into the few kinds that are worth a colour.

use serde::Serialize;

use super::Source;
use super::tokens::Leaf;
use crate::model::Language;

/// Keywords to a reader, though a grammar gives each a node of its own.
const KEYWORD_NODES: &str = "true false none null nil undefined self this auto primitive_type void_type \
                             boolean_type mutable_specifier";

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
    let mut kinds = vec![Token::Plain; text.len()];
    for leaf in Source::parse(language, text.to_owned()).leaves() {
        let kind = token_of(&leaf, text.as_bytes().get(leaf.span.start).copied().unwrap_or(0));
        kinds[leaf.span].fill(kind);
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

fn token_of(leaf: &Leaf, first: u8) -> Token {
    if leaf.is_comment() {
        Token::Comment
    } else if leaf.is_quoted() || first.is_ascii_digit() {
        Token::Literal
    } else if leaf.is_fixed && first.is_ascii_alphabetic()
        || KEYWORD_NODES.split(' ').any(|kind| kind == leaf.kind)
    {
        Token::Keyword
    } else {
        Token::Plain
    }
}
