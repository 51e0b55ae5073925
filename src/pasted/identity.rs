//! Tells whether a file holds a pasted problem that was met before.
//!
//! Many problems share a function's name, and a learner may change any one thing about a file. So
//! the heading, the statement's words, the examples and the file are weighed together.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::kept_case::KeptCase;
use super::statement::Statement;
use crate::catalogue::{SourceFile, entry_points_of};
use crate::model::Signature;
use crate::model::digest::hex;
use crate::model::files::shown;
use crate::model::output::real_path;
use crate::model::text::letters_of;

const MAX_FILES: usize = 20;
const MAX_WORDS: usize = 200;
/// With fewer words, a text or a title may be anyone's: "Brute Force".
const TELLING_WORDS: usize = 3;
const COMMON: &str = "a an and answer any are as be can for given i if in is it may of or order return that the them there to with you";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Identity {
    /// Its letters only, which are the same in every language.
    function: String,
    title: String,
    number: Option<u32>,
    /// Those of the statement above its examples.
    words: BTreeSet<String>,
    /// Where it was met, the latest last.
    files: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    path: String,
    /// A digest, which comments, layout and the parameters' names do not change.
    code: String,
}

/// A problem as one file shows it, or as all that is known of it does.
#[derive(Clone, Debug, Default)]
pub struct Sighting {
    pub identity: Identity,
    pub examples: Vec<KeptCase>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wording {
    Same,
    /// As that of a problem's second part is.
    Alike,
    Different,
    Unknown,
}

impl Identity {
    pub fn of(signature: &Signature, statement: Option<&Statement>) -> Self {
        let heading = statement.map(Statement::heading).unwrap_or_default();
        let text = statement.map(Statement::introduction).unwrap_or_default().to_lowercase();
        // The website's starters have this comment, whatever the problem.
        let own = text.split("definition for").next().unwrap_or_default();
        let is_telling = |word: &&str| !word.is_empty() && !COMMON.split(' ').any(|it| it == *word);
        let words = own.split(|c: char| !c.is_alphanumeric()).filter(is_telling);
        Self {
            function: letters_of(&signature.plan.entry_point().name),
            title: heading.title.unwrap_or_default(),
            number: heading.number,
            words: words.take(MAX_WORDS).map(str::to_owned).collect(),
            files: Vec::new(),
        }
    }

    pub fn met_in(mut self, file: SourceFile) -> Self {
        self.files.push(Place { path: full_path(file.name), code: code_digest(file) });
        self
    }

    /// Takes over what `later` tells.
    pub fn update(&mut self, later: &Self) {
        self.function.clone_from(&later.function);
        self.number = later.number.or(self.number);
        if !later.title.is_empty() {
            self.title.clone_from(&later.title);
        }
        if later.words.len() >= TELLING_WORDS {
            self.words.clone_from(&later.words);
        }
        self.files.retain(|old| !later.files.iter().any(|new| old.became(new)));
        self.files.extend_from_slice(&later.files);
        self.files.drain(..self.files.len().saturating_sub(MAX_FILES));
    }

    fn wording(&self, other: &Self) -> Wording {
        if !self.title.is_empty() && !other.title.is_empty() {
            if !self.title.eq_ignore_ascii_case(&other.title) {
                return Wording::Different;
            }
            if self.title.split(' ').count() >= TELLING_WORDS {
                return Wording::Same;
            }
        }
        let sizes = [self.words.len(), other.words.len()];
        let (fewer, shared) =
            (sizes[0].min(sizes[1]), self.words.intersection(&other.words).count());
        if fewer < TELLING_WORDS - 1 {
            Wording::Unknown
        } else if self.words == other.words {
            if fewer > TELLING_WORDS { Wording::Same } else { Wording::Unknown }
        } else if 2 * shared > fewer {
            Wording::Alike
        } else {
            Wording::Different
        }
    }
}

impl Place {
    /// It is the same file, perhaps renamed.
    fn became(&self, later: &Self) -> bool {
        self.path == later.path || self.code == later.code && !Path::new(&self.path).exists()
    }
}

impl Sighting {
    /// `None` if `known` is another problem. Of several that are not, the greatest is the likeliest.
    pub fn likeness(&self, known: &Self) -> Option<(usize, bool)> {
        let (own, other) = (&self.identity, &known.identity);
        let count = |is_pair: fn(&KeptCase, &KeptCase) -> bool| {
            let has_pair = |new: &&KeptCase| known.examples.iter().any(|old| is_pair(old, new));
            self.examples.iter().filter(has_pair).count()
        };
        let shared = count(KeptCase::agrees_with);
        let has_clash = count(KeptCase::has_input_of) > shared;
        let related = count(KeptCase::is_edit_of);
        let fewer = self.examples.len().min(known.examples.len());

        let is_here = |old: &&Place| own.files.iter().any(|new| old.became(new));
        let place = other.files.iter().rfind(is_here);
        let has_same_code = place.is_some_and(|old| own.files.iter().any(|it| it.code == old.code));

        let wording = own.wording(other);
        let is_enough = match wording {
            Wording::Alike => 2 * related > fewer,
            _ => related > 0 && 2 * related >= fewer,
        };
        let has_same_title = !own.title.is_empty() && own.title == other.title;
        let is_same = match (own.number.zip(other.number), wording) {
            _ if own.function != other.function && !(has_same_title && shared > 0) => false,
            (Some((one, another)), _) => one == another && (has_same_title || shared > 0),
            (_, Wording::Same) => place.is_some() || has_same_title || !has_clash,
            // The learner's own notes may have been taken for the statement.
            (_, Wording::Different) => {
                shared == self.examples.len() && (place.is_some() || shared > 1)
                    || has_same_code && shared > 0
            }
            _ if place.is_some() => is_enough || has_same_code && (related > 0 || fewer < 2),
            _ => is_enough && shared > 0 && !has_clash,
        };
        is_same.then_some((shared, place.is_some()))
    }
}

/// The same from whichever folder the file is named.
pub fn full_path(name: &str) -> String {
    shown(&real_path(Path::new(name)))
}

fn code_digest(file: SourceFile) -> String {
    let (submission, functions) = entry_points_of(file);
    let source = &submission.source;
    let params = functions.first().map(|it| source.declaration(it).params).unwrap_or_default();
    let mut code = source.text.clone().into_bytes();
    for (span, _) in source.comments().chain(source.docstrings()) {
        code[span].fill(b' ');
    }
    let mut digest = Sha256::new();
    for token in super::pattern(r"\w+|\S").find_iter(&String::from_utf8_lossy(&code)) {
        match params.iter().position(|param| param.name == token.as_str()) {
            Some(at) => digest.update(format!("${at} ")),
            None => digest.update(format!("{} ", token.as_str())),
        }
    }
    hex(&digest.finalize()[..8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;
    use crate::pasted::Draft;

    /// A file that exists, so that it has not been renamed.
    const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    const SUM: &str = "def score(a):\n return sum(a)";
    const LOOP: &str = "def score(a):\n t = 0\n for x in a: t += x\n return t";
    const MAX: &str = "def score(a):\n return max(a)";
    const RUST: &str = "impl Solution { pub fn score(v: Vec<i32>) -> i32 { v.iter().sum() } }";

    /// `comment` has its lines apart by `|`, and an example is `[1,2]>3`.
    fn sighting((name, comment, code): (&str, &str, &str)) -> Sighting {
        let language = if code == RUST { Language::Rust } else { Language::Python };
        let mark = language.line_comment();
        let lines = comment.split('|').map(|line| match line.split_once('>') {
            Some((input, output)) => format!("{mark} Input: {input}\n{mark} Output: {output}\n"),
            None => format!("{mark} {line}\n"),
        });
        let text = String::from_iter(lines) + code;
        let file = SourceFile { name, language, text: &text };
        Draft::new(&Statement::in_comments(file).unwrap(), file, None).unwrap().sighting
    }

    #[test]
    fn a_problem_stays_itself_through_a_learners_changes() {
        let renamed = SUM.replace("(a)", "(marks)");
        let table = [
            [(HERE, "[1,2]>3", SUM), (HERE, "[1,2]>3|[7]>7|[]>0", LOOP)],
            [(HERE, "[1,2]>3", SUM), (HERE, "[40,5,6]>51", SUM)],
            [(HERE, "[1,2]>3", SUM), (HERE, "[40,5,6]>51", &renamed)],
            [(HERE, "[1,2]>4", SUM), (HERE, "[1,2]>3", LOOP)],
            [(HERE, "[1,2]>3|[7]>7", SUM), (HERE, "[1,2]>3|[8,8,9]>25", LOOP)],
            [("gone.py", "[1,2]>3", SUM), ("b.py", "[40,5,6]>51", SUM)],
            [(HERE, "[1,2]>3", SUM), ("b.rs", "[1,2]>3", RUST)],
            [
                (HERE, "first try, slow|[1,2]>3|[7]>7", SUM),
                ("b.rs", "with iterators|[7]>7|[1,2]>3", RUST),
            ],
            [
                (HERE, "Add up all marks on a card.|[1,2]>3", SUM),
                ("b.rs", "Add up all marks on a card.|[9]>9", RUST),
            ],
            [(HERE, "7. Card Score|[1,2]>3", SUM), ("b.rs", "7. Card Score|[9]>9", RUST)],
        ];
        for [before, after] in table {
            assert!(sighting(after).likeness(&sighting(before)).is_some(), "{before:?} {after:?}");
        }
    }

    #[test]
    fn another_problem_is_another_whatever_it_shares() {
        let table = [
            [(HERE, "[1,2]>3", SUM), ("b.py", "[4,9,6]>9", MAX)],
            [(HERE, "[1,2]>3", SUM), (HERE, "[4,9,6]>9", MAX)],
            [(HERE, "[1,2]>3", SUM), ("b.py", "[4,9,6]>9", SUM)],
            [(HERE, "[1,2]>3", SUM), ("b.py", "[1,2]>2", MAX)],
            [(HERE, "[7]>7|[1,2]>3", SUM), ("b.py", "[7]>7|[1,2]>2", MAX)],
            [(HERE, "[1,2]>3|[7]>7", SUM), (HERE, "[4,9,6]>9|[5,5,0,1]>5", SUM)],
            [(HERE, "Add up the marks.|[7]>7", SUM), ("b.py", "Find the best card.|[7]>7", MAX)],
            [(HERE, "Add up the marks.|[1,2]>3", SUM), (HERE, "Find the best card.|[1,2]>2", MAX)],
            [(HERE, "7. Card Score|[7]>7", SUM), (HERE, "8. Card Score II|[7]>7", SUM)],
        ];
        for [before, after] in table {
            assert!(sighting(after).likeness(&sighting(before)).is_none(), "{before:?} {after:?}");
        }
    }
}
