//! The file that a learner starts from.

use super::backend;
use crate::model::{Language, Signature, snake_case};

/// A solution that builds and fails, under `statement` as a comment.
pub fn starter(language: Language, signature: &Signature, statement: &str) -> String {
    let backend = backend(language);
    let comment = |line: &str| {
        // Java reads `\u` even in a comment, and C++ joins a line that ends in `\` to the next.
        let line = line.replace("\\u", "\\ u");
        let guard = if line.ends_with('\\') { " ." } else { "" };
        format!("{} {line}{guard}", backend.syntax().line_comment).trim_end().to_owned() + "\n"
    };
    let comment: String = statement.lines().map(comment).collect();
    format!("{comment}\n{}\n", backend.starter(signature))
}

pub fn starter_name(language: Language, stem: &str) -> String {
    format!("{}.{}", snake_case(stem).replace('-', "_"), language.ending())
}
