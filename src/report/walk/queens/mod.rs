//! What only N-Queens shows: a board, a search tree, and a choice of n and language.

mod board;
pub mod html;
mod screen;
pub mod text;
