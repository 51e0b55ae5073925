//! Runs a solution on a suite's cases and then on its random inputs, and judges each answer.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::batch::{Tried, try_all};
use super::diagnosing::WrongAnswer;
use super::failure::Failure;
use super::growth::Timing;
use super::result_builder::ResultBuilder;
use super::session::Outcome;
use super::{
    Counterexample, Duel, Effort, Limits, Runner, Session, Solution, SolutionResult, Suite, notes,
};
use crate::judge::{Diagnosis, TimedOut};
use crate::language::{Built, Mode, Program};
use crate::model::{Value, Verdict};
use crate::problem::{Case, Problem};
use crate::process::Prints;

/// In a hurry, the cases after a failure have this long together. They sharpen the diagnosis.
const AFTER_A_FAILURE: Duration = Duration::from_millis(150);
const SHRINKING: Duration = Duration::from_secs(2);
const SHRINKING_IN_A_HURRY: Duration = Duration::from_millis(600);
/// For measuring how the time grows, after a time limit.
const TIMING: Duration = Duration::from_secs(1);
const TIMING_IN_A_HURRY: Duration = Duration::from_millis(400);
/// A listed case is worth shrinking above this bulk of its input, or of its answer.
const LARGE: [usize; 2] = [12, 100];

pub struct Judged {
    pub result: SolutionResult,
    /// `None` if it did not build.
    pub program: Option<Program>,
    /// Time ran out in a crowd while CPU was short, so the result is not to be trusted.
    pub starved: bool,
    /// Without the build.
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// How often to go on in a new process after a crash or a limit.
    pub restarts: usize,
    /// Keep everything about graded cases but their verdicts out of the result.
    pub hide_graded: bool,
    /// Other solutions are running, and this one can be run again later without them.
    pub crowded: bool,
    pub after_failure: AfterFailure,
    /// After a time limit, spend nothing on finding out how the time grows.
    pub skips_growth: bool,
}

impl Policy {
    /// Growth is for a learner who waits for one result, and not for a class that is graded.
    fn timing_budget(self) -> Option<Duration> {
        let is_grading = self.restarts > 0 || self.hide_graded || self.crowded;
        match self.after_failure {
            _ if self.skips_growth || is_grading => None,
            AfterFailure::GoOn => Some(TIMING),
            AfterFailure::Hurry => Some(TIMING_IN_A_HURRY),
            AfterFailure::Stop => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AfterFailure {
    #[default]
    GoOn,
    /// Someone is watching the screen: skip the cases that are not quick.
    Hurry,
    /// Only the verdict is wanted.
    Stop,
}

/// One solution's run on one suite.
struct Judging<'a> {
    runner: &'a Runner,
    solution: &'a Solution,
    suite: &'a Suite,
    program: &'a Program,
    policy: Policy,
    marks: ResultBuilder<'a>,
    /// The process that answered the last case.
    session: Option<Session>,
    starved: bool,
}

/// One case, judged with no other before it.
struct Alone {
    result: SolutionResult,
    answer: Value,
    wrong: Option<WrongAnswer>,
}

impl Runner {
    /// Runs the cases in order in one process, and stops at the first crash or limit.
    pub fn judge(&self, solution: &Solution, suite: &Suite) -> Result<Judged> {
        self.judge_under(solution, suite, Policy { skips_growth: true, ..Policy::default() })
    }

    pub fn judge_under(
        &self,
        solution: &Solution,
        suite: &Suite,
        policy: Policy,
    ) -> Result<Judged> {
        suite.require_fit(solution.language, &solution.text)?;
        let (submission, contract) = (solution.submission(), suite.problem.contract());
        let mut marks = ResultBuilder::new(self, solution, suite, &suite.cases, policy.hide_graded);
        marks.notes.extend(notes::several_solutions(&submission, &contract.signature));
        if suite.random.is_some() {
            marks.expect_random_inputs();
        }
        if policy.after_failure == AfterFailure::Stop {
            marks.diagnoses = Some(Vec::new());
        }
        let unbuilt = |mut result: SolutionResult| {
            if let Some(advice) = notes::odd_space(&submission, &solution.name) {
                result.message = format!("{advice}\n\n{}", result.message);
            }
            Ok(Judged { result, program: None, starved: false, took: Duration::ZERO })
        };
        let program = match self.builder.build(
            &submission.source,
            &contract,
            Mode::Optimised,
            &self.cancel,
        )? {
            Built::Program(program) => *program,
            Built::Rejected(complaint) => return unbuilt(marks.rejected(&complaint)),
        };
        marks.notes.extend(program.remark.clone());
        let began = Instant::now();
        let mut judging = Judging {
            runner: self,
            solution,
            suite,
            program: &program,
            policy,
            marks,
            session: None,
            starved: false,
        };
        if let Some(failure) = judging.listed_cases()? {
            return unbuilt(judging.marks.rejected_on_loading(&failure));
        }
        match judging.marks.all_listed_passed() {
            true => judging.random_inputs()?,
            false => judging.explain_listed_failure()?,
        }
        let (starved, result) = (judging.starved, judging.marks.finish());
        // A diagnosis that fails is only left out, and an interruption must not pass for that.
        if result.verdict.is_failure() {
            self.cancel.check()?;
        }
        Ok(Judged { result, program: Some(program), starved, took: began.elapsed() })
    }
}

impl Judging<'_> {
    fn session(&mut self) -> Result<&mut Session> {
        let limits = Limits { patient: !self.policy.crowded, ..self.suite.limits };
        let session =
            Session::or_start(self.session.take(), self.program, limits, &self.runner.cancel)?;
        Ok(self.session.insert(session))
    }

    /// Gives the failure, if the file has a syntax error that shows only when it is loaded.
    fn listed_cases(&mut self) -> Result<Option<Failure>> {
        let (suite, mut restarts, mut failed_at) = (self.suite, 0, None::<Instant>);
        for (at, case) in suite.cases.iter().enumerate() {
            let left = match (failed_at, self.policy.after_failure) {
                (None, _) | (_, AfterFailure::GoOn) => suite.limits.time,
                (Some(then), AfterFailure::Hurry) => AFTER_A_FAILURE.saturating_sub(then.elapsed()),
                (_, AfterFailure::Stop) => Duration::ZERO,
            };
            if left.is_zero() || self.starved || restarts > self.policy.restarts {
                break;
            }
            let session = self.session()?;
            session.allow(left.min(suite.limits.time));
            let (outcome, prints) = session.ask(case)?;
            if let Err(failure) = &outcome {
                match failure.verdict {
                    Verdict::CompileError if at == 0 => return Ok(Some(failure.clone())),
                    Verdict::TimeLimit if left < suite.limits.time => break,
                    _ => self.starved = self.policy.crowded && failure.starved,
                }
                (self.session, restarts) = (None, restarts + 1);
            }
            if self.marks.mark(at, outcome, prints)?.is_failure() {
                failed_at.get_or_insert_with(Instant::now);
            }
        }
        Ok(None)
    }

    fn random_inputs(&mut self) -> Result<()> {
        let suite = self.suite;
        let Some(random) = &suite.random else { return Ok(()) };
        let aimed;
        let mut tried = self.try_more(Duration::ZERO, random.cases(self.runner.helpers(suite))?)?;
        if let Tried::Passed(before) = tried {
            tried = self.try_more(before, random.varied(self.runner.helpers(suite))?)?;
        }
        if let Tried::Passed(before) = tried {
            aimed = random.aimed_at(self.solution, self.runner.helpers(suite))?;
            tried = self.try_more(before, &aimed)?;
        }
        self.session = None;
        let (mut case, outcome) = match tried {
            Tried::Passed(elapsed) => {
                self.marks.random_inputs_passed(elapsed);
                return Ok(());
            }
            Tried::Differed(case, outcome) => {
                let alone = self.marked(case, outcome, Prints::default())?;
                self.marks.random_inputs_gave(alone.result);
                return Ok(());
            }
            Tried::TooSlowTogether(_, failure) => {
                self.starved = self.policy.crowded;
                self.marks.failed(suite.cases.len(), &failure);
                return Ok(());
            }
            Tried::Failed(case, outcome) => (case.clone(), outcome),
        };
        self.starved =
            self.policy.crowded && outcome.as_ref().is_err_and(|failure| failure.starved);
        let (mut shown, mut unfinished) = (self.marked(&case, outcome, Prints::default())?, false);
        if shown.result.verdict.is_mistake() && self.explains() {
            let again = self.alone(&case)?;
            if again.result.verdict.is_accepted() {
                self.marks.diagnoses = Some(vec![state_carried_over(&case)]);
            } else {
                let (smaller, ran_out) = self.shrink(&case)?;
                let alone = self.alone(&smaller)?;
                (case, shown, unfinished) = match alone.result.verdict.is_failure() {
                    true => (smaller, alone, ran_out),
                    false => (case, again, ran_out),
                };
            }
        }
        if shown.result.verdict == Verdict::TimeLimit {
            self.explain_time_limit(&case)?;
        }
        let found =
            Counterexample::new(&suite.problem.signature, &[case], shown.answer, unfinished);
        self.marks.random_inputs_failed(shown.result, shown.wrong, found);
        Ok(())
    }

    /// The listed cases judge speed, with a margin that was measured. So a long random input only
    /// looks for a wrong answer. After one that runs into a limit, only far shorter ones are tried.
    fn try_more<'c>(&mut self, before: Duration, cases: &'c [Case]) -> Result<Tried<'c>> {
        let (runner, suite, language) = (self.runner, self.suite, self.program.language);
        let (mut left, mut has_given_up) = (Vec::from_iter(cases), false);
        while !left.is_empty() {
            let last = match try_all(runner, self.session()?, suite, &left, language)? {
                Tried::Passed(elapsed) => return Ok(Tried::Passed(before + elapsed)),
                Tried::Failed(case, Err(failure))
                    if case.is_generated
                        && matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) =>
                {
                    case
                }
                Tried::TooSlowTogether(case, _) if left.iter().any(|it| it.is_generated) => case,
                other => return Ok(other),
            };
            // Each of these waits costs a whole time limit.
            let most = if has_given_up { 0 } else { last.bulk() / 2 };
            let later = left.into_iter().skip_while(|it| !std::ptr::eq(*it, last)).skip(1);
            left = later.filter(|it| !it.is_generated || it.bulk() <= most).collect();
            (self.session, has_given_up) = (None, true);
        }
        Ok(Tried::Passed(before))
    }

    /// Looks for left-over state behind the first failure, and for a smaller input that fails too.
    fn explain_listed_failure(&mut self) -> Result<()> {
        self.session = None;
        if let Some(at) = self.marks.first_visible_time_limit() {
            self.explain_time_limit(&self.suite.cases[at])?;
        }
        let Some(at) = self.marks.first_visible_mistake() else { return Ok(()) };
        let case = &self.suite.cases[at];
        if self.policy.after_failure == AfterFailure::Stop {
            return Ok(());
        }
        if at > 0 && self.alone(case)?.result.verdict.is_accepted() {
            // Left-over state makes an answer wrong in ways that would suggest other mistakes.
            self.marks.diagnoses = Some(vec![state_carried_over(case)]);
            return Ok(());
        }
        let is_large = case.bulk() > LARGE[0] || Suite::expected(case).bulk() > LARGE[1];
        if !is_large || !self.explains() {
            return Ok(());
        }
        let (smaller, unfinished) = self.shrink(case)?;
        if smaller.input != case.input {
            let Alone { result, answer, wrong } = self.alone(&smaller)?;
            let signature = &self.suite.problem.signature;
            self.marks.smaller_input_failed(
                result,
                wrong,
                Counterexample::new(signature, &[smaller], answer, unfinished),
            );
        }
        Ok(())
    }

    fn explain_time_limit(&mut self, case: &Case) -> Result<()> {
        let Some(budget) = self.policy.timing_budget() else { return Ok(()) };
        let (suite, helpers) = (self.suite, self.runner.helpers(self.suite));
        let timing = Timing::new(suite, self.program, helpers, &self.runner.cancel, budget);
        if !suite.pack.is_built_in(&suite.problem.id) {
            suite.pack.ladders(&suite.problem)?;
        }
        // Timing that breaks off must not cost the verdict.
        let climbs = timing.climbs(&case.input).unwrap_or_default();
        let timed_out = TimedOut {
            problem: &suite.problem,
            input: &case.input,
            limit: suite.limits.time,
            slowest_pass: self.marks.slowest_pass(),
            climbs: &climbs,
        };
        self.marks.diagnoses = Some(timed_out.diagnose());
        Ok(())
    }

    /// Shrinking asks the reference about new inputs, so it is for a problem with random ones.
    fn explains(&self) -> bool {
        let Problem { random_inputs, signature, .. } = &self.suite.problem;
        // Nobody can read a long list of calls or a large tree, wherever the case came from.
        (self.suite.random.is_some() || *random_inputs > 0 && !signature.is_plain())
            && !self.policy.hide_graded
            && self.policy.after_failure != AfterFailure::Stop
    }

    /// With whether the time ran out.
    fn shrink(&self, case: &Case) -> Result<(Case, bool)> {
        let budget = match self.policy.after_failure {
            AfterFailure::Hurry => SHRINKING_IN_A_HURRY,
            _ => SHRINKING,
        };
        let effort = Effort { budget, follows_limits: false };
        let smallest = Duel::new(self.runner, self.suite, self.program).shrink(case, effort)?;
        Ok((smallest.case, smallest.unfinished))
    }

    fn alone(&self, case: &Case) -> Result<Alone> {
        let mut session = Session::start(self.program, self.suite.limits, &self.runner.cancel)?;
        let (outcome, prints) = session.ask(case)?;
        self.marked(case, outcome, prints)
    }

    fn marked(&self, case: &Case, outcome: Outcome, prints: Prints) -> Result<Alone> {
        let answer = outcome.as_ref().map_or(Value::Null, |reply| reply.answer.clone());
        let mut marks = ResultBuilder::new(
            self.runner,
            self.solution,
            self.suite,
            std::slice::from_ref(case),
            false,
        );
        marks.mark(0, outcome, prints)?;
        // It is diagnosed only if it is shown, and then with what the listed cases have shown.
        let wrong = marks.shown.take();
        Ok(Alone { result: marks.finish(), answer, wrong })
    }
}

fn state_carried_over(case: &Case) -> Diagnosis {
    let message = format!(
        "{} passes when it is run alone, so something outlives a call. As on LeetCode, all \
         cases share one process: look for a global, static or class-level variable, or a \
         default argument, that is never reset.",
        case.name
    );
    Diagnosis::cause("state-carried-over", message)
}
