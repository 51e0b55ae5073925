//! The time and the memory that a solution has for one case.

use std::time::Duration;

use crate::model::files::MIB;
use crate::problem::Problem;

const DEFAULT_SECONDS: f64 = 5.0;
const DEFAULT_MIB: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// Do not count time spent waiting for a CPU.
    pub patient: bool,
}

impl Limits {
    pub fn new(problem: &Problem, seconds: Option<f64>, mib: Option<u64>) -> Self {
        Self {
            time: Duration::from_secs_f64(
                seconds.or(problem.time_limit).unwrap_or(DEFAULT_SECONDS),
            ),
            memory: mib.unwrap_or(DEFAULT_MIB) * MIB,
            patient: true,
        }
    }

    /// For a reference that supplies answers, which a tight limit on the learner must not stop.
    pub fn generous(self) -> Self {
        Self {
            time: self.time.max(Duration::from_secs(20)),
            memory: self.memory.max(1024 * MIB),
            patient: true,
        }
    }
}
