//! From a solution and cases to results. Nothing here prints.

mod batch;
mod builds;
mod channel;
mod checker;
mod counterexample;
mod debug;
mod detail;
mod diagnosing;
mod doctor;
mod failure;
mod growth;
mod helpers;
mod judging;
mod limits;
mod notes;
mod random;
mod result_builder;
mod results;
mod rules;
mod session;
mod solution;
mod stand_in;
mod suite;

pub use builds::{Runner, Specialists, StandIn};
pub use counterexample::{Duel, Effort};
pub use debug::{Debugged, Debugging};
pub use doctor::Health;
pub use helpers::Helpers;
pub use judging::{AfterFailure, Judged, Policy};
pub use limits::Limits;
pub use random::RandomInputs;
pub use results::{CaseResult, Counterexample, Detail, Group, SolutionResult};
pub use session::Session;
pub use solution::Solution;
pub use stand_in::TooSlow;
pub use suite::Suite;
