//! What the commands have in common, each written once. Nothing here prints.

mod add;
mod attempt;
mod pasting;
mod start;
mod why;

pub use add::add;
pub use attempt::{Attempt, Attempted, is_unwritten};
pub use pasting::{Chosen, Pasting};
pub use start::{starter_text, working_file};
pub use why::{Explained, explain};
