//! Lists, trees, graphs, grids and calls as drawings. Each reads without colour.

mod answers;
mod calls;
mod chain;
mod figures;
mod grid;
mod marks;
mod tree;

pub use answers::{answers, input, trees_to_copy};
pub use calls::calls;
