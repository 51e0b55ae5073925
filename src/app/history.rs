//! Attempts, progress and the coming reviews.

use std::path::PathBuf;

use anyhow::Context as _;
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome};
use crate::problem::Problem;
use crate::study::{
    Attempt, History, Progress, Rating, Recurring, Review, Stage, TopicStanding, coming_reviews,
    now, topic_standings,
};

#[derive(Default)]
pub struct PastRequest {
    pub pack: Option<PathBuf>,
    /// With one, there are no topics, reviews or recurring mistakes.
    pub problem: Option<String>,
    /// How many of the latest attempts to give.
    pub limit: Option<u32>,
}

/// Times are seconds since 1970.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Past {
    pub now: i64,
    pub attempts: Vec<Attempt>,
    /// Empty until some problem has had a sitting.
    pub progress: Vec<ProblemProgress>,
    pub topics: Vec<TopicStanding>,
    pub reviews: Vec<Review>,
    pub recurring_mistakes: Vec<Recurring>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemProgress {
    pub problem: String,
    pub status: Stage,
    pub attempts: usize,
    pub last_at: i64,
    pub rating: Option<Rating>,
    /// Its solution was slower than expected.
    pub slower: bool,
    pub due_at: i64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptSource {
    pub id: i64,
    pub source: String,
}

pub fn history(request: &PastRequest, context: &Context) -> Outcome<Past> {
    perform(context, |run| {
        let (store, now) = (History::read(run.home)?, now());
        let (mut record, mut recurring_mistakes) = (store.progress()?, Vec::new());
        let (mut only, mut topics, mut reviews) = (None, Vec::new(), Vec::new());
        if let Some(name) = &request.problem {
            let id = run.id_of(request.pack.as_deref(), name)?;
            record.retain(|known, _| *known == id);
            only = Some(id);
        } else {
            let pack = run.pack(request.pack.as_deref())?;
            let problems = pack.outlines()?;
            // An outline ends before the bound.
            let has_pace = |outline: &Problem| {
                pack.problem(&outline.id).is_ok_and(|whole| whole.expected_time.is_some())
            };
            topics = topic_standings(&problems, &pack.topics()?, &record, has_pace);
            reviews = coming_reviews(&problems, &record, now);
            recurring_mistakes = store.recurring_mistakes()?;
        }
        let has_sittings = record.values().any(Progress::is_tried);
        record.retain(|_, progress| has_sittings && progress.attempts > 0);
        let progress = record.into_iter().map(|(problem, progress)| ProblemProgress {
            problem,
            status: progress.stage(now),
            attempts: progress.attempts,
            last_at: progress.last_at,
            rating: progress.rating(),
            slower: progress.is_slower,
            due_at: progress.due,
        });
        let attempts = store.attempts(only.as_deref(), request.limit)?;
        Ok(Past {
            now,
            attempts,
            progress: progress.collect(),
            topics,
            reviews,
            recurring_mistakes,
        })
    })
}

pub fn attempt_source(id: i64, context: &Context) -> Outcome<AttemptSource> {
    perform(context, |run| {
        let source = History::read(run.home)?.source(id)?;
        let source = source
            .with_context(|| format!("there is no attempt {id}; `kata history` lists them"))?;
        Ok(AttemptSource { id, source })
    })
}
