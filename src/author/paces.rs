//! Checks that a problem's ladders tell its slower solutions from the rest.

use std::time::Instant;

use anyhow::{Result, bail};
use serde::Serialize;

use crate::catalogue::{Pack, PackFile};
use crate::measure::{PACE_BUDGET, Pacer};
use crate::model::{Language, Pace, PaceVerdict, units};
use crate::problem::Problem;
use crate::runner::{Runner, Solution, Suite};

/// A second try is for a machine that was busy, so it has far longer.
const BUDGETS: [u32; 2] = [1, 8];

/// The first try on one file, which is what `check` would have said.
#[derive(Serialize)]
pub struct Paced {
    pub solution: String,
    pub language: Language,
    /// As the pack has it.
    pub is_slower: bool,
    pub pace: Pace,
    pub seconds: f64,
}

/// The references and the files in `slower/`, each with whether it is slower than is expected.
pub fn paced_files(pack: &Pack, problem: &Problem) -> Result<Vec<(PackFile, bool)>> {
    let is_slower = |file: &PackFile| {
        problem.approaches.iter().any(|it| it.id == file.stem && (it.slower || it.too_slow))
    };
    let references = pack.references(problem)?.into_iter().map(|it| (is_slower(&it), it));
    let slower = pack.known_slower(problem)?.into_iter().map(|it| (true, it));
    let files = Vec::from_iter(references.chain(slower).map(|(is_slower, file)| (file, is_slower)));
    if problem.expected_time.is_some() {
        return Ok(files);
    }
    if problem.approaches.iter().any(|it| it.slower) || !pack.known_slower(problem)?.is_empty() {
        bail!("nothing can be slower without a bound; add `expected_time` to problem.yaml");
    }
    Ok(Vec::new())
}

/// Adds the first try to `tries`. It is an error if the pace is not as the pack has it.
pub fn check_pace(
    runner: &Runner,
    suite: &Suite,
    (file, is_slower): (PackFile, bool),
    tries: &mut Vec<Paced>,
) -> Result<()> {
    let solution = Solution::reference(file);
    let program = runner.build_trusted(&solution, &suite.problem.contract())?;
    let mut fault = String::new();
    for times in BUDGETS {
        let (began, pacer) = (Instant::now(), Pacer { runner, suite, budget: PACE_BUDGET * times });
        let Some(pace) = pacer.measure(&solution, &program)? else { return Ok(()) };
        let is_right = pace.is_slower() == is_slower;
        fault = told(&solution.name, &pace);
        if times == 1 {
            let (name, seconds) = (solution.name.clone(), began.elapsed().as_secs_f64());
            tries.push(Paced {
                solution: name,
                language: solution.language,
                is_slower,
                pace,
                seconds,
            });
        }
        if is_right {
            return Ok(());
        }
    }
    bail!(fault)
}

fn told(name: &str, pace: &Pace) -> String {
    let fault = match pace.verdict {
        PaceVerdict::Slower => format!(
            "{name} is slower than {}; mark its approach `slower: true`, or correct the ladders or the bound",
            pace.expected
        ),
        _ => format!(
            "no ladder shows that {name} is slower than {}; add its worst case to sizes.yaml, from small sizes to large",
            pace.expected
        ),
    };
    let ladders = pace.ladders.iter().map(|ladder| {
        let times =
            ladder.times.iter().map(|(size, ns)| format!("{size}: {}", units::time(*ns as f64)));
        format!("\n{} = {}", ladder.variable, Vec::from_iter(times).join(", "))
    });
    fault + &String::from_iter(ladders)
}
