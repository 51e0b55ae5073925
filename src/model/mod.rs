//! The words that every other module shares.

mod contract;
pub mod files;
mod language;
pub mod output;
pub mod random;
mod signature;
pub mod text;
mod value;
mod verdict;

pub use contract::{Contract, Overflow};
pub use language::Language;
pub use signature::{Order, Signature, Type, snake_case};
pub use value::Value;
pub use verdict::Verdict;

/// Property tests draw the same inputs on every run.
#[cfg(test)]
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(51),
        failure_persistence: None,
        ..Default::default()
    }
}
