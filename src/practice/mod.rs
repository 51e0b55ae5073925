//! The interactive commands. Each is one loop over one channel of events.

mod events;
mod interview;
mod mock;
mod player;
mod reader;
mod saves;
mod screen;
mod watch;
mod workbench;

pub use mock::{Mock, MockState};
pub use player::Player;
pub use watch::Watch;
pub use workbench::Task;
