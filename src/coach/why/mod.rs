//! Looks for a small edit that makes a failing file pass every case, and for other help if none does.

mod clock;
mod evidence;
mod explanation;
mod failures;
mod fault;
mod inquiry;
mod known_mistakes;
mod leads;
mod pace;
mod probe;
mod queue;
mod screen;
mod search;
mod suspicion;

pub use explanation::{Contrast, Example, Explanation, KnownMistake};
pub use fault::{Fault, Finding, Outcome};
pub use inquiry::{Inquiry, USUAL_BUDGET};
