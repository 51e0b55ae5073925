//! Collects one solution's marks, case by case, into its result.

use super::failure::Failure;
use super::session::Reply;
use super::{CaseResult, Detail, Solution, SolutionResult, Suite, difference};
use crate::judge::{Examiner, Observation, Repeats, diagnose};
use crate::model::{Order, Verdict};
use crate::problem::{Case, describe_input};
use crate::process::Prints;

const HIDDEN: &str = "the details are hidden";

/// The marks so far. A case that is never reached stays skipped.
pub struct Sheet<'a> {
    solution: &'a Solution,
    suite: &'a Suite,
    cases: Vec<CaseResult>,
    has_failure: bool,
    /// From this case on, only verdicts are kept: a solution that has seen a hidden input could
    /// repeat it in any later print, answer or error.
    hidden_from: usize,
    examiners: Vec<Box<dyn Examiner>>,
}

impl<'a> Sheet<'a> {
    pub fn new(solution: &'a Solution, suite: &'a Suite, hide_graded: bool) -> Self {
        let skipped = |case: &Case| CaseResult {
            name: case.name.clone(),
            input: describe_input(&suite.problem.signature, &case.input),
            verdict: Verdict::Skipped,
            time_ns: 0,
            missing: 0,
            unexpected: 0,
            duplicated: 0,
            message: String::new(),
            line: None,
            stdout: String::new(),
            stderr: String::new(),
            graded: case.graded,
            points: case.points,
            detail: None,
        };
        let mut examiners: Vec<_> =
            super::specialist(&suite.problem).map(|expert| expert.examiner()).into_iter().collect();
        if suite.problem.ignore_order != Order::None {
            examiners.push(Box::new(Repeats::of(suite.problem.item())));
        }
        let mut cases: Vec<_> = suite.cases.iter().map(skipped).collect();
        let mut hidden_from = usize::MAX;
        for (at, case) in
            cases.iter_mut().enumerate().filter(|(_, case)| hide_graded && case.graded)
        {
            (case.name, case.input) = (format!("case {}", at + 1), String::new());
            hidden_from = hidden_from.min(at);
        }
        Self { solution, suite, cases, has_failure: false, hidden_from, examiners }
    }

    pub fn printed(&mut self, at: usize, prints: Prints) {
        if at < self.hidden_from {
            (self.cases[at].stdout, self.cases[at].stderr) = (prints.stdout, prints.stderr);
        }
    }

    /// The first failure, if state left by an earlier case could be to blame.
    pub fn first_failure_after_another_case(&self) -> Option<&'a Case> {
        let at = self.cases.iter().position(|case| case.verdict.is_failure())?;
        let suspect =
            matches!(self.cases[at].verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        (suspect && (1..self.hidden_from).contains(&at)).then(|| &self.suite.cases[at])
    }

    pub fn answered(&mut self, at: usize, Reply { elapsed, mut answer }: Reply) {
        let (problem, case, result) =
            (&self.suite.problem, &self.suite.cases[at], &mut self.cases[at]);
        let mismatch = self.suite.mismatch(case, &mut answer);
        result.time_ns = (elapsed.as_nanos() as u64).max(1);
        result.verdict = if mismatch.is_none() { Verdict::Accepted } else { Verdict::WrongAnswer };
        if at >= self.hidden_from {
            result.message = mismatch.map_or("", |_| HIDDEN).into();
            return;
        }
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
            result.detail = difference::detail(problem, &case.input, &mismatch);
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

    pub fn finish(self) -> SolutionResult {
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
            diagnoses: failure.map(|_| diagnose(&self.examiners)).unwrap_or_default(),
            cases: self.cases,
        }
    }
}
