//! Collects one solution's marks, case by case, into its result.

use std::time::Duration;

use super::failure::Failure;
use super::session::{Outcome, Reply};
use super::{
    CaseResult, Counterexample, Detail, Solution, SolutionResult, Specialists, Suite, difference,
    notes, random,
};
use crate::judge::{Diagnosis, Examiner, Observation, Repeats, Specialist, diagnose};
use crate::model::{Order, Verdict};
use crate::problem::{Case, describe_input};
use crate::process::Prints;

const HIDDEN: &str = "the details are hidden";

/// The marks so far. A case that is never reached stays skipped.
pub struct ResultBuilder<'a> {
    solution: &'a Solution,
    suite: &'a Suite,
    listed: &'a [Case],
    /// Those of `listed`, and then that of the random inputs if there are any.
    cases: Vec<CaseResult>,
    has_failure: bool,
    hide_graded: bool,
    /// From this case on, only verdicts are kept: a solution that has seen a hidden input could
    /// repeat it in any later print, answer, error or time.
    hidden_from: usize,
    specialist: Option<&'static dyn Specialist>,
    examiners: Vec<Box<dyn Examiner>>,
    /// In place of the examiners' own.
    pub diagnoses: Option<Vec<Diagnosis>>,
    pub notes: Vec<String>,
    converted: Option<String>,
    counterexample: Option<Counterexample>,
    smaller_failure: Option<CaseResult>,
}

impl<'a> ResultBuilder<'a> {
    pub fn new(
        specialists: Specialists,
        solution: &'a Solution,
        suite: &'a Suite,
        listed: &'a [Case],
        hide_graded: bool,
    ) -> Self {
        let specialist = specialists(&suite.problem);
        let mut examiners: Vec<_> =
            specialist.map(|expert| expert.examiner()).into_iter().collect();
        if suite.problem.ignore_order != Order::Fixed {
            examiners.push(Box::new(Repeats::of(suite.problem.item())));
        }
        let skipped = |(at, case): (usize, &Case)| {
            let (name, input) = match hide_graded && case.graded {
                true => (format!("case {}", at + 1), String::new()),
                false => (case.name.clone(), describe_input(&suite.problem.signature, &case.input)),
            };
            CaseResult {
                input,
                graded: case.graded,
                points: case.points,
                ..CaseResult::skipped(name)
            }
        };
        let hidden_from = listed.iter().position(|case| case.graded).unwrap_or(listed.len());
        Self {
            solution,
            suite,
            listed,
            cases: listed.iter().enumerate().map(skipped).collect(),
            has_failure: false,
            hide_graded,
            hidden_from: if hide_graded { hidden_from } else { usize::MAX },
            specialist,
            examiners,
            diagnoses: None,
            notes: Vec::new(),
            converted: None,
            counterexample: None,
            smaller_failure: None,
        }
    }

    pub fn mark(&mut self, at: usize, outcome: Outcome, prints: Prints) -> Verdict {
        self.printed(at, prints);
        match outcome {
            Ok(reply) => self.answered(at, reply),
            Err(failure) => self.failed(at, &failure),
        }
        self.cases[at].verdict
    }

    pub fn printed(&mut self, at: usize, prints: Prints) {
        if at < self.hidden_from {
            (self.cases[at].stdout, self.cases[at].stderr) = (prints.stdout, prints.stderr);
        }
    }

    pub fn all_listed_passed(&self) -> bool {
        self.cases[..self.listed.len()].iter().all(|case| case.verdict.is_accepted())
    }

    /// The position of the first failure, if it is a wrong answer or a crash that may be shown.
    pub fn first_visible_mistake(&self) -> Option<usize> {
        let at = self.cases.iter().position(|case| case.verdict.is_failure())?;
        (self.cases[at].verdict.is_mistake() && at < self.hidden_from).then_some(at)
    }

    pub fn expect_random_inputs(&mut self) {
        self.cases.push(CaseResult { graded: true, ..CaseResult::skipped(random::NAME.into()) });
    }

    pub fn random_inputs_passed(&mut self, elapsed: Duration) {
        let result = &mut self.cases[self.listed.len()];
        result.verdict = Verdict::Accepted;
        result.time_ns = if self.hide_graded { 0 } else { nanoseconds(elapsed) };
    }

    /// `alone` is the result on the one input that is to be shown.
    pub fn random_inputs_failed(&mut self, mut alone: SolutionResult, found: Counterexample) {
        let result = &mut self.cases[self.listed.len()];
        if self.hide_graded {
            (result.verdict, result.message) = (alone.verdict, HIDDEN.into());
            return;
        }
        *result = CaseResult { name: random::NAME.into(), graded: true, ..alone.cases.remove(0) };
        (self.diagnoses, self.counterexample) = (Some(alone.diagnoses), Some(found));
    }

    pub fn smaller_input_failed(&mut self, mut alone: SolutionResult, found: Counterexample) {
        if alone.verdict.is_failure() {
            let name = "a smaller input".into();
            self.smaller_failure = Some(CaseResult { name, ..alone.cases.remove(0) });
            self.counterexample = Some(found);
        }
    }

    fn answered(&mut self, at: usize, Reply { elapsed, mut answer, converted }: Reply) {
        let (problem, case, result) = (&self.suite.problem, &self.listed[at], &mut self.cases[at]);
        let mismatch = self.suite.mismatch(case, &mut answer);
        result.verdict = if mismatch.is_none() { Verdict::Accepted } else { Verdict::WrongAnswer };
        if at >= self.hidden_from {
            result.message = mismatch.map_or("", |_| HIDDEN).into();
            return;
        }
        result.time_ns = nanoseconds(elapsed);
        self.converted = self.converted.take().or(converted);
        let observation = Observation {
            case: &case.name,
            input: &case.input,
            expected: Suite::expected(case),
            mismatch: mismatch.as_ref(),
        };
        self.examiners.iter_mut().for_each(|examiner| examiner.observe(&observation));
        let Some(mismatch) = mismatch else { return };
        result.missing = mismatch.missing.len();
        result.unexpected = mismatch.unexpected.len();
        result.duplicated = mismatch.duplicated.len();
        result.message = difference::summarise(problem, &mismatch);
        if !std::mem::replace(&mut self.has_failure, true) {
            result.detail = difference::detail(problem, self.specialist, &case.input, &mismatch);
        }
    }

    pub fn failed(&mut self, at: usize, failure: &Failure) {
        let result = &mut self.cases[at];
        // What has loaded once cannot fail to compile later.
        result.verdict = if failure.verdict == Verdict::CompileError {
            Verdict::RuntimeError
        } else {
            failure.verdict
        };
        if at >= self.hidden_from {
            result.message = HIDDEN.into();
            return;
        }
        result.message = self.solution.with_own_name(&failure.message);
        result.line = self.solution.line_in(&failure.message);
        let source = result.line.and_then(|line| self.solution.text.lines().nth(line - 1));
        result.detail =
            source.map(|source| Detail::Source(crate::model::text::shorten(source.trim(), 200)));
        self.has_failure = true;
    }

    /// A syntax error that the driver met after it was sent the first input.
    pub fn rejected_on_loading(self, complaint: &str) -> SolutionResult {
        let hidden = self.hidden_from == 0;
        self.rejected(if hidden { "a syntax error; `kata check` shows where" } else { complaint })
    }

    pub fn rejected(self, complaint: &str) -> SolutionResult {
        let (message, line) =
            (self.solution.with_own_name(complaint), self.solution.line_in(complaint));
        SolutionResult { verdict: Verdict::CompileError, message, line, ..self.finish() }
    }

    pub fn finish(mut self) -> SolutionResult {
        self.notes.extend(self.converted.as_deref().map(notes::read_as_list));
        let diagnoses = self.diagnoses.unwrap_or_else(|| diagnose(&self.examiners));
        let failure = self.cases.iter().find(|case| case.verdict.is_failure());
        SolutionResult {
            problem: self.suite.problem.id.clone(),
            solution: self.solution.name.clone(),
            language: self.solution.language,
            approach: self.solution.approach.clone(),
            verdict: failure.map_or(Verdict::Accepted, |case| case.verdict),
            passed: self.cases.iter().filter(|case| case.verdict.is_accepted()).count(),
            total: self.cases.len(),
            message: failure
                .map_or(String::new(), |case| format!("{}: {}", case.name, case.message)),
            line: failure.and_then(|case| case.line),
            diagnoses: failure.map(|_| diagnoses).unwrap_or_default(),
            notes: self.notes,
            cases: self.cases,
            counterexample: self.counterexample,
            smaller_failure: self.smaller_failure,
        }
    }
}

/// At least 1, since 0 stands for no time at all.
fn nanoseconds(elapsed: Duration) -> u64 {
    (elapsed.as_nanos() as u64).max(1)
}
