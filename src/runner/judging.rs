//! Runs a solution on a suite's cases, and judges each answer.

use anyhow::Result;

use super::failure::Failure;
use super::session::Reply;
use super::{CaseResult, Detail, Runner, Session, Solution, SolutionResult, Suite, difference};
use crate::judge::{Diagnosis, Examiner, Observation, Repeats, diagnose};
use crate::language::{Built, Mode, Program};
use crate::model::{Order, Verdict};
use crate::problem::{Case, describe_input};

pub struct Judged {
    pub result: SolutionResult,
    /// `None` if it did not build.
    pub program: Option<Program>,
}

impl Runner {
    /// Runs the cases in order in one process, and stops at the first crash or limit.
    pub fn judge(&self, solution: &Solution, suite: &Suite) -> Result<Judged> {
        suite.require_fit(solution.language)?;
        let mut sheet = Sheet::new(solution, suite);
        let program = match self.build(solution, &suite.problem.signature, Mode::Optimised)? {
            Built::Program(program) => *program,
            Built::Rejected(complaint) => {
                return Ok(Judged { result: sheet.rejected(&complaint), program: None });
            }
        };
        let mut session = Session::start(&program, suite.limits, &self.cancel)?;
        for (at, case) in suite.cases.iter().enumerate() {
            let (outcome, prints) = session.ask(&case.input)?;
            sheet.cases[at].stdout = prints.stdout;
            sheet.cases[at].stderr = prints.stderr;
            match outcome {
                Ok(reply) => sheet.answered(at, reply),
                Err(failure) if failure.verdict == Verdict::CompileError => {
                    return Ok(Judged { result: sheet.rejected(&failure.message), program: None });
                }
                Err(failure) => {
                    sheet.failed(at, &failure);
                    break;
                }
            }
        }
        drop(session);
        let carried_over = self.state_carried_over(&program, &sheet)?;
        let mut result = sheet.finish();
        // Left-over state makes an answer wrong in ways that would suggest other mistakes.
        if let Some(diagnosis) = carried_over {
            result.diagnoses = vec![diagnosis];
        }
        Ok(Judged { result, program: Some(program) })
    }

    /// Tries the first wrong case again, alone in a new process.
    fn state_carried_over(&self, program: &Program, sheet: &Sheet) -> Result<Option<Diagnosis>> {
        let Some(at @ 1..) = sheet.cases.iter().position(|case| case.verdict.is_failure()) else {
            return Ok(None);
        };
        if !matches!(sheet.cases[at].verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(None);
        }
        let (suite, case) = (sheet.suite, &sheet.suite.cases[at]);
        let (outcome, _) = Session::start(program, suite.limits, &self.cancel)?.ask(&case.input)?;
        let passes =
            outcome.is_ok_and(|mut reply| suite.mismatch(case, &mut reply.answer).is_none());
        let message = format!(
            "{} passes when it is run alone, so something outlives a call. As on LeetCode, all cases \
             share one process: look for a global, static or class-level variable, or a default \
             argument, that is never reset.",
            case.name
        );
        Ok(passes.then(|| Diagnosis::new("state-carried-over", message)))
    }
}

/// The marks so far. A case that is never reached stays skipped.
struct Sheet<'a> {
    solution: &'a Solution,
    suite: &'a Suite,
    cases: Vec<CaseResult>,
    has_failure: bool,
    examiners: Vec<Box<dyn Examiner>>,
}

impl<'a> Sheet<'a> {
    fn new(solution: &'a Solution, suite: &'a Suite) -> Self {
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
        let cases = suite.cases.iter().map(skipped).collect();
        Self { solution, suite, cases, has_failure: false, examiners }
    }

    fn answered(&mut self, at: usize, Reply { elapsed, mut answer }: Reply) {
        let (problem, case, result) =
            (&self.suite.problem, &self.suite.cases[at], &mut self.cases[at]);
        let mismatch = self.suite.mismatch(case, &mut answer);
        let observation = Observation {
            case: &case.name,
            input: &case.input,
            expected: Suite::expected(case),
            mismatch: mismatch.as_ref(),
        };
        self.examiners.iter_mut().for_each(|examiner| examiner.observe(&observation));
        result.time_ns = (elapsed.as_nanos() as u64).max(1);
        result.verdict = Verdict::Accepted;
        let Some(mismatch) = mismatch else { return };
        result.verdict = Verdict::WrongAnswer;
        result.missing = mismatch.missing.len();
        result.unexpected = mismatch.unexpected.len();
        result.duplicated = mismatch.duplicated.len();
        result.message = difference::summarise(problem, &mismatch);
        if !std::mem::replace(&mut self.has_failure, true) {
            result.detail = difference::detail(problem, &case.input, &mismatch);
        }
    }

    fn failed(&mut self, at: usize, failure: &Failure) {
        let result = &mut self.cases[at];
        result.verdict = failure.verdict;
        result.message = self.solution.with_own_name(&failure.message);
        result.line = self.solution.line_in(&failure.message);
        let source = result.line.and_then(|line| self.solution.text.lines().nth(line - 1));
        result.detail =
            source.map(|source| Detail::Source(crate::model::text::shorten(source.trim(), 200)));
        self.has_failure = true;
    }

    fn rejected(self, complaint: &str) -> SolutionResult {
        let (message, line) =
            (self.solution.with_own_name(complaint), self.solution.line_in(complaint));
        SolutionResult { verdict: Verdict::CompileError, message, line, ..self.finish() }
    }

    fn finish(self) -> SolutionResult {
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
