//! The memory and the time that a child uses, together with all that it has started.

use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::{Stopwatch, family, usage};

/// Finding a child's descendants means looking at every process, so it is done at most this often.
const CENSUS_EVERY: Duration = Duration::from_millis(20);
/// A confined child cannot leave its group, and most end before this, so they are spared the cost.
const FIRST_CONFINED_CENSUS: Duration = Duration::from_millis(100);
/// Waiting for a CPU extends a limit by at most this many times its length.
const MAX_EXTENSION: u32 = 3;

pub struct Meter {
    leader: Pid,
    descendants: Vec<Pid>,
    next_census: Instant,
    /// At the last census. While it stays the same, there is nobody new.
    change_mark: Option<u64>,
    peak_memory: u64,
}

/// One wait for a child.
pub struct Wait {
    stopwatch: Stopwatch,
    /// Read only once the wait has lasted a while, since most are over at once.
    before: Option<CpuUse>,
}

#[derive(Clone, Copy, Default)]
struct CpuUse {
    ran: Duration,
    waited: Duration,
}

impl Meter {
    pub fn new(leader: Pid, is_confined: bool) -> Self {
        let next_census =
            Instant::now() + if is_confined { FIRST_CONFINED_CENSUS } else { CENSUS_EVERY };
        Self { leader, descendants: Vec::new(), next_census, change_mark: None, peak_memory: 0 }
    }

    /// The most that has been held at once.
    pub fn peak_memory(&mut self) -> u64 {
        let began = Instant::now();
        let mut now = usage::peak_memory(self.leader).unwrap_or(0);
        if began >= self.next_census {
            let mark = usage::change_mark();
            if mark.is_none() || mark != self.change_mark {
                (self.descendants, self.change_mark) = (family::descendants(self.leader), mark);
            }
            if !self.descendants.is_empty() {
                now = now.max(self.members().filter_map(usage::share_of_memory).sum());
            }
            // On a machine with thousands of processes, looking must not become kata's main work.
            self.next_census = Instant::now() + CENSUS_EVERY.max(began.elapsed() * 4);
        }
        self.peak_memory = self.peak_memory.max(now);
        self.peak_memory
    }

    fn members(&self) -> impl Iterator<Item = Pid> {
        self.descendants.iter().copied().chain([self.leader])
    }

    /// `None` where the system gives no figures.
    fn cpu_use(&self) -> Option<CpuUse> {
        let ran = self.members().filter_map(usage::time_run).reduce(Duration::saturating_add)?;
        let waited = self.members().filter_map(usage::time_waited).max().unwrap_or_default();
        Some(CpuUse { ran, waited })
    }
}

impl Wait {
    pub fn start() -> Self {
        Self { stopwatch: Stopwatch::start(), before: None }
    }

    pub fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    pub fn note_start(&mut self, meter: &Meter) {
        self.before = self.before.or_else(|| meter.cpu_use());
    }

    /// The time so far, less what a busy machine took from the child. A child that keeps the
    /// machine busy itself is let off nothing: it is charged at least the CPU time that it used.
    pub fn charged(&self, meter: &Meter, limit: Duration) -> Duration {
        let elapsed = self.elapsed();
        let CpuUse { ran, waited } = self.cpu_use(meter).unwrap_or_default();
        elapsed
            .saturating_sub(waited.min(limit.saturating_mul(MAX_EXTENSION)))
            .max(ran.min(elapsed))
    }

    /// Whether the child went without a CPU for a real part of `limit`. Without figures there is
    /// no sign of that, and the timeout stands.
    pub fn is_starved(&self, meter: &Meter, limit: Duration) -> bool {
        let Some(CpuUse { ran, waited }) = self.cpu_use(meter) else { return false };
        // A container's CPU quota shows only as time not run.
        waited.max(limit.saturating_sub(ran)) > limit / 10
    }

    fn cpu_use(&self, meter: &Meter) -> Option<CpuUse> {
        let now = meter.cpu_use()?;
        let before = self.before.unwrap_or(now);
        Some(CpuUse {
            ran: now.ran.saturating_sub(before.ran),
            waited: now.waited.saturating_sub(before.waited),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_starved(pid: Pid) -> bool {
        let (meter, mut wait) = (Meter::new(pid, false), Wait::start());
        wait.note_start(&meter);
        wait.is_starved(&meter, Duration::from_secs(3600))
    }

    #[test]
    fn only_figures_can_show_starvation() {
        assert!(is_starved(rustix::process::getpid()), "it has not run for an hour");
        assert!(!is_starved(Pid::from_raw(i32::MAX).unwrap()), "nothing is known of it");
    }
}
