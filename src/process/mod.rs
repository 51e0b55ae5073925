//! Child processes: starting them, holding them to limits, and leaving none behind.

mod allowance;
mod cancel;
mod capture;
mod child;
mod clock;
#[allow(unsafe_code)]
#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
mod confine;
mod family;
#[cfg(not(target_os = "macos"))]
mod linux;
#[allow(unsafe_code)]
mod load;
#[allow(unsafe_code)]
#[cfg(target_os = "macos")]
mod macos;
mod meter;
mod parent;
mod relative;
mod rules;
mod scratch;
mod signals;
#[allow(unsafe_code)]
mod spawn;
#[allow(unsafe_code)]
mod suspend;
#[cfg(target_os = "linux")]
mod system_calls;
#[allow(unsafe_code)]
mod tether;

#[cfg(not(target_os = "macos"))]
use linux as usage;
#[cfg(target_os = "macos")]
use macos as usage;

pub use allowance::Allowance;
pub use cancel::{Cancel, Interrupted};
pub use capture::Prints;
pub use child::{Child, Echo, MAX_PRINTS, Stop};
pub use clock::Mark;
pub use confine::obstacle as confinement_obstacle;
pub use family::end_strays;
pub use load::thread_time;
pub use rules::{Sandbox, granted_stack};
pub use scratch::Scratch;
pub use signals::{ENDING_SIGNALS, catch_signals};
pub use spawn::Launch;
pub use suspend::{Stopwatch, around_suspension, suspend_job};
