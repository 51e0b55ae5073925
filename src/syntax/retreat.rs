//! What a compiler has against a traced file, and the variables that must give way to it.

use std::ops::Range;

use super::Source;
use super::edit::Edit;
use super::steps::{Concessions, Mention, mention_before};

/// One error. Its spans are in the instrumented text.
#[derive(Default)]
pub struct Objection {
    pub line: usize,
    /// The variables that it speaks of, if it has no spans.
    pub names: Vec<String>,
    /// The type of what is read there was not yet inferred, and turned out to be unfit.
    pub is_about_type: bool,
    pub span: Option<Range<usize>>,
    /// Where the value that is read there was moved away.
    pub moves: Vec<Range<usize>>,
    /// What else it points to, such as the later use of a borrow.
    pub others: Vec<Range<usize>>,
}

/// What was added for the latest build.
#[derive(Default)]
pub(super) struct Layout {
    /// In the order of the text.
    pub edits: Vec<Edit>,
    pub mentions: Vec<Mention>,
}

impl Layout {
    /// Where `offset` is in the file itself, and the inserted text that leads up to it.
    fn locate(&self, offset: usize) -> (usize, &str) {
        let mut added = 0;
        for Edit { span, replacement } in &self.edits {
            let Some(inside) = offset.checked_sub(span.start + added) else { break };
            if inside < replacement.len() {
                return (span.start, replacement.get(..inside).unwrap_or_default());
            }
            added += replacement.len();
        }
        (offset - added, "")
    }

    fn mention(&self, span: &Range<usize>) -> Option<&Mention> {
        self.mentions.get(mention_before(self.locate(span.start).1)?)
    }

    fn code(&self, span: &Range<usize>) -> Range<usize> {
        self.locate(span.start).0..self.locate(span.end).0
    }

    /// Adds to `next` the least that answers `objection`. Where `tried` has that already, or if
    /// it is `hasty`, the variable leaves its whole function. Tells whether any was to blame.
    pub fn concede(
        &self,
        source: &Source,
        objection: &Objection,
        (tried, next): (&Concessions, &mut Concessions),
        is_hasty: bool,
    ) -> bool {
        let read = objection.span.as_ref().and_then(|span| self.mention(span));
        let later = objection.others.iter().find_map(|span| self.mention(span));
        let (blamed, is_new) = match (read, later) {
            // The compiler names only the first such step. The variable's next use may tell its type.
            (Some(read), _) if objection.is_about_type => {
                let key = |it: &Mention| (it.id, it.earlier_uses);
                let alike = self.mentions.iter().filter(|it| key(it) == key(read));
                next.at.extend(alike.map(|it| (it.id, it.place)));
                (read, true)
            }
            (Some(read), _) if !objection.moves.is_empty() => {
                let mut is_new = false;
                for code in objection.moves.iter().map(|span| self.code(span)) {
                    // The compiler names only one of the fields that go with their owner.
                    let owner = format!("{}.", source.slice(code.clone()));
                    let fields = self.mentions.iter().filter(|it| it.name.starts_with(&owner));
                    let fields = fields.filter(|it| it.site == read.site);
                    next.from_code.extend(fields.chain([read]).map(|it| (it.id, code.clone())));
                    is_new |= !tried.from_code.contains(&(read.id, code));
                }
                (read, is_new)
            }
            // Only a step keeps this borrow alive.
            (Some(read), Some(later)) if !self.is_needed(later, read) => {
                next.from_step.push((later.id, read.place));
                (later, !tried.from_step.contains(&(later.id, read.place)))
            }
            (Some(read), _) => {
                next.at.push((read.id, read.place));
                (read, true)
            }
            (None, Some(later)) => {
                let code = objection.span.as_ref().map(|span| (later.id, self.code(span)));
                next.from_code.extend(code.clone());
                (later, code.is_some_and(|it| !tried.from_code.contains(&it)))
            }
            (None, None) => {
                let is_named =
                    |it: &&Mention| it.line == objection.line && objection.names.contains(&it.name);
                let Some(named) = self.mentions.iter().find(is_named) else { return false };
                (named, false)
            }
        };
        if is_hasty || !is_new {
            next.within.push((blamed.id, blamed.site));
        }
        true
    }

    /// Whether the code uses `variable` again after the step of `other`.
    fn is_needed(&self, variable: &Mention, other: &Mention) -> bool {
        let there = self.mentions.iter().find(|it| (it.id, it.place) == (variable.id, other.place));
        there.is_none_or(|it| it.is_needed)
    }
}
