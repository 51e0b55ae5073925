//! Moves all that a learner has stored to another machine.

mod export;
mod import;
mod own_files;
mod same_problem;

pub use export::{Exported, export};
pub use import::{Imported, import};
