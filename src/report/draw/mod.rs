//! Lists, trees, graphs, grids, calls and the pictures of a step as drawings. Each reads without colour.

mod answers;
mod calls;
mod chain;
mod figures;
mod grid;
mod marks;
mod picture;
mod tree;

pub use answers::{answers, input};
pub use calls::calls;
pub use picture::{Room, pictures};
