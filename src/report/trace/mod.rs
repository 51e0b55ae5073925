//! A trace in the terminal, and as a page.

mod findings;
mod html;
mod terminal;
mod timeline;
mod values;

pub use html::html;
pub use terminal::draw;
