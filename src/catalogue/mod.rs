//! Packs of problems, their index, and which problem a file solves.

mod detect;
mod embedded;
mod entry;
mod header;
mod index;
mod names;
mod own_list;
mod pack;
mod reading;
mod roles;
mod topics;

pub use index::{HOW_TO_PASTE, Index};
pub use names::is_address;
pub use own_list::OwnList;
pub use pack::{FRAMES, Pack, PackFile};
pub use reading::{SourceFile, entry_points_of, require_function};
pub use topics::Topics;
