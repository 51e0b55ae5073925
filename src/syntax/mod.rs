//! Reads source files through syntax trees. No other module names the parser, tree-sitter.
//!
//! A tree may hold error nodes although the file is valid, as C++ macros can make it. So nothing
//! here rejects a file: the compiler alone says whether it is valid.
//!
//! Each language has a folder, which fills in the table of `dialect.rs`. The other files ask that.

mod classes;
mod constants;
pub mod cpp;
mod declarations;
mod dialect;
mod edit;
mod functions;
pub mod go;
mod harmless;
mod hidden;
mod highlight;
pub mod java;
pub mod javascript;
mod languages;
mod members;
mod names;
pub mod newer;
mod outline;
mod outside;
mod part;
mod probes;
mod python;
mod reach;
mod region;
mod repairs;
mod replaced;
mod retreat;
pub mod rust;
mod site;
mod source;
mod steps;
mod submission;
mod tokens;
pub mod tracing;
mod typescript;
pub mod usage;
pub mod variants;
mod words;

pub use constants::Constants;
pub use declarations::Declaration;
pub use edit::{Edit, apply};
pub use functions::Function;
pub use harmless::Doubt;
pub use highlight::{Token, highlight};
pub use python::mutations;
pub use reach::Reach;
pub use repairs::{Repair, repairs};
pub use source::Source;
pub use submission::Submission;
