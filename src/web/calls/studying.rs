//! The list, the plan, marks and the history.

use chrono::NaiveDate;
use serde::Deserialize;

use super::table::Nothing;
use crate::app::{
    self, Advised, AttemptSource, Context, Listing, Marked, Outcome, Past, Planned, ProblemMark,
    Rated, Rating, Selection,
};
use crate::web::site::Site;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Filter {
    /// One of the pack's, or a file in the folder.
    list: Option<String>,
    topic: Option<String>,
    level: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextRequest {
    filter: Filter,
    random: bool,
    #[serde(default)]
    besides: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanRequest {
    until: Option<NaiveDate>,
    list: Option<String>,
    minutes_a_day: Option<u32>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkRequest {
    problems: Vec<String>,
    mark: Option<ProblemMark>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RateRequest {
    problem: String,
    rating: Rating,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryRequest {
    problem: Option<String>,
    limit: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SourceRequest {
    attempt: i64,
}

/// `app` takes any name but those of the pack's lists for a path, which must keep to the folder.
fn own_list(
    site: &Site,
    list: Option<String>,
    context: &Context,
) -> Result<Option<String>, app::Error> {
    let may_be_a_file = |name: &&String| {
        name.contains(['.', '/', '\\']) || site.folder.root().join(name).symlink_metadata().is_ok()
    };
    if let Some(name) = list.as_ref().filter(may_be_a_file)
        && let Err(refusal) = site.folder.path(name)
        && name != "all"
        && !app::overview(&site.folder, site.pack.as_deref(), context)?.lists.contains(name)
    {
        return Err(refusal.into());
    }
    Ok(list)
}

impl Filter {
    pub(super) fn selection(self, site: &Site, context: &Context) -> Result<Selection, app::Error> {
        Ok(Selection {
            list: own_list(site, self.list, context)?,
            topic: self.topic,
            levels: Vec::from_iter(self.level),
        })
    }
}

pub fn list(site: &Site, filter: Filter, context: &Context) -> Outcome<Listing> {
    app::list(
        &app::List {
            pack: site.pack.clone(),
            selection: filter.selection(site, context)?,
            ..Default::default()
        },
        context,
    )
}

pub fn next(
    site: &Site,
    NextRequest { filter, random, besides }: NextRequest,
    context: &Context,
) -> Outcome<Advised> {
    app::next(
        &app::NextRequest {
            pack: site.pack.clone(),
            selection: filter.selection(site, context)?,
            random,
            besides,
        },
        context,
    )
}

pub fn plan(site: &Site, request: PlanRequest, context: &Context) -> Outcome<Planned> {
    let PlanRequest { until, list, minutes_a_day } = request;
    app::plan(
        &app::PlanChange {
            pack: site.pack.clone(),
            until,
            list: own_list(site, list, context)?,
            minutes_a_day,
        },
        context,
    )
}

pub fn clear_plan(site: &Site, _: Nothing, context: &Context) -> Outcome<Planned> {
    app::clear_plan(site.pack.as_deref(), context)
}

pub fn mark(
    site: &Site,
    MarkRequest { problems, mark }: MarkRequest,
    context: &Context,
) -> Outcome<Marked> {
    app::mark(
        &app::MarkRequest { pack: site.pack.clone(), problems, mark, ..Default::default() },
        context,
    )
}

pub fn rate(
    site: &Site,
    RateRequest { problem, rating }: RateRequest,
    context: &Context,
) -> Outcome<Rated> {
    app::rate(&app::Rate { pack: site.pack.clone(), problem, rating }, context)
}

pub fn history(
    site: &Site,
    HistoryRequest { problem, limit }: HistoryRequest,
    context: &Context,
) -> Outcome<Past> {
    app::history(
        &app::PastRequest { pack: site.pack.clone(), problem, limit: Some(limit) },
        context,
    )
}

pub fn source(_: &Site, request: SourceRequest, context: &Context) -> Outcome<AttemptSource> {
    app::attempt_source(request.attempt, context)
}
