//! The server of `kata web`, spoken to as its page does.

mod calls;
mod guard;
#[cfg(target_os = "linux")]
mod life;
mod mock;
pub mod server;
