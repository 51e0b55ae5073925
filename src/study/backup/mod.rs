//! An export: one file with all that a learner has stored, and merging it into a history.

mod entry;
mod file;
mod merging;
mod progress;
mod rows;

pub use entry::{Entry, FOLDERS, IMPORTED, MAX_FILE_MIB, MAX_FILES, OwnFile};
pub use file::{Writer, read};
pub use merging::{Merged, Renames};
