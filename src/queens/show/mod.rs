//! The walkthrough as a screen, as text, as JSON and as a page.

mod board;
pub mod html;
pub mod screen;
pub mod stream;

use crate::queens::walk::{Frame, Listing};

/// The listing that a frame is about, and its line.
fn code_of<'a>(frame: &Frame, listings: &'a [Listing]) -> Option<(&'a Listing, usize)> {
    let listing = &listings[frame.approach? as usize];
    Some((listing, listing.cues[&frame.cue?]))
}
