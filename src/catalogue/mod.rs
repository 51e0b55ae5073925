//! Packs of problems, their index, and which problem a file solves.

mod detect;
mod header;
mod index;
mod names;
mod pack;
mod roles;

pub use detect::{SourceFile, require_function};
pub use index::Index;
pub use names::is_address;
pub use pack::{Pack, PackFile};
