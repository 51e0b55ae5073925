//! A sentence of a walkthrough: words, with an expression in braces wherever a value goes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::model::text::parsed;

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// One more than there are expressions.
    pub words: Vec<String>,
    pub expressions: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct StrayBrace;

impl fmt::Display for StrayBrace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            "a brace has no partner, or holds nothing; write `{{` or `}}` for a plain one",
        )
    }
}

impl FromStr for Sentence {
    type Err = StrayBrace;

    fn from_str(text: &str) -> Result<Self, StrayBrace> {
        let (mut words, mut expressions) = (Vec::new(), Vec::new());
        let (mut pending, mut rest) = (String::new(), text.trim());
        while let Some(at) = rest.find(['{', '}']) {
            let (before, brace, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
            pending += before;
            if let Some(after) = after.strip_prefix(brace) {
                pending += brace;
                rest = after;
                continue;
            }
            let end = closing_brace(after).filter(|_| brace == "{").ok_or(StrayBrace)?;
            let expression = Some(after[..end].trim()).filter(|it| !it.is_empty());
            expressions.push(expression.ok_or(StrayBrace)?.to_owned());
            words.push(std::mem::take(&mut pending));
            rest = &after[end + 1..];
        }
        words.push(pending + rest);
        Ok(Self { words, expressions })
    }
}

/// Braces in the expression's own strings and sets do not end it.
fn closing_brace(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            (Some(open), _) if open == letter => quote = None,
            (None, '"' | '\'') => quote = Some(letter),
            (None, '{') => depth += 1,
            (None, '}') if depth == 0 => return Some(at),
            (None, '}') => depth -= 1,
            _ => {}
        }
    }
    None
}

impl<'de> Deserialize<'de> for Sentence {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parsed(from, "a sentence", |text| text.parse().map_err(|it: StrayBrace| it.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_stray_brace_is_refused() {
        for text in ["a {b", "a } b", "{}", "{ }", "{'}"] {
            assert_eq!(text.parse::<Sentence>(), Err(StrayBrace), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn words_and_expressions_read_back(
            parts in prop::collection::vec(("[a`'{} 皇]{0,4}x", "a|f\\('\\}'\\)|len\\(\\{1\\}\\)"), 0..4),
        ) {
            let plain = |words: &str| words.replace('{', "{{").replace('}', "}}");
            let text = String::from_iter(parts.iter().map(|(words, it)| format!("x{}{{{it}}}", plain(words))));
            let sentence: Sentence = text.parse().unwrap();
            let words = parts.iter().map(|it| format!("x{}", it.0)).chain([String::new()]);
            prop_assert_eq!(sentence.words, Vec::from_iter(words));
            prop_assert!(sentence.expressions.iter().eq(parts.iter().map(|it| &it.1)));
        }

        #[test]
        fn any_text_is_read_or_refused(text in "[a{}'\" 皇]{0,12}") {
            if let Ok(sentence) = text.parse::<Sentence>() {
                prop_assert_eq!(sentence.words.len(), sentence.expressions.len() + 1);
            }
        }
    }
}
