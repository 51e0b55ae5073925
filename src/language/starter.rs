//! The file that a learner starts from.

use super::backend;
use crate::model::text::one_line;
use crate::model::{Language, snake_case};
use crate::problem::Problem;

/// A solution that builds and fails, under a stamp that names its problem and `statement`.
pub fn starter(language: Language, problem: &Problem, statement: &str) -> String {
    let backend = backend(language);
    let comment = |line: &str| {
        // Java reads `\u` even in a comment, and C++ joins a line that ends in `\` to the next.
        let line = line.replace("\\u", "\\ u");
        let guard = if line.ends_with('\\') { " ." } else { "" };
        format!("{} {line}{guard}", language.line_comment()).trim_end().to_owned() + "\n"
    };
    let stamp = format!("kata: {}", one_line(&problem.id));
    let comment: String = [&*stamp, ""].into_iter().chain(statement.lines()).map(comment).collect();
    format!("{comment}\n{}\n", backend.starter(&problem.signature.plan))
}

pub fn starter_name(language: Language, stem: &str) -> String {
    format!("{}.{}", snake_case(stem).replace('-', "_"), language.ending())
}
