//! Runs a file on a few inputs, with the right answer beside its own. This is no attempt.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::steps::attempt::is_unwritten;
use super::steps::chosen::Chosen;
use super::steps::examples::has_reference;
use super::steps::run::{Run, perform};
use super::{Context, Outcome, Subject};
use crate::inputs::OwnPrograms;
use crate::judge::figure::{Figure, of_answer};
use crate::language::Mode;
use crate::model::Verdict;
use crate::problem::{Case, parse_input};
use crate::runner::{Debugging, Solution, SolutionResult, Suite};

const MAX_INPUTS: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tried {
    /// In the order of the inputs. After a compile error or a limit, the rest are left out.
    pub inputs: Vec<TriedInput>,
    /// The starter's placeholder ended it.
    pub unwritten: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TriedInput {
    /// Of this one case. There is none if the input cannot be read.
    pub result: Option<SolutionResult>,
    /// Why that is, or why the answer was not judged, or how the input breaks the constraints.
    pub remark: Option<String>,
    pub expected: Option<Figure>,
    pub answer: Option<Figure>,
}

/// Each input is as the website writes it, and has a process of its own.
pub fn try_inputs(subject: &Subject, inputs: &[String], context: &Context) -> Outcome<Tried> {
    perform(context, |run| {
        ensure!(inputs.len() <= MAX_INPUTS, "a run takes at most {MAX_INPUTS} inputs; remove some");
        let (solution, Chosen { pack, problem, own, .. }) = subject.choose(run)?;
        let known = own.before(subject.judging.listed(&pack, &problem)?);
        let suite = subject.judging.bare_suite(run, &pack, problem)?;
        let mut tried = Vec::new();
        for (at, text) in inputs.iter().enumerate() {
            run.reach(at as f64 / inputs.len() as f64, format!("Running {}", solution.name));
            let one = match parse_input(text, &suite.problem.signature) {
                Ok(input) => {
                    let answered = known.iter().find(|it| it.input == input && !it.is_unanswered);
                    let expected = answered.and_then(|case| case.expected.clone());
                    try_one(
                        run,
                        &solution,
                        &suite,
                        Case { expected, ..Case::new(&suite.problem.signature, input) },
                    )?
                }
                Err(error) => {
                    TriedInput { remark: Some(error.to_string()), ..TriedInput::default() }
                }
            };
            let is_last = |it: &SolutionResult| {
                it.verdict.is_failure() && !it.verdict.is_mistake() || is_unwritten(it)
            };
            let ends = one.result.as_ref().is_some_and(is_last);
            tried.push(one);
            if ends {
                break;
            }
        }
        let unwritten = tried.iter().flat_map(|it| &it.result).any(is_unwritten);
        Ok(Tried { inputs: tried, unwritten })
    })
}

fn try_one(run: &Run, solution: &Solution, suite: &Suite, case: Case) -> Result<TriedInput> {
    let (runner, Suite { pack, problem, .. }) = (run.runner()?, suite);
    // A reference owes no answer to such an input.
    if let Some(breach) = runner.helpers(suite).breach(&case.input)? {
        let remark = format!("this input goes past the problem's constraints ({breach})");
        return Ok(TriedInput { remark: Some(remark), ..TriedInput::default() });
    }
    let is_known = case.expected.is_some() || has_reference(pack, problem)?;
    let case =
        if is_known { runner.answered(suite.only(vec![case]))?.cases.remove(0) } else { case };
    let figure = |value| of_answer(&problem.signature, &case.input, value);
    let (built, expected) =
        (runner.build(solution, &problem.contract(), Mode::Optimised)?, case.expected.as_ref());
    let ran = runner.debug(Debugging {
        solution,
        built,
        suite: suite.clone(),
        case: case.clone(),
        echo: None,
    })?;
    let is_unjudged = ran.result.verdict == Verdict::Skipped;
    Ok(TriedInput {
        remark: is_unjudged
            .then(|| "this problem has no reference that could tell the right answer".into()),
        expected: expected.map(figure),
        answer: ran.returned.as_ref().map(figure),
        result: Some(ran.result),
    })
}
