//! When attempts were really made, though some were stamped by a wrong clock.
//!
//! The order of the attempts is certain, and the present clock is taken to be right. That may be the
//! mistake, so stamps are corrected as they are read, and stay as they are in the file.

use std::collections::HashMap;

use super::calendar::{DAY, SITTING};

/// A clock that was set back, and then kept for this long, was the right one.
const KEPT: i64 = 7 * DAY;

pub struct Timeline {
    pub now: i64,
    /// By the wrong stamp.
    corrections: HashMap<i64, i64>,
    /// For a stamp from the future that is older than all those given.
    earliest: i64,
}

impl Timeline {
    /// `stamps` are in the order of their attempts. `noticed` is when the last of them was first
    /// seen to lie in the future.
    pub fn new(stamps: &[i64], noticed: Option<i64>, now: i64) -> Self {
        let past = Vec::from_iter(stamps.iter().copied().filter(|&at| at <= now));
        let mut timeline = Self { now, corrections: set_back(&past), earliest: now };
        // One from the future was made no later than the next that is not.
        let mut next = noticed.map_or(now, |noticed| noticed.min(now));
        for &at in stamps.iter().rev() {
            if at > now {
                timeline.corrections.insert(at, next);
            } else {
                next = timeline.real(at);
            }
        }
        Self { earliest: next, ..timeline }
    }

    /// Every stamp up to `now` is right.
    #[cfg(test)]
    pub fn until(now: i64) -> Self {
        Self::new(&[], None, now)
    }

    pub fn real(&self, stamp: i64) -> i64 {
        let unlisted = if stamp > self.now { self.earliest } else { stamp };
        self.corrections.get(&stamp).copied().unwrap_or(unlisted)
    }
}

/// The stamps of a clock that was behind for a while, each with the time of the attempt before.
fn set_back(mut stamps: &[i64]) -> HashMap<i64, i64> {
    let mut corrections = HashMap::new();
    while let [latest, later @ ..] = stamps {
        let length = later.iter().take_while(|&&at| latest.saturating_sub(at) >= SITTING).count();
        let (behind, rest) = later.split_at(length);
        if behind.last().is_some_and(|last| last.saturating_sub(behind[0]) < KEPT) {
            corrections.extend(behind.iter().map(|&at| (at, *latest)));
            stamps = rest;
        } else {
            stamps = later;
        }
    }
    corrections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_stamp_takes_the_time_of_its_neighbour() {
        // In days: the stamps, the present, and when each attempt is taken to have been made.
        let table: [(&[i64], i64, &[i64]); 7] = [
            (&[400, 401, 403], 410, &[400, 401, 403]),
            (&[400, 766, 766, 403], 410, &[400, 403, 403, 403]),
            (&[400, 766], 410, &[400, 410]),
            (&[400, 36, 37, 403], 410, &[400, 400, 400, 403]),
            (&[400, 766, 0], 410, &[400, 400, 400]),
            // The present clock is the one that is behind.
            (&[400, 401], 36, &[36, 36]),
            // The day of a stamp from the future has come.
            (&[766, 403, 420, 700], 800, &[766, 403, 420, 700]),
        ];
        for (days, today, real) in table {
            let stamps = Vec::from_iter(days.iter().map(|day| day * DAY));
            let timeline = Timeline::new(&stamps, None, today * DAY);
            assert_eq!(Vec::from_iter(stamps.iter().map(|&at| timeline.real(at) / DAY)), real);
        }
        assert_eq!(
            Timeline::new(&[766 * DAY], Some(401 * DAY), 420 * DAY).real(766 * DAY),
            401 * DAY
        );
    }
}
