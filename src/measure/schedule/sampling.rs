//! Takes samples of time and of memory, at the sizes that have been reached.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;

use super::{Batch, LEAST_ROUNDS, Place, Race, Track};
use crate::measure::stable::next_batch;

const MOST_ROUNDS: usize = 6;
/// More rounds than the least are taken only while they are this cheap.
const CHEAP: Duration = Duration::from_millis(15);

impl Batch {
    pub(super) fn calls(self) -> u32 {
        match self {
            Self::Repeats(calls) => calls,
            Self::FirstCall => 1,
        }
    }
}

impl<T: Track> Race<'_, T> {
    pub(super) fn repeat(&mut self) -> Result<()> {
        self.track.restart();
        for (ladder, &steps) in self.steps.iter().enumerate() {
            for place in (0..steps).map(|step| Place { ladder, step }) {
                let has_reached = |&at: &usize| {
                    self.lane(at, place).samples.get(place.step).is_some_and(|it| !it.is_empty())
                };
                let field = Vec::from_iter((0..self.records.len()).filter(has_reached));
                self.sample(&field, place, MOST_ROUNDS)?;
            }
        }
        Ok(())
    }

    /// Memory is compared at the largest size that all have reached, so that goes first. Off the
    /// main ladder, only the favoured are weighed.
    pub(super) fn weigh(&mut self, ladders: Range<usize>, allowed: Duration) -> Result<()> {
        let reserve = self.track.remaining().saturating_sub(allowed);
        for ladder in ladders {
            let reached =
                Vec::from_iter(self.records.iter().map(|it| it.lanes[ladder].samples.len()));
            let common = reached.iter().copied().min().unwrap_or(0);
            for step in (0..common).rev().chain(common..self.steps[ladder]) {
                for at in (0..reached.len()).filter(|&at| step < reached[at]) {
                    if ladder == 0 || self.records[at].is_favoured {
                        let limit = self.track.remaining().saturating_sub(reserve);
                        self.track.weigh(at, Place { ladder, step }, limit)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn time(&mut self, at: usize, place: Place, batch: Batch) -> Result<Option<Duration>> {
        let (lane, before) = (self.lane(at, place), self.track.remaining());
        if lane.is_out {
            return Ok(None);
        }
        let expected = (lane.call_at(place.step) * batch.calls()).max(lane.admissions[place.step]);
        let took = self.attempt(expected, |track, limit| track.time(at, place, batch, limit))?;
        let spent = self.since(before);
        let lane = self.lane_mut(at, place);
        lane.is_out = took.is_none();
        lane.spent += spent;
        Ok(took)
    }

    /// Takes samples in turns, each round starting with another entrant, so that a slow spell of
    /// the machine falls on all alike.
    pub(super) fn sample(&mut self, field: &[usize], place: Place, rounds: usize) -> Result<()> {
        let mut batches = Vec::new();
        for &at in field {
            batches.extend(self.batch(at, place)?.map(|batch| (at, batch)));
        }
        for round in 1..=rounds {
            let before = self.track.remaining();
            for &(at, batch) in &batches {
                let took = self.time(at, place, batch)?.map(|took| took.as_nanos().max(1) as f64);
                let sample = took.map(|ns| ns / f64::from(batch.calls()));
                self.lane_mut(at, place).samples[place.step].extend(sample);
            }
            if round >= LEAST_ROUNDS {
                // A new process is never cheap.
                batches.retain(|&(_, batch)| batch != Batch::FirstCall);
            }
            if batches.is_empty() || round >= LEAST_ROUNDS && self.since(before) > CHEAP {
                break;
            }
            batches.rotate_left(1);
        }
        Ok(())
    }

    /// Finds how many calls make a sample. Short calls first run untimed for a moment.
    fn batch(&mut self, at: usize, place: Place) -> Result<Option<Batch>> {
        if self.records[at].remembers {
            return Ok(Some(Batch::FirstCall));
        }
        let (lane, most) = (self.lane(at, place), self.track.max_batch(place));
        // A large input takes far longer to send than to solve.
        let is_bulky =
            most == 1 && place.step > 0 && lane.admissions[place.step] > lane.fixed() + 2 * CHEAP;
        if is_bulky || lane.call_at(place.step) >= CHEAP {
            return Ok(Some(Batch::Repeats(1)));
        }
        let (mut calls, mut spent, began) = (1, Duration::ZERO, self.track.remaining());
        for _ in 0..12 {
            let Some(took) = self.time(at, place, Batch::Repeats(calls))? else { return Ok(None) };
            calls = next_batch(calls, took, most);
            spent += took;
            if spent > CHEAP / 3 || calls == most && self.since(began) > CHEAP {
                break;
            }
        }
        Ok(Some(Batch::Repeats(calls)))
    }
}
