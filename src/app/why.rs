//! Looks for a file's fault or its mistake, and counts either as help in the history.

use std::time::Duration;

use anyhow::bail;
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome, Subject};
use crate::coach::why::{Explanation, Inquiry, USUAL_BUDGET};
use crate::model::text::count;
use crate::runner::SolutionResult;
use crate::study::Mistake;

pub struct Why {
    pub subject: Subject,
    /// In seconds, for the search.
    pub budget: Option<f64>,
    /// Give the mended file too.
    pub reveal: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explained {
    /// The problem's.
    pub title: String,
    pub results: [Examined; 1],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Examined {
    #[serde(flatten)]
    pub result: SolutionResult,
    #[serde(flatten)]
    pub finding: Explanation,
}

pub fn why(request: &Why, context: &Context) -> Outcome<Explained> {
    perform(context, |run| {
        let (solution, suite) = request.subject.prepare(run)?;
        // No edit could be shown to pass.
        if let Some(doubt) = &suite.doubt {
            bail!("{doubt}");
        }
        run.doing(format!("Judging {}", solution.name));
        let compilers = context.compilers();
        let inquiry = Inquiry {
            runner: &run.runner_with(Some(&compilers))?,
            solution: &solution,
            suite: &suite,
            budget: request.budget.map_or(Ok(USUAL_BUDGET), Duration::try_from_secs_f64)?,
            progress: &|share, tried| run.reach(share, format!("{} tried", count(tried, "edit"))),
        };
        let (result, mut finding) = inquiry.make()?;
        if finding.is_help() {
            let mistake = Mistake::explained(&result, &solution.text, &finding);
            let recorded = run.change_history(|history| {
                history.show_fault(&result.problem)?;
                mistake.map_or(Ok(()), |mistake| history.keep_mistake(&result.problem, &mistake))
            });
            run.note_failure("this help was not recorded", recorded);
        }
        if let Some(fault) = &mut finding.fault {
            fault.fixed_source.take_if(|_| !request.reveal);
        }
        Ok(Explained {
            title: suite.problem.title.clone(),
            results: [Examined { result, finding }],
        })
    })
}
