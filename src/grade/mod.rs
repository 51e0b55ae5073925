//! Grading many submissions: finding them, sharing them out, and scoring them.

mod find;
mod ignores;
mod jobs;
mod roster;
mod score;
mod students;

pub use find::{Found, find};
pub use jobs::Grader;
pub use roster::{Placing, Roster, Shard};
pub use score::Graded;
pub use students::{Student, students};
