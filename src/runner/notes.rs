//! Remarks on a file that do not change its verdict.

use crate::language::backend;
use crate::model::Signature;
use crate::model::text::{odd_space_name, shorten};
use crate::syntax::Submission;

pub fn several_solutions(submission: &Submission, signature: &Signature) -> Option<String> {
    let function =
        backend(submission.source.language).function_name(&signature.plan.entry_point().name);
    let repeat = submission
        .repeats
        .iter()
        .find(|it| it.name == signature.plan.class_name() || it.name == function)?;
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
