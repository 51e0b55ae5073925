//! Makes a problem from a statement pasted from the website and the learner's own declaration.
//! `docs/any-problem.md` lists the forms that are read.

mod class;
mod comments;
mod draft;
mod example_limits;
mod examples;
mod function;
mod hidden;
mod limit_reader;
mod limit_words;
mod limits;
mod literal;
mod markup;
mod node_class;
mod statement;
mod terms;
mod types;
mod unjudgeable;
mod wording;

pub use draft::Draft;
pub use example_limits::fill_from_examples;
pub use limits::apply_by_hand;
pub use statement::Statement;
pub use unjudgeable::require_judgeable;

/// For the patterns that are written in this module.
fn pattern(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
