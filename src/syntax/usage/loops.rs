//! Loops over collections, and the places where a name gets a new value.

use std::ops::RangeInclusive;

use super::terms::name_of;
use crate::syntax::names::binds;
use crate::syntax::part::Part;

/// Several targets of one assignment.
pub(super) const TARGETS: &str =
    "pattern_list tuple_pattern list_pattern array_pattern expression_list tuple_expression";

/// `for NAMES in OVER`.
pub(super) struct Iteration<'a> {
    /// The loop or the comprehension.
    pub whole: Part<'a>,
    /// With any `_`.
    pub names: Vec<&'a str>,
    pub over: Part<'a>,
    /// The first name is the index.
    pub is_numbered: bool,
}

impl<'a> Iteration<'a> {
    pub fn of(part: Part<'a>) -> Option<Self> {
        let is_clause = part.is("range_clause for_in_clause");
        if !is_clause && !part.is_loop() {
            return None;
        }
        let first = |roles: &[&str]| roles.iter().find_map(|role| part.field(role));
        let over = first(&["right", "value"])?;
        let pattern = first(&["left", "pattern", "name", "declarator"])?;
        let names = within(pattern).filter(|it| it.is_name() || it.kind() == "_");
        Some(Self {
            whole: if is_clause { part.parent() } else { part },
            names: names.map(Part::text).collect(),
            over,
            is_numbered: part.is("range_clause"),
        })
    }
}

/// A part, and all that is inside it.
pub(super) fn within(part: Part) -> impl Iterator<Item = Part> {
    std::iter::once(part).chain(part.descendants())
}

pub(super) fn first_line(part: Part) -> usize {
    part.source.line_at(part.start())
}

pub(super) fn lines_of(part: Part) -> RangeInclusive<usize> {
    first_line(part)..=part.source.line_at(part.end().saturating_sub(1))
}

/// What `part` assigns to, or steps up or down.
pub(super) fn targets(part: Part) -> Vec<Part> {
    let target = if part.is("update_expression inc_statement dec_statement") {
        part.items().first().copied()
    } else if part.is("expression_statement") {
        None
    } else {
        part.assignment().map(|[left, ..]| left)
    };
    target.map_or(Vec::new(), |it| if it.is(TARGETS) { it.items() } else { vec![it] })
}

/// Each place where a whole variable is given a value, with its name.
pub(super) fn rebindings(root: Part) -> Vec<(Part, String)> {
    let mut found = Vec::new();
    for part in root.descendants() {
        for target in targets(part).into_iter().chain(binds(part).then_some(part)) {
            found.extend(name_of(target).map(|name| (target, name)));
        }
    }
    found
}
