//! The end of a mock: the graded cases, the claims, and the debrief.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result};
use serde::Serialize;

use super::sitting::{CLAIM_QUESTIONS, Mock};
use crate::app::steps::attempt::Attempt;
use crate::app::steps::chosen::Chosen;
use crate::app::steps::run::{Run, perform};
use crate::app::{Context, Outcome, Theory};
use crate::catalogue::require_function;
use crate::measure::{ClaimVerdict, Comparison, Formula, Standing};
use crate::runner::{AfterFailure, Solution, SolutionResult, Suite};
use crate::study::{Assessment, Command, MockState, Performance};

const CLAIM_BUDGET: Duration = Duration::from_secs(5);

#[derive(Serialize)]
pub struct Debrief {
    pub theory: Theory,
    pub state: MockState,
    pub result: SolutionResult,
    /// Empty unless the solution was accepted.
    pub standings: Vec<Standing>,
    pub follow_ups: Vec<FollowUp>,
    pub assessment: Assessment,
}

#[derive(Serialize)]
pub struct FollowUp {
    pub question: String,
    /// The learner's. Empty if they skipped it.
    pub given: String,
    pub answer: String,
}

/// Runs all the cases on what was handed in.
pub fn judge_mock(mock: &mut Mock, context: &Context) -> Outcome<()> {
    perform(context, |run| {
        let (solution, suite) = handed_in(run, mock)?;
        let after_failure = AfterFailure::GoOn;
        let attempt = Attempt { command: Command::Mock, complete: true, after_failure };
        // A mock that is resumed has been recorded already.
        mock.result = Some(if mock.state.recorded {
            run.runner()?.judge(&solution, &suite)?.result
        } else {
            attempt.make(run, &solution, &suite)?.result
        });
        mock.state.recorded = true;
        Ok(())
    })
}

/// Tests the two claims, if the solution was accepted.
pub fn measure_mock(mock: &mut Mock, context: &Context) -> Outcome<()> {
    perform(context, |run| {
        if !mock.result.as_ref().is_some_and(|result| result.verdict.is_accepted()) {
            mock.standings = Some(Vec::new());
            return Ok(());
        }
        let (solution, suite) = handed_in(run, mock)?;
        let suite = &Suite { random: None, ..suite };
        let claim = |at: usize| {
            let answer = mock.state.answers.get(at);
            Vec::from_iter(answer.and_then(|it| Formula::parse(it, &suite.problem.variables).ok()))
        };
        let (time_claims, space_claims) = (claim(0), claim(1));
        let comparison = Comparison { suite, budget: CLAIM_BUDGET, time_claims, space_claims };
        let mut field = vec![solution];
        field.extend(Solution::references(&suite.pack, &suite.problem, None, &field)?);
        let progress = |share| run.reach(share, "Timing");
        mock.standings = Some(comparison.run(run.runner()?, &field, &progress)?);
        Ok(())
    })
}

/// After this it cannot be resumed.
pub fn finish_mock(mock: Mock, context: &Context) -> Outcome<Debrief> {
    perform(context, |run| {
        let Mock { state, secrets, .. } = mock;
        let result = mock.result.context("this mock has not been judged yet")?;
        let standings = mock.standings.unwrap_or_default();
        let given = state.answers.iter().skip(CLAIM_QUESTIONS.len()).cloned();
        let follow_ups =
            Vec::from_iter(secrets.follow_ups.into_iter().zip(given).map(|(asked, given)| {
                FollowUp { question: asked.question, given, answer: asked.answer }
            }));
        let performance = Performance {
            verdict: result.verdict,
            hints: state.hints,
            ran_out_of_time: state.used_seconds >= state.allowed_seconds,
            claims: claim_verdicts(&state.answers, standings.first()),
            skipped_follow_ups: follow_ups.iter().filter(|it| it.given.is_empty()).count(),
        };
        let assessment = performance.assess(&state.problem, mock.problem.summary.topic.as_deref());
        // A history that cannot be written had its note at the start.
        let _ = run.change_history(|history| history.forget_mock(&state.problem));
        Ok(Debrief { theory: secrets.theory, state, result, standings, follow_ups, assessment })
    })
}

/// Of time and of space. `None` where the question was skipped.
fn claim_verdicts(answers: &[String], own: Option<&Standing>) -> [Option<ClaimVerdict>; 2] {
    [0, 1].map(|at| {
        answers.get(at).filter(|answer| !answer.is_empty())?;
        let measured = own.and_then(|own| [&own.claims.time, &own.claims.space][at].as_ref());
        Some(measured.map_or(ClaimVerdict::CannotTell, |claim| claim.verdict))
    })
}

/// The interview must end, so a fault in the file's examples only keeps it from being accepted.
fn handed_in(run: &Run, mock: &Mock) -> Result<(Solution, Suite)> {
    let name = Path::new(mock.state.file.file_name().unwrap_or_default());
    let solution = Solution::new(name, mock.state.submitted.clone().unwrap_or_default())?;
    let judging = mock.judging();
    let prepare = |chosen| judging.prepare(run, chosen, solution.language).map(|it| (*it).clone());
    let suite = match judging.choose(run, &solution).and_then(prepare) {
        Ok(suite) => suite,
        Err(fault) => {
            let pack = run.pack(mock.pack.as_deref())?;
            let suite = prepare(Chosen::known(run, &pack, pack.problem(&mock.state.problem)?)?)?;
            let is_declared = require_function(solution.file(), &suite.problem).is_ok();
            Suite { doubt: is_declared.then(|| format!("{fault:#}")), ..suite }
        }
    };
    Ok((solution, suite))
}
