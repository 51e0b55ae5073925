//! A process's place among the others.

use std::time::Duration;

use rustix::process::Pid;

/// In a container, a parent or a session's leader may be outside it. Its id then reads as 0.
pub struct Relative {
    pub pid: Pid,
    pub parent: i32,
    pub group: i32,
    pub session: i32,
}

/// What one thread has had of the CPUs.
#[derive(Clone, Copy, Default)]
pub struct Thread {
    pub ran: Duration,
    /// Ready to run, without a CPU.
    pub waited: Duration,
    /// How often it has gone to sleep, if it is awake now.
    pub sleeps: Option<u64>,
}
