//! What `verify` demands of one file: a reference, a known mistake, or a starter.

use anyhow::{Context, Result, bail, ensure};

use crate::catalogue::{PackFile, require_function};
use crate::language::{self, UNWRITTEN};
use crate::model::{Language, Verdict};
use crate::runner::{CaseResult, Runner, Solution, Suite};

pub fn reference(
    runner: &Runner,
    reference: Solution,
    suite: &Suite,
    random: Option<&Suite>,
) -> Result<()> {
    if !reference.is_too_slow_for(&suite.problem) {
        return right(runner, &reference, suite, random);
    }
    too_slow(runner, &reference, suite)?;
    right(runner, &reference, &suite.small_cases(), random)
}

pub fn right(
    runner: &Runner,
    reference: &Solution,
    suite: &Suite,
    random: Option<&Suite>,
) -> Result<()> {
    require_function(reference.file(), &suite.problem)?;
    let result = runner.judge(reference, suite)?.result;
    ensure!(
        result.verdict.is_accepted(),
        "{} gets {}: {}",
        reference.name,
        result.verdict.id(),
        result.message
    );
    let Some(random) = random else { return Ok(()) };
    let result = runner.judge(reference, random)?.result;
    let Some(case) = result.first_failure() else { return Ok(()) };
    bail!(
        "{} disagrees with the best reference on {}: {}",
        reference.name,
        case.input,
        case.message
    )
}

/// In the slowest language it must run out of time.
fn too_slow(runner: &Runner, reference: &Solution, suite: &Suite) -> Result<()> {
    if reference.language == Language::SLOWEST {
        let result = runner.judge(reference, suite)?.result;
        ensure!(
            result.verdict == Verdict::TimeLimit,
            "{} is marked `too_slow`, and gets {}; {}",
            reference.name,
            result.verdict.id(),
            match result.verdict.is_accepted() {
                true => "add a larger case, or take the mark away",
                false => &result.message,
            }
        );
    }
    Ok(())
}

pub fn known_wrong(runner: &Runner, file: PackFile, suite: &Suite) -> Result<()> {
    let stated = file
        .text
        .lines()
        .take(5)
        .find_map(|line| line.split_once("verdict:")?.1.split_whitespace().next());
    let stated = stated
        .and_then(|id| serde_json::from_value::<Verdict>(id.into()).ok())
        .filter(|verdict| verdict.is_failure());
    let stated = stated.with_context(|| {
        format!("{} must begin with a comment such as `verdict: wrong-answer`", file.name)
    })?;
    let solution = Solution::reference(file);
    require_function(solution.file(), &suite.problem)?;
    let got = runner.judge(&solution, suite)?.result.verdict;
    let fix = if got.is_accepted() {
        "add a case that catches it"
    } else {
        "correct the file or its comment"
    };
    ensure!(
        got == stated,
        "{} should get {}, and gets {}; {fix}",
        solution.name,
        stated.id(),
        got.id()
    );
    Ok(())
}

pub fn starter(runner: &Runner, language: Language, statement: &str, suite: &Suite) -> Result<()> {
    let text = language::starter(language, &suite.problem, statement);
    let solution =
        Solution { name: format!("starter.{}", language.ending()), language, text, approach: None };
    // A language that cannot hold some case's values must still have a starter that builds.
    let cases = suite
        .cases
        .iter()
        .filter(|case| suite.require_fit_of(language, case).is_ok())
        .take(1)
        .cloned()
        .collect();
    let result = runner.judge(&solution, &suite.only(cases))?.result;
    // Any other crash, the driver's say, would show that the function was never reached.
    let is_own = |case: &CaseResult| case.message.contains(UNWRITTEN.trim_matches('"'));
    let fails = result.verdict != Verdict::CompileError && result.cases.iter().all(is_own);
    ensure!(
        fails,
        "the {} starter must build and fail by itself; is a name in the signature reserved there?\n{}",
        language.title(),
        result.message
    );
    Ok(())
}
