//! The calls that run what is in the editor.

use serde::{Deserialize, Serialize};

use super::table::{Nothing, Report, report};
use crate::app::{
    self, Checked, Code, Context, Explained, Judging, LineUp, OneCase, Outcome, OwnCases, Standing,
    Subject, Tried,
};
use crate::report as reports;
use crate::report::compare::words;
use crate::web::site::Site;

/// In seconds, as on the command line.
const COMPARE_BUDGET: f64 = 10.0;

/// The text is the editor's, so that a run never waits for a save.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Work {
    problem: String,
    file: String,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunRequest {
    work: Work,
    inputs: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeepRequest {
    problem: String,
    input: String,
    keep: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TraceRequest {
    work: Work,
    /// Without one, it is the smallest that fails.
    input: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CompareRequest {
    problem: String,
    /// As it is saved.
    file: String,
    time_claims: Vec<String>,
    space_claims: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    #[serde(flatten)]
    report: Report,
    claims: Vec<TestedClaim>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TestedClaim {
    /// Time or space.
    about: String,
    claim: String,
    verdict: &'static str,
    evidence: String,
}

fn judging(site: &Site, problem: String) -> Judging {
    Judging { pack: site.pack.clone(), problem: Some(problem), ..Judging::default() }
}

impl Work {
    pub(super) fn subject(self, site: &Site) -> anyhow::Result<Subject> {
        site.folder.path(&self.file)?;
        Ok(Subject { code: Code::new(self.file, self.text), judging: judging(site, self.problem) })
    }
}

/// So that the first run does not wait for a driver to be built.
pub fn prepare(site: &Site, work: Work, context: &Context) -> Outcome<Nothing> {
    Ok(app::prepare(&work.subject(site)?, context)?.map(|_| Nothing {}))
}

pub fn run(
    site: &Site,
    RunRequest { work, inputs }: RunRequest,
    context: &Context,
) -> Outcome<Tried> {
    app::try_inputs(&work.subject(site)?, &inputs, context)
}

pub fn submit(site: &Site, work: Work, context: &Context) -> Outcome<Checked> {
    let mut subject = work.subject(site)?;
    subject.judging.pace = true;
    app::check(&subject, context)
}

pub fn keep_case(site: &Site, request: KeepRequest, context: &Context) -> Outcome<OwnCases> {
    let KeepRequest { problem, input, keep } = request;
    app::keep_case(&app::KeepCase { pack: site.pack.clone(), problem, input, keep }, context)
}

/// With the edit, which the page keeps back until it is asked for.
pub fn why(site: &Site, work: Work, context: &Context) -> Outcome<Explained> {
    app::why(&app::Why { subject: work.subject(site)?, budget: None, reveal: true }, context)
}

pub fn trace(
    site: &Site,
    TraceRequest { work, input }: TraceRequest,
    context: &Context,
) -> Outcome<Report> {
    let case = input.map(OneCase::Input).unwrap_or_default();
    report(site, app::trace(&work.subject(site)?, &case, context)?, reports::trace::html)
}

pub fn compare(site: &Site, request: CompareRequest, context: &Context) -> Outcome<Comparison> {
    let CompareRequest { problem, file, time_claims, space_claims } = request;
    let line_up = LineUp {
        words: vec![site.folder.path(&file)?],
        language: None,
        judging: judging(site, problem),
    };
    let request = app::Compare { line_up, time_claims, space_claims, budget: COMPARE_BUDGET };
    let compared = app::compare(&request, context)?;
    let claims = tested_claims(&compared.results);
    Ok(report(site, compared, reports::compare::html::page)?
        .map(|report| Comparison { report, claims }))
}

pub(super) fn tested_claims(standings: &[Standing]) -> Vec<TestedClaim> {
    let claims = words::claims(standings).into_iter();
    Vec::from_iter(claims.map(|(about, claim)| TestedClaim {
        about,
        claim: claim.claim.clone(),
        verdict: words::claim_words(claim.verdict),
        evidence: claim.message.clone(),
    }))
}
