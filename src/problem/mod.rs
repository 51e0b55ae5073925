//! One problem's files: its manifest and its cases. The format is described in `docs/packs.md`.

mod cases;
mod constraints;
mod manifest;
mod recipe;
mod typed_value;
mod website_input;
mod yaml;

pub use cases::{Case, describe_input, flow, parse_cases, read_cases, write_cases, write_entry};
pub use constraints::Constraint;
pub use manifest::{Approach, Problem, SpecialistName};
pub use website_input::parse_input;
pub use yaml::MAX_MIB as MAX_YAML_MIB;
