//! Strong and weak topics, and the reviews of the coming week.

use chrono::NaiveDate;
use serde::Serialize;

use super::calendar::{DAY, date_of};
use super::{Progress, Rating, Record};
use crate::catalogue::Topics;
use crate::problem::Problem;

/// A strong topic needs this many problems, or one fewer if it has no more than that.
const SEVERAL: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TopicStanding {
    pub topic: String,
    pub title: String,
    pub tried: usize,
    /// Those whose latest rating is good or easy.
    pub unaided: usize,
    /// Those of the unaided that had the expected pace, or have none.
    pub at_pace: usize,
    /// Those of the unaided whose pace is not known. They count neither way.
    pub unmeasured: usize,
    /// How many must be at pace.
    pub needed: usize,
    /// Enough are at pace, and two in three of those that are known.
    pub strong: bool,
    /// Fewer than two in three are at pace, even if the unmeasured ones are.
    pub weak: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    has_pace: impl Fn(&Problem) -> bool,
) -> Vec<TopicStanding> {
    let standing = |group: &[Problem]| {
        let topic = group[0].topic.clone()?;
        let shown = |it: &Problem| Showing::of(record.get(&it.id)?, || has_pace(it));
        let showings = Vec::from_iter(group.iter().filter_map(shown));
        let title = topics.title(&topic).to_owned();
        (!showings.is_empty()).then(|| TopicStanding::new(topic, title, group.len(), &showings))
    };
    let mut standings =
        Vec::from_iter(problems.chunk_by(|one, next| one.topic == next.topic).filter_map(standing));
    standings.sort_by(|a, b| {
        let by_share = (b.at_pace * a.tried).cmp(&(a.at_pace * b.tried));
        (b.strong, a.weak).cmp(&(a.strong, b.weak)).then(by_share)
    });
    standings
}

/// What the latest sitting of one problem says for its topic.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    AtPace,
    Unmeasured,
    /// Slower or unsolved, though the learner rated it well.
    Overruled,
    Poor,
}

impl Showing {
    fn of(progress: &Progress, has_pace: impl FnOnce() -> bool) -> Option<Self> {
        Some(if progress.rating()? < Rating::Good {
            Self::Poor
        } else if progress.is_slower || !progress.sitting.solved {
            Self::Overruled
        } else if progress.sitting.at_pace || !has_pace() {
            Self::AtPace
        } else {
            Self::Unmeasured
        })
    }
}

impl TopicStanding {
    /// The topic has `size` problems.
    fn new(topic: String, title: String, size: usize, showings: &[Showing]) -> Self {
        let total = |showing| showings.iter().filter(|it| **it == showing).count();
        let (tried, at_pace, unmeasured) =
            (showings.len(), total(Showing::AtPace), total(Showing::Unmeasured));
        let needed = if size > SEVERAL { SEVERAL } else { SEVERAL - 1 };
        let weak = 3 * (at_pace + unmeasured) < 2 * tried;
        let strong = at_pace >= needed && 3 * at_pace >= 2 * (tried - unmeasured);
        let unaided = tried - total(Showing::Poor);
        Self { topic, title, tried, unaided, at_pace, unmeasured, needed, strong, weak }
    }
}

/// Today's and those of the next seven days, in order.
pub fn coming_reviews(problems: &[Problem], record: &Record, now: i64) -> Vec<Review> {
    let review = |problem: &Problem| {
        let progress = record.get(&problem.id).filter(|it| it.is_tried() && !it.is_put_aside())?;
        let date = date_of(progress.due.max(now));
        (date <= date_of(now + 7 * DAY)).then(|| Review { problem: problem.id.clone(), date })
    };
    let mut reviews = Vec::from_iter(problems.iter().filter_map(review));
    reviews.sort_by_key(|review| review.date);
    reviews
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Pack;
    use crate::model::PaceVerdict;
    use crate::study::timeline::Timeline;

    const MONDAY: i64 = 1_800_000_000;

    /// A letter for each problem of a topic: fast, slow, slow but rated easy, hinted, unmeasured,
    /// with no pace, or untried.
    fn word(letters: &str) -> &'static str {
        let mut problems = Pack::BuiltIn.outlines().unwrap();
        problems.truncate(letters.len());
        let (mut record, timeline) = (Record::new(), &Timeline::until(MONDAY));
        for (problem, letter) in problems.iter_mut().zip(letters.chars()) {
            problem.expected_time = (letter != 'n').then(String::new);
            let progress = record.entry(problem.id.clone()).or_default();
            progress.hints = usize::from(letter == 'h');
            if letter != '.' {
                progress.sit(MONDAY, true, true);
            }
            match letter {
                'f' | 'h' => progress.pace(MONDAY, PaceVerdict::Expected, timeline),
                's' | 'r' => progress.pace(MONDAY, PaceVerdict::Slower, timeline),
                _ => {}
            }
            if letter == 'r' {
                progress.overrule(Rating::Easy, timeline);
            }
        }
        let has_pace = |problem: &Problem| problem.expected_time.is_some();
        match &topic_standings(&problems, &Topics::default(), &record, has_pace)[..] {
            [TopicStanding { strong: true, weak: false, .. }] => "strong",
            [TopicStanding { strong: false, weak: true, .. }] => "weak",
            [TopicStanding { strong: false, weak: false, .. }] => "untold",
            _ => panic!("{letters}"),
        }
    }

    #[test]
    fn a_strong_topic_has_several_problems_solved_unaided_at_the_expected_pace() {
        let table: [(&str, &[&str]); 3] = [
            ("strong", &["fff.", "fnn.", "fffs", "fffuuu", "ff.", "ff"]),
            ("untold", &["f...", "ff..", "f", "uuuu", "ffu.", "ffr.", "ffh.", "fffuss"]),
            ("weak", &["s...", "h...", "rrr.", "fffsh"]),
        ];
        for (expected, topics) in table {
            topics.iter().for_each(|letters| assert_eq!(word(letters), expected, "{letters}"));
        }
    }
}
