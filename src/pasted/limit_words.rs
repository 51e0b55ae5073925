//! The constraints that a statement gives in words.

use super::pattern;
use crate::model::{NodeKind, Type};
use crate::problem::{Bound, Constraint};

const CLASSES: [(&str, &str); 5] = [
    ("lower-?case", "abcdefghijklmnopqrstuvwxyz"),
    ("upper-?case", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    (r"\bdigit", "0123456789"),
    (r"\bbinary\b", "01"),
    (r"\bspaces?\b", " "),
];

/// Adds what `line` says of a parameter of type `ty`. False if it says nothing that is understood.
pub fn apply(line: &str, ty: &Type, constraint: &mut Constraint) -> bool {
    let says = |words: &str| pattern(&format!("(?i){words}")).is_match(line);
    let is_sequence = ty.levels() > 0 || ty.node().is_some();
    if says(r"\bnot\b|\bno\b|rotated|except|at least|at most|exactly") {
        return false;
    }
    let is_sorted = is_sequence
        && says(
            r"sorted in (an? )?(strictly )?(ascending|increasing|non-decreasing)|strictly increasing",
        );
    let is_distinct = is_sequence && says(r"\b(unique|distinct)\b|strictly increasing");
    let is_perfect = ty.node().is_some_and(NodeKind::is_binary_tree) && says("perfect binary tree");
    constraint.perfect |= is_perfect;
    constraint.sorted |= is_sorted;
    constraint.distinct |= is_distinct;
    let is_text = matches!(ty.leaf(), Type::String | Type::Char);
    let letters = Some(alphabet(line)).filter(|it| is_text && !it.is_empty());
    let is_binary = *ty.leaf() == Type::Int && says(r"\bis (either )?0 or 1\b");
    if is_binary {
        (constraint.min, constraint.max) = (Some(Bound::Number(0)), Some(Bound::Number(1)));
    }
    let has_letters = letters.is_some();
    constraint.alphabet = letters.or(constraint.alphabet.take());
    is_sorted || is_perfect || is_distinct || is_binary || has_letters
}

fn alphabet(line: &str) -> Vec<char> {
    let says = |words: &str| pattern(&format!("(?i){words}")).is_match(line);
    let named = CLASSES.iter().filter(|(words, _)| says(words)).map(|(_, letters)| *letters);
    let mut letters = String::from_iter(named);
    if says(r"\bletters?\b") && !says("case") {
        letters.insert_str(0, &[CLASSES[0].1, CLASSES[1].1].concat());
    }
    letters.extend(
        pattern(r#"'([^']{1,12})'|"([^"]{1,12})""#)
            .find_iter(line)
            .map(|it| &it.as_str()[1..it.len() - 1]),
    );
    let mut seen = std::collections::HashSet::new();
    letters.chars().filter(|letter| seen.insert(*letter)).collect()
}
