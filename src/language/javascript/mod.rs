mod build;
mod crashes;
mod declarations;
mod habits;
mod libraries;
mod needs;
mod standalone;
mod toolchain;
mod types;

// TypeScript runs as JavaScript does.
pub(super) use build::{BEGIN_RECORDING, READY, ready_file, with_recorder};
pub(super) use declarations::wrapped;
pub(super) use habits::HABITS;
pub(super) use libraries::{Ready, modules_folders, package, ready_names, without_library};
pub(super) use needs::ADDITIONS;
pub(super) use standalone::statements;
pub use types::JavaScript;
pub(super) use types::class;
