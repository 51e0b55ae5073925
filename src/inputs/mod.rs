//! Inputs that nobody picked: generating, validating and shrinking them.

mod built_in;
mod cuts;
mod draw;
mod generate;
mod shrink;

pub use built_in::BuiltIn;
pub use draw::{Inputs, OwnPrograms};
pub use shrink::shrink;
