//! The interactive commands. Each is one loop over one channel of events.

pub mod events;
mod fault_finder;
mod interview;
mod line;
mod mock;
pub mod reader;
mod saves;
pub mod screen;
mod watch;
mod workbench;

pub use mock::{Mock, MockState};
pub use watch::Watch;
pub use workbench::Task;
