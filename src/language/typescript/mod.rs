//! A file is compiled to JavaScript, and from there on is run by JavaScript's driver.

mod ambient;
mod build;
mod copies;
mod crashes;
mod declarations;
mod habits;
mod needs;
mod standalone;
mod toolchain;
mod types;

pub use types::TypeScript;
