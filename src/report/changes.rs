//! What differs between two lists of lines or words.
//!
//! `similar`'s `TextDiff` would bring every algorithm for every type, a megabyte of the binary.

use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Replace, myers};
use similar::{ChangeTag, DiffOp, DiffableStr};

/// After this the diff is coarser, and still right.
const PATIENCE: Duration = Duration::from_millis(50);
/// Lines with less than this share in common are simply different.
const ALIKE: f32 = 0.5;

/// A line in parts, each with whether it changed.
pub type Parts<'a> = Vec<(bool, &'a str)>;

pub fn between(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let (mut ops, deadline) = (Replace::new(Capture::new()), Some(Instant::now() + PATIENCE));
    let Ok(()) = myers::diff_deadline(&mut ops, old, 0..old.len(), new, 0..new.len(), deadline);
    ops.into_inner().into_ops()
}

/// Each line of the diff. Where lines stand in for like ones, the words that differ are marked.
pub fn by_words<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(ChangeTag, Parts<'a>)> {
    let mut lines = Vec::new();
    for op in between(old, new) {
        let [before, after] = [&old[op.old_range()], &new[op.new_range()]].map(words);
        let inner =
            if let DiffOp::Replace { .. } = op { between(&before, &after) } else { Vec::new() };
        if similar::diff_ratio(&inner, before.len(), after.len()) < ALIKE {
            lines.extend(op.iter_changes(old, new).map(|it| (it.tag(), vec![(false, it.value())])));
            continue;
        }
        for side in [ChangeTag::Delete, ChangeTag::Insert] {
            let changes = inner.iter().flat_map(|op| op.iter_changes(&before, &after));
            let own = changes.filter(|it| it.tag() == side || it.tag() == ChangeTag::Equal);
            let parts = Vec::from_iter(own.map(|it| (it.tag() == side, it.value())));
            let each = parts.split_inclusive(|(_, word)| *word == "\n");
            lines.extend(each.map(|line| (side, line[..line.len() - 1].to_vec())));
        }
    }
    lines
}

fn words<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().flat_map(|line| line.tokenize_words().into_iter().chain(["\n"])).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_the_words_that_differ_are_marked() {
        let lines = by_words(&["a", "[1, 2, 3]"], &["a", "[1, 5, 3]"]);
        let marked =
            lines.iter().flat_map(|(_, parts)| parts).filter(|(is_changed, _)| *is_changed);
        assert_eq!(Vec::from_iter(marked.map(|(_, word)| *word)), ["2,", "5,"]);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn both_sides_can_be_read_back(sides in prop::array::uniform2(prop::collection::vec("[ab ]{0,6}", 0..6))) {
            let [old, new] = sides.each_ref().map(|lines| Vec::from_iter(lines.iter().map(String::as_str)));
            for (other, side) in [ChangeTag::Insert, ChangeTag::Delete].into_iter().zip(&sides) {
                let own = by_words(&old, &new).into_iter().filter(|(tag, _)| *tag != other);
                let read = own.map(|(_, parts)| String::from_iter(parts.iter().map(|it| it.1)));
                prop_assert_eq!(&Vec::from_iter(read), side);
            }
        }
    }
}
