//! Tells which problem a file solves, from the function that it defines.

use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};

use super::Solution;
use crate::language::{Code, Definition, backend};
use crate::model::text::{closest, one_line};
use crate::problem::Problem;

struct Candidate<'a> {
    problem: &'a Problem,
    function: String,
    definitions: Vec<Definition>,
}

pub fn detect<'a>(solution: &Solution, problems: &'a [Problem]) -> Result<&'a Problem> {
    let backend = backend(solution.language);
    let code = Code::new(&solution.text, backend.syntax());
    let mut candidates: Vec<Candidate> = (problems.iter())
        .map(|problem| (problem, backend.function_name(&problem.signature)))
        .filter(|(_, function)| code.bare.contains(function))
        .map(|(problem, function)| Candidate {
            problem,
            function,
            definitions: backend.definitions(&code, &problem.signature),
        })
        .filter(|candidate| !candidate.definitions.is_empty())
        .collect();

    // A helper may bear another problem's name, as `permute` does inside `permuteUnique`.
    narrow(&mut candidates, |one, _| {
        one.definitions.iter().any(|found| found.arity == one.problem.signature.params.len())
    });
    narrow(&mut candidates, |one, all| {
        let others = all.iter().filter(|other| other.function != one.function);
        let mut bodies = others.flat_map(|other| &other.definitions);
        !bodies.any(|body| words(&code.bare[body.span.clone()]).any(|word| word == one.function))
    });
    let named = named_by_path(solution, candidates.iter().map(|candidate| candidate.problem));
    narrow(&mut candidates, |one, _| named.is_some_and(|named| named.id == one.problem.id));

    match &candidates[..] {
        [only] => Ok(only.problem),
        [] => Err(no_function(solution, &code, problems)),
        several => {
            let ids: Vec<_> =
                several.iter().map(|candidate| candidate.problem.id.as_str()).collect();
            bail!(
                "{} could solve {}; choose one with --problem",
                one_line(&solution.name),
                ids.join(" or ")
            )
        }
    }
}

pub fn require_function(solution: &Solution, problem: &Problem) -> Result<()> {
    detect(solution, std::slice::from_ref(problem)).map(drop)
}

/// Keeps the candidates that pass `test`, unless none does.
fn narrow(candidates: &mut Vec<Candidate>, test: impl Fn(&Candidate, &[Candidate]) -> bool) {
    let passes: Vec<bool> = candidates.iter().map(|one| test(one, candidates)).collect();
    if passes.contains(&true) {
        let mut passes = passes.into_iter();
        candidates.retain(|_| passes.next() == Some(true));
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The problem whose id is in the file's name, or failing that in its folder's.
fn named_by_path<'a>(
    solution: &Solution,
    problems: impl Iterator<Item = &'a Problem> + Clone,
) -> Option<&'a Problem> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    Path::new(&solution.name).iter().rev().take(2).find_map(|part| {
        let part = letters(&part.to_string_lossy());
        problems
            .clone()
            .filter(|problem| part.contains(&letters(&problem.id)))
            .max_by_key(|problem| problem.id.len())
    })
}

fn no_function(solution: &Solution, code: &Code, problems: &[Problem]) -> Error {
    let backend = backend(solution.language);
    let functions: Vec<_> =
        problems.iter().map(|problem| backend.function_name(&problem.signature)).collect();
    let long_words =
        || words(&code.bare).filter(|word| word.len() > 4 && word.len() < 60).take(2000);
    let slips = long_words()
        .filter_map(|word| Some((word, closest(word, functions.iter().map(String::as_str))?)));
    let slip = slips.max_by_key(|(word, function)| {
        (strsim::normalized_levenshtein(word, function) * 1000.0) as u32
    });
    let meant = slip.and_then(|(_, function)| functions.iter().position(|known| known == function));
    let likely = (meant.map(|at| &problems[at]))
        .or_else(|| named_by_path(solution, problems.iter()))
        .or_else(|| problems.iter().find(|problem| problem.id == crate::problem::FLAGSHIP))
        .or(problems.first());
    let Some(problem) = likely else { return anyhow!("the pack has no problems") };
    let others = if problems.len() > 1 { "\n\nFor another problem, add --problem ID." } else { "" };
    anyhow!(
        "{} has no function `{}`. {} expects:\n\n{}{others}",
        one_line(&solution.name),
        backend.function_name(&problem.signature),
        problem.title,
        textwrap::indent(&backend.declaration(&problem.signature, "..."), "  "),
    )
}
