//! What `fill` writes, and `verify` demands, of a problem's lesson and walkthrough.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::checks;
use crate::catalogue::{FRAMES, Pack};
use crate::coach::lesson::lesson;
use crate::coach::walk::Guide;
use crate::model::{Language, output};
use crate::pasted::Statement;
use crate::problem::{Case, Problem};
use crate::runner::{Limits, Runner, Solution};

/// A sentence is also tried on this many of the problem's smallest cases.
const CASES_TRIED: usize = 6;

/// Gives the file in `folder`, if there is a walkthrough.
pub fn store_frames(
    runner: &Runner,
    pack: &Pack,
    problem: &Problem,
    folder: &Path,
) -> Result<Option<PathBuf>> {
    let Some(script) = pack.script(problem)? else { return Ok(None) };
    let frames = Guide::new(pack, problem, &script, None)?.to_store(runner)?;
    let path = folder.join(FRAMES);
    output::replace(&path, &frames).map(|()| Some(path))
}

/// Both are optional, except in the built-in pack.
pub fn check(runner: &Runner, pack: &Pack, problem: &Problem) -> Result<()> {
    let (id, script) = (&problem.id, pack.script(problem)?);
    if let Some(script) = &script {
        let mut cases = pack.cases(problem)?;
        cases.retain(|case| !case.is_generated);
        cases.sort_by_key(Case::bulk);
        cases.truncate(CASES_TRIED);
        for approach in &script.approaches {
            Guide::new(pack, problem, script, Some(&approach.id))?.check(runner, &cases)?;
        }
        let fresh = Guide::new(pack, problem, script, None)?.to_store(runner)?;
        ensure!(
            pack.frames(problem)?.is_some_and(|stored| stored.trim_end() == fresh.trim_end()),
            "problems/{id}/{FRAMES} is not what a fresh run gives; run `kata fill {id} --frames --pack DIR`"
        );
    }
    let has_lesson = lesson(pack, problem, || Ok(runner))?.is_some();
    if has_lesson {
        examples(runner, pack, problem)?;
    }
    if pack.is_built_in(id) {
        ensure!(has_lesson, "there is no lesson; add problems/{id}/lesson.md");
        ensure!(
            script.is_some() || problem.specialist.is_some(),
            "there is no walkthrough; add problems/{id}/walk.yaml"
        );
    }
    Ok(())
}

/// A starter quotes the statement, so its labelled examples are run on every learner's file.
fn examples(runner: &Runner, pack: &Pack, problem: &Problem) -> Result<()> {
    let file = format!("problems/{}/statement.md", problem.id);
    let found =
        Statement::read(&file, &pack.statement(problem)?).examples_of(&problem.signature, "");
    if let Some(fault) = found.fault {
        return Err(fault);
    }
    if let Some(note) = found.notes.first() {
        bail!("{note}");
    }
    let mut references = pack.references(problem)?.into_iter();
    let best = references.rfind(|it| it.language == Language::NARRATED);
    let Some(best) = best.filter(|_| !found.read.is_empty()) else { return Ok(()) };
    let cases = found.read.into_iter().map(|it| it.case).collect();
    let suite = runner.suite(pack, problem.clone(), cases, Limits::new(problem, None, None))?;
    checks::right(runner, &Solution::reference(best), &suite, None)
        .with_context(|| format!("an example in {file} is wrong"))
}
