//! Small helpers for words and numbers that people will read.

use std::fmt::{self, Write};

use serde::de::{self, Deserializer, Visitor};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Spells out whatever could steer a terminal or reorder a line. Line breaks stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let _ = match c {
            '\n' => safe.write_char(c),
            '\t' => safe.write_str("    "),
            _ if c.is_control() => write!(safe, "\\x{:02x}", c as u32),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
                write!(safe, "{}", c.escape_unicode())
            }
            _ => safe.write_char(c),
        };
    }
    safe
}

/// `printable`, on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

/// The name of a character that passes for a space or for nothing, as text pasted from a page has.
pub fn odd_space_name(letter: char) -> Option<String> {
    let name = match letter {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "no-break space",
        '\u{200b}' | '\u{2060}' | '\u{feff}' => "zero-width space",
        '\u{2000}'..='\u{200a}' | '\u{3000}' => "typographic space",
        _ => return None,
    };
    Some(format!("{name} (U+{:04X})", letter as u32))
}

/// Cuts `text` to `width` columns, ending in an ellipsis if anything was cut.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(1);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// 73712 becomes "73,712".
pub fn grouped(number: impl fmt::Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 board", "2 boards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// From 0 to 1, whatever their case and the marks between their words.
pub fn likeness(one: &str, other: &str) -> f64 {
    let bare = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    strsim::normalized_damerau_levenshtein(&bare(one), &bare(other))
}

/// The known word that `word` is probably a slip for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let best = known.into_iter().map(|other| (likeness(word, other), other));
    best.filter(|(likeness, _)| *likeness >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|b| b.1)
}

/// Deserialises a string through `parse`, so that a complaint carries the string's position.
pub fn parsed<'de, D: Deserializer<'de>, T>(
    input: D,
    expected: &'static str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    struct Parser<F>(&'static str, F);
    impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Parser<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            (self.1)(text).map_err(E::custom)
        }
    }
    input.deserialize_str(Parser(expected, parse))
}

/// "today", "in 3 days", "1 day ago".
pub fn days_from_now(seconds: i64) -> String {
    match (seconds as f64 / 86_400.0).round() as i64 {
        0 => "today".into(),
        days @ 1.. => format!("in {}", count(days as usize, "day")),
        days => format!("{} ago", count(days.unsigned_abs() as usize, "day")),
    }
}

/// `solveNQueens` becomes `solve_n_queens`, as LeetCode spells it for Rust.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        if letter.is_ascii_uppercase() && at > 0 && letters[at - 1] != '_' {
            let ends_acronym = letters.get(at + 1).is_some_and(char::is_ascii_lowercase);
            if !letters[at - 1].is_ascii_uppercase() || ends_acronym {
                snake.push('_');
            }
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// The runs of letters, digits and `_` in `code`.
pub fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn with_commas(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// What is left of a name however it is typed: `Math & Geometry` is `math-and-geometry`.
pub fn letters_of(name: &str) -> String {
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| *word != "and").collect()
}

/// With a capital for its first letter.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rust_names_follow_leetcode() {
        assert_eq!(snake_case("solveNQueens"), "solve_n_queens");
        assert_eq!(snake_case("combinationSum2"), "combination_sum2");
        assert_eq!(snake_case("validIPAddress"), "valid_ip_address");
    }
}
