//! Repeats a call until its time stops changing.

use std::time::Duration;

use anyhow::Result;

use super::stats::{median, quantile};
use crate::model::Value;
use crate::process::Cancel;
use crate::runner::{Judged, Session, Suite};

/// Calls are batched until a sample is this long: thousands of steps of the clock.
const MIN_SAMPLE: Duration = Duration::from_micros(500);
/// A compiler that works at run time can rest on a plateau for about this long.
const WARM_UP: Duration = Duration::from_millis(6);
/// For one case in one pass. A case that took over twice as long is not repeated.
const BUDGET: Duration = Duration::from_millis(80);
const PASSES: usize = 4;
/// A time is steady once the interquartile range of this many last samples is within
/// `STEADY_WITHIN` of their median.
const WINDOW: usize = 7;
const STEADY_WITHIN: f64 = 0.03;

/// Replaces each accepted case's one-off time with a steady one. The repeats run in processes
/// of their own after judging, so nothing that they do can change a verdict.
///
/// The solutions take turns, and each keeps its best pass: a busy machine only ever slows a call.
pub fn steady_times(all: &mut [Judged], suite: &Suite, cancel: &Cancel) -> Result<()> {
    for pass in 0..PASSES {
        for Judged { program, result, .. } in all.iter_mut() {
            let Some(program) = program else { continue };
            let mut session = Session::start(program, suite.limits, cancel)?;
            for (case, result) in suite.cases.iter().zip(&mut result.cases) {
                if !result.verdict.is_accepted()
                    || Duration::from_nanos(result.time_ns) > 2 * BUDGET
                {
                    continue;
                }
                let clock = |calls| Ok(session.time(&case.input, calls)?.ok());
                let Some(settled) = settle(clock, max_batch(&case.input))? else { break };
                let settled = (settled.round() as u64).max(1);
                result.time_ns = if pass == 0 { settled } else { settled.min(result.time_ns) };
            }
        }
    }
    Ok(())
}

/// Every call of a batch gets its own copy of the input beforehand, and those must fit in memory.
pub(super) fn max_batch(input: &[Value]) -> u32 {
    let bytes: usize = input.iter().map(|value| value.to_string().len()).sum();
    (200_000 / (bytes + 10)).max(1) as u32
}

/// The batch that would make a sample long enough, given that `calls` calls took `took`.
pub(super) fn next_batch(calls: u32, took: Duration, max_batch: u32) -> u32 {
    let growth = (1.2 * MIN_SAMPLE.as_secs_f64() / took.as_secs_f64().max(1e-9)).min(20.0);
    if took >= MIN_SAMPLE {
        calls
    } else {
        ((f64::from(calls) * growth).ceil() as u32).min(max_batch)
    }
}

/// Nanoseconds a call, or `None` if `clock`, which times a batch, fails.
fn settle(
    mut clock: impl FnMut(u32) -> Result<Option<Duration>>,
    max_batch: u32,
) -> Result<Option<f64>> {
    let (mut calls, mut spent, mut samples) = (1, Duration::ZERO, Vec::new());
    loop {
        let Some(took) = clock(calls)? else { return Ok(None) };
        // A sample that is still short at the largest batch costs time outside the clock.
        spent += took.max(MIN_SAMPLE);
        samples.push(took.as_nanos() as f64 / f64::from(calls));
        calls = next_batch(calls, took, max_batch);
        let recent = &samples[samples.len().saturating_sub(WINDOW)..];
        let steady =
            quantile(recent, 0.75) - quantile(recent, 0.25) <= STEADY_WITHIN * median(recent);
        if spent >= BUDGET || spent >= WARM_UP && recent.len() == WINDOW && steady {
            return Ok(Some(median(recent)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(mut cost: impl FnMut(u32) -> u64) -> f64 {
        settle(|calls| Ok(Some(Duration::from_nanos(cost(calls)))), 20_000).unwrap().unwrap()
    }

    #[test]
    fn a_call_shorter_than_the_clock_step_is_batched() {
        let time = settled(|calls| u64::from(calls) * 37 / 1000 * 1000);
        assert!((36.0..=37.0).contains(&time), "{time}");
    }

    #[test]
    fn a_slow_start_is_left_out() {
        let mut round = 0;
        let time = settled(|calls| {
            round += 1;
            u64::from(calls) * if round < 6 { 9_000_000 / round } else { 500_000 }
        });
        assert_eq!(time, 500_000.0);
    }

    #[test]
    fn noise_without_end_stops_at_the_budget() {
        let mut round = 0;
        settled(|_| {
            round += 1;
            10_000_000 * (1 + round % 3)
        });
        assert!(round < 20);
    }
}
