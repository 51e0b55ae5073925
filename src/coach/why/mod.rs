//! Looks for a small edit that makes a failing file pass every case.

mod clock;
mod fault;
mod inquiry;
mod pace;
mod queue;
mod screen;
mod search;
mod suspicion;

pub use fault::{Fault, Finding, Outcome};
pub use inquiry::{Inquiry, USUAL_BUDGET};
