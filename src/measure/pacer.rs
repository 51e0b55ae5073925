//! Times one accepted solution on the problem's ladders, for no longer than its pace needs.
//!
//! Noise only ever slows a call, so each size keeps its least time. A runtime that compiles as it
//! goes only ever speeds up, so the order of the samples matters: a curve is within the bound once
//! the smaller sizes were timed after the largest, and beyond it once the largest was timed last.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Formula;
use super::curve::{Curve, Times};
use super::finding::{ClaimVerdict, Finding, last_excess};
use super::pace::{expected_bound, pace_of};
use crate::language::Program;
use crate::model::Pace;
use crate::problem::{Case, Ladder, Problem};
use crate::runner::{Helpers, Limits, Runner, Session, Solution, Suite};
use crate::syntax::Source;

/// By the wall clock. The rest of two seconds is for ending the process.
pub const PACE_BUDGET: Duration = Duration::from_millis(1750);
/// A call that is far longer than was foreseen may never end.
const SHARE_OF_ONE_CALL: f64 = 0.6;
/// A climb ends after a call this long; or after one of the second length, while it is steepening.
const AMPLE: Duration = Duration::from_millis(40);
const LONG: Duration = Duration::from_millis(120);
/// As a power of the variable.
const STEEPENING: f64 = 0.25;
/// A size is tried only if there is time for this many of it: for the repeats that it needs, and for
/// those that confirm a slower curve.
const RESERVE: f64 = 2.4;
const RESERVE_IF_SLOWER: f64 = 7.0;
/// How many of the largest sizes are timed again.
const REPEATED: usize = 6;
/// A curve is timed again at least this often before it counts as slower, and at most this often.
const LEAST_ROUNDS: usize = 2;
const MOST_ROUNDS: usize = 4;

pub struct Pacer<'a> {
    pub runner: &'a Runner,
    pub suite: &'a Suite,
    pub budget: Duration,
}

/// One solution's process, and the time that is left.
struct Stopwatch<'a> {
    runner: &'a Runner,
    suite: &'a Suite,
    program: &'a Program,
    helpers: Helpers<'a>,
    /// Then a repeat would be looked up, so each sample gets a new process.
    remembers: bool,
    session: Option<Session>,
    one_call: Duration,
    deadline: Instant,
}

struct Climb<'a> {
    problem: &'a Problem,
    bound: &'a Formula,
    ladder: Ladder,
    steps: Vec<Step>,
    /// The next size failed, which is no fault past the problem's limits.
    is_stuck: bool,
    /// Smaller sizes were timed since the largest first was.
    is_revised: bool,
    /// How often the largest size was timed again, after the others.
    rounds: usize,
}

struct Step {
    least: Duration,
    freeing: Duration,
    /// The least that it took by the wall clock, with its transfer.
    cost: Duration,
}

impl Pacer<'_> {
    /// `None` if the problem has no pace. `program` is the solution's build.
    pub fn measure(&self, solution: &Solution, program: &Program) -> Result<Option<Pace>> {
        let Self { runner, suite, budget } = *self;
        let (problem, deadline) = (&suite.problem, Instant::now() + budget);
        let Some(bound) = &expected_bound(problem)? else { return Ok(None) };
        let mut watch = Stopwatch {
            runner,
            suite,
            program,
            helpers: runner.helpers(suite),
            remembers: Source::parse(solution.language, solution.text.clone()).has_lasting_cache(),
            session: None,
            one_call: budget.mul_f64(SHARE_OF_ONE_CALL),
            deadline,
        };
        let climb = |ladder| Climb {
            problem,
            bound,
            ladder,
            steps: Vec::new(),
            is_stuck: false,
            is_revised: false,
            rounds: 0,
        };
        let mut climbs = Vec::from_iter(suite.pack.ladders(problem)?.into_iter().map(climb));
        decide(&mut climbs, &mut watch)?;
        runner.cancel.check()?;
        let curves = Vec::from_iter(climbs.iter().map(Climb::trusted_curve));
        Ok(Some(pace_of(bound, &curves, &problem.variables)))
    }
}

/// One slower ladder is enough. One that is unclear waits until all have had their turn.
fn decide(climbs: &mut [Climb], watch: &mut Stopwatch) -> Result<()> {
    for climb in climbs.iter_mut() {
        climb.survey(watch)?;
        if climb.verdict() == ClaimVerdict::Refuted && climb.settle(watch)? {
            return Ok(());
        }
    }
    for climb in climbs.iter_mut() {
        // Times that were taken again may call for a larger size.
        while !climb.settle(watch)? && climb.wants_more() && climb.go_up(watch)? {
            climb.survey(watch)?;
        }
        if climb.is_confirmed() {
            break;
        }
    }
    Ok(())
}

impl Climb<'_> {
    fn survey(&mut self, watch: &mut Stopwatch) -> Result<()> {
        loop {
            while self.wants_more() && self.go_up(watch)? {}
            if self.is_revised || self.steps.is_empty() || self.verdict() == ClaimVerdict::Refuted {
                return Ok(());
            }
            if !self.repeat(watch, self.steps.len() - 1)? {
                // Cold times at the smaller sizes may hide any growth.
                self.steps.clear();
            }
        }
    }

    /// Times the curve again until it can be believed. Tells whether it is slower.
    fn settle(&mut self, watch: &mut Stopwatch) -> Result<bool> {
        while self.rounds < MOST_ROUNDS && self.verdict() != ClaimVerdict::Consistent {
            if self.is_confirmed() || !self.repeat(watch, self.steps.len())? {
                break;
            }
            self.rounds += 1;
        }
        Ok(self.is_confirmed())
    }

    fn is_confirmed(&self) -> bool {
        // Nothing stays cold through a long call.
        let needed = match self.steps.last().map(|it| it.least) {
            Some(least) if least >= LONG && !self.is_revised => 0,
            Some(least) if least >= AMPLE => 1,
            _ => LEAST_ROUNDS,
        };
        self.rounds >= needed && self.verdict() == ClaimVerdict::Refuted
    }

    fn can_go_up(&self) -> bool {
        !self.is_stuck && self.steps.len() < self.ladder.cases.len()
    }

    fn wants_more(&self) -> bool {
        let Some(last) = self.steps.last().filter(|it| it.least >= AMPLE) else { return true };
        match self.verdict() {
            ClaimVerdict::Refuted => false,
            _ if self.steps.len() < REPEATED - 2 => true,
            ClaimVerdict::CannotTell => last.least < 2 * LONG,
            ClaimVerdict::Consistent => {
                let excess = last_excess(self.bound, &self.curve());
                last.least < LONG && excess.is_some_and(|it| it > STEEPENING)
            }
        }
    }

    /// False if there is no next size, or no time for it.
    fn go_up(&mut self, watch: &mut Stopwatch) -> Result<bool> {
        let at = self.steps.len();
        let reserve =
            if self.verdict() == ClaimVerdict::Refuted { RESERVE_IF_SLOWER } else { RESERVE };
        if !self.can_go_up() || !watch.has(self.forecast().mul_f64(reserve)) {
            return Ok(false);
        }
        watch.helpers.make(&mut self.ladder.cases[at..=at])?;
        let case = &self.ladder.cases[at];
        self.is_stuck = watch.suite.require_fit_of(watch.program.language, case).is_err();
        if at == 0 && !self.is_stuck {
            // The first call also loads the solution.
            self.is_stuck = watch.time(case)?.is_none();
        }
        let step = if self.is_stuck { None } else { watch.time(case)? };
        self.is_stuck = step.is_none();
        if let Some(step) = step {
            self.steps.push(step);
            (self.is_revised, self.rounds) = (false, 0);
        }
        Ok(!self.is_stuck)
    }

    /// What the next size will cost.
    fn forecast(&self) -> Duration {
        let [.., before, last] = &self.steps[..] else { return Duration::ZERO };
        let [size, next] =
            [1, 0].map(|back| self.ladder.cases[self.steps.len() - back].size() as f64);
        let growth = last.cost.div_duration_f64(before.cost);
        let call_growth = last.least.div_duration_f64(before.least.max(Duration::from_micros(1)));
        let transfer = last.cost.saturating_sub(last.least);
        transfer.mul_f64(growth.clamp(next / size, (next / size).powi(2)))
            + last.least.mul_f64(call_growth.clamp(next / size, 64.0f64.max(next / size)))
    }

    /// Times the sizes just below `end` again, upwards. False if the time ran out.
    fn repeat(&mut self, watch: &mut Stopwatch, end: usize) -> Result<bool> {
        self.is_revised = true;
        // On a ladder of small steps, the sizes that are judged may be more.
        let judged = self.curve().window().map_or(0, <[_]>::len);
        for at in self.steps.len().saturating_sub(REPEATED.max(judged))..end {
            let known = &mut self.steps[at];
            if !watch.has(known.cost) {
                return Ok(false);
            }
            let Some(again) = watch.time(&self.ladder.cases[at])? else { return Ok(false) };
            *known = Step {
                least: known.least.min(again.least),
                freeing: known.freeing.min(again.freeing),
                cost: known.cost.min(again.cost),
            };
        }
        Ok(true)
    }

    fn curve(&self) -> Curve {
        let times = |Step { least, freeing, .. }: &Step| {
            let [least, freeing] = [least, freeing].map(|it| it.as_nanos().max(1) as f64);
            Times { usual: least, least, freeing }
        };
        Curve::of_times(self.problem, &self.ladder, &Vec::from_iter(self.steps.iter().map(times)))
    }

    /// Without a verdict, if there was no time to make sure of it.
    fn trusted_curve(&self) -> Curve {
        let mut curve = self.curve();
        match self.verdict() {
            ClaimVerdict::Refuted if !self.is_confirmed() => curve.points.clear(),
            ClaimVerdict::Consistent => {
                curve.ends_too_soon |= self.can_go_up() && self.wants_more()
            }
            _ => {}
        }
        curve
    }

    fn verdict(&self) -> ClaimVerdict {
        Finding::of(self.bound, &self.curve()).map_or(ClaimVerdict::CannotTell, |it| it.verdict)
    }
}

impl Stopwatch<'_> {
    fn has(&self, time: Duration) -> bool {
        Instant::now() + time < self.deadline
    }

    /// `None` if the call fails, or takes too long.
    fn time(&mut self, case: &Case) -> Result<Option<Step>> {
        let began = Instant::now();
        let limits = Limits { time: self.one_call, patient: false, ..self.suite.limits.generous() };
        let running = self.session.take().filter(|_| !self.remembers);
        let is_new = running.is_none() && !self.remembers;
        let mut session = Session::or_start(running, self.program, limits, &self.runner.cancel)?;
        let began = if is_new { Instant::now() } else { began };
        session.stop_at(self.deadline);
        let Ok(least) = session.time(&case.input, 1)? else { return Ok(None) };
        let step = Step { least, freeing: session.freeing(), cost: began.elapsed() };
        self.session = Some(session);
        Ok(Some(step))
    }
}
