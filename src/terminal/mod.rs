//! The full-screen loops: `watch`, `mock` and the player. Each waits on one channel of events.

mod events;
mod fault_finder;
mod hint_panel;
mod interview;
mod job;
mod line;
mod mock;
mod player;
mod reader;
mod saves;
mod screen;
mod watch;
mod workbench;

pub use mock::sit;
pub use player::play;
pub use screen::is_available;
pub use watch::Watch;
pub use workbench::Task;
