//! Records a file's calls on one case.

use serde::Serialize;

use super::steps::one_case::Picked;
use super::steps::run::perform;
use super::{Context, OneCase, Outcome, Subject};
use crate::coach::trace::findings::{Finding, findings};
use crate::coach::trace::labels::Labels;
use crate::coach::trace::{Marks, Recorder, Trace};

#[derive(Serialize)]
pub struct Traced {
    #[serde(flatten)]
    pub trace: Trace,
    /// The most useful first.
    #[serde(rename = "marks")]
    pub findings: Vec<Finding>,
    /// What the findings were drawn from, as indices into the trace.
    #[serde(skip)]
    pub marks: Marks,
}

pub fn trace(subject: &Subject, case: &OneCase, context: &Context) -> Outcome<Traced> {
    perform(context, |run| {
        let Picked { solution, suite, case } = &case.pick(run, subject)?;
        run.doing(format!("Tracing {}", solution.name));
        let trace = Recorder { runner: run.runner()?, solution, suite, case }.trace()?;
        let marks = Marks::of(&trace);
        let findings = findings(&trace, &marks, &Labels::of(&trace));
        Ok(Traced { trace, findings, marks })
    })
}
