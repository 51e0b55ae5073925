//! What the recorder in a traced build is told: where to write, and when to stop.

use std::path::{Path, PathBuf};

use crate::model::files::MIB;
use crate::process::Launch;

pub const MAX_CALLS: usize = 10_000;
/// Of the calls' events. The steps may look at as much again.
pub const MAX_BYTES: u64 = 8 * MIB;
/// In one argument or variable. It holds a grid of 20×20, with its rows.
pub const MAX_VALUES: usize = 500;
pub const MAX_STEPS: usize = 20_000;

/// If this file exists, the recorder of the narrated language works out a walkthrough's cues.
pub fn cues_beside(events: &Path) -> PathBuf {
    events.with_file_name("cues.json")
}

pub(super) fn directed(launch: Launch, file: &Path) -> Launch {
    let limits = format!("{MAX_CALLS} {MAX_BYTES} {MAX_VALUES} {MAX_STEPS}");
    launch
        .env("KATA_TRACE", file)
        .env("KATA_TRACE_LIMITS", limits)
        .env("KATA_CUES", cues_beside(file))
}
