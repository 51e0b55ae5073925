mod build;
mod crashes;
mod declarations;
mod needs;
mod standalone;
mod toolchain;
mod types;

pub use types::Python;
