//! The problem that one piece of a list names.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::catalogue::names::{up_to_numeral, words};
use crate::catalogue::{Index, Topics};
use crate::model::text::{letters_of, likeness};

const LEVELS: [&str; 4] = ["easy", "medium", "med", "hard"];
/// A title has fewer parts, and every run of them is tried.
const MAX_PARTS: usize = 8;
const LIKE_A_SLIP: f64 = 0.8;

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(?:https?://)?[\w.-]*[ln]eetcode[\w.-]*/problems/([\w-]+)[^\s)]*")
});
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^\W*(?:(?:leetcode|lc|problem|no|q)[ .#-]*)?(\d{1,5})(?:\.0+$|$|[^a-z0-9])")
});
static BETWEEN_PARTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s[-–]+\s|[—:()\[\]#]|//|->"));

pub enum Cell {
    Known(String),
    /// A problem that is called as a topic is, such as Binary Search.
    Topic(String),
    /// It is certainly a problem: a number or an address says so.
    Lacking(String),
    Words(String),
}

pub struct Names<'a> {
    index: &'a Index<'a>,
    ids: HashMap<String, &'a str>,
    topics: Vec<String>,
}

/// The same however a name is typed. A level or a share of accepted solutions after it is left out.
fn key(name: &str) -> String {
    let mut parts = Vec::from_iter(name.split_whitespace());
    while parts.last().is_some_and(|it| it.ends_with('%') || LEVELS.contains(&&*letters_of(it))) {
        parts.pop();
    }
    letters_of(&words(&parts.join(" ")).join(" "))
}

/// The number that `text` starts with, and the words after it.
pub fn split_number(text: &str) -> Option<(u32, &str)> {
    let found = NUMBER.captures(text)?;
    let rest = &text[found.get(0)?.end()..];
    Some((found[1].parse().ok()?, rest.trim_start_matches(|c: char| !c.is_alphanumeric())))
}

/// Whether it is written as a problem's title or slug is, and not as a remark.
pub fn is_title(text: &str) -> bool {
    let first = BETWEEN_PARTS.split(text).next().unwrap_or_default().trim();
    let capitals = first.split(' ').filter(|it| it.starts_with(|c: char| c.is_ascii_uppercase()));
    capitals.count() > 1
        || !first.contains(' ') && first.contains('-') && first.contains(char::is_alphabetic)
}

impl<'a> Names<'a> {
    pub fn new(index: &'a Index<'a>, topics: &Topics) -> Self {
        let mut ids = HashMap::new();
        for entry in &index.entries {
            let own = [&entry.id, &entry.title].into_iter().chain(&entry.slug);
            let names = own.map(String::as_str).chain(entry.other_slugs.split_whitespace());
            let numbered = entry.leetcode.map(|number| key(&format!("{} {number}", entry.title)));
            for key in names.map(key).chain(up_to_numeral(&entry.id)).chain(numbered) {
                ids.entry(key).or_insert(&*entry.id);
            }
        }
        ids.remove("");
        Self { index, ids, topics: topics.0.iter().map(|topic| key(&topic.title)).collect() }
    }

    /// An address counts for more than a title, and a title for more than a number. With
    /// `is_counted`, a number before other words is only the row's.
    pub fn read(&self, cell: &str, is_counted: bool) -> Cell {
        let slugs = Vec::from_iter(ADDRESS.captures_iter(cell).map(|found| found[1].to_owned()));
        if let Some(entry) = slugs.iter().find_map(|slug| self.index.find(slug)) {
            return Cell::Known(entry.id.clone());
        }
        let text = ADDRESS.replace_all(cell, "");
        let (mut numbers, mut rest) = (Vec::new(), text.trim());
        loop {
            if let Some(named) = self.titled(rest) {
                return named;
            }
            let Some((number, after)) = split_number(rest).filter(|_| numbers.len() < 2) else {
                break;
            };
            // A box may follow the number of a checklist's item.
            rest = after.strip_prefix("x] ").unwrap_or(after);
            numbers.push(number);
        }
        if let Some(slug) = slugs.into_iter().next() {
            return Cell::Lacking(slug);
        }
        let is_bare = key(rest).is_empty();
        match numbers[..] {
            [] => Cell::Words(cell.to_owned()),
            [_] if is_counted && !is_bare => Cell::Words(rest.to_owned()),
            [_] if is_counted && cell.ends_with('.') => Cell::Words(cell.to_owned()),
            [.., number] => self.numbered(number, rest, cell),
        }
    }

    fn titled(&self, text: &str) -> Option<Cell> {
        let parts = BETWEEN_PARTS.split(text).filter(|part| !key(part).is_empty());
        let parts = Vec::from_iter(parts.take(MAX_PARTS));
        let runs = (1..=parts.len()).rev().flat_map(|length| parts.windows(length));
        let mut topic = None;
        for run in runs.map(|run| run.join(" ")) {
            let keys = [Some(key(&run)), split_number(&run).map(|(_, rest)| key(rest))];
            for key in keys.iter().flatten() {
                match self.ids.get(key) {
                    Some(id) if self.topics.contains(key) => topic = Some(*id),
                    Some(id) => return Some(Cell::Known((*id).to_owned())),
                    None => {}
                }
            }
        }
        // Beside another title, it is that problem's topic.
        let titles = parts.iter().filter(|part| is_title(part)).count();
        topic.filter(|_| titles < 2).map(|id| Cell::Topic(id.to_owned()))
    }

    /// `rest` is a remark, a title in another language, or a slip for the title. Or else the number
    /// is part of another problem's title, as in "132 Pattern".
    fn numbered(&self, number: u32, rest: &str, cell: &str) -> Cell {
        let Some(entry) = self.index.find(&number.to_string()) else {
            return Cell::Lacking(cell.to_owned());
        };
        let first =
            BETWEEN_PARTS.split(rest).find(|part| !key(part).is_empty()).unwrap_or_default();
        let is_other =
            is_title(first) || first.trim().starts_with(|c: char| c.is_ascii_uppercase());
        if is_other && self.slip_for(first) != Some(&entry.id) {
            return Cell::Words(cell.to_owned());
        }
        Cell::Known(entry.id.clone())
    }

    /// The id of the problem that `text` may be a slip for. With more after it, it is another problem.
    pub fn slip_for(&self, text: &str) -> Option<&str> {
        let typed = key(BETWEEN_PARTS.split(text).next()?);
        let is_near = |key: &str| key.len().abs_diff(typed.len()) < 3;
        let near = self.ids.iter().filter(|(key, _)| is_near(key));
        let scored = near.map(|(key, id)| (likeness(&typed, key), key, *id));
        let (score, key, id) = scored.max_by(|a, b| a.0.total_cmp(&b.0).then(b.2.cmp(a.2)))?;
        let stem = |name: &'_ str| name.trim_end_matches(['i', 'v']).to_owned();
        (score >= LIKE_A_SLIP && stem(&typed) != stem(key)).then_some(id)
    }
}
