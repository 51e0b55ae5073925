//! Definitions that a later one of the same name replaces.

use std::ops::Range;

use super::Source;
use crate::model::plan::SOLUTION_CLASS;

/// A class or a function that is defined more than once.
pub struct Repeat {
    pub name: String,
    /// Of the definition that is judged.
    pub line: usize,
}

/// What a later definition replaces.
#[derive(Default)]
pub(super) struct Replaced {
    pub repeats: Vec<Repeat>,
    /// These would clash with it.
    pub clashing: Vec<Range<usize>>,
    pub shadowed: Vec<Range<usize>>,
}

/// What an earlier class does to a later one of its name, in the same block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Earlier {
    Clashes,
    IsShadowed,
}

pub(super) fn replaced_classes(source: &Source, earlier: Earlier) -> Replaced {
    let mut replaced = Replaced::default();
    for name in source.repeated_classes() {
        add_replaced_class(source, name, earlier, &mut replaced);
    }
    replaced
}

fn add_replaced_class(source: &Source, name: &str, earlier: Earlier, replaced: &mut Replaced) {
    let Some(judged) = source.judged_class(name) else { return };
    let known = replaced.clashing.len() + replaced.shadowed.len();
    for other in source.classes_named(name) {
        let span = other.class.node.byte_range();
        let is_beside = other.class.block == judged.class.block;
        // At the top and not beside it, the two are in different branches of an `#if`.
        if other.class.node == judged.class.node || !is_beside && other.around.is_empty() {
            continue;
        }
        // Helper classes in different places may well share a name.
        if !is_beside && name != SOLUTION_CLASS {
            continue;
        }
        if is_beside && earlier == Earlier::Clashes {
            replaced.clashing.push(span);
        } else {
            replaced.shadowed.push(span);
        }
    }
    if replaced.clashing.len() + replaced.shadowed.len() > known {
        let line = source.line_at(judged.class.node.start_byte());
        replaced.repeats.push(Repeat { name: name.into(), line });
    }
}
