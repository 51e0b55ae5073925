mod build;
mod crashes;
mod declarations;
mod standalone;
mod toolchain;
mod types;

pub use types::JavaScript;
