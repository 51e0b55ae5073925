//! Timing solutions, and what can be concluded from the times.

mod claims;
mod comparison;
mod formula;
mod schedule;
mod stable;
mod standing;
mod stats;
mod track;

pub use claims::{Claim, ClaimVerdict};
pub use comparison::Comparison;
pub use formula::Formula;
pub use stable::steady_times;
pub use standing::{Standing, Timing};
