//! Makes a problem from a statement pasted from the website and the learner's own declaration.
//! `docs/any-problem.md` lists the forms that are read.

mod class;
mod comments;
mod draft;
mod examples;
mod function;
mod limit_words;
mod limits;
mod literal;
mod markup;
mod statement;
mod terms;
mod types;

pub use draft::Draft;
pub use limits::{apply_by_hand, fill_from_examples};
pub use statement::Statement;

/// For the patterns that are written in this module.
fn pattern(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
