//! Grading many submissions: finding them, sharing them out, and scoring them.

mod find;
mod jobs;
mod roster;
mod score;

pub use find::find;
pub use jobs::Grader;
pub use roster::{Placing, Roster, Shard};
pub use score::Graded;
