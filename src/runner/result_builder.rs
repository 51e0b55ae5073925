//! Collects one solution's marks, case by case, into its result.

use std::time::Duration;

use anyhow::Result;

use super::diagnosing::WrongAnswer;
use super::failure::Failure;
use super::session::{Outcome, Reply};
use super::{
    CaseResult, Counterexample, Detail, Runner, Solution, SolutionResult, Suite, detail, notes,
    random,
};
use crate::judge::{Diagnosis, Examiners, Observation, Specialist, figure, summarise};
use crate::language::Complaint;
use crate::model::{Value, Verdict};
use crate::problem::{Case, describe_input};
use crate::process::Prints;

const SEVERAL: &str =
    "several answers are right, and kata cannot tell whether yours is one; check it by hand";
const HIDDEN: &str = "the details are hidden";
/// In values and characters.
const MAX_KEPT_ANSWER: usize = 20_000;

/// The marks so far. A case that is never reached stays skipped.
pub struct ResultBuilder<'a> {
    runner: &'a Runner,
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
    examiners: Examiners,
    /// The failure that a report shows in full, if that is a wrong answer.
    pub shown: Option<WrongAnswer>,
    /// In place of the examiners' own.
    pub diagnoses: Option<Vec<Diagnosis>>,
    pub notes: Vec<String>,
    converted: Option<String>,
    counterexample: Option<Counterexample>,
    smaller_failure: Option<CaseResult>,
}

impl<'a> ResultBuilder<'a> {
    pub fn new(
        runner: &'a Runner,
        solution: &'a Solution,
        suite: &'a Suite,
        listed: &'a [Case],
        hide_graded: bool,
    ) -> Self {
        let specialist = (runner.specialists)(&suite.problem);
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
            runner,
            solution,
            suite,
            listed,
            cases: listed.iter().enumerate().map(skipped).collect(),
            has_failure: false,
            hide_graded,
            hidden_from: if hide_graded { hidden_from } else { usize::MAX },
            specialist,
            examiners: Examiners::new(specialist),
            shown: None,
            diagnoses: None,
            notes: suite.notes.clone(),
            converted: None,
            counterexample: None,
            smaller_failure: None,
        }
    }

    pub fn mark(&mut self, at: usize, outcome: Outcome, prints: Prints) -> Result<Verdict> {
        self.printed(at, prints);
        match outcome {
            Ok(reply) => self.answered(at, reply)?,
            Err(failure) => self.failed(at, &failure),
        }
        Ok(self.cases[at].verdict)
    }

    pub fn printed(&mut self, at: usize, prints: Prints) {
        if at < self.hidden_from {
            (self.cases[at].stdout, self.cases[at].stderr) = (prints.stdout, prints.stderr);
        }
    }

    pub fn all_listed_passed(&self) -> bool {
        let mut marked = self.listed.iter().zip(&self.cases);
        marked.all(|(case, result)| {
            matches!(result.verdict, Verdict::Accepted | Verdict::NotJudged)
                || case.is_unanswered && !result.verdict.is_failure()
        })
    }

    /// The position of the first failure, if it is a wrong answer or a crash that may be shown.
    pub fn first_visible_mistake(&self) -> Option<usize> {
        let at = self.cases.iter().position(|case| case.verdict.is_failure())?;
        (self.cases[at].verdict.is_mistake() && at < self.hidden_from).then_some(at)
    }

    /// The position of the first failure, if a listed case that may be shown ran out of time.
    pub fn first_visible_time_limit(&self) -> Option<usize> {
        let at = self.cases.iter().position(|case| case.verdict.is_failure())?;
        (self.cases[at].verdict == Verdict::TimeLimit && at < self.hidden_from).then_some(at)
    }

    /// Without the first case, whose time may be that of a runtime warming up.
    pub fn slowest_pass(&self) -> Duration {
        let passed = self.cases.iter().skip(1).filter(|case| case.verdict.is_accepted());
        Duration::from_nanos(passed.map(|case| case.time_ns).max().unwrap_or(0))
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
    pub fn random_inputs_gave(&mut self, mut alone: SolutionResult) {
        let result = &mut self.cases[self.listed.len()];
        if self.hide_graded {
            (result.verdict, result.message) = (alone.verdict, HIDDEN.into());
            return;
        }
        *result = CaseResult { name: random::NAME.into(), graded: true, ..alone.cases.remove(0) };
    }

    pub fn random_inputs_failed(
        &mut self,
        alone: SolutionResult,
        wrong: Option<WrongAnswer>,
        found: Counterexample,
    ) {
        self.random_inputs_gave(alone);
        if !self.hide_graded {
            (self.shown, self.counterexample) = (wrong, Some(found));
        }
    }

    pub fn smaller_input_failed(
        &mut self,
        mut alone: SolutionResult,
        wrong: Option<WrongAnswer>,
        found: Counterexample,
    ) {
        if alone.verdict.is_failure() {
            let name = "a smaller input".into();
            self.smaller_failure = Some(CaseResult { name, ..alone.cases.remove(0) });
            (self.shown, self.counterexample) = (wrong, Some(found));
        }
    }

    fn answered(&mut self, at: usize, mut reply: Reply) -> Result<()> {
        let (elapsed, converted, encoded) =
            (reply.elapsed, reply.converted.take(), reply.encoded.take());
        let (problem, case, result) = (&self.suite.problem, &self.listed[at], &mut self.cases[at]);
        let mismatch = self.runner.mismatch(self.suite, case, &mut reply)?;
        result.verdict = self.suite.verdict_on(mismatch.as_ref());
        if case.is_unanswered && at < self.hidden_from {
            result.verdict = Verdict::Skipped;
            result.message =
                format!("no answer to compare; yours is {}", reply.answer.preview(200));
            return Ok(());
        }
        if at >= self.hidden_from {
            result.message = mismatch.map_or("", |_| HIDDEN).into();
            return Ok(());
        }
        result.time_ns = nanoseconds(elapsed);
        self.converted = self.converted.take().or(converted);
        if result.verdict == Verdict::NotJudged {
            let answers = [Suite::expected(case), &reply.answer];
            let [known, yours] = answers.map(|it| it.preview(200));
            result.message = format!("yours is {yours}, and one right answer is {known}");
            [result.expected, result.actual] = answers.map(|it| Some(it.kept(MAX_KEPT_ANSWER)));
            return Ok(());
        }
        let observation = Observation {
            problem,
            case: &case.name,
            input: &case.input,
            expected: Suite::expected(case),
            mismatch: mismatch.as_ref(),
        };
        self.examiners.observe(&observation);
        let Some(mismatch) = mismatch else { return Ok(()) };
        result.missing = mismatch.missing.len();
        result.unexpected = mismatch.unexpected.len();
        result.duplicated = mismatch.duplicated.len();
        result.message = summarise(problem, &case.input, &mismatch);
        if self.has_failure {
            return Ok(());
        }
        self.notes.extend(notes::on_a_difference(problem, &case.input, &mismatch));
        result.detail = detail::detail(problem, self.specialist, &case.input, &mismatch);
        result.encoded = encoded;
        let flaw = mismatch.flaw;
        self.keep_if_first(at, &reply.answer);
        self.shown = Some(WrongAnswer { case: case.clone(), answer: reply.answer, flaw });
        Ok(())
    }

    fn keep_if_first(&mut self, at: usize, actual: &Value) {
        if let Some(case) = self.listed.get(at).filter(|_| !self.has_failure) {
            let result = &mut self.cases[at];
            result.expected = case.expected.as_ref().map(|it| it.kept(MAX_KEPT_ANSWER));
            result.actual = Some(actual.kept(MAX_KEPT_ANSWER));
            result.figures = figure::of_input(&self.suite.problem.signature, &case.input);
        }
        self.has_failure = true;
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
        result.message = self.solution.with_own_name(&failure.told(&self.solution.built_name()));
        result.line = failure.frames.first().map(|frame| self.solution.own_line(frame.line));
        let source = result.line.and_then(|line| self.solution.text.lines().nth(line - 1));
        result.detail =
            source.map(|source| Detail::Source(crate::model::text::shorten(source.trim(), 200)));
        self.keep_if_first(at, &Value::Null);
    }

    /// A syntax error that the driver met after it was sent the first input.
    pub fn rejected_on_loading(self, failure: &Failure) -> SolutionResult {
        let complaint = match self.hidden_from {
            0 => Complaint::new("a syntax error; `kata check` shows where"),
            _ => failure.complaint(&self.solution.built_name()),
        };
        self.rejected(&complaint)
    }

    pub fn rejected(self, complaint: &Complaint) -> SolutionResult {
        let [message, headline] =
            [&complaint.text, &complaint.headline].map(|it| self.solution.with_own_name(it));
        let line = complaint.line.map(|line| self.solution.own_line(line));
        SolutionResult { verdict: Verdict::CompileError, message, headline, line, ..self.finish() }
    }

    pub fn finish(mut self) -> SolutionResult {
        self.notes.extend(self.converted.take());
        let failure = self.cases.iter().find(|case| case.verdict.is_failure());
        let differs = self.cases.iter().any(|case| case.verdict == Verdict::NotJudged);
        let doubt = self.suite.doubt.as_deref().or(differs.then_some(SEVERAL));
        let message = match failure {
            Some(case) => format!("{}: {}", case.name, case.message),
            None => doubt.unwrap_or_default().to_owned(),
        };
        self.notes.extend(failure.and(self.suite.doubt.as_ref()).map(|doubt| format!("{doubt}.")));
        let diagnoses = self.diagnoses.or_else(|| {
            Some(self.shown?.diagnose(self.runner, self.suite, &self.examiners, &mut self.notes))
        });
        // Running nothing that has an answer is not a pass.
        let is_unjudged =
            !self.listed.is_empty() && self.listed.iter().all(|case| case.is_unanswered);
        let unfailed = if is_unjudged { Verdict::Skipped } else { Verdict::Accepted };
        let unfailed = doubt.map_or(unfailed, |_| Verdict::NotJudged);
        SolutionResult {
            examples_only: self.suite.problem.examples_only,
            problem: self.suite.problem.id.clone(),
            solution: self.solution.name.clone(),
            language: self.solution.language,
            approach: self.solution.approach.clone(),
            verdict: failure.map_or(unfailed, |case| case.verdict),
            passed: self.cases.iter().filter(|case| case.verdict.is_accepted()).count(),
            total: self.cases.len(),
            headline: message.lines().next().unwrap_or_default().to_owned(),
            message,
            line: failure.and_then(|case| case.line),
            diagnoses: diagnoses.unwrap_or_default(),
            pace: None,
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
