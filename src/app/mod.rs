//! What the commands have in common, each written once. Nothing here prints.

mod attempt;

pub use attempt::{Attempt, Attempted};
