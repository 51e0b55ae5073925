//! Measuring the pace of an attempt that was accepted.

use anyhow::Result;

use super::run::Run;
use crate::measure::{PACE_BUDGET, Pacer};
use crate::runner::{Judged, Solution, SolutionResult, Suite};

/// The result, with its pace if it has one. `announce` gets the result first, in that case.
pub fn with_pace(
    run: &Run,
    solution: &Solution,
    suite: &Suite,
    Judged { mut result, program, .. }: Judged,
    announce: impl FnOnce(&SolutionResult),
) -> Result<SolutionResult> {
    let has_pace = result.verdict.is_accepted() && suite.problem.expected_time.is_some();
    let Some(program) = program.filter(|_| has_pace) else { return Ok(result) };
    announce(&result);
    run.doing("Measuring how the time grows");
    let runner = run.runner()?;
    let pace = Pacer { runner, suite, budget: PACE_BUDGET }.measure(solution, &program);
    runner.cancel.check()?;
    result.pace = run.note_failure("the pace was not measured", pace).flatten();
    Ok(result)
}
