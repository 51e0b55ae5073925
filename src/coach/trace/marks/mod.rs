//! What deserves a learner's eye in a trace.

use super::Trace;

pub struct Marks;

impl Marks {
    pub fn of(_trace: &Trace) -> Self {
        Self
    }
}
