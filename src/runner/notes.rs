//! Remarks on a file that do not change its verdict.

use crate::judge::{Mismatch, normalise_answer};
use crate::language::backend;
use crate::model::plan::SOLUTION_CLASS;
use crate::model::text::{odd_space_name, shorten};
use crate::model::{Order, Signature, Value};
use crate::problem::Problem;
use crate::syntax::Submission;

pub fn several_solutions(submission: &Submission, signature: &Signature) -> Option<String> {
    let (backend, plan) = (backend(submission.source.language), &signature.plan);
    let is_judged = |repeated: &str| {
        let mut names = signature.aliases.iter().chain([&plan.entry_point().name]);
        [plan.class_name(), SOLUTION_CLASS].contains(&repeated)
            || names.any(|name| name == repeated || backend.function_name(name) == repeated)
    };
    let repeat = submission.repeats.iter().find(|it| is_judged(&it.name))?;
    Some(format!(
        "The file defines `{}` more than once. The last, on line {}, is judged.",
        repeat.name, repeat.line
    ))
}

/// `kind` is the name of a type, as the driver gave it.
pub fn read_as_list(kind: &str) -> String {
    format!(
        "A `{}` in the answer was read as a list. The website may want a real one.",
        shorten(kind, 40)
    )
}

/// A compiler's own words for such a character are easy to miss, or wrong.
pub fn odd_space(submission: &Submission, file: &str) -> Option<String> {
    let (line, space) = submission.source.odd_space()?;
    let name = odd_space_name(space)?;
    Some(format!(
        "{file}:{line}: this line holds a {name}, as text pasted from a page often does.\nRetype its spaces as plain ones."
    ))
}

/// Why an answer that differs from an example's may be right all the same.
pub fn on_a_difference(problem: &Problem, input: &[Value], mismatch: &Mismatch) -> Option<String> {
    let [expected, actual] = [mismatch.expected, mismatch.actual].map(|answer| {
        let mut answer = problem.examples_only.then(|| answer.clone())?;
        normalise_answer(&mut answer, &problem.signature, input, Order::All);
        Some(answer)
    });
    let is_reordered = expected.is_some() && expected == actual && mismatch.flaw.is_none();
    let advice =
        "The answer differs only in order. If the statement allows that, add --ignore-order.";
    // Where some order is free, the statement has had its say.
    (is_reordered && problem.ignore_order == Order::Fixed).then(|| advice.to_owned())
}
