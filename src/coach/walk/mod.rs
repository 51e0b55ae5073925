//! Any problem's walkthrough. A reference runs under the recorder, which takes a **shot** at each
//! **cue**: a line for which the pack has a sentence. The shots become frames.

mod cues;
mod frames;
mod guide;
mod shots;
mod stored;
mod summary;

pub use frames::Walkthrough;
pub use guide::Guide;
