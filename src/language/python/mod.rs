mod build;
mod crashes;
mod declarations;
mod habits;
mod needs;
mod newer;
mod standalone;
mod toolchain;
mod types;

pub use types::Python;
