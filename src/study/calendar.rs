//! The clock, and the learner's own days.

use chrono::{DateTime, Local, NaiveDate};

pub const DAY: i64 = 86_400;
/// The attempts within this time are one review.
pub const SITTING: i64 = 12 * 3600;

/// Seconds since 1970.
pub fn now() -> i64 {
    chrono::Utc::now().timestamp()
}

pub fn date_of(at: i64) -> NaiveDate {
    DateTime::from_timestamp(at, 0).unwrap_or_default().with_timezone(&Local).date_naive()
}
