//! A problem's statement and signature, or what a topic is about.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::steps::looking_back::veiled;
use super::steps::run::{Run, named_problem, perform};
use super::{About, Context, Outcome};
use crate::catalogue::Pack;
use crate::language::backend;
use crate::model::Language;
use crate::problem::{Problem, Question, Topic};

#[derive(Default)]
pub struct Show {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    pub language: Option<Language>,
}

#[derive(Serialize)]
pub struct Shown {
    pub problem: Details,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Details {
    #[serde(flatten)]
    pub about: About,
    /// That of the code here.
    pub language: Language,
    /// The node classes that a solution has ready.
    pub ready: Vec<String>,
    pub declaration: String,
    pub edge_cases: Vec<String>,
    pub questions: Vec<Question>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownTopic {
    pub topic: Topic,
}

pub fn show(request: &Show, context: &Context) -> Outcome<Shown> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        let language = run.language_for(request.language, &problem)?;
        Ok(Shown { problem: Details::of(run, &pack, &problem, language)? })
    })
}

impl Details {
    pub(super) fn of(
        run: &Run,
        pack: &Pack,
        problem: &Problem,
        language: Language,
    ) -> Result<Self> {
        let (backend, plan) = (backend(language), &problem.signature.plan);
        Ok(Self {
            about: veiled(run, About::read(pack, problem)?),
            language,
            ready: plan.nodes().into_iter().filter_map(|kind| backend.node_class(kind)).collect(),
            declaration: backend.declaration(plan, "..."),
            edge_cases: problem.edge_cases.clone(),
            questions: problem.questions.clone(),
        })
    }
}

/// The start of its `name` is enough.
pub fn show_topic(pack: Option<&Path>, name: &str, context: &Context) -> Outcome<ShownTopic> {
    perform(context, |run| Ok(ShownTopic { topic: run.pack(pack)?.topics()?.find(name)?.clone() }))
}
