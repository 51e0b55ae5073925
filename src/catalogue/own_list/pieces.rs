//! Takes one cell of a list apart: addresses, numbers, titles, and what is only said about them.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::names::{Name, Names, key};

/// A title has fewer parts.
const LONGEST_RUN: usize = 4;

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(?:https?://)?[\w.-]*([ln])eetcode[\w.-]*/(?:problems|solutions)/([\w-]+)[^\s)]*")
});
/// Shares, dates, lengths of time, days and weeks, ticks, files' endings, and other links.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\d+(\.\d+)?%|\b\d+([-./]\d+){2}\b|\b\d+/\d+\b|\b\d+ ?(min|mins|minutes)\b|\b(day|week) \d+\b",
        r"|\[[x/-]\]|\(x\)|\.(py|java|cpp|js|ts|go|rs)\b|https?://\S+"
    ))
});
static NUMERAL: LazyLock<Regex> = LazyLock::new(|| pattern(r" +(?:- |\()(II|III|IV|V)\b\)?"));
static BOTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"([A-Z][\w ]*) I ?(?:&|and|\+|/) ?II\b"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^[^\w#]*(#|(?:leetcode|lc|problem|no|q)[ .#-]*)?(\d{1,5})(?:\.0+$|$|[^a-z0-9])")
});
static BETWEEN_PARTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s[-–+&]+\s|\sand\s|->|[—→:()\[\]#/|]"));

#[derive(Debug, PartialEq)]
pub enum Piece {
    Known(String),
    /// By its address on the website, whether or not the pack has it.
    Address(Result<String, String>),
    /// It may only count the rows, unless it `is_labelled`. With `is_joined`, words follow after a space.
    Number {
        number: u32,
        is_labelled: bool,
        is_joined: bool,
    },
    /// The name of a topic, and the problem that is also called so.
    Topic(Option<String>),
    /// Written as a title is, and not known.
    Title(String),
    Remark(String),
    /// A level, a date and the like.
    Noise,
}

pub fn pieces(cell: &str, names: &Names) -> Vec<Piece> {
    // A slug of another site that is not known says nothing.
    let addresses = Vec::from_iter(ADDRESS.captures_iter(cell).filter_map(|found| {
        let is_the_websites = found[1].eq_ignore_ascii_case("l");
        let id = names.addressed(&found[2]).map(str::to_owned).ok_or(found[2].to_owned());
        (id.is_ok() || is_the_websites).then_some(Piece::Address(id))
    }));
    if !addresses.is_empty() {
        return addresses;
    }
    let text = ADDRESS.replace_all(cell, "$2").replace('\u{a0}', " ");
    let quiet = NOISE.replace_all(&text, " ");
    let mut found = Vec::from_iter((quiet != text).then_some(Piece::Noise));
    let spelt_out = BOTH.replace_all(&quiet, "$1 | $1 II");
    read(&NUMERAL.replace_all(&spelt_out, " $1"), names, &mut found);
    found
}

/// Each number at the start of `text`, until a title begins. Gives the rest.
fn numbers<'a>(mut text: &'a str, names: &Names, found: &mut Vec<Piece>) -> &'a str {
    let starts_a_title =
        |text: &str| BETWEEN_PARTS.split(text).next().is_some_and(|it| names.has(it));
    while let Some(number) = NUMBER.captures(text).filter(|_| !starts_a_title(text)) {
        let (start, rest) = text.split_at(number[0].len());
        found.push(Piece::Number {
            number: number[2].parse().unwrap_or_default(),
            is_labelled: number.get(1).is_some(),
            is_joined: start.ends_with(' ') && rest.starts_with(char::is_alphabetic),
        });
        text = rest;
    }
    text
}

fn read(text: &str, names: &Names, found: &mut Vec<Piece>) {
    let text = numbers(text, names, found);
    // Each with what stands before it.
    let gaps = [None].into_iter().chain(BETWEEN_PARTS.find_iter(text).map(Some));
    let parts = BETWEEN_PARTS
        .split(text)
        .zip(gaps)
        .filter(|(part, _)| part.contains(char::is_alphanumeric));
    let parts = Vec::from_iter(
        parts.map(|(part, gap)| (part.trim(), gap.map_or("", |it| it.as_str().trim()))),
    );
    let mut rest = &parts[..];
    while let [(part, gap), ..] = rest {
        let run = |length: usize| Vec::from_iter(rest[..length].iter().map(|it| it.0)).join(" ");
        let found_run = (1..=rest.len().min(LONGEST_RUN))
            .rev()
            .filter_map(|it| Some((it, named(&run(it), names)?)))
            // The 1 of `arrays: 1` is no part of the topic's name.
            .find(|(it, piece)| {
                *piece != Piece::Topic(None) || rest[it - 1].0.parse::<u32>().is_err()
            });
        let length = found_run.as_ref().map_or(1, |(length, _)| *length);
        rest = &rest[length..];
        match found_run {
            _ if *gap == "(" => found.push(Piece::Noise),
            Some((_, piece)) => found.push(piece),
            None => {
                let words = numbers(part, names, found);
                match (named(words, names), found.last_mut()) {
                    (None, Some(Piece::Title(title))) if *gap == "and" => {
                        *title += &format!(" and {part}")
                    }
                    (known, _) => found.extend(known.or_else(|| unknown(words))),
                }
            }
        }
    }
}

fn named(words: &str, names: &Names) -> Option<Piece> {
    Some(match names.named(words)? {
        Name::Problem(id) => Piece::Known(id.into()),
        Name::Topic(id) => Piece::Topic(id.map(Into::into)),
    })
}

fn unknown(words: &str) -> Option<Piece> {
    let words = words.trim_matches(|letter: char| !letter.is_alphanumeric());
    let is_capital = |word: &&str| {
        word.trim_start_matches(char::is_numeric).starts_with(|c: char| c.is_ascii_uppercase())
    };
    let is_slug =
        words.contains('-') && words.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let is_numeral = words.chars().all(|letter| "IV".contains(letter));
    let is_title =
        !words.starts_with(char::is_lowercase) && words.split(' ').filter(is_capital).count() > 1;
    Some(match words {
        "" => return None,
        _ if is_numeral || is_slug || is_title => Piece::Title(words.into()),
        _ if key(words).is_empty() => Piece::Noise,
        _ => Piece::Remark(words.into()),
    })
}
