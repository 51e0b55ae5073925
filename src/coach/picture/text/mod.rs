//! A step's picture as lines. What it wrote is in square brackets, and what it read in round ones.

mod cells;
mod lay_out;
mod nodes;
mod row;
mod stage;
mod table;
#[cfg(test)]
mod tests;

pub use lay_out::{Room, pictures};
pub use stage::{Stage, cast};
