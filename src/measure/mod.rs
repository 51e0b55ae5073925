//! Timing solutions, and what can be concluded from the times.

mod stable;
mod stats;

pub use stable::steady_times;
