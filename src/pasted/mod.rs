//! Makes a problem from a statement pasted from the website and the learner's own declaration.
//! `docs/any-problem.md` lists the forms that are read.

mod class;
mod comments;
mod draft;
mod example_limits;
mod examples;
mod flat_calls;
mod function;
mod hidden;
mod identity;
mod kept;
mod kept_case;
mod known_examples;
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
mod website_only;
mod wording;

pub use draft::{Draft, freed_order};
pub use example_limits::fill_from_examples;
pub use identity::{Identity, Sighting, full_path};
pub use kept::Kept;
pub use kept_case::KeptCase;
pub use known_examples::KnownExample;
pub use limits::apply_by_hand;
pub use statement::Statement;
pub use unjudgeable::Unjudgeable;

/// For the patterns that are written in this module.
fn pattern(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
