//! Builds solutions. Each language has a folder, with a file for each job of its [`Backend`], and
//! under `driver/` the code that runs beside a solution. `docs/adding-a-language.md` tells how.

mod additions;
mod backend;
mod build_folder;
mod builder;
mod cache;
mod complaint;
mod confinement;
mod cpp;
mod definitions;
mod discovery;
mod fitting;
mod go;
mod install;
mod intervals;
mod java;
mod javascript;
mod languages;
mod libraries;
mod node_classes;
mod obstacle;
mod plan_json;
mod program;
mod python;
mod recipe;
pub mod recording;
mod rust;
mod script;
mod shortfall;
mod standalone;
mod starter;
mod toolchain;
mod typescript;
mod variants;

pub use backend::{Crash, Gauge, MemoryLimits, Mode, UNWRITTEN};
pub use builder::{Builder, Built};
pub use complaint::{Complaint, line_in};
pub use confinement::Confinement;
pub use languages::backend;
pub use libraries::{INSTALL_COMMAND, Lacking};
pub use program::Program;
pub use recipe::SOLUTION;
pub use script::Script;
pub use starter::{starter, starter_name, starter_through};
pub use toolchain::Toolchain;
