//! Packs, problems and cases. The format is described in `docs/packs.md`.

mod cases;
mod constraints;
mod manifest;
mod pack;
mod typed;
mod typed_in;
mod yaml;

pub use cases::{Case, describe_input, read_cases};
pub use manifest::{Approach, Problem, SpecialistName};
pub use pack::{Pack, PackFile};
pub use typed_in::parse_input;

/// The problem that commands use when none is named.
pub const FLAGSHIP: &str = "n-queens";
