//! Decides what to time next, so that a comparison is fair and keeps to its budget.
//!
//! First every entrant climbs every ladder until its growth can be told, in one process, since a
//! busy machine is slow to start them. Then memory is read, and each goes on as far as it can
//! afford. Later passes repeat the climbs in new processes, because one process is steadier than
//! the next is alike.

mod lane;
mod sampling;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;

pub use self::lane::Lane;

/// The share of the budget that is kept for the later passes, unless a growth is still unknown.
const LATER_PASSES: f64 = 0.4;
/// The share that is always kept for reading memory.
const WEIGHING: f64 = 0.08;
/// Each is a climb in new processes.
const MAX_PASSES: usize = 6;
const LEAST_ROUNDS: usize = 2;
/// A call is cut off once it has taken this many times what was expected, and this share of the budget.
const PATIENCE: (u32, f64) = (5, 0.1);
/// But not before this, which a busy machine can take for any call.
const LEAST_PATIENCE: Duration = Duration::from_millis(700);

/// One input of one ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub ladder: usize,
    pub step: usize,
}

/// Where the entrants run. Tests put a fake clock here.
pub trait Track {
    fn remaining(&self) -> Duration;

    /// Gives back what was spent on a call that came to nothing.
    fn refund(&mut self, spent: Duration);

    /// Checks the entrant's answer. `None` if it is to go no further on that ladder.
    /// With `weighs`, it also does the work of [`Self::weigh`].
    fn admit(
        &mut self,
        entrant: usize,
        place: Place,
        weighs: bool,
        limit: Duration,
    ) -> Result<Option<Admitted>>;

    /// Reads the peak memory of a new process after one call, unless that is known.
    fn weigh(&mut self, entrant: usize, place: Place, limit: Duration) -> Result<()>;

    /// In CPU time. `limit` is by the wall clock.
    fn time(
        &mut self,
        entrant: usize,
        place: Place,
        batch: Batch,
        limit: Duration,
    ) -> Result<Option<Duration>>;

    fn max_batch(&self, place: Place) -> u32;

    /// Later calls go to new processes.
    fn restart(&mut self);
}

pub struct Admitted {
    /// The time of one call.
    pub call: Duration,
    /// A repeat would be looked up, and not computed.
    pub remembers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    Repeats(u32),
    /// One call, in a new process.
    FirstCall,
}

/// What came of one entrant.
pub struct Record {
    /// One for each ladder.
    pub lanes: Vec<Lane>,
    pub remembers: bool,
    is_favoured: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// As far as it takes to tell the growth.
    Growth,
    /// For the favoured: on, while the curve gets steeper.
    Bend,
    Top,
}

struct Race<'a, T> {
    track: &'a mut T,
    /// How many each ladder has.
    steps: &'a [usize],
    records: Vec<Record>,
    least_limit: Duration,
}

/// `favoured` says of each entrant whether it goes first when there is not time for all.
pub fn race(track: &mut impl Track, favoured: &[bool], steps: &[usize]) -> Result<Vec<Record>> {
    let budget = track.remaining();
    let record = |&is_favoured: &bool| Record {
        lanes: vec![Lane::default(); steps.len()],
        remembers: false,
        is_favoured,
    };
    let (records, least_limit) =
        (favoured.iter().map(record).collect(), budget.mul_f64(PATIENCE.1).max(LEAST_PATIENCE));
    let mut race = Race { track, steps, records, least_limit };
    let weighing = budget.mul_f64(WEIGHING);
    race.climb_all(Aim::Growth, weighing)?;
    race.climb_all(Aim::Bend, weighing)?;
    race.weigh(0..1, weighing.max(race.track.remaining() / 2))?;
    race.climb_all(Aim::Top, budget.mul_f64(LATER_PASSES))?;
    race.repeat()?;
    race.weigh(1..steps.len(), race.track.remaining() / 2)?;
    for _ in 2..MAX_PASSES {
        race.repeat()?;
    }
    for lane in race.records.iter_mut().flat_map(|record| &mut record.lanes) {
        lane.samples.truncate(lane.samples.iter().take_while(|it| !it.is_empty()).count());
    }
    Ok(race.records)
}

impl<T: Track> Race<'_, T> {
    fn lane(&self, at: usize, place: Place) -> &Lane {
        &self.records[at].lanes[place.ladder]
    }

    fn lane_mut(&mut self, at: usize, place: Place) -> &mut Lane {
        &mut self.records[at].lanes[place.ladder]
    }

    fn since(&self, before: Duration) -> Duration {
        before.saturating_sub(self.track.remaining())
    }

    /// Each ladder gets an equal part of what the earlier ones have left. Then any may have the rest.
    fn climb_all(&mut self, aim: Aim, reserve: Duration) -> Result<()> {
        let count = self.steps.len();
        for ladder in 0..count {
            let (purse, left) =
                (self.track.remaining().saturating_sub(reserve), (count - ladder) as u32);
            self.climb(ladder, aim, reserve + purse / left * (left - 1))?;
        }
        (0..count).try_for_each(|ladder| self.climb(ladder, aim, reserve))
    }

    fn climb(&mut self, ladder: usize, aim: Aim, reserve: Duration) -> Result<()> {
        for place in (0..self.steps[ladder]).map(|step| Place { ladder, step }) {
            let weighs = aim == Aim::Top && ladder == 0;
            let admitted = self.admit(self.affordable(place, aim, reserve), place, weighs)?;
            self.sample(&admitted, place, LEAST_ROUNDS)?;
            admitted.iter().for_each(|&at| self.lane_mut(at, place).review());
        }
        Ok(())
    }

    /// The slowest drop out first; what they leave takes the others further.
    fn affordable(&self, place: Place, aim: Aim, reserve: Duration) -> Vec<usize> {
        let is_next = |&at: &usize| {
            let lane = self.lane(at, place);
            let is_done = match aim {
                Aim::Growth => lane.shows_growth(),
                Aim::Bend => !self.records[at].is_favoured || lane.shows_where_it_leads(),
                Aim::Top => false,
            };
            lane.samples.len() == place.step && !(is_done || lane.is_stuck || lane.is_out)
        };
        let cost = |at: usize| match aim {
            Aim::Growth | Aim::Bend => self.lane(at, place).at_best(),
            Aim::Top => self.lane(at, place).at_worst(),
        };
        let mut field = Vec::from_iter((0..self.records.len()).filter(is_next));
        field.sort_by_key(|&at| (aim == Aim::Growth && !self.records[at].is_favoured, cost(at)));
        let mut purse = self.track.remaining().saturating_sub(reserve);
        field.retain(|&at| {
            let is_affordable = cost(at) < purse;
            if is_affordable {
                purse -= cost(at);
            }
            is_affordable
        });
        field
    }

    /// Runs `work` under a limit. If that comes to nothing, the others lose no time by it.
    fn attempt<R>(
        &mut self,
        expected: Duration,
        work: impl FnOnce(&mut T, Duration) -> Result<Option<R>>,
    ) -> Result<Option<R>> {
        let before = self.track.remaining();
        let limit = (expected * PATIENCE.0).max(self.least_limit);
        let outcome = work(self.track, limit.min(before))?;
        // At the end of the budget, being cut off is no fault of the entrant's.
        if outcome.is_none() && limit < before {
            self.track.refund(self.since(before));
        }
        Ok(outcome)
    }

    fn admit(&mut self, field: Vec<usize>, place: Place, weighs: bool) -> Result<Vec<usize>> {
        let mut admitted = Vec::new();
        for at in field {
            let (before, expected) = (self.track.remaining(), self.lane(at, place).at_worst());
            let outcome =
                self.attempt(expected, |track, limit| track.admit(at, place, weighs, limit))?;
            let Some(Admitted { call, remembers }) = outcome else {
                self.lane_mut(at, place).is_stuck = true;
                continue;
            };
            let spent = self.since(before);
            if remembers && !self.records[at].remembers {
                self.retime_on_first_calls(at)?;
            }
            self.lane_mut(at, place).enter(call, spent);
            admitted.push(at);
        }
        Ok(admitted)
    }

    /// Its samples so far are of repeats, which were looked up.
    fn retime_on_first_calls(&mut self, at: usize) -> Result<()> {
        self.records[at].remembers = true;
        for ladder in 0..self.steps.len() {
            for step in 0..self.records[at].lanes[ladder].samples.len() {
                self.records[at].lanes[ladder].samples[step].clear();
                self.sample(&[at], Place { ladder, step }, LEAST_ROUNDS)?;
            }
        }
        Ok(())
    }
}
