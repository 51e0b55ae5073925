//! Runs a solution on a suite's cases, and judges each answer.

use anyhow::Result;

use super::sheet::Sheet;
use super::{Limits, Runner, Session, Solution, SolutionResult, Suite};
use crate::judge::Diagnosis;
use crate::language::{Built, Mode, Program};
use crate::model::Verdict;
use crate::problem::Case;

pub struct Judged {
    pub result: SolutionResult,
    /// `None` if it did not build.
    pub program: Option<Program>,
    /// Time ran out in a crowd while CPU was short, so the result is not to be trusted.
    pub starved: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// How often to go on in a new process after a crash or a limit.
    pub restarts: usize,
    /// Keep everything about graded cases but their verdicts out of the result.
    pub hide_graded: bool,
    /// Other solutions are running, and this one can be run again later without them.
    pub crowded: bool,
}

impl Runner {
    /// Runs the cases in order in one process, and stops at the first crash or limit.
    pub fn judge(&self, solution: &Solution, suite: &Suite) -> Result<Judged> {
        self.judge_under(solution, suite, Policy::default())
    }

    pub fn judge_under(
        &self,
        solution: &Solution,
        suite: &Suite,
        policy: Policy,
    ) -> Result<Judged> {
        suite.require_fit(solution.language)?;
        let mut sheet = Sheet::new(solution, suite, policy.hide_graded);
        let unbuilt = |result| Ok(Judged { result, program: None, starved: false });
        let program = match self.build(solution, &suite.problem.signature, Mode::Optimised)? {
            Built::Program(program) => *program,
            Built::Rejected(complaint) => return unbuilt(sheet.rejected(&complaint)),
        };
        let limits = Limits { patient: !policy.crowded, ..suite.limits };
        let (mut cases, mut starved) = (suite.cases.iter().enumerate().peekable(), false);
        for _ in 0..=policy.restarts {
            if starved || cases.peek().is_none() {
                break;
            }
            let mut session = Session::start(&program, limits, &self.cancel)?;
            for (at, case) in cases.by_ref() {
                let (outcome, prints) = session.ask(&case.input)?;
                sheet.printed(at, prints);
                match outcome {
                    Ok(reply) => sheet.answered(at, reply),
                    Err(failure) if failure.verdict == Verdict::CompileError && at == 0 => {
                        return unbuilt(sheet.rejected_on_loading(&failure.message));
                    }
                    Err(failure) => {
                        starved = policy.crowded && failure.starved;
                        sheet.failed(at, &failure);
                        break;
                    }
                }
            }
        }
        let suspect = sheet.first_failure_after_another_case();
        let carried_over =
            suspect.map(|case| self.state_carried_over(&program, suite, case)).transpose()?;
        let mut result = sheet.finish();
        // Left-over state makes an answer wrong in ways that would suggest other mistakes.
        if let Some(diagnosis) = carried_over.flatten() {
            result.diagnoses = vec![diagnosis];
        }
        Ok(Judged { result, program: Some(program), starved })
    }

    /// Tries a case that failed again, alone in a new process.
    fn state_carried_over(
        &self,
        program: &Program,
        suite: &Suite,
        case: &Case,
    ) -> Result<Option<Diagnosis>> {
        let (outcome, _) = Session::start(program, suite.limits, &self.cancel)?.ask(&case.input)?;
        let passes =
            outcome.is_ok_and(|mut reply| suite.mismatch(case, &mut reply.answer).is_none());
        let message = format!(
            "{} passes when it is run alone, so something outlives a call. As on LeetCode, all \
             cases share one process: look for a global, static or class-level variable, or a \
             default argument, that is never reset.",
            case.name
        );
        Ok(passes.then(|| Diagnosis::new("state-carried-over", message)))
    }
}
