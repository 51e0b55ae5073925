//! What the learner has tried, when each problem is due again, and the plan for the days ahead.

mod assessment;
mod attempts;
mod calendar;
mod goals;
mod mark;
mod mock;
mod next;
mod outlook;
mod pacing;
mod plan;
mod progress;
mod rating;
mod record;
mod store;
mod timeline;

pub use assessment::{Assessment, Bound, Claimed, Performance, Reply};
pub use attempts::{Attempt, Command, NewAttempt};
pub use calendar::{date_of, now};
pub use mark::Mark;
pub use mock::MockState;
pub use next::{advise, follow, least_seen};
pub use outlook::{Review, TopicStanding, coming_reviews, topic_standings};
pub use plan::{Day, Goal, GoalChange, Item, Kind, Plan};
pub use progress::{Progress, Record, Stage};
pub use rating::Rating;
pub use store::History;
