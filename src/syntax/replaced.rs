//! Definitions that a later one of the same name replaces.

use std::ops::Range;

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
