//! One problem's files: its manifest and its cases. The format is described in `docs/packs.md`.

mod aliases;
mod case;
mod cases;
mod constraints;
mod ladder;
mod manifest;
mod recipe;
pub mod script;
pub mod sentence;
mod topic;
mod typed_value;
mod variables;
mod website_input;
mod write_cases;
mod written_signature;
mod yaml;

pub use case::{Case, describe_input, write_input};
pub use cases::{parse_cases, problem_named_in, read_cases};
pub use constraints::{Bound, Constraint};
pub use ladder::{Ladder, Rung, parse_ladders};
pub use manifest::{Approach, Problem, Question, SpecialistName};
pub use topic::{Topic, parse_topics};
pub use typed_value::typed_case;
pub use variables::Variables;
pub use website_input::parse_input;
pub use write_cases::{flow, write_cases, write_entry};
pub use yaml::{MAX_MIB as MAX_YAML_MIB, load as load_yaml};
