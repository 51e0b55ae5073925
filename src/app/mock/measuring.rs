//! What a mock hands in: its verdict, its pace, and the test of its claims.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::sitting::Mock;
use crate::app::steps::attempt::Attempt;
use crate::app::steps::chosen::Chosen;
use crate::app::steps::pace::{measure_pace, record_pace};
use crate::app::steps::run::{Run, perform};
use crate::app::{Context, Outcome};
use crate::catalogue::require_function;
use crate::measure::{ClaimVerdict, Comparison, Fit, Formula, Standing, expected_bound};
use crate::model::text::one_line;
use crate::model::{Pace, PaceVerdict};
use crate::runner::{AfterFailure, Solution, Suite};
use crate::study::{Bound, Command};

const CLAIM_BUDGET: Duration = Duration::from_secs(5);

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

/// Tests the two claims and measures the pace, if the solution was accepted. Any earlier, the pace
/// would give the time complexity away.
pub fn measure_mock(mock: &mut Mock, context: &Context) -> Outcome<()> {
    perform(context, |run| {
        if !mock.result.as_ref().is_some_and(|result| result.verdict.is_accepted()) {
            mock.standings = Some(Vec::new());
            return Ok(());
        }
        let (solution, suite) = handed_in(run, mock)?;
        let suite = &Suite { random: None, ..suite };
        let [time, space] = [0, 1].map(|at| mock.claim(at));
        let (time_claims, space_claims) = (Vec::from_iter(time.clone()), Vec::from_iter(space));
        let comparison = Comparison { suite, budget: CLAIM_BUDGET, time_claims, space_claims };
        let mut field = vec![solution];
        field.extend(Solution::references(&suite.pack, &suite.problem, None, &field)?);
        let progress = |share| run.reach(share, "Timing");
        let mut standings = comparison.run(run.runner()?, &field, &progress)?;

        let compared = standings.first().and_then(|own| own.result.pace.clone());
        let pace = settle_pace(run, mock, &field[0], suite, compared)?;
        mock.bound = bound(suite, time.as_ref(), pace.as_ref())?;
        if let Some(own) = standings.first_mut() {
            give_way(own, pace.as_ref(), mock.bound.as_ref().and_then(|bound| bound.fit));
        }
        if let Some(result) = &mut mock.result {
            result.pace = pace;
        }
        mock.standings = Some(standings);
        Ok(())
    })
}

/// A mock has one pace, however often it is resumed, and the history gets that one.
fn settle_pace(
    run: &Run,
    mock: &mut Mock,
    solution: &Solution,
    suite: &Suite,
    compared: Option<Pace>,
) -> Result<Option<Pace>> {
    if mock.state.pace.is_some() || !mock.wants_pace || suite.problem.expected_time.is_none() {
        return Ok(mock.state.pace.clone().map(Pace::from));
    }
    let Some(program) = run.runner()?.judge(solution, suite)?.program else { return Ok(None) };
    let pace = more_telling(measure_pace(run, solution, suite, &program)?, compared);
    if let Some(pace) = &pace {
        record_pace(run, &mock.state.problem, solution, pace.verdict);
        mock.state.pace = Some(pace.clone().into());
    }
    Ok(pace)
}

/// "Slower" rests on sizes that plainly pass the bound, which the other may not have reached.
fn more_telling(own: Option<Pace>, compared: Option<Pace>) -> Option<Pace> {
    [own, compared].into_iter().flatten().min_by_key(|pace| match pace.verdict {
        PaceVerdict::Slower => 0,
        PaceVerdict::Expected => 1,
        PaceVerdict::CannotTell => 2,
    })
}

/// Takes out of `own` whatever would contradict the mock's pace. `fit` is that of its time claim.
fn give_way(own: &mut Standing, pace: Option<&Pace>, fit: Option<Fit>) {
    let (Some(compared), Some(pace)) = (own.result.pace.take(), pace) else { return };
    if compared.verdict != pace.verdict {
        own.seen.time = None;
    }
    let is_within = matches!(fit, Some(Fit::Same | Fit::Tighter));
    let claim = own.claims.time.as_mut().filter(|it| it.verdict != ClaimVerdict::Refuted);
    if let Some(claim) = claim.filter(|_| pace.is_slower() && is_within) {
        claim.verdict = ClaimVerdict::Refuted;
        claim.message.clone_from(pace.evidence.as_ref().unwrap_or(&pace.message));
    }
}

fn bound(suite: &Suite, claim: Option<&Formula>, pace: Option<&Pace>) -> Result<Option<Bound>> {
    let Some(expected) = expected_bound(&suite.problem)? else { return Ok(None) };
    let ladders = suite.pack.ladders(&suite.problem)?;
    Ok(Some(Bound {
        expected: one_line(&expected.text),
        pace: pace.map(|pace| pace.verdict),
        fit: claim.and_then(|claim| Fit::of(claim, &expected, &ladders)),
    }))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_paces_the_one_with_more_evidence_is_shown() {
        use PaceVerdict::*;
        let pace = |verdict, message: &str| {
            let (seen, expected, evidence, ladders) = Default::default();
            Some(Pace { verdict, message: message.into(), seen, expected, evidence, ladders })
        };
        let table = [
            (Slower, Expected, "own"),
            (Expected, Slower, "compared"),
            (CannotTell, Expected, "compared"),
            (Expected, CannotTell, "own"),
            (Slower, Slower, "own"),
        ];
        for (own, compared, shown) in table {
            let chosen = more_telling(pace(own, "own"), pace(compared, "compared"));
            assert_eq!(chosen.unwrap().message, shown, "{own:?}, {compared:?}");
        }
    }
}
