//! How much of its budget a search has spent, and a watch that is kept on work while it runs.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// With all that is not counted, a search ends after this many times its budget.
const OUTER_LIMIT: f64 = 3.0;

/// Does `work`, while another thread calls `look` after each `period` until that is done.
pub fn watched<T>(period: Duration, look: impl Fn() + Send, work: impl FnOnce() -> T) -> T {
    let (done, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                look();
            }
        });
        let _until_it_ends = done;
        work()
    })
}

#[derive(Default)]
pub struct Clock(Mutex<(Option<Instant>, Account)>);

#[derive(Default)]
struct Account {
    spent: Duration,
    threads: u32,
    /// Those of them that wait.
    waiting: u32,
    /// Those that judge a fix in full.
    judging: u32,
}

impl Account {
    /// Time counts by the share of the threads that are searching.
    fn pass(&mut self, time: Duration) {
        self.spent += time * (self.threads - self.waiting) / self.threads.max(1);
    }

    fn share_of(&self, budget: Duration, elapsed: Duration) -> f64 {
        let budget = budget.max(Duration::from_nanos(1));
        // A fix that is in hand is not given up for want of a moment.
        let most = if self.judging > 0 { 0.99 } else { f64::MAX };
        self.spent
            .div_duration_f64(budget)
            .min(most)
            .max(elapsed.div_duration_f64(budget) / OUTER_LIMIT)
    }
}

impl Clock {
    fn with<T>(&self, change: impl FnOnce(&mut Account) -> T) -> T {
        let (last, account) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        account.pass(now - last.replace(now).unwrap_or(now));
        change(account)
    }

    pub fn running_for<T>(&self, work: impl FnOnce() -> T) -> T {
        self.with(|it| it.threads += 1);
        let done = work();
        self.with(|it| it.threads -= 1);
        done
    }

    /// For a thread that is within [`Self::running_for`].
    pub fn stopped_for<T>(&self, work: impl FnOnce() -> T) -> T {
        self.with(|it| it.waiting += 1);
        let done = work();
        self.with(|it| it.waiting -= 1);
        done
    }

    /// The same, and only the outer limit ends the search meanwhile.
    pub fn held_for<T>(&self, work: impl FnOnce() -> T) -> T {
        self.with(|it| it.judging += 1);
        let done = self.stopped_for(work);
        self.with(|it| it.judging -= 1);
        done
    }

    /// At 1 the search must end. It began `elapsed` ago.
    pub fn share_of(&self, budget: Duration, elapsed: Duration) -> f64 {
        self.with(|it| it.share_of(budget, elapsed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_counts_only_towards_the_outer_limit() {
        let [budget, second] = [10, 1].map(Duration::from_secs);
        for (waiting, seconds, share) in [(0, 5, 0.5), (1, 10, 0.5), (2, 15, 0.5), (2, 30, 1.0)] {
            let mut account = Account { spent: Duration::ZERO, threads: 2, waiting, judging: 0 };
            account.pass(second * seconds);
            assert_eq!(account.share_of(budget, second * seconds), share);
        }
    }

    #[test]
    fn only_the_outer_limit_ends_the_judging_of_a_fix() {
        let budget = Duration::from_secs(10);
        let account = Account { spent: budget * 2, threads: 2, waiting: 1, judging: 1 };
        assert!(account.share_of(budget, budget * 2) < 1.0);
        assert!(account.share_of(budget, budget * 3) >= 1.0);
    }
}
