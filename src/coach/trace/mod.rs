//! Runs a learner's code on one input, and records its calls.

mod marks;
mod record;

pub use marks::Marks;
pub use record::{Call, Kind, Step, Trace, Variable};
