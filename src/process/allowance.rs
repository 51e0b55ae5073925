//! How long to wait for a child.

use std::time::Duration;

use anyhow::{Result, bail};

use crate::model::Lacking;

const LEAST_PATIENCE: Duration = Duration::from_secs(30);
const MOST_PATIENCE: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    /// Do not count time spent waiting for a CPU. If that goes on too long, the wait is an error.
    pub patient: bool,
}

impl Allowance {
    pub fn patient(time: Duration) -> Self {
        Self { time, patient: true }
    }

    /// Fails once a busy machine has drawn a wait out further than anyone would sit through.
    pub(super) fn require_hope(self, elapsed: Duration, charged: Duration) -> Result<()> {
        let patience = self.time.saturating_mul(20).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        if elapsed.saturating_sub(self.time) > patience {
            bail!(Lacking(format!(
                "the machine is too busy to judge this file: in {} s, it had {:.1} s to run.\n\
                 Try again when other programs leave more of the CPU.",
                elapsed.as_secs(),
                charged.as_secs_f64()
            )));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_that_is_drawn_out_too_far_is_the_machine_s_fault() {
        let after = |limit, elapsed| {
            Allowance::patient(Duration::from_secs(limit))
                .require_hope(Duration::from_secs(elapsed), Duration::ZERO)
        };
        assert!(after(1, 30).is_ok() && after(5, 100).is_ok());
        for error in [after(1, 32), after(5, 106), after(60, 361)].map(Result::unwrap_err) {
            assert!(error.is::<Lacking>() && error.to_string().contains("too busy"));
        }
    }
}
