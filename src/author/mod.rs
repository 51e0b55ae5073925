//! Writing problems and trusting them: random testing, verifying, and the tools around them.

mod fill;
mod generate;
mod inputs;
mod new;
mod shrink;
mod stress;
mod verify;

pub use fill::fill;
pub use new::new_problem;
pub use stress::{Stress, Stressed};
pub use verify::{Verified, verify};
