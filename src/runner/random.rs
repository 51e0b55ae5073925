//! The case called `random inputs`: a fixed set, the same on every machine.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::failure::Failure;
use super::session::Outcome;
use super::{Helpers, Limits, Runner, Session, Suite};
use crate::catalogue::Pack;
use crate::inputs::Inputs;
use crate::model::{Language, Verdict};
use crate::problem::{Case, Problem};
use crate::process::Stopwatch;

pub const NAME: &str = "random inputs";
const SEED: u64 = 2;
/// Each input has the time limit to itself, and all of them together this many times as long.
const LIMITS_TOGETHER: u32 = 10;

pub struct RandomInputs {
    /// Never confined: the problem's own programs are trusted.
    pub(super) runner: Runner,
    pub(super) pack: Pack,
    cases: OnceLock<Result<Vec<Case>, String>>,
}

pub(super) enum Tried<'a> {
    Passed(Duration),
    Failed(&'a Case, Outcome),
    TooSlowTogether(Failure),
}

impl Runner {
    /// Adds the random inputs to `suite`, if its problem asks for them.
    pub fn add_random_inputs(&self, pack: &Pack, suite: &mut Suite) -> Result<()> {
        if suite.problem.random_inputs == 0 {
            return Ok(());
        }
        let (runner, problem, limits) = (self.clone(), suite.problem.clone(), suite.limits);
        let random = Arc::new(RandomInputs { runner, pack: pack.clone(), cases: OnceLock::new() });
        suite.random = Some(Arc::clone(&random));
        match pack {
            // While the solution is built and started. No process is involved, so none is left
            // behind if kata ends first.
            Pack::BuiltIn => drop(std::thread::spawn(move || drop(random.cases(&problem, limits)))),
            Pack::Folder(_) => drop(random.cases(&problem, limits)?),
        }
        Ok(())
    }

    /// Makes `cases` the random inputs of `suite`.
    pub fn add_these_inputs(&self, pack: &Pack, suite: &mut Suite, cases: Vec<Case>) {
        let (runner, pack) = (self.clone(), pack.clone());
        suite.random = Some(Arc::new(RandomInputs { runner, pack, cases: Ok(cases).into() }));
    }
}

impl RandomInputs {
    pub fn cases(&self, problem: &Problem, limits: Limits) -> Result<&[Case]> {
        let draw = || self.draw(problem, limits).map_err(|error| format!("{error:#}"));
        self.cases.get_or_init(draw).as_deref().map_err(|message| anyhow!("{message}"))
    }

    /// Smallest first, and mostly small.
    fn draw(&self, problem: &Problem, limits: Limits) -> Result<Vec<Case>> {
        let mut helpers = Helpers::new(&self.runner, &self.pack, problem, limits);
        let (mut inputs, mut cases) = (Inputs::new(problem, SEED), Vec::new());
        for at in 1..=problem.random_inputs {
            let share = at as f64 / problem.random_inputs as f64;
            let Some(input) = inputs.draw(share * share, &mut helpers)? else { break };
            cases.push(helpers.case(input)?);
        }
        Ok(cases)
    }
}

/// Runs `cases` up to the first that fails. Those that `language` cannot hold are left out.
pub(super) fn try_all<'a>(
    session: &mut Session,
    suite: &Suite,
    cases: &'a [Case],
    language: Language,
) -> Result<Tried<'a>> {
    let cases: Vec<_> =
        cases.iter().filter(|case| suite.require_fit_of(language, case).is_ok()).collect();
    let (began, together) = (Stopwatch::start(), suite.limits.time * LIMITS_TOGETHER);
    let mut elapsed = Duration::ZERO;
    session.send_all(cases.iter().copied())?;
    for case in cases {
        let mut outcome = session.receive(case)?.0;
        if suite.verdict(case, &mut outcome).is_failure() {
            return Ok(Tried::Failed(case, outcome));
        }
        elapsed = elapsed.saturating_add(outcome.map_or(Duration::ZERO, |reply| reply.elapsed));
        if session.spent() > together {
            let message = format!("together they took more than {} s", together.as_secs_f64());
            return Ok(Tried::TooSlowTogether(Failure::new(Verdict::TimeLimit, message)));
        }
    }
    Ok(Tried::Passed(elapsed.min(began.elapsed())))
}
