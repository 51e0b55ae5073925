//! How long a sitting took.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::record::update;
use super::{History, Progress, now};

/// In minutes. A shorter sitting was pasted in, and a longer one had a break.
const BELIEVED: RangeInclusive<i64> = 2..=150;
/// From the first attempt alone, the time before it is missing. That matters little in one this long.
const WITHOUT_A_START: i64 = 20;

impl History {
    /// Starts the clock of a sitting.
    pub fn open_problem(&self, problem: &str) -> Result<()> {
        self.change(|db| update(db, problem, |progress, _| progress.open(now())))
    }
}

impl Progress {
    pub(super) fn open(&mut self, at: i64) {
        self.opened_at = self.running_since(at).or(Some(at));
    }

    fn running_since(&self, at: i64) -> Option<i64> {
        self.opened_at.filter(|opened| (0..=*BELIEVED.end()).contains(&((at - opened) / 60)))
    }

    /// When it has just been solved.
    pub(super) fn time_sitting(&mut self, at: i64) {
        let (opened, began) = (self.running_since(at), self.sitting.began);
        let minutes = (at - opened.map_or(began, |opened| opened.min(began))) / 60;
        let is_known =
            BELIEVED.contains(&minutes) && (opened.is_some() || minutes >= WITHOUT_A_START);
        let own = if self.ever_solved { &mut self.review_minutes } else { &mut self.first_minutes };
        (*own, self.opened_at) = (is_known.then_some(minutes as u32), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sitting_is_timed_only_where_its_length_can_be_believed() {
        // In minutes: when it was started, and its attempts, of which the last is accepted.
        let table: [(&[i64], &[i64], Option<u32>); 8] = [
            (&[0], &[25], Some(25)),
            (&[0, 10], &[20, 40], Some(40)),
            (&[0, 600], &[612], Some(12)),
            (&[0], &[1], None),
            (&[0], &[30, 400], None),
            (&[], &[30], None),
            (&[], &[30, 35], None),
            (&[], &[30, 75], Some(45)),
        ];
        for (starts, attempts, took) in table {
            let (mut progress, at) = (Progress::default(), |minute| 1_800_000_000 + 60 * minute);
            starts.iter().for_each(|minute| progress.open(at(minute)));
            attempts.iter().for_each(|it| progress.sit(at(it), Some(it) == attempts.last(), true));
            assert_eq!(progress.first_minutes, took, "{starts:?} {attempts:?}");
        }
    }
}
