//! Decides what to time next, so that a comparison is fair and keeps to its budget.
//!
//! The first pass climbs the sizes as far as each entrant can afford. Later passes repeat the
//! climb in new processes, because one process is steadier than the next is alike.

use std::time::Duration;

use anyhow::Result;

use super::stable::next_batch;

/// The share of the budget that the first pass may use.
const FIRST_PASS: f64 = 0.6;
/// Each is a climb in new processes.
const MAX_PASSES: usize = 6;
const ROUNDS: std::ops::RangeInclusive<usize> = 2..=6;
/// More rounds than the least are taken only while they are this cheap.
const CHEAP: Duration = Duration::from_millis(15);
/// A call is cut off once it has taken this many times what was expected, and this share of the budget.
const PATIENCE: (u32, f64) = (5, 0.1);
/// But not before this, which a busy machine can take for any call.
const LEAST_PATIENCE: Duration = Duration::from_millis(700);

/// Where the entrants run. Tests put a fake clock here.
pub trait Track {
    fn remaining(&self) -> Duration;

    /// Gives back what was spent on a call that came to nothing.
    fn refund(&mut self, spent: Duration);

    /// Checks the entrant's answer at a step of the sizes. `None` if it is to go no further.
    fn admit(&mut self, entrant: usize, step: usize, limit: Duration) -> Result<Option<Admitted>>;

    fn time(
        &mut self,
        entrant: usize,
        step: usize,
        batch: Batch,
        limit: Duration,
    ) -> Result<Option<Duration>>;

    fn max_batch(&self, step: usize) -> u32;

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

#[derive(Clone, Default)]
pub struct Lane {
    /// Nanoseconds a call, for each step that the entrant reached.
    pub samples: Vec<Vec<f64>>,
    pub remembers: bool,
    /// A call failed, or was cut off.
    is_out: bool,
    /// What the last step cost on the wall, and the one call in it.
    cost: Duration,
    call: Duration,
    /// The part of the cost that does not grow, such as starting a runtime.
    fixed: Duration,
    growth: f64,
}

struct Race<'a, T> {
    track: &'a mut T,
    lanes: Vec<Lane>,
    least_limit: Duration,
}

pub fn race(track: &mut impl Track, entrants: usize, steps: usize) -> Result<Vec<Lane>> {
    let budget = track.remaining();
    let lanes = vec![Lane::default(); entrants];
    let mut race =
        Race { track, lanes, least_limit: budget.mul_f64(PATIENCE.1).max(LEAST_PATIENCE) };
    for step in 0..steps {
        let field = race.affordable(step, budget.mul_f64(1.0 - FIRST_PASS));
        let admitted = race.admit(field, step)?;
        race.sample(admitted, step)?;
    }
    for _ in 1..MAX_PASSES {
        race.track.restart();
        for step in 0..steps {
            let has_reached = |lane: &Lane| lane.samples.get(step).is_some_and(|it| !it.is_empty());
            race.sample((0..entrants).filter(|&at| has_reached(&race.lanes[at])).collect(), step)?;
        }
    }
    for lane in &mut race.lanes {
        lane.samples.truncate(lane.samples.iter().take_while(|it| !it.is_empty()).count());
    }
    Ok(race.lanes)
}

impl Lane {
    fn forecast(&self) -> Duration {
        self.fixed + (self.cost - self.fixed).mul_f64(self.growth.clamp(2.0, 50.0))
    }

    /// The time of one call at `step`, as far as it is known.
    fn call_at(&self, step: usize) -> Duration {
        self.samples[step].last().map_or(self.call, |&ns| Duration::from_nanos(ns as u64))
    }
}

impl Batch {
    fn calls(self) -> u32 {
        match self {
            Self::Repeats(calls) => calls,
            Self::FirstCall => 1,
        }
    }
}

impl<T: Track> Race<'_, T> {
    /// The slowest drop out first; what they leave takes the others further.
    fn affordable(&self, step: usize, reserve: Duration) -> Vec<usize> {
        let mut field = Vec::from_iter(0..self.lanes.len());
        field.retain(|&at| self.lanes[at].samples.len() == step && !self.lanes[at].is_out);
        field.sort_by_key(|&at| self.lanes[at].forecast());
        let mut purse = self.track.remaining().saturating_sub(reserve);
        field.retain(|&at| {
            let cost = self.lanes[at].forecast();
            let is_affordable = cost.mul_f64(1.25) <= purse;
            purse = purse.saturating_sub(cost);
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
            self.track.refund(before.saturating_sub(self.track.remaining()));
        }
        Ok(outcome)
    }

    fn admit(&mut self, field: Vec<usize>, step: usize) -> Result<Vec<usize>> {
        let mut admitted = Vec::new();
        for at in field {
            let (before, forecast) = (self.track.remaining(), self.lanes[at].forecast());
            let outcome = self.attempt(forecast, |track, limit| track.admit(at, step, limit))?;
            let Some(Admitted { call, remembers }) = outcome else { continue };
            let lane = &mut self.lanes[at];
            lane.cost =
                before.saturating_sub(self.track.remaining()) + call * *ROUNDS.start() as u32;
            (lane.growth, lane.fixed) = match step {
                0 => (0.0, lane.cost.saturating_sub(call * 4)),
                _ => (
                    call.as_secs_f64() / lane.call.as_secs_f64().max(1e-9),
                    lane.fixed.min(lane.cost),
                ),
            };
            if remembers && !lane.remembers {
                // The smaller sizes were timed on repeats.
                lane.remembers = true;
                for earlier in 0..step {
                    self.lanes[at].samples[earlier].clear();
                    self.sample(vec![at], earlier)?;
                }
            }
            self.lanes[at].call = call;
            self.lanes[at].samples.push(Vec::new());
            admitted.push(at);
        }
        Ok(admitted)
    }

    fn time(&mut self, at: usize, step: usize, batch: Batch) -> Result<Option<Duration>> {
        if self.lanes[at].is_out {
            return Ok(None);
        }
        let expected = self.lanes[at].call_at(step) * batch.calls();
        let took = self.attempt(expected, |track, limit| track.time(at, step, batch, limit))?;
        self.lanes[at].is_out = took.is_none();
        Ok(took)
    }

    /// Takes samples in turns, each round starting with another entrant, so that a slow spell of
    /// the machine falls on all alike.
    fn sample(&mut self, field: Vec<usize>, step: usize) -> Result<()> {
        let mut batches = Vec::new();
        for at in field {
            let batch = match &self.lanes[at] {
                lane if lane.remembers => Some(Batch::FirstCall),
                lane if lane.call_at(step) < CHEAP => self.warm_up(at, step)?,
                _ => Some(Batch::Repeats(1)),
            };
            batches.extend(batch.map(|batch| (at, batch)));
        }
        for round in 0..*ROUNDS.end() {
            let is_extra = round >= *ROUNDS.start();
            // A new process is never cheap.
            batches.retain(|&(_, batch)| !is_extra || batch != Batch::FirstCall);
            let each =
                batches.iter().map(|&(at, batch)| self.lanes[at].call_at(step) * batch.calls());
            let cost: Duration = each.sum();
            if batches.is_empty() || is_extra && cost > CHEAP || cost > self.track.remaining() {
                break;
            }
            batches.rotate_left(1);
            for &(at, batch) in &batches {
                let took = self.time(at, step, batch)?.map(|took| took.as_nanos().max(1) as f64);
                self.lanes[at].samples[step].extend(took.map(|ns| ns / f64::from(batch.calls())));
            }
        }
        Ok(())
    }

    /// Runs untimed for a moment, and finds how many calls make a sample.
    fn warm_up(&mut self, at: usize, step: usize) -> Result<Option<Batch>> {
        let (mut calls, began) = (1, self.track.remaining());
        let mut spent = Duration::ZERO;
        for _ in 0..12 {
            let Some(took) = self.time(at, step, Batch::Repeats(calls))? else { return Ok(None) };
            calls = next_batch(calls, took, self.track.max_batch(step));
            spent += took;
            // A large input takes far longer to send than to solve.
            if spent > CHEAP / 3
                || calls == 1 && began.saturating_sub(self.track.remaining()) > CHEAP
            {
                break;
            }
        }
        Ok(Some(Batch::Repeats(calls)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::measure::stats::median;

    #[derive(Clone, Copy, Debug)]
    enum Habit {
        Steady,
        /// A repeat takes no time, which is noticed from this step on.
        Remembers(usize),
        /// From this step on.
        Loops(usize),
    }

    /// An entrant takes `10 µs × growth^step` a call.
    struct Fake {
        left: Duration,
        entrants: Vec<(f64, Habit)>,
        wall: Duration,
        log: Vec<(usize, usize)>,
    }

    impl Track for Fake {
        fn remaining(&self) -> Duration {
            self.left
        }

        fn refund(&mut self, spent: Duration) {
            self.left += spent;
        }

        fn admit(
            &mut self,
            entrant: usize,
            step: usize,
            limit: Duration,
        ) -> Result<Option<Admitted>> {
            let remembers =
                matches!(self.entrants[entrant].1, Habit::Remembers(from) if from <= step);
            let Some(call) = self.time(entrant, step, Batch::FirstCall, limit)? else {
                return Ok(None);
            };
            Ok(self
                .time(entrant, step, Batch::Repeats(1), limit)?
                .map(|_| Admitted { call, remembers }))
        }

        fn time(
            &mut self,
            entrant: usize,
            step: usize,
            batch: Batch,
            limit: Duration,
        ) -> Result<Option<Duration>> {
            let (growth, habit) = self.entrants[entrant];
            let took = match (habit, batch) {
                (Habit::Loops(from), _) if from <= step => Duration::MAX,
                (Habit::Remembers(_), Batch::Repeats(calls)) => Duration::from_nanos(50) * calls,
                _ => Duration::from_micros(10).mul_f64(growth.powi(step as i32)) * batch.calls(),
            };
            self.left = self.left.saturating_sub(took.min(limit));
            self.wall += took.min(limit);
            self.log.push((entrant, step));
            Ok(Some(took).filter(|&took| took <= limit))
        }

        fn max_batch(&self, _: usize) -> u32 {
            1000
        }

        fn restart(&mut self) {}
    }

    fn run(seconds: u64, entrants: &[(f64, Habit)]) -> (Fake, Vec<Lane>) {
        let left = Duration::from_secs(seconds);
        let mut fake =
            Fake { left, entrants: entrants.into(), wall: Duration::ZERO, log: Vec::new() };
        let lanes = race(&mut fake, entrants.len(), 12).unwrap();
        (fake, lanes)
    }

    #[test]
    fn the_budget_is_kept_and_the_slow_drop_out_first() {
        for seconds in 1..30 {
            let (fake, lanes) =
                run(seconds, &[9.0, 5.0, 4.0].map(|growth| (growth, Habit::Steady)));
            assert!(fake.wall <= Duration::from_secs(seconds), "{seconds} s");
            assert!(lanes[0].samples.len() >= 4 && lanes[0].samples.len() < lanes[2].samples.len());
            assert!(lanes.iter().flat_map(|lane| &lane.samples).all(|samples| samples.len() >= 2));
            assert_eq!(median(&lanes[1].samples[2]), 250_000.0);
        }
    }

    #[test]
    fn entrants_take_turns() {
        let (fake, _) = run(10, &[(5.0, Habit::Steady); 2]);
        let at_five = fake.log.iter().filter(|(_, step)| *step == 5);
        let turns: Vec<_> = at_five.skip(4).map(|(entrant, _)| entrant).collect();
        assert!(turns.len() > 8 && turns.chunks(2).all(|pair| pair[0] != pair[1]), "{turns:?}");
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn one_that_remembers_is_timed_on_first_calls_at_every_size(growth in 1.5..4.0_f64, noticed in 0..6_usize) {
            let (_, lanes) = run(10, &[(growth, Habit::Remembers(noticed)), (growth, Habit::Steady)]);
            prop_assert!(lanes[0].remembers && lanes[0].samples.len() > 6);
            for (step, samples) in lanes[0].samples.iter().enumerate() {
                let first_call = 10_000.0 * growth.powi(step as i32);
                prop_assert!(samples.iter().all(|sample| (sample / first_call - 1.0).abs() < 0.01));
            }
        }

        #[test]
        fn one_that_loops_costs_the_others_no_size(growth in 2.0..9.0, from in 0..4_usize, seconds in 2..30_u64) {
            let steady = (growth, Habit::Steady);
            let (fake, lanes) = run(seconds, &[(1.0, Habit::Loops(from)), steady]);
            // What it did before it looped took a little time too.
            let (_, alone) = run(seconds - 1, &[steady]);
            prop_assert_eq!(lanes[0].samples.len(), from);
            prop_assert!(lanes[1].samples.len() >= alone[0].samples.len());
            prop_assert!(fake.wall <= Duration::from_secs(seconds).mul_f64(1.11) + LEAST_PATIENCE);
        }
    }
}
