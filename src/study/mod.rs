//! What the learner has tried, and when each problem is due again.

mod attempts;
mod next;
mod progress;
mod store;

pub use attempts::{Attempt, NewAttempt};
pub use next::advise;
pub use progress::{Progress, Record, Stage};
pub use store::History;

pub fn now() -> i64 {
    chrono::Utc::now().timestamp()
}
