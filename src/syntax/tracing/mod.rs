//! Instruments a file for `kata trace`: each named function tells the recorder of its call and of
//! its result. Text is only ever inserted, and never a line break, so no line moves.

mod cpp;
mod go;
mod instrument;
mod java;
mod javascript;
mod rust;
mod site;

pub use instrument::{instrumented, sites};
pub use site::Site;
