//! Runs a solution against a reference on random inputs, and shrinks the first failure.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::inputs::{Inputs, Varied};
use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::runner::{
    Counterexample, Duel, Effort, Judged, Runner, Solution, SolutionResult, Suite,
};

/// After so many, every third input is a harder form of one that has passed.
const PLAIN_AT_FIRST: usize = 60;

pub struct Stress<'a> {
    pub runner: &'a Runner,
    /// The problem and its limits. Its cases serve only to try a stand-in.
    pub suite: &'a Suite,
    pub seed: u64,
    pub runs: usize,
    /// For the search, and as much again for shrinking.
    pub budget: Duration,
    /// Of the greatest size: how large the inputs get.
    pub share: f64,
    pub ignores_generator: bool,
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
    /// The failing input now runs with the problem's cases.
    pub kept: bool,
    /// What the search found: the last one fails, after the others.
    #[serde(skip)]
    pub cases: Vec<Case>,
}

impl Stress<'_> {
    fn untried(&self, result: SolutionResult) -> Stressed {
        Stressed {
            result,
            seed: self.seed,
            tried: 0,
            exhausted: false,
            kept: false,
            cases: Vec::new(),
        }
    }

    /// The first failure among `cases`, which were not drawn.
    pub fn failure_on(&self, solution: &Solution, cases: Vec<Case>) -> Result<Option<Stressed>> {
        if cases.is_empty() {
            return Ok(None);
        }
        let suite = self.runner.answered(self.suite.only(cases))?;
        let mut result = self.runner.judge(solution, &suite)?.result;
        if let Some(at) = result.cases.iter().position(|case| case.verdict.is_failure()) {
            let actual = result.cases[at].actual.clone().unwrap_or(Value::Null);
            let found =
                Counterexample::new(&suite.problem.signature, &suite.cases[at..=at], actual, false);
            result.counterexample.get_or_insert(found);
        }
        Ok(result.verdict.is_failure().then(|| self.untried(result)))
    }

    /// `progress` is told the share of the search that is done.
    pub fn run(&self, solution: &Solution, progress: &dyn Fn(f64)) -> Result<Stressed> {
        let (runner, Suite { problem, .. }) = (self.runner, self.suite);
        let judge = |cases: &[Case]| runner.judge(solution, &self.suite.only(cases.to_vec()));
        let Judged { result, program, .. } = judge(&[])?;
        let mut stressed = self.untried(result);
        let Some(program) = program else { return Ok(stressed) };
        let mut duel = Duel::new(runner, self.suite, &program);
        let mut inputs = Inputs::new(problem, self.seed);
        inputs.ignores_generator = self.ignores_generator;

        let (varies, constants) = (duel.helpers.varies()?, solution.constants());

        let (began, mut passed) = (Instant::now(), Vec::<Case>::new());
        // The smallest with another answer, which may be right. The search goes on for a crash.
        let mut differing = None::<Case>;
        let (found, mut actual) = loop {
            let share = passed.len() as f64 / self.runs as f64;
            progress(share.max(began.elapsed().div_duration_f64(self.budget)));
            let more = passed.is_empty() || share < 1.0 && began.elapsed() < self.budget;
            let mut draw = || {
                if varies && passed.len() >= PLAIN_AT_FIRST && passed.len() % 3 == 0 {
                    let seed = self.seed.wrapping_add(passed.len() as u64);
                    let varied = Varied::new(problem, &passed, &mut duel.helpers, seed);
                    if let Some(input) = varied.any(&constants)?.filter(|it| inputs.admit(it)) {
                        return Ok(Some(input));
                    }
                }
                // Sizes reach the top early, so that a run which the budget cuts short has seen them.
                inputs.draw((3.0 * share).fract() * self.share, &mut duel.helpers)
            };
            let Some(input) = (if more { draw()? } else { None }) else {
                ensure!(!passed.is_empty(), "no valid input could be drawn; widen the limits");
                (stressed.result.passed, stressed.result.total) = (passed.len(), passed.len());
                if let Some(case) = differing {
                    stressed.result = judge(&[case])?.result;
                }
                return Ok(Stressed { tried: passed.len(), exhausted: more, ..stressed });
            };
            let case = duel.helpers.case(input)?;
            match duel.verdict(&case)? {
                (Verdict::Accepted, _) => passed.push(Case::unnamed(case.input)),
                (Verdict::NotJudged, _) => {
                    passed.push(Case::unnamed(case.input.clone()));
                    differing = differing.into_iter().chain([case]).min_by_key(|it| it.bulk());
                }
                (_, actual) => break (case, actual),
            }
        };
        stressed.tried = passed.len() + 1;

        let mut cases = vec![found];
        let mut unfinished = false;
        if !judge(&cases)?.result.verdict.is_failure() {
            // It fails only after other cases, so it is their number that is made small.
            let mut earlier = 1;
            while earlier < 2 * passed.len() && !judge(&cases)?.result.verdict.is_failure() {
                let before = passed[passed.len().saturating_sub(earlier)..]
                    .iter()
                    .map(|case| duel.helpers.case(case.input.clone()));
                cases = before.chain(cases.pop().map(Ok)).collect::<Result<_>>()?;
                earlier *= 2;
            }
        } else {
            let smallest =
                duel.shrink(&cases[0], Effort { budget: self.budget, follows_limits: true })?;
            (actual, unfinished) = (smallest.actual.unwrap_or(actual), smallest.unfinished);
            cases = vec![smallest.case];
        }

        stressed.result = judge(&cases)?.result;
        let last = &cases[cases.len() - 1];
        if !stressed.result.verdict.is_failure() {
            stressed.result.verdict = Verdict::WrongAnswer;
            stressed.result.message = format!(
                "{} failed once and then passed, so the solution does not always do the same",
                last.name
            );
        }
        if stressed.result.verdict != Verdict::CompileError {
            stressed.result.counterexample =
                Some(Counterexample::new(&problem.signature, &cases, actual, unfinished));
            stressed.cases = cases;
        }
        Ok(stressed)
    }
}
