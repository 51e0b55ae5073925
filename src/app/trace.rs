//! Records a file's calls on one case.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::steps::one_case::Picked;
use super::steps::run::{Run, perform};
use super::{Context, OneCase, Outcome, Subject};
use crate::coach::trace::findings::{Finding, findings};
use crate::coach::trace::labels::Labels;
use crate::coach::trace::{Marks, Recorder, Trace};
use crate::runner::{AfterFailure, Policy, Solution, Suite};

/// For each case, since code that repeats itself may never end the larger ones.
const GLANCE: Duration = Duration::from_millis(300);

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
        let mut marks = Marks::of(&trace);
        if marks.repeats.cue.is_some() && is_wrong(run, subject, solution, suite)? {
            marks.forget_repeats();
        }
        let findings = findings(&trace, &marks, &Labels::of(&trace));
        Ok(Traced { trace, findings, marks })
    })
}

/// Whether it gives a wrong answer, or crashes, on a case that is written out.
fn is_wrong(run: &Run, subject: &Subject, solution: &Solution, suite: &Suite) -> Result<bool> {
    let mut cases = subject.judging.listed(&suite.pack, &suite.problem)?;
    cases.retain(|case| !case.is_generated && case.expected.is_some());
    let mut written = run.runner()?.answered(suite.only(cases))?;
    written.limits.time = written.limits.time.min(GLANCE);
    let policy = Policy { after_failure: AfterFailure::Stop, ..Policy::default() };
    Ok(run.runner()?.judge_under(solution, &written, policy)?.result.verdict.is_mistake())
}
