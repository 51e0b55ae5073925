//! Puts probes into a file, for a runtime that can count its heap only when it is asked to.

use std::ops::Range;

use super::Source;
use super::edit::{Edit, apply};

/// Text is only ever inserted, and never a line break.
#[derive(Default)]
pub(super) struct Probed {
    openings: Vec<Edit>,
    closings: Vec<Edit>,
    count: usize,
}

impl Probed {
    /// The number of a new probe.
    pub fn number(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// An outer span must come before those inside it.
    pub fn wrap(&mut self, span: Range<usize>, before: String, after: String) {
        if !span.is_empty() {
            self.openings.push(Edit::new(span.start..span.start, before));
            self.closings.push(Edit::new(span.end..span.end, after));
        }
    }

    pub fn text(self, source: &Source) -> String {
        // Edits at one place keep their order.
        apply(&source.text, self.closings.into_iter().rev().chain(self.openings).collect())
    }
}
