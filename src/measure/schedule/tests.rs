//! The schedule, on a fake clock.

use proptest::prelude::*;

use super::*;
use crate::measure::stats::median;

#[derive(Clone, Copy, Debug)]
enum Habit {
    Steady,
    /// A term that grows fourfold is as large as the first at this step.
    Bends(i32),
    /// A repeat takes no time, which is noticed from this step on.
    Remembers(usize),
    /// From this step on.
    Loops(usize),
}

/// An entrant takes `10 µs × growth^step` a call.
#[derive(Default)]
struct Fake {
    left: Duration,
    entrants: Vec<(f64, Habit)>,
    /// Sending an input takes this long at the first step, and twice as long at each next.
    transfer: Duration,
    /// What a new process for reading memory takes.
    start: Duration,
    /// Busy processes on the same core.
    rivals: u32,
    /// The machine stands still for this long, once, at this step.
    stall: Option<(usize, Duration)>,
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

    fn weigh(&mut self, _: usize, _: Place, limit: Duration) -> Result<()> {
        self.left -= self.start.min(limit);
        self.wall += self.start.min(limit);
        Ok(())
    }

    fn admit(
        &mut self,
        entrant: usize,
        place: Place,
        weighs: bool,
        limit: Duration,
    ) -> Result<Option<Admitted>> {
        if weighs {
            self.weigh(entrant, place, limit)?;
        }
        let limit = limit.min(self.left);
        let remembers =
            matches!(self.entrants[entrant].1, Habit::Remembers(from) if from <= place.step);
        let Some(call) = self.time(entrant, place, Batch::FirstCall, limit)? else {
            return Ok(None);
        };
        let repeat = self.time(entrant, place, Batch::Repeats(1), limit.min(self.left))?;
        Ok(repeat.map(|_| Admitted { call, remembers }))
    }

    fn time(
        &mut self,
        entrant: usize,
        Place { step, .. }: Place,
        batch: Batch,
        limit: Duration,
    ) -> Result<Option<Duration>> {
        let (growth, habit) = self.entrants[entrant];
        let call = Duration::from_micros(10).mul_f64(growth.powi(step as i32));
        let took = match (habit, batch) {
            (Habit::Loops(from), _) if from <= step => Duration::from_secs(9999),
            (Habit::Remembers(_), Batch::Repeats(calls)) => Duration::from_nanos(50) * calls,
            (Habit::Bends(at), _) => {
                call.mul_f64(1.0 + (4.0 / growth).powi(step as i32 - at)) * batch.calls()
            }
            (_, Batch::Repeats(calls)) => call * calls,
            (_, Batch::FirstCall) => call,
        };
        let stall = self.stall.take_if(|(at, _)| *at == step).unwrap_or_default().1;
        let wall = (took + self.transfer * (1 << step)) * (1 + self.rivals) + stall;
        self.left = self.left.saturating_sub(wall.min(limit));
        self.wall += wall.min(limit);
        self.log.push((entrant, step));
        Ok((wall <= limit).then_some(took))
    }

    fn max_batch(&self, place: Place) -> u32 {
        if self.transfer.is_zero() { 1000 } else { (64 >> place.step).max(1) }
    }

    fn restart(&mut self) {}
}

fn fake(seconds: u64, entrants: &[(f64, Habit)]) -> Fake {
    Fake { left: Duration::from_secs(seconds), entrants: entrants.into(), ..Fake::default() }
}

fn race_on(fake: &mut Fake, ladders: usize) -> Vec<Record> {
    let favoured = vec![true; fake.entrants.len()];
    race(fake, &favoured, &vec![12; ladders]).unwrap()
}

/// On one ladder.
fn run(seconds: u64, entrants: &[(f64, Habit)]) -> (Fake, Vec<Lane>) {
    let mut fake = fake(seconds, entrants);
    let lanes = race_on(&mut fake, 1).into_iter().flat_map(|record| record.lanes).collect();
    (fake, lanes)
}

/// It reached the top, or a call that is long enough to show how it grows.
fn is_telling(lane: &Lane) -> bool {
    lane.samples.len() == 12 || lane.samples.last().is_some_and(|it| median(it) >= 20e6)
}

#[test]
fn slow_entrants_and_early_ladders_leave_the_rest_enough() {
    let field = [8.0, 4.0, 2.0, 1.0].map(|growth| (growth, Habit::Steady));
    let mut fake = Fake { transfer: Duration::from_micros(20), ..fake(8, &field) };
    let records = race_on(&mut fake, 4);
    assert!(fake.wall <= Duration::from_secs(8));
    assert!(records.iter().flat_map(|record| &record.lanes).all(is_telling));
}

#[test]
fn a_curve_that_steepens_is_followed_before_any_time_is_kept_back() {
    // 25 ms is passed at the tenth size, and the next costs 0.8 s.
    let (_, lanes) = run(2, &[(2.0, Habit::Bends(6))]);
    assert!(lanes[0].samples.len() > 10);
}

#[test]
fn the_favoured_go_first_when_time_is_short() {
    let mut fake = fake(1, &[(2.0, Habit::Steady); 3]);
    fake.transfer = Duration::from_micros(50);
    let records = race(&mut fake, &[false, false, true], &[12]).unwrap();
    let reached = |at: usize| records[at].lanes[0].samples.len();
    assert!(reached(2) > reached(1) && reached(2) >= reached(0));
}

#[test]
fn the_budget_is_kept_and_the_slow_drop_out_first() {
    for seconds in 1..30 {
        let (fake, lanes) = run(seconds, &[9.0, 5.0, 4.0].map(|growth| (growth, Habit::Steady)));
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
    fn a_busy_machine_does_not_end_a_climb_before_it_tells(
        growth in 2.0..9.0,
        rivals in 0..3_u32,
        stall in (0..6_usize, 0..650_u64),
    ) {
        let field = [growth, 4.0, 4.0].map(|growth| (growth, Habit::Steady));
        let stall = Some((stall.0, Duration::from_millis(stall.1)));
        let start = Duration::from_millis(100) * (1 + rivals);
        let mut fake = Fake { rivals, stall, start, transfer: Duration::from_micros(20), ..fake(7, &field) };
        prop_assert!(race_on(&mut fake, 1).iter().all(|record| is_telling(&record.lanes[0])));
    }

    #[test]
    fn one_that_remembers_is_timed_on_first_calls_at_every_size(growth in 1.5..4.0_f64, noticed in 0..6_usize) {
        let field = [(growth, Habit::Remembers(noticed)), (growth, Habit::Steady)];
        let Record { lanes, remembers, .. } = &race_on(&mut fake(10, &field), 2)[0];
        prop_assert!(*remembers && lanes.iter().all(|lane| lane.samples.len() > 6));
        for (step, samples) in lanes.iter().flat_map(|lane| lane.samples.iter().enumerate()) {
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
