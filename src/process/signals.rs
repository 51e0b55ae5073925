//! What Ctrl-C and its like do.

use std::sync::Arc;

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::Cancel;

pub const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// From now on they cancel `work`, and Ctrl-Z stops every child.
pub fn catch_signals(work: &Cancel) -> Result<()> {
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(work.own_flag()))?;
    }
    super::suspend::catch()
}
