//! Measuring solutions, and what can be concluded from the measurements.

mod analysis;
mod claims;
mod comparison;
mod curve;
mod finding;
mod fit;
mod formula;
mod formula_text;
mod gap;
mod growth;
mod letters;
mod pace;
mod pacer;
mod ranking;
mod recall;
#[cfg(test)]
pub mod samples;
mod schedule;
mod space;
mod stable;
mod standing;
mod stats;
mod track;

pub use claims::Claim;
pub use comparison::Comparison;
pub use curve::is_doubling;
pub use finding::ClaimVerdict;
pub use fit::Fit;
pub use formula::Formula;
pub use pace::expected_bound;
pub use pacer::{PACE_BUDGET, Pacer};
pub use stable::steady_times;
pub use standing::{Climb, Gap, Likeness, Per, Standing, Timing};
