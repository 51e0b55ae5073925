//! Writing problems and trusting them: random testing, verifying, and the tools around them.

mod against;
mod checks;
mod fill;
mod mutants;
mod new;
mod paces;
mod prerequisites;
mod screen;
mod stress;
mod teaching;
mod verify;

pub use fill::fill;
pub use new::{new_problem, require_id};
pub use stress::{Stress, Stressed};
pub use teaching::store_frames;
pub use verify::{Part, Verified, Verify};
