//! Strong and weak topics, and the reviews of the coming week.

use chrono::NaiveDate;
use serde::Serialize;

use super::calendar::{DAY, date_of};
use super::{Rating, Record};
use crate::problem::Problem;

#[derive(Serialize)]
pub struct TopicStanding<'a> {
    pub topic: &'a str,
    pub tried: usize,
    /// Those whose latest rating is good or easy.
    pub unaided: usize,
    /// Two in three are unaided.
    pub strong: bool,
}

#[derive(Serialize)]
pub struct Review<'a> {
    pub problem: &'a str,
    /// Today, if it is overdue.
    pub date: NaiveDate,
}

/// Those that have been tried, the weakest last.
pub fn topic_standings<'a>(problems: &'a [Problem], record: &Record) -> Vec<TopicStanding<'a>> {
    let standing = |group: &'a [Problem]| {
        let known = group.iter().filter_map(|problem| record.get(&problem.id));
        let ratings = Vec::from_iter(known.filter_map(|progress| progress.rating()));
        let (tried, unaided) =
            (ratings.len(), ratings.iter().filter(|it| **it >= Rating::Good).count());
        let topic = group[0].topic.as_deref().filter(|_| tried > 0)?;
        Some(TopicStanding { topic, tried, unaided, strong: 3 * unaided >= 2 * tried })
    };
    let mut standings =
        Vec::from_iter(problems.chunk_by(|one, next| one.topic == next.topic).filter_map(standing));
    standings.sort_by(|a, b| (b.unaided * a.tried).cmp(&(a.unaided * b.tried)));
    standings
}

/// Today's and those of the next seven days, in order.
pub fn coming_reviews<'a>(problems: &'a [Problem], record: &Record, now: i64) -> Vec<Review<'a>> {
    let review = |problem: &'a Problem| {
        let date = date_of(record.get(&problem.id).filter(|it| it.is_tried())?.due.max(now));
        (date <= date_of(now + 7 * DAY)).then_some(Review { problem: &problem.id, date })
    };
    let mut reviews = Vec::from_iter(problems.iter().filter_map(review));
    reviews.sort_by_key(|review| review.date);
    reviews
}
