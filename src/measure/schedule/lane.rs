//! One entrant on one ladder: its samples, and what its next size will cost.

use std::time::Duration;

/// A size takes about this many calls: two to admit it, and two samples.
const CALLS: u32 = 4;
/// A call this long, after this many sizes, shows how the time grows.
const AMPLE: (Duration, usize) = (Duration::from_millis(25), 4);
/// Unless its growth has risen by this factor over two sizes, as when a higher power takes over.
/// Then it takes a call this long.
const STEEPENING: (f64, Duration) = (1.1, Duration::from_millis(200));
/// What is spent around the calls rises by at most this factor from one size to the next. More is
/// a busy spell of the machine.
const STEEPEST_OVERHEAD: u32 = 4;

#[derive(Clone, Default)]
pub struct Lane {
    /// Nanoseconds a call, for each step that the entrant reached.
    pub samples: Vec<Vec<f64>>,
    /// It failed at the next step, or was cut off there.
    pub(super) is_stuck: bool,
    /// A sample failed, or was cut off.
    pub(super) is_out: bool,
    /// For each step, what admitting it took by the wall clock.
    pub(super) admissions: Vec<Duration>,
    /// By the wall clock, since the last step was admitted.
    pub(super) spent: Duration,
    /// The CPU time of one call at the last step.
    pub(super) call: Duration,
    growth: f64,
    /// What the last step cost by the wall clock, and the part of that which was not its calls.
    cost: Duration,
    overhead: Duration,
}

impl Lane {
    pub(super) fn enter(&mut self, call: Duration, spent: Duration) {
        self.samples.push(Vec::new());
        self.admissions.push(spent);
        (self.call, self.spent) = (call, spent);
    }

    /// Learns from the last step, once it has been sampled.
    pub(super) fn review(&mut self) {
        let step = self.samples.len() - 1;
        self.call = self.call_at(step);
        let overhead = self.spent.saturating_sub(self.call * CALLS);
        if step == 0 {
            (self.growth, self.cost, self.overhead) = (2.0, self.spent, overhead);
            return;
        }
        let before = self.call_at(step - 1).max(Duration::from_nanos(1));
        self.growth = self.call.div_duration_f64(before).clamp(2.0, 50.0);
        self.overhead = overhead.min(self.overhead * STEEPEST_OVERHEAD);
        self.cost = self.spent.min(self.cost.mul_f64(2.0 * self.growth));
    }

    pub(super) fn shows_growth(&self) -> bool {
        self.call >= AMPLE.0 && self.samples.len() >= AMPLE.1
    }

    pub(super) fn shows_where_it_leads(&self) -> bool {
        let growth = |back: usize| {
            let step = self.samples.len() - back;
            self.call_at(step).div_duration_f64(self.call_at(step - 1))
        };
        self.shows_growth() && (self.call >= STEEPENING.1 || growth(1) < STEEPENING.0 * growth(3))
    }

    /// The part of a step's cost that does not grow, such as starting a runtime.
    pub(super) fn fixed(&self) -> Duration {
        self.admissions.iter().copied().min().unwrap_or_default()
    }

    /// What the next step costs if only its calls grow as they have.
    pub(super) fn at_best(&self) -> Duration {
        let around = self.overhead + self.overhead.saturating_sub(self.fixed());
        around + (self.call * CALLS).mul_f64(self.growth)
    }

    /// What it costs if the waits for a CPU grow with them.
    pub(super) fn at_worst(&self) -> Duration {
        let grown = self.cost.saturating_sub(self.fixed()).mul_f64(self.growth);
        (self.fixed() + grown).max(self.at_best()).mul_f64(1.25)
    }

    /// The time of one call at `step`, as far as it is known.
    pub(super) fn call_at(&self, step: usize) -> Duration {
        let least = self.samples[step].iter().copied().reduce(f64::min);
        least.map_or(self.call, |ns| Duration::from_nanos(ns as u64))
    }
}
