//! Packs of problems, their index, and which problem a file solves.

mod detect;
mod embedded;
mod entry;
mod header;
mod index;
mod names;
mod pack;
mod reading;
mod roles;
mod topics;

pub use index::Index;
pub use names::is_address;
pub use pack::{FRAMES, Pack, PackFile};
pub use reading::{SourceFile, entry_points_of, require_function};
pub use topics::Topics;
