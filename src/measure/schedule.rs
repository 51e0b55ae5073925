//! Decides what to time next, so that a comparison is fair and keeps to its budget.
//!
//! The first pass climbs the sizes as far as each entrant can afford. Later passes repeat the
//! climb in new processes, because one process is steadier than the next is alike.

use std::time::Duration;

use anyhow::Result;

use super::stable::next_batch;

/// The share of the budget that the first pass may use.
const FIRST_PASS: f64 = 0.5;
const MAX_PASSES: usize = 6;
const ROUNDS: std::ops::RangeInclusive<usize> = 2..=6;
/// More rounds than the least are taken only while they are this cheap.
const CHEAP: Duration = Duration::from_millis(15);

/// Where the entrants run. Tests put a fake clock here.
pub trait Track {
    fn remaining(&self) -> Duration;

    /// Checks the entrant's answer at a step of the sizes. Gives the time of that one call, or
    /// `None` if the entrant is to go no further.
    fn admit(&mut self, entrant: usize, step: usize) -> Result<Option<Duration>>;

    fn time(&mut self, entrant: usize, step: usize, calls: u32) -> Result<Option<Duration>>;

    fn max_batch(&self, entrant: usize, step: usize) -> u32;

    /// Later calls go to new processes.
    fn restart(&mut self);
}

/// Nanoseconds a call, for each step that an entrant reached.
pub type Samples = Vec<Vec<f64>>;

#[derive(Clone, Default)]
struct Lane {
    samples: Samples,
    /// What the last step cost on the wall, and the one call in it.
    cost: Duration,
    call: Duration,
    /// The part of the cost that does not grow, such as starting a runtime.
    fixed: Duration,
    growth: f64,
}

pub fn race(track: &mut impl Track, entrants: usize, steps: usize) -> Result<Vec<Samples>> {
    let mut lanes = vec![Lane::default(); entrants];
    let reserve = track.remaining().mul_f64(1.0 - FIRST_PASS);
    for step in 0..steps {
        let mut field: Vec<usize> =
            (0..entrants).filter(|&at| lanes[at].samples.len() == step).collect();
        let forecast = |lane: &Lane| {
            lane.fixed + (lane.cost - lane.fixed).mul_f64(lane.growth.clamp(2.0, 50.0))
        };
        field.sort_by_key(|&at| forecast(&lanes[at]));
        // The slowest drop out first; what they leave takes the others further.
        let mut purse = track.remaining().saturating_sub(reserve);
        field.retain(|&at| {
            let cost = forecast(&lanes[at]);
            let affordable = cost.mul_f64(1.25) <= purse;
            purse = purse.saturating_sub(cost);
            affordable
        });

        let mut admitted = Vec::new();
        for at in field {
            let before = track.remaining();
            let Some(call) = track.admit(at, step)? else { continue };
            let lane = &mut lanes[at];
            lane.growth = if step == 0 {
                0.0
            } else {
                call.as_secs_f64() / lane.call.as_secs_f64().max(1e-9)
            };
            lane.cost = before.saturating_sub(track.remaining()) + call * *ROUNDS.start() as u32;
            lane.fixed = if step == 0 {
                lane.cost.saturating_sub(call * 4)
            } else {
                lane.fixed.min(lane.cost)
            };
            lane.call = call;
            lane.samples.push(Vec::new());
            admitted.push(at);
        }
        sample(track, &mut lanes, admitted, step)?;
    }
    for _ in 1..MAX_PASSES {
        track.restart();
        for step in 0..steps {
            let field = (0..entrants)
                .filter(|&at| lanes[at].samples.get(step).is_some_and(|s| !s.is_empty()));
            let field = field.collect();
            sample(track, &mut lanes, field, step)?;
        }
    }
    let measured =
        |lane: Lane| lane.samples.into_iter().take_while(|samples| !samples.is_empty()).collect();
    Ok(lanes.into_iter().map(measured).collect())
}

/// Takes samples in turns, each round starting with another entrant, so that a slow spell of
/// the machine falls on all alike.
fn sample(
    track: &mut impl Track,
    lanes: &mut [Lane],
    field: Vec<usize>,
    step: usize,
) -> Result<()> {
    let known = |lane: &Lane| {
        lane.samples[step].last().map_or(lane.call, |&ns| Duration::from_nanos(ns as u64))
    };
    let mut batches = Vec::new();
    for at in field {
        let calls = if known(&lanes[at]) < CHEAP { warm_up(track, at, step)? } else { Some(1) };
        batches.extend(calls.map(|calls| (at, calls)));
    }
    for round in 0..*ROUNDS.end() {
        let cost: Duration = batches.iter().map(|&(at, calls)| known(&lanes[at]) * calls).sum();
        if batches.is_empty()
            || round >= *ROUNDS.start() && cost > CHEAP
            || cost > track.remaining()
        {
            break;
        }
        batches.rotate_left(1);
        for &(at, calls) in &batches {
            let took = track.time(at, step, calls)?;
            lanes[at].samples[step]
                .extend(took.map(|took| took.as_nanos().max(1) as f64 / f64::from(calls)));
        }
    }
    Ok(())
}

/// Runs untimed for a moment, and finds how many calls make a sample.
fn warm_up(track: &mut impl Track, entrant: usize, step: usize) -> Result<Option<u32>> {
    let (mut calls, mut spent) = (1, Duration::ZERO);
    for _ in 0..12 {
        let Some(took) = track.time(entrant, step, calls)? else { return Ok(None) };
        calls = next_batch(calls, took, track.max_batch(entrant, step));
        spent += took;
        if spent > CHEAP / 3 {
            break;
        }
    }
    Ok(Some(calls))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::stats::median;

    /// Entrant `e` takes `10 µs × growth[e]^step` a call.
    struct Fake {
        left: Duration,
        growth: Vec<f64>,
        overran: bool,
        log: Vec<(usize, usize)>,
    }

    impl Track for Fake {
        fn remaining(&self) -> Duration {
            self.left
        }

        fn admit(&mut self, entrant: usize, step: usize) -> Result<Option<Duration>> {
            self.time(entrant, step, 1)?;
            self.time(entrant, step, 1)
        }

        fn time(&mut self, entrant: usize, step: usize, calls: u32) -> Result<Option<Duration>> {
            if self.left.is_zero() {
                return Ok(None);
            }
            let took =
                Duration::from_micros(10).mul_f64(self.growth[entrant].powi(step as i32)) * calls;
            self.overran |= took > self.left + CHEAP;
            self.left = self.left.saturating_sub(took);
            self.log.push((entrant, step));
            Ok(Some(took))
        }

        fn max_batch(&self, _: usize, _: usize) -> u32 {
            1000
        }

        fn restart(&mut self) {}
    }

    fn run(seconds: u64, growth: &[f64]) -> (Fake, Vec<Samples>) {
        let mut fake = Fake {
            left: Duration::from_secs(seconds),
            growth: growth.into(),
            overran: false,
            log: Vec::new(),
        };
        let samples = race(&mut fake, growth.len(), 12).unwrap();
        (fake, samples)
    }

    #[test]
    fn the_budget_is_kept_and_the_slow_drop_out_first() {
        for seconds in 1..30 {
            let (fake, samples) = run(seconds, &[9.0, 5.0, 4.0]);
            assert!(!fake.overran, "{seconds} s");
            assert!(samples[0].len() >= 4 && samples[0].len() < samples[2].len());
            assert!(samples.iter().flatten().all(|samples| samples.len() >= 2));
            assert_eq!(median(&samples[1][2]), 250_000.0);
        }
    }

    #[test]
    fn entrants_take_turns() {
        let (fake, _) = run(10, &[5.0, 5.0]);
        let turns: Vec<_> = fake
            .log
            .iter()
            .filter(|(_, step)| *step == 5)
            .skip(4)
            .map(|(entrant, _)| entrant)
            .collect();
        assert!(turns.len() > 8 && turns.chunks(2).all(|pair| pair[0] != pair[1]), "{turns:?}");
    }
}
