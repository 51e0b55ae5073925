//! One problem's files: its manifest and its cases. The format is described in `docs/packs.md`.

mod cases;
mod constraints;
mod manifest;
mod recipe;
mod typed;
mod typed_in;
mod yaml;

pub use cases::{Case, describe_input, flow, parse_cases, read_cases, write_cases, write_entry};
pub use constraints::Constraint;
pub use manifest::{Approach, Problem, SpecialistName};
pub use typed_in::parse_input;
pub use yaml::MAX_MIB as MAX_YAML_MIB;

/// The problem that commands use when none is named.
pub const FLAGSHIP: &str = "n-queens";
