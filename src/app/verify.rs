//! Checks that a pack's problems can be trusted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome};
use crate::author::{self, Part, Verified};
use crate::catalogue::Pack;
use crate::grade::Shard;
use crate::model::Language;

#[derive(Default)]
pub struct Verify {
    /// Without one, it is the built-in one alone.
    pub pack: Option<PathBuf>,
    /// With none, all of them; and so for the languages.
    pub problems: Vec<String>,
    pub languages: Vec<Language>,
    /// Also check that faulty copies of the references fail.
    pub mutants: bool,
    pub only: Option<Part>,
    pub shard: Option<Shard>,
}

#[derive(Serialize)]
pub struct VerifyResult {
    pub problems: Vec<Verified>,
}

impl VerifyResult {
    pub fn is_sound(&self) -> bool {
        self.problems.iter().all(|problem| problem.faults.is_empty())
    }
}

pub fn verify(request: &Verify, context: &Context) -> Outcome<VerifyResult> {
    perform(context, |run| {
        let pack = Pack::open(request.pack.as_deref())?;
        let ids = request.ids(&pack)?;
        let mut languages = Vec::from(Language::ALL);
        languages.retain(|it| request.languages.is_empty() || request.languages.contains(it));
        let (runner, mutants, only) = (run.runner()?, request.mutants, request.only);
        let audit = author::Verify { runner, pack: &pack, mutants, only, languages: &languages };
        run.reach(0.0, "Verifying");
        let problems = audit.run(&ids, &|done| {
            run.reach(done as f64 / ids.len() as f64, format!("{done} of {} problems", ids.len()));
        })?;
        Ok(VerifyResult { problems })
    })
}

impl Verify {
    fn ids(&self, pack: &Pack) -> Result<Vec<String>> {
        let all = match &self.problems[..] {
            [] => pack.ids(),
            names => names.iter().map(|name| pack.id_of(name)).collect::<Result<_>>()?,
        };
        let numbered = all.into_iter().enumerate();
        let ours = numbered.filter(|(at, _)| self.shard.is_none_or(|shard| shard.holds(*at)));
        let ids = Vec::from_iter(ours.map(|(_, id)| id));
        ensure!(!ids.is_empty(), "there is no problem in this shard; use fewer shards");
        Ok(ids)
    }
}
