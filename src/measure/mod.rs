//! Measuring solutions, and what can be concluded from the measurements.

mod analysis;
mod claims;
mod comparison;
mod curve;
mod formula;
mod formula_text;
mod ranking;
mod schedule;
mod space;
mod stable;
mod standing;
mod stats;
mod track;

pub use claims::{Claim, ClaimVerdict};
pub use comparison::Comparison;
pub use curve::is_doubling;
pub use formula::Formula;
pub use stable::steady_times;
pub use standing::{Likeness, Standing, Timing};
