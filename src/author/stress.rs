//! Runs a solution against a reference on random inputs, and shrinks the first failure.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::inputs::Helpers;
use super::shrink::shrink;
use crate::language::Program;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Pack, write_cases};
use crate::runner::{Judged, Runner, Session, Solution, SolutionResult, Suite};

pub struct Stress<'a> {
    pub runner: &'a Runner,
    pub pack: &'a Pack,
    /// The problem and its limits. Its cases are not used.
    pub suite: &'a Suite,
    pub seed: u64,
    pub runs: usize,
    /// For the search, and as much again for shrinking.
    pub budget: Duration,
}

#[derive(Serialize)]
pub struct Stressed {
    /// On the counterexample if there is one, and otherwise on every input that was tried.
    #[serde(flatten)]
    pub result: SolutionResult,
    pub seed: u64,
    pub tried: usize,
    /// No new input could be drawn.
    pub exhausted: bool,
    pub counterexample: Option<Counterexample>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub input: serde_json::Map<String, serde_json::Value>,
    pub expected: Value,
    /// Null if the call did not return.
    pub actual: Value,
    /// A cases file that shows the failure.
    pub yaml: String,
    /// Shrinking ran out of time.
    pub unfinished: bool,
}

/// The solution and the reference, each in one process for as long as it lasts.
struct Duel<'a> {
    stress: &'a Stress<'a>,
    program: &'a Program,
    solution: Option<Session<'a>>,
    reference: Session<'a>,
}

impl Duel<'_> {
    fn case(&mut self, input: Vec<Value>) -> Result<Case> {
        let problem = &self.stress.suite.problem;
        let case = Case::new(&problem.signature, input);
        Ok(Case { expected: Some(self.reference.supply(problem, &case)?), ..case })
    }

    /// The solution's answer, if that is wrong.
    fn wrong_answer(&mut self, case: &Case) -> Result<Option<Value>> {
        let Stress { suite, runner, .. } = self.stress;
        suite.require_fit_of(self.program.language, case)?;
        let mut session = match self.solution.take() {
            Some(session) => session,
            None => Session::start(self.program, suite.limits, &runner.cancel)?,
        };
        let Ok(mut reply) = session.ask(&case.input)?.0 else { return Ok(Some(Value::Null)) };
        self.solution = Some(session);
        Ok(suite.mismatch(case, &mut reply.answer).is_some().then_some(reply.answer))
    }

    /// As `wrong_answer`, but an answer counts as wrong only if a new process gives one too.
    fn confirmed_wrong_answer(&mut self, case: &Case) -> Result<Option<Value>> {
        let wrong = self.wrong_answer(case)?;
        // After a crash there is no process left, and no answer to confirm.
        if wrong.is_none() || self.solution.is_none() {
            return Ok(wrong);
        }
        self.solution = None;
        self.wrong_answer(case)
    }
}

impl Stress<'_> {
    /// `progress` is told the share of the search that is done.
    pub fn run(&self, solution: &Solution, progress: &dyn Fn(f64)) -> Result<Stressed> {
        let (runner, Suite { problem, limits, .. }) = (self.runner, self.suite);
        let judge = |cases: &[Case]| {
            runner.judge(solution, &Suite { cases: cases.to_vec(), ..self.suite.clone() })
        };
        let Judged { result, program, .. } = judge(&[])?;
        let mut stressed =
            Stressed { result, seed: self.seed, tried: 0, exhausted: false, counterexample: None };
        let Some(program) = program else { return Ok(stressed) };
        let (oracle, helpers) =
            (runner.oracle(self.pack, problem)?, Helpers::build(runner, self.pack, problem)?);
        let mut inputs = helpers.inputs(runner, problem, *limits, self.seed)?;
        let reference = Session::start(&oracle, limits.generous(), &runner.cancel)?;
        let mut duel = Duel { stress: self, program: &program, solution: None, reference };

        let (began, mut passed) = (Instant::now(), Vec::new());
        let (found, mut actual) = loop {
            let share = passed.len() as f64 / self.runs as f64;
            progress(share.max(began.elapsed().div_duration_f64(self.budget)));
            let more = passed.is_empty() || share < 1.0 && began.elapsed() < self.budget;
            // Sizes reach the top early, so that a run which the budget cuts short has seen them.
            let Some(input) =
                more.then(|| inputs.draw((3.0 * share).fract())).transpose()?.flatten()
            else {
                (stressed.result.passed, stressed.result.total) = (passed.len(), passed.len());
                return Ok(Stressed { tried: passed.len(), exhausted: more, ..stressed });
            };
            let case = duel.case(input)?;
            match duel.wrong_answer(&case)? {
                Some(actual) => break (case, actual),
                None => passed.push(case.input),
            }
        };
        stressed.tried = passed.len() + 1;

        let mut cases = vec![found];
        let mut unfinished = false;
        if judge(&cases)?.result.verdict.is_accepted() {
            // It fails only after other cases, so it is their number that is made small.
            let mut earlier = 1;
            while earlier < 2 * passed.len() && judge(&cases)?.result.verdict.is_accepted() {
                let before = passed[passed.len().saturating_sub(earlier)..]
                    .iter()
                    .map(|input| duel.case(input.clone()));
                cases = before.chain(cases.pop().map(Ok)).collect::<Result<_>>()?;
                earlier *= 2;
            }
        } else {
            let deadline = Instant::now() + self.budget;
            let smallest = shrink(problem, cases[0].input.clone(), |input| {
                unfinished = Instant::now() > deadline;
                if unfinished || inputs.breach(input)?.is_some() {
                    return Ok((!unfinished).then_some(false));
                }
                let case = duel.case(input.clone())?;
                let wrong = duel.confirmed_wrong_answer(&case)?;
                Ok(Some(wrong.map(|answer| actual = answer).is_some()))
            })?;
            cases = vec![duel.case(smallest)?];
        }

        stressed.result = judge(&cases)?.result;
        let last = &cases[cases.len() - 1];
        if stressed.result.verdict.is_accepted() {
            stressed.result.verdict = Verdict::WrongAnswer;
            stressed.result.message = format!(
                "{} failed once and then passed, so the solution does not always do the same",
                last.name
            );
        }
        let named = problem
            .signature
            .params
            .iter()
            .zip(&last.input)
            .map(|(param, value)| (param.name.clone(), serde_json::json!(value)));
        let (expected, yaml) =
            (Suite::expected(last).clone(), write_cases(&problem.signature, &cases));
        stressed.counterexample =
            Some(Counterexample { input: named.collect(), expected, actual, yaml, unfinished })
                .filter(|_| stressed.result.verdict != Verdict::CompileError);
        Ok(stressed)
    }
}
