//! Decides what a step looks like, from the source and a call's variables before and after it.
//! A picture is plain data: `text` and the page only lay it out.

mod artist;
mod changes;
mod data;
mod directions;
mod forms;
mod graph;
mod replay;
mod scene;
pub mod text;
mod touched;
mod trie;
mod words;

pub use artist::Artist;
pub use data::{Edge, Emphasis, Form, Picture, Pointer};
pub use replay::Replay;
pub use scene::Scene;
pub use words::{bare, in_words};
