//! Measuring the pace of an attempt that was accepted, and recording it.

use anyhow::Result;

use super::run::Run;
use crate::language::Program;
use crate::measure::{PACE_BUDGET, Pacer};
use crate::model::{Pace, PaceVerdict};
use crate::runner::{Judged, Solution, SolutionResult, Suite};
use crate::study::History;

/// The result, with its pace if it has one. `announce` gets the result first, in that case.
pub fn with_pace(
    run: &Run,
    solution: &Solution,
    suite: &Suite,
    Judged { mut result, program, .. }: Judged,
    announce: impl FnOnce(&SolutionResult),
) -> Result<SolutionResult> {
    let Some(program) = program.filter(|_| result.verdict.is_accepted()) else { return Ok(result) };
    if suite.problem.expected_time.is_none() {
        // A pack may drop a bound, and then nothing else could lift the mark.
        let is_marked = History::read(run.home).and_then(|it| it.is_marked_slower(&result.problem));
        if is_marked.unwrap_or(false) && !result.examples_only {
            record_pace(run, &result.problem, solution, PaceVerdict::Expected);
        }
        return Ok(result);
    }
    announce(&result);
    result.pace = measure_pace(run, solution, suite, &program)?;
    if let Some(pace) = &result.pace {
        record_pace(run, &result.problem, solution, pace.verdict);
    }
    Ok(result)
}

/// A failure gets a note. Only cancelling is an error.
pub fn measure_pace(
    run: &Run,
    solution: &Solution,
    suite: &Suite,
    program: &Program,
) -> Result<Option<Pace>> {
    run.doing("Measuring how the time grows");
    let runner = run.runner()?;
    let pace = Pacer { runner, suite, budget: PACE_BUDGET }.measure(solution, program);
    runner.cancel.check()?;
    Ok(run.note_failure("the pace was not measured", pace).flatten())
}

/// For an attempt that has been recorded.
pub fn record_pace(run: &Run, problem: &str, solution: &Solution, verdict: PaceVerdict) {
    // A history that cannot be opened had its note with the attempt.
    if let Ok(history) = History::write(run.home) {
        let recorded = history.record_pace(problem, &solution.text, verdict);
        run.note_failure("the pace was not recorded", recorded);
    }
}
