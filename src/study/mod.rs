//! What the learner has tried, when each problem is due again, and the plan for the days ahead.

mod allowance;
mod assessment;
mod attempts;
pub mod backup;
mod calendar;
mod days;
mod draw;
mod goals;
mod mark;
mod marks;
mod mistake_kinds;
mod mistakes;
mod mock;
mod next;
mod notes;
mod outlook;
mod pacing;
mod plan;
#[cfg(test)]
mod plan_tests;
mod priorities;
mod progress;
mod rating;
mod record;
mod store;
mod timeline;
mod timing;

pub use assessment::{Assessment, Bound, Claimed, Performance, Reply};
pub use attempts::{Attempt, Command, NewAttempt};
pub use calendar::{date_of, now};
pub use days::{Day, Item, Kind, MOCK_MINUTES};
pub use draw::{draw, least_seen};
pub use goals::{Goal, GoalChange, Scope};
pub use mark::Mark;
pub use mistakes::{LookBack, Mistake, Recurring};
pub use mock::MockState;
pub use next::{Advice, advise, follow};
pub use outlook::{Review, TopicStanding, coming_reviews, topic_standings};
pub use plan::Plan;
pub use progress::{ProblemMark, Progress, Record, Stage};
pub use rating::Rating;
pub use store::History;
