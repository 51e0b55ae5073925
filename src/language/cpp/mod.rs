mod build;
mod crashes;
mod declarations;
mod features;
mod glue;
mod habits;
mod needs;
mod standalone;
mod toolchain;
mod types;

pub use types::Cpp;
