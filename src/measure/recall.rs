//! Whether a solution looks up an answer that it has given before. All times are CPU times, and
//! none is of a process's first call, which also pays for loading.

use std::time::Duration;

use anyhow::Result;

/// A repeat that is so many times faster than a call of at least this long may have been looked up.
const SUSPECT: (u32, Duration) = (10, Duration::from_micros(500));
/// Compiling at run time makes a wide gap by itself.
const SUSPECT_IF_WARMING: (u32, Duration) = (200, Duration::from_millis(5));
/// New pages and cold caches make no gap as wide as this.
const PLAIN: u32 = 200;

/// The first call on an input, and the next.
#[derive(Clone, Copy)]
pub struct Pair {
    pub first: Duration,
    pub repeat: Duration,
}

/// How a new process comes to the input that is timed.
#[derive(Clone, Copy)]
pub enum Trial {
    /// From a smaller one.
    Up,
    /// From a larger one, which has left it all the memory that it needs.
    Down,
}

#[derive(Clone, Copy)]
pub struct Recall {
    factor: u32,
    /// A shorter call shows nothing.
    pub least: Duration,
}

impl Recall {
    pub fn new(warms_up: bool) -> Self {
        let (factor, least) = if warms_up { SUSPECT_IF_WARMING } else { SUSPECT };
        Self { factor, least }
    }

    pub fn has_gap(self, Pair { first, repeat }: Pair) -> bool {
        first > self.least && first > repeat * self.factor
    }

    /// A table of smaller answers hides the gap on the way down, so a plain one may show twice instead.
    pub fn is_proved(self, mut run: impl FnMut(Trial) -> Result<Option<Pair>>) -> Result<bool> {
        let Some(up) = run(Trial::Up)?.filter(|&pair| self.has_gap(pair)) else { return Ok(false) };
        let plainly = Self { factor: PLAIN, ..self };
        let (test, trial) =
            if plainly.has_gap(up) { (plainly, Trial::Up) } else { (self, Trial::Down) };
        Ok(run(trial)?.is_some_and(|pair| test.has_gap(pair)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair is in microseconds.
    fn is_proved(warms_up: bool, ups: [[u64; 2]; 2], down: [u64; 2]) -> bool {
        let mut ups = ups.into_iter();
        let run = |trial| {
            let times = match trial {
                Trial::Up => ups.next(),
                Trial::Down => Some(down),
            };
            let times = times.map(|it| it.map(Duration::from_micros));
            Ok(times.map(|[first, repeat]| Pair { first, repeat }))
        };
        Recall::new(warms_up).is_proved(run).unwrap()
    }

    #[test]
    fn a_cache_is_proved() {
        assert!(is_proved(false, [[4000, 200]; 2], [1000, 70]), "with a long key");
        assert!(is_proved(false, [[4000, 3]; 2], [3, 3]), "of every smaller answer");
        assert!(is_proved(true, [[9000, 10]; 2], [10, 10]));
    }

    #[test]
    fn nothing_else_is_taken_for_one() {
        assert!(!is_proved(false, [[40, 30]; 2], [20, 15]), "loading");
        assert!(!is_proved(false, [[4000, 100]; 2], [60, 50]), "new pages");
        assert!(!is_proved(false, [[300, 1]; 2], [200, 1]), "cold caches");
        assert!(!is_proved(false, [[9000, 5], [9, 5]], [9, 5]), "one collection");
        assert!(!is_proved(true, [[9000, 150]; 2], [6000, 100]), "compiling");
    }
}
