//! A first, quick look at many copies of a Python solution, in one process. Most fail at once, and
//! starting a process for each would be nearly all of the cost.

use std::time::Duration;

use anyhow::Result;

use crate::problem::Case;
use crate::runner::{Runner, Session, Solution, Suite};

/// Many copies never end. One that takes a thousand times as long as the reference is taken for
/// such a one, which spares the wait for the real limit.
const ENDLESS: u32 = 1000;
const LEAST_WAIT: Duration = Duration::from_millis(60);
const QUICK_CASE: Duration = Duration::from_micros(300);
/// One in so many of the random inputs is tried. They rise in size.
const STRIDE: usize = 8;
/// Far deeper than a quick case can go, and much sooner reached than the driver's limit.
const SHALLOW: &str = "__import__('sys').setrecursionlimit(10_000)";

/// For each of `copies`, whether it fails one of the cases that `reference` answers quickly.
pub fn screen(
    runner: &Runner,
    suite: &Suite,
    reference: &Solution,
    copies: &[String],
) -> Result<Vec<bool>> {
    let program = runner.build_trusted(reference, &suite.problem.contract())?;
    let quick =
        quick_cases(runner, Session::start(&program, suite.limits, &runner.cancel)?, suite)?;
    let limits = suite.limits;

    let (mut failed, mut running) = (Vec::new(), None);
    'copies: for source in [&reference.text].into_iter().chain(copies) {
        let mut session = Session::or_start(running.take(), &program, limits, &runner.cancel)?;
        session.replace_source(&format!("{source}\n{SHALLOW}"));
        for &(case, took) in &quick {
            session.allow((took * ENDLESS).max(LEAST_WAIT).min(limits.time));
            let mut outcome = session.ask(case)?.0;
            if runner.verdict(suite, case, &mut outcome)?.is_failure() {
                running = (outcome.is_ok() || session.was_caught()).then_some(session);
                failed.push(true);
                continue 'copies;
            }
        }
        running = Some(session);
        failed.push(false);
    }
    // If the reference itself fails here, then the others' failures mean nothing.
    let is_sound = !failed.remove(0);
    Ok(failed.into_iter().map(|fails| fails && is_sound).collect())
}

/// Each with the time that the reference takes.
fn quick_cases<'a>(
    runner: &Runner,
    mut reference: Session,
    suite: &'a Suite,
) -> Result<Vec<(&'a Case, Duration)>> {
    let random =
        suite.random.as_ref().map(|random| random.cases(runner.helpers(suite))).transpose()?;
    let random = random.unwrap_or_default().iter().step_by(STRIDE);
    let mut quick = Vec::new();
    for case in suite.cases.iter().filter(|case| !case.is_generated).chain(random) {
        let Ok(reply) = reference.ask(case)?.0 else { break };
        quick.extend((reply.elapsed <= QUICK_CASE).then_some((case, reply.elapsed)));
    }
    Ok(quick)
}
