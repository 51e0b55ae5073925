//! Runs a learner's code on one input, and records its calls.

mod events;
mod marks;
mod notation;
mod record;
mod recorder;

pub use marks::Marks;
pub use record::{Call, Kind, Step, Trace, Variable};
pub use recorder::Recorder;
