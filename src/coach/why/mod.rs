//! Looks for a small edit that makes a failing file pass every case.

mod fault;
mod inquiry;
mod queue;
mod screen;
mod search;
mod suspicion;

pub use fault::{Fault, Finding, Outcome};
pub use inquiry::{Inquiry, USUAL_BUDGET};
