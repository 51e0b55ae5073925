//! Many cases sent at once, as the random inputs are.

use std::time::Duration;

use anyhow::Result;

use super::failure::Failure;
use super::session::Outcome;
use super::{Runner, Session, Suite};
use crate::model::{Language, Verdict};
use crate::problem::Case;
use crate::process::Stopwatch;

/// Each input has the time limit to itself, and all of them together this many times as long.
const LIMITS_TOGETHER: u32 = 10;

pub(super) enum Tried<'a> {
    Passed(Duration),
    Failed(&'a Case, Outcome),
    /// None failed, and this is the first whose answer could not be judged.
    Differed(&'a Case, Outcome),
    /// With the last that was run.
    TooSlowTogether(&'a Case, Failure),
}

/// Runs `cases` up to the first that fails. Those that `language` cannot hold are left out.
pub(super) fn try_all<'a>(
    runner: &Runner,
    session: &mut Session,
    suite: &Suite,
    cases: &[&'a Case],
    language: Language,
) -> Result<Tried<'a>> {
    let cases: Vec<_> =
        cases.iter().copied().filter(|case| suite.require_fit_of(language, case).is_ok()).collect();
    let (began, together) = (Stopwatch::start(), suite.limits.time * LIMITS_TOGETHER);
    let (mut elapsed, mut differed) = (Duration::ZERO, None);
    let marks = session.marks();
    session.send_all(cases.iter().copied())?;
    for case in cases {
        let mut outcome = session.receive(case)?.0;
        let verdict = runner.verdict(suite, case, &mut outcome)?;
        if verdict.is_failure() {
            return Ok(Tried::Failed(case, outcome));
        }
        elapsed =
            elapsed.saturating_add(outcome.as_ref().map_or(Duration::ZERO, |reply| reply.elapsed));
        if verdict == Verdict::NotJudged {
            differed.get_or_insert(Tried::Differed(case, outcome));
        }
        if session.has_taken(together, &marks) {
            let message = format!("together they took more than {} s", together.as_secs_f64());
            return Ok(Tried::TooSlowTogether(case, Failure::new(Verdict::TimeLimit, message)));
        }
    }
    Ok(differed.unwrap_or(Tried::Passed(elapsed.min(began.elapsed()))))
}
