//! A first, quick look at many copies of a Python solution, in one process. Most fail at once, and
//! starting a process for each would be nearly all of the cost.

use std::time::Duration;

use anyhow::Result;

use crate::runner::{Limits, Runner, Session, Solution, Suite};

/// Many copies never end. One that takes a thousand times as long as the reference is taken for
/// such a one, which spares the wait for the real limit.
const QUICK_CASE: Duration = Duration::from_micros(300);
const ENDLESS: Duration = Duration::from_millis(300);
/// Far deeper than a quick case can go, and much sooner reached than the driver's limit.
const SHALLOW: &str = "__import__('sys').setrecursionlimit(10_000)";

/// For each of `copies`, whether it fails one of the cases that `reference` answers quickly.
pub fn screen(
    runner: &Runner,
    suite: &Suite,
    reference: &Solution,
    copies: &[String],
) -> Result<Vec<bool>> {
    let timed = runner.judge(reference, suite)?.result.cases;
    let quick = (suite.cases.iter().zip(&timed))
        .filter(|(_, result)| u128::from(result.time_ns) <= QUICK_CASE.as_nanos())
        .map(|(case, _)| case);

    let program = runner.build_trusted(reference, &suite.problem.contract())?;
    let limits = Limits { time: suite.limits.time.min(ENDLESS), ..suite.limits };

    let (mut failed, mut running) = (Vec::new(), None);
    'copies: for source in [&reference.text].into_iter().chain(copies) {
        let mut session = Session::or_start(running.take(), &program, limits, &runner.cancel)?;
        session.replace_source(&format!("{source}\n{SHALLOW}"));
        for case in quick.clone() {
            let mut outcome = session.ask(case)?.0;
            if suite.verdict(case, &mut outcome)?.is_failure() {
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
