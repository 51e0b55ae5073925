//! Lays text out for a given width. It knows nothing of kata's results, and prints nothing.

pub mod markdown;
pub mod page;
pub mod tree;
