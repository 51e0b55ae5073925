//! What the commands have in common, each written once. Nothing here prints.

mod add;
mod attempt;
mod chosen;
mod examples;
mod pasting;
mod recognising;
mod request;
mod start;
mod stressing;
mod why;

pub use add::{Added, add};
pub use attempt::{Attempt, Attempted, is_unwritten};
pub use chosen::{Chosen, Own};
pub use pasting::{MAX_STATEMENT_MIB, Pasted, Pasting};
pub use request::{Prepared, Request, agreed_problem};
pub use start::{starter_text, working_file};
pub use stressing::stress;
pub use why::{Explained, explain};
