//! Overrules the rating of a problem's latest sitting.

use std::path::PathBuf;

use anyhow::Context as _;
use chrono::NaiveDate;
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome};
use crate::model::shell::shell;
use crate::model::text::one_line;
use crate::study::{Rating, date_of, now};

pub struct Rate {
    pub pack: Option<PathBuf>,
    pub problem: String,
    pub rating: Rating,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rated {
    /// Its id.
    pub problem: String,
    pub rating: Rating,
    /// When it comes back.
    pub due: NaiveDate,
    pub due_in_seconds: i64,
}

pub fn rate(request: &Rate, context: &Context) -> Outcome<Rated> {
    perform(context, |run| {
        let (id, rating) = (run.id_of(request.pack.as_deref(), &request.problem)?, request.rating);
        let due = run.change_history(|history| history.rate(&id, rating))?.with_context(|| {
            let (name, word) = (one_line(&id), shell(&id));
            format!("there is no sitting of {name} to rate; `kata start {word}` begins one")
        })?;
        if run.record()?.get(&id).is_some_and(|progress| progress.is_slower) {
            run.note("it stays marked as slower, until a solution has the expected pace");
        }
        Ok(Rated { problem: id, rating, due: date_of(due), due_in_seconds: (due - now()).max(0) })
    })
}
