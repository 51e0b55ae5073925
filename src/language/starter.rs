//! The file that a learner starts from.

use super::backend;
use crate::model::text::one_line;
use crate::model::{Language, snake_case};
use crate::problem::Problem;

const CODE: &str = "{{code}}";

/// A solution that builds and fails, under a stamp that names its problem and `statement`.
pub fn starter(language: Language, problem: &Problem, statement: &str) -> String {
    starter_through("", language, problem, statement)
}

/// A learner's `template` stands around the code where it has `{{code}}`, and otherwise before it.
pub fn starter_through(
    template: &str,
    language: Language,
    problem: &Problem,
    statement: &str,
) -> String {
    let backend = backend(language);
    let comment = |line: &str| {
        // Java reads `\u` even in a comment, and C++ joins a line that ends in `\` to the next.
        let line = line.replace("\\u", "\\ u");
        let guard = if line.ends_with('\\') { " ." } else { "" };
        format!("{} {line}{guard}", language.line_comment()).trim_end().to_owned() + "\n"
    };
    let stamp = format!("kata: {}", one_line(&problem.id));
    let gap = (!statement.is_empty()).then_some("");
    let comment: String =
        [&*stamp].into_iter().chain(gap).chain(statement.lines()).map(comment).collect();
    let (before, after) = template.split_once(CODE).unwrap_or((template, ""));
    let before = if template.contains(CODE) || before.is_empty() {
        before.to_owned()
    } else {
        format!("{}\n\n", before.trim_end())
    };
    let code = backend.starter(&problem.signature.plan);
    let (first, code) = match backend.habits().opening.zip(code.split_once("\n\n")) {
        Some((opening, (_, rest))) if before.lines().any(|line| line.starts_with(opening)) => {
            (String::new(), rest)
        }
        Some((_, (first, rest))) => (format!("{first}\n\n"), rest),
        None => (String::new(), &*code),
    };
    format!("{comment}\n{first}{before}{code}{}\n", after.trim_end())
}

pub fn starter_name(language: Language, stem: &str) -> String {
    format!("{}.{}", snake_case(stem).replace('-', "_"), language.ending())
}
