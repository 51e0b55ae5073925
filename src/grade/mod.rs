//! Grading many submissions: finding them, sharing them out, and scoring them.

mod class;
mod find;
mod ignores;
mod jobs;
mod litter;
mod names;
mod roster;
mod score;
mod students;
mod suites;
pub mod workflow;

pub use class::Class;
pub use find::{Found, find};
pub use jobs::Grader;
pub use roster::{Fits, Placing, Roster, Shard};
pub use score::Graded;
pub use students::{Student, students};
pub use suites::Suites;
