//! The walkthrough as a screen, as text and as a page.

mod board;
pub mod html;
pub mod screen;
pub mod text;
pub mod transcript;
