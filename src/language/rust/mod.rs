mod build;
mod crashes;
mod declarations;
mod glue;
mod habits;
mod needs;
mod newer;
mod objections;
mod standalone;
mod tangles;
mod toolchain;
mod types;

pub use types::Rust;
