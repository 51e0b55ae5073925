//! Strong and weak topics, and the reviews of the coming week.

use chrono::NaiveDate;
use serde::Serialize;

use super::calendar::{DAY, date_of};
use super::{Rating, Record};
use crate::catalogue::Topics;
use crate::problem::Problem;

#[derive(Serialize)]
pub struct TopicStanding {
    pub topic: String,
    pub title: String,
    pub tried: usize,
    /// Those whose latest rating is good or easy.
    pub unaided: usize,
    /// Two in three are unaided.
    pub strong: bool,
}

#[derive(Serialize)]
pub struct Review {
    pub problem: String,
    /// Today, if it is overdue.
    pub date: NaiveDate,
}

/// Those that have been tried, the weakest last.
pub fn topic_standings(
    problems: &[Problem],
    topics: &Topics,
    record: &Record,
) -> Vec<TopicStanding> {
    let standing = |group: &[Problem]| {
        let known = group.iter().filter_map(|problem| record.get(&problem.id));
        let ratings = Vec::from_iter(known.filter_map(|progress| progress.rating()));
        let (tried, unaided) =
            (ratings.len(), ratings.iter().filter(|it| **it >= Rating::Good).count());
        let topic = group[0].topic.clone().filter(|_| tried > 0)?;
        let title = topics.title(&topic).to_owned();
        Some(TopicStanding { topic, title, tried, unaided, strong: 3 * unaided >= 2 * tried })
    };
    let mut standings =
        Vec::from_iter(problems.chunk_by(|one, next| one.topic == next.topic).filter_map(standing));
    standings.sort_by(|a, b| (b.unaided * a.tried).cmp(&(a.unaided * b.tried)));
    standings
}

/// Today's and those of the next seven days, in order.
pub fn coming_reviews(problems: &[Problem], record: &Record, now: i64) -> Vec<Review> {
    let review = |problem: &Problem| {
        let date = date_of(record.get(&problem.id).filter(|it| it.is_tried())?.due.max(now));
        (date <= date_of(now + 7 * DAY)).then(|| Review { problem: problem.id.clone(), date })
    };
    let mut reviews = Vec::from_iter(problems.iter().filter_map(review));
    reviews.sort_by_key(|review| review.date);
    reviews
}
