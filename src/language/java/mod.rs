mod build;
mod crashes;
mod declarations;
mod glue;
mod habits;
mod lists;
mod needs;
mod standalone;
mod toolchain;
mod types;

pub use types::Java;
