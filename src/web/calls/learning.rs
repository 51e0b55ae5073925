//! Hints, lessons, walkthroughs and notes.

use serde::Deserialize;

use super::table::{OfProblem, Report, report};
use crate::app::{self, Context, Hints, NoteChange, Outcome, ProblemNote, ShownTopic, Solutions};
use crate::model::Language;
use crate::report::walk;
use crate::web::site::Site;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonRequest {
    problem: String,
    language: Language,
    only_the_idea: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WalkRequest {
    problem: String,
    input: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TopicRequest {
    topic: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NoteRequest {
    problem: String,
    /// Without one, the note is only read.
    text: Option<String>,
}

pub fn hint(site: &Site, OfProblem { problem }: OfProblem, context: &Context) -> Outcome<Hints> {
    app::hint(
        &app::Hint { pack: site.pack.clone(), problem: Some(problem), ..Default::default() },
        context,
    )
}

/// The page has asked first.
pub fn solutions(site: &Site, request: LessonRequest, context: &Context) -> Outcome<Solutions> {
    let request = app::SolutionsRequest {
        pack: site.pack.clone(),
        problem: Some(request.problem),
        language: Some(request.language),
        approach: None,
        only_the_idea: request.only_the_idea,
        even_if_untried: true,
    };
    app::solutions(&request, context)
}

pub fn walk(
    site: &Site,
    WalkRequest { problem, input }: WalkRequest,
    context: &Context,
) -> Outcome<Report> {
    let request = app::WalkRequest {
        pack: site.pack.clone(),
        problem: Some(problem),
        input,
        ..Default::default()
    };
    report(site, app::walk(&request, context)?, walk::page)
}

pub fn topic(site: &Site, request: TopicRequest, context: &Context) -> Outcome<ShownTopic> {
    app::show_topic(site.pack.as_deref(), &request.topic, context)
}

pub fn note(
    site: &Site,
    NoteRequest { problem, text }: NoteRequest,
    context: &Context,
) -> Outcome<ProblemNote> {
    let change = text.map(NoteChange::Replace);
    app::note(&app::NoteRequest { pack: site.pack.clone(), problem, change }, context)
}
