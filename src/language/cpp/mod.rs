mod build;
mod crashes;
mod declarations;
mod glue;
mod standalone;
mod toolchain;
mod types;

pub use types::Cpp;
