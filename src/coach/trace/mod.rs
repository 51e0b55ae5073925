//! Runs a learner's code on one input, and records its calls.

mod events;
pub mod findings;
mod json;
pub mod labels;
mod marks;
pub mod notation;
mod record;
mod recorder;
pub mod shape;

pub use marks::Marks;
pub use record::{Call, Kind, Trace, Variable};
pub use recorder::{Narrated, Recorder};
