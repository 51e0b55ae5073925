//! The uses of a front end that has an editor of its own, and keeps to one folder.

mod examples;
mod folder;
mod open;
mod overview;
mod paste;

pub use examples::{DrawnExample, stated_examples};
pub use folder::{FileText, Folder, Stored};
pub use open::{Open, Opened, open};
pub use overview::{Overview, overview};
pub use paste::{Paste, PastedProblem, paste};
