//! The results of `kata compare`, in the terminal and as a page.

mod chart;
mod field;
pub mod html;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod words;
