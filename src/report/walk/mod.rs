//! A walkthrough as a screen, as text and as a page. What is here serves every problem.

pub mod contents;
mod html;
pub mod narrated;
pub mod queens;
pub mod screen;
mod sentence;
mod source;
