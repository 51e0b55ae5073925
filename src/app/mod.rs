//! What the commands have in common, each written once. Nothing here prints.

mod add;
mod attempt;
mod pasting;
mod start;

pub use add::add;
pub use attempt::{Attempt, Attempted};
pub use pasting::{Chosen, Pasting};
pub use start::{starter_text, working_file};
