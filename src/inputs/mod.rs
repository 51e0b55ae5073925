//! Inputs that nobody picked: generating, validating and shrinking them.

mod built_in;
mod conversions;
mod cuts;
mod draw;
mod generate;
mod helper_signatures;
mod nearby;
mod node_cuts;
mod scaled;
mod shrink;
mod varied;

pub use built_in::{BuiltIn, Compiled};
pub use draw::{Inputs, OwnPrograms};
pub use helper_signatures::{checker_signature, validator_input, validator_signature};
pub use nearby::nearby;
pub use scaled::{largest_argument, scaled};
pub use shrink::shrink;
pub use varied::{Varied, bulk};
