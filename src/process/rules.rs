//! What a child is held to.

use std::path::PathBuf;

use rustix::process::{self, Resource, Rlimit};

/// All that a confined child may touch.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
pub struct Sandbox {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// The child is the submission itself, and not a compiler.
    pub running: bool,
}

/// Sets a limit, or as near to it as the hard limit allows.
pub fn limit(resource: Resource, wanted: u64) -> rustix::io::Result<()> {
    let value = Some(granted(resource, wanted));
    process::setrlimit(resource, Rlimit { current: value, maximum: value })
}

/// The stack that a child gets when `wanted` is asked for. macOS allows a little under 64 MiB.
pub fn granted_stack(wanted: u64) -> u64 {
    granted(Resource::Stack, wanted)
}

fn granted(resource: Resource, wanted: u64) -> u64 {
    process::getrlimit(resource).maximum.map_or(wanted, |hard| hard.min(wanted))
}
