//! A trace in the terminal, and as a page.

mod html;
mod terminal;
mod timeline;

pub use html::html;
pub use terminal::draw;
