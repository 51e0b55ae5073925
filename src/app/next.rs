//! Picks what to practise, by the plan or by spaced repetition.

use std::path::Path;

use anyhow::Context as _;
use serde::Serialize;

use super::steps::run::perform;
use super::steps::starter::working_file;
use super::{Context, Outcome};
use crate::model::output::real_path;
use crate::model::shell::{shell, shell_path, with_pack};
use crate::model::{Home, Language};
use crate::study::{History, Stage, advise, follow, now};

#[derive(Serialize)]
pub struct Advised {
    pub next: Next,
}

#[derive(Serialize)]
pub struct Next {
    /// Its id.
    pub problem: String,
    pub title: String,
    pub status: Stage,
    pub reason: String,
    /// It begins the problem, or goes on with a file that is there.
    pub command: String,
}

pub fn next(pack: Option<&Path>, context: &Context) -> Outcome<Advised> {
    perform(context, |run| {
        let problems = run.pack(pack)?.outlines()?;
        let (record, now) = (run.record_so_far(), now());
        // A history that cannot be read has had its note.
        let goal = History::read(run.home).and_then(|it| it.goal(pack.map(real_path).as_deref()));
        let plan = goal.unwrap_or_default().map(|goal| goal.plan(&problems, &record, now));
        let planned = plan.and_then(|plan| follow(&plan, &problems, &record, now));
        let advice = planned.or_else(|| advise(&problems, &record, now));
        let advice = advice.context("the pack has no problems")?;
        let next = Next {
            problem: advice.problem.id.clone(),
            title: advice.problem.title.clone(),
            status: advice.stage,
            reason: advice.reason,
            command: with_pack(&command(run.home, &advice.problem.id), pack),
        };
        Ok(Advised { next })
    })
}

fn command(home: &Home, id: &str) -> String {
    let start = format!("kata start {}", shell(id));
    let Some(language) = History::language(home) else {
        return format!("{start} --lang {}", Language::FALLBACK.id());
    };
    let file = working_file(home, language, id);
    if file.exists() { format!("kata watch {}", shell_path(&file)) } else { start }
}
