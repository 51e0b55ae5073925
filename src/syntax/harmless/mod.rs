//! Whether all that a file takes from outside itself is known to be harmless.
//!
//! Code gets at files, processes and the network only through a name that it has not defined, or by
//! reflection. So each language has a list of the outside names that lead to neither, and whatever
//! is not on it is a doubt. This guards against accidents, and is no sandbox.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

use super::Source;
use super::outline::Outline;
use super::part::Part;
use crate::model::text::{one_line, shorten};

pub(super) const EVERYWHERE: Range<usize> = 0..usize::MAX;

#[derive(Debug, PartialEq, Eq)]
pub struct Doubt {
    pub line: usize,
    /// `None` where the code was not understood.
    pub code: Option<String>,
}

impl Source {
    /// The first thing in the file that is not known to be harmless.
    pub fn doubt(&self) -> Option<Doubt> {
        if self.is_flawed {
            let mut nodes = self.nodes().map(|visit| visit.node);
            let flaw = nodes.find(|node| node.is_error() || node.is_missing());
            let line = flaw.map_or(1, |node| self.line_at(node.start_byte()));
            return Some(Doubt { line, code: None });
        }
        let outline = Outline::in_full(self);
        let root = Part::root(&outline);
        let span = (self.dialect().safety.doubt)(root)?;
        let code = self.slice(span.clone()).lines().next().unwrap_or_default().trim();
        Some(Doubt { line: self.line_at(span.start), code: Some(shorten(&one_line(code), 40)) })
    }
}

/// The names that a file defines, each with where it means the file's own.
#[derive(Default)]
pub(super) struct Own<'a>(HashMap<&'a str, Vec<Definition<'a>>>);

struct Definition<'a> {
    name: Part<'a>,
    scope: Range<usize>,
}

impl<'a> Own<'a> {
    /// `scope_of` gives `None` for a part that defines nothing.
    pub fn of(root: Part<'a>, scope_of: impl Fn(Part<'a>) -> Option<Range<usize>>) -> Self {
        let mut own = Self::default();
        for name in root.descendants().filter(|part| part.kind().contains("identifier")) {
            if let Some(scope) = scope_of(name) {
                own.0.entry(name.text()).or_default().push(Definition { name, scope });
            }
        }
        own
    }

    /// Where the name that is used at `place` is defined.
    pub fn definitions(&self, name: &str, place: Part) -> impl Iterator<Item = Part<'a>> {
        let (all, (at, start)) =
            (self.0.get(name).into_iter().flatten(), (place.at, place.start()));
        all.filter(move |it| it.scope.contains(&start) || it.name.at == at).map(|it| it.name)
    }

    pub fn has_anywhere(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn has(&self, name: Part) -> bool {
        self.definitions(name.text(), name).next().is_some()
    }
}

/// The span of the nearest part around `part` that is of one of `kinds`.
pub(super) fn enclosing(part: Part, kinds: &str) -> Range<usize> {
    part.ancestors().find(|outer| outer.is(kinds)).map_or(EVERYWHERE, Part::span)
}
