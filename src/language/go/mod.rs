mod build;
mod crashes;
mod declarations;
mod glue;
mod gods;
mod habits;
mod needs;
mod packages;
mod standalone;
mod toolchain;
mod types;

pub use types::Go;
