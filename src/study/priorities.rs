//! What each new problem and each review is worth, on one scale: ten points a step of importance.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::calendar::DAY;
use super::{Progress, Rating, Record, topic_standings};
use crate::catalogue::Topics;
use crate::problem::Problem;

pub const HIGHEST: i32 = 70;
const STARRED: i32 = 60;
/// That of a pattern's central problem, or of the best that the list has of that pattern.
pub const CENTRAL: i32 = 49;
const OFTEN_ASKED: i32 = 40;
const USUAL_IMPORTANCE: u8 = 3;
/// A problem that was left unsolved this lately is still in the learner's head.
const UNFINISHED: i64 = 3 * DAY;

pub struct Priorities<'a> {
    problems: BTreeMap<&'a str, &'a Problem>,
    record: &'a Record,
    now: i64,
    /// Each with how many of its problems have been tried.
    weak_topics: Vec<(String, usize)>,
}

pub fn is_easy(problem: &Problem) -> bool {
    problem.difficulty.as_deref() == Some("easy")
}

pub fn importance(problem: &Problem) -> u8 {
    problem.importance.unwrap_or(USUAL_IMPORTANCE)
}

pub fn went_well(progress: &Progress) -> bool {
    progress.rating() >= Some(Rating::Good) && !progress.is_slower
}

impl<'a> Priorities<'a> {
    pub fn new(problems: &'a [Problem], record: &'a Record, now: i64) -> Self {
        // Whether a problem has a pace tells only whether its topic is strong.
        let standings = topic_standings(problems, &Topics::default(), record, |_| false);
        Self {
            problems: problems.iter().map(|problem| (&*problem.id, problem)).collect(),
            record,
            now,
            weak_topics: standings
                .into_iter()
                .filter(|it| it.weak)
                .map(|it| (it.topic, it.tried))
                .collect(),
        }
    }

    pub fn weak_topics(&self) -> Vec<String> {
        self.weak_topics.iter().map(|(topic, _)| topic.clone()).collect()
    }

    /// What a weak topic adds: over a step, or half that where one problem is all the evidence.
    fn lift(&self, problem: &Problem) -> Option<i32> {
        let (_, tried) =
            self.weak_topics.iter().find(|it| Some(&it.0) == problem.topic.as_ref())?;
        Some(if *tried > 1 { 12 } else { 6 })
    }

    pub fn is_weak(&self, problem: &Problem) -> bool {
        self.lift(problem).is_some()
    }

    /// It has yet to be tried, and is wanted.
    pub fn is_open(&self, problem: &Problem) -> bool {
        self.record.get(&problem.id).is_none_or(|it| !it.is_tried() && !it.is_put_aside())
    }

    /// A weak topic never lifts a problem past another pattern's central one.
    fn of_problem(&self, problem: &Problem) -> i32 {
        let own = 10 * i32::from(importance(problem));
        if self.record.get(&problem.id).is_some_and(Progress::is_starred) {
            STARRED
        } else if let Some(lift) = self.lift(problem) {
            (own + lift).min(CENTRAL - 1).max(own + 1)
        } else {
            own
        }
    }

    /// It falls as the problem is better remembered. That of an easy one is below every central problem.
    pub fn of_review(&self, problem: &Problem, progress: &Progress) -> i32 {
        let own = self.of_problem(problem);
        if !progress.sitting.solved && self.now - progress.last_at < UNFINISHED {
            return own.max(CENTRAL + 5);
        }
        if !went_well(progress) {
            let is_first = own > CENTRAL && !is_easy(problem) && !progress.sitting.is_review;
            let own = if is_first {
                own
            } else {
                own.clamp(10 * i32::from(USUAL_IMPORTANCE), OFTEN_ASKED)
            };
            return own + 2;
        }
        let need = match (progress.due - progress.sitting.began) / DAY {
            ..=7 => -12,
            8..=30 => -22,
            _ => -32,
        };
        (own + need - if is_easy(problem) { 15 } else { 0 }).max(1)
    }

    /// In the last days, what matters most comes back, however well it is remembered.
    pub fn at_the_end(&self, problem: &Problem, progress: &Progress) -> i32 {
        self.of_problem(problem) + if went_well(progress) { 0 } else { 5 }
            - if is_easy(problem) { 15 } else { 0 }
    }

    /// The open ones, the most needed first, and each after its prerequisites, which share its
    /// priority. Among equals the topics take turns. What a topic has behind it counts, so that the
    /// order holds from day to day.
    pub fn ranked(&self, wanted: &[&'a Problem]) -> Vec<(i32, &'a Problem)> {
        let mut ordered = wanted.to_vec();
        ordered.sort_by_key(|it| (Reverse(self.of_problem(it)), self.is_open(it)));
        let mut turns = BTreeMap::new();
        let mut ranked = Vec::from_iter(ordered.into_iter().map(|problem| {
            let (own, turn) = (self.of_problem(problem), turns.entry(&problem.topic).or_insert(0));
            *turn += 1;
            let leads = *turn == 1 && own >= OFTEN_ASKED;
            (if leads { own.max(CENTRAL) } else { own }, *turn, problem)
        }));
        ranked.sort_by_key(|(priority, turn, _)| (Reverse(*priority), *turn));
        ranked.retain(|(.., problem)| self.is_open(problem));
        self.after_prerequisites(&Vec::from_iter(ranked.iter().map(|it| (it.0, it.2))))
    }

    /// After the starred ones, three passes through the track: the central problems, those often asked, and the rest.
    pub fn in_order_of_study(
        &self,
        chosen: &[(i32, &'a Problem)],
        track: &[Problem],
    ) -> Vec<&'a Problem> {
        let mut ordered = chosen.to_vec();
        ordered.sort_by_cached_key(|(priority, problem)| {
            let place = track.iter().position(|it| std::ptr::eq(it, *problem));
            (*priority < STARRED, *priority < CENTRAL - 1, *priority < OFTEN_ASKED, place)
        });
        self.after_prerequisites(&ordered).into_iter().map(|(_, problem)| problem).collect()
    }

    /// The same problems, with each prerequisite among them moved up as far as it must be.
    fn after_prerequisites(&self, all: &[(i32, &'a Problem)]) -> Vec<(i32, &'a Problem)> {
        let among = BTreeSet::from_iter(all.iter().map(|(_, problem)| &*problem.id));
        let (mut ordered, mut seen) = (Vec::new(), BTreeSet::new());
        for &(priority, problem) in all {
            // With true, its prerequisites have been dealt with.
            let mut waiting = vec![(problem, false)];
            while let Some((problem, is_ready)) = waiting.pop() {
                if is_ready {
                    ordered.extend(among.contains(&*problem.id).then_some((priority, problem)));
                } else if self.is_open(problem) && seen.insert(&*problem.id) {
                    waiting.push((problem, true));
                    let earlier = problem.prerequisites.iter().rev();
                    waiting
                        .extend(earlier.filter_map(|id| Some((*self.problems.get(&**id)?, false))));
                }
            }
        }
        ordered
    }
}
