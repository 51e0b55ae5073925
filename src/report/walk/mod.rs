//! A walkthrough as a screen, as text and as a page. What is here serves every problem.

pub mod contents;
mod html;
pub mod narrated;
pub mod queens;
pub mod screen;
mod sentence;
mod source;

use crate::app::Walked;

/// Either kind, as one page.
pub fn page(walked: &Walked) -> String {
    match walked {
        Walked::Queens(walk) => queens::html::page(walk),
        Walked::Narrated(walk) => narrated::html::page(walk),
    }
}
