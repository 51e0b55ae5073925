//! The real [`Track`]: processes, checked answers and a deadline.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::schedule::{Admitted, Batch, Track};
use super::stable::max_batch;
use crate::judge::{normalise_answer, summarise};
use crate::language::{Program, backend};
use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::runner::{Limits, Runner, Session, Suite};

/// A repeat that is so many times faster than a first call of at least this long was looked up.
const MEMOISED: (u32, Duration) = (10, Duration::from_micros(500));
/// Compiling at run time makes a wide gap by itself.
const MEMOISED_IF_WARMING: (u32, Duration) = (200, Duration::from_millis(5));
const MAX_BATCHED_NODES: usize = 200;

pub struct Entrant<'a> {
    program: &'a Program,
    session: Option<Session>,
    /// For each step: the peak of a new process after one call.
    pub memory: Vec<u64>,
    /// For each step: what freeing the input takes, where that is part of the call.
    pub freeing: Vec<Duration>,
    remembers: bool,
    /// Why it went no further, unless that was the budget.
    pub stopped: Option<String>,
    /// The step at which it gave a wrong answer or crashed.
    pub failed_at: Option<usize>,
}

/// What is the same for every ladder.
#[derive(Clone, Copy)]
pub struct Venue<'a> {
    pub suite: &'a Suite,
    pub oracle: Option<&'a Program>,
    pub runner: &'a Runner,
    pub tick: &'a dyn Fn(),
}

pub struct SolutionTrack<'a> {
    pub entrants: Vec<Entrant<'a>>,
    venue: Venue<'a>,
    sizes: &'a [Case],
    max_batches: Vec<u32>,
    /// The latest step, with its answer. Only one is kept, as they grow large.
    known: Option<(usize, Case)>,
    pub deadline: Instant,
}

impl<'a> Entrant<'a> {
    /// `remembers`: its source shows a cache that outlives a call.
    pub fn new(program: &'a Program, remembers: bool) -> Self {
        Self {
            program,
            session: None,
            memory: Vec::new(),
            freeing: Vec::new(),
            remembers,
            stopped: None,
            failed_at: None,
        }
    }
}

impl<'a> SolutionTrack<'a> {
    pub fn new(
        entrants: Vec<Entrant<'a>>,
        venue: Venue<'a>,
        sizes: &'a [Case],
        deadline: Instant,
    ) -> Self {
        Self { entrants, venue, sizes, max_batches: Vec::new(), known: None, deadline }
    }

    /// `None` if there is no time left for it.
    fn start(&self, program: &Program, limits: Limits, time: Duration) -> Result<Option<Session>> {
        (self.venue.tick)();
        let limits = Limits { time, patient: false, ..limits };
        (!time.is_zero())
            .then(|| Session::start(program, limits, &self.venue.runner.cancel))
            .transpose()
    }

    /// Makes `known` that of `step`; false if nothing can supply it in time.
    fn learn(&mut self, step: usize) -> Result<bool> {
        if self.known.as_ref().is_some_and(|(known, _)| *known == step) {
            return Ok(true);
        }
        let (Venue { suite, oracle, runner, .. }, case) = (self.venue, &self.sizes[step]);
        let problem = &suite.problem;
        let mut answer =
            case.expected.as_ref().or(problem.signature.evident_answer(&case.input)).cloned();
        if let (None, Some(oracle)) = (&answer, oracle) {
            let session = self.start(oracle, suite.limits.generous(), self.remaining())?;
            answer = session.and_then(|mut session| session.supply(problem, case).ok());
            runner.cancel.check()?;
        }
        let Some(mut answer) = answer else { return Ok(false) };
        normalise_answer(&mut answer, &problem.signature, &case.input, problem.ignore_order);
        // In a batch, freeing each answer's nodes would be timed with the next call.
        let is_long = case.input.iter().map(Value::bulk).sum::<usize>() > MAX_BATCHED_NODES;
        let is_alone = is_long && !problem.signature.is_plain();
        self.max_batches.push(if is_alone { 1 } else { max_batch(&case.input) });
        self.known = Some((step, Case { expected: Some(answer), ..case.clone() }));
        Ok(true)
    }

    fn stop<T>(
        &mut self,
        entrant: usize,
        step: usize,
        verdict: Verdict,
        message: &str,
    ) -> Option<T> {
        if verdict.is_mistake() {
            self.entrants[entrant].failed_at.get_or_insert(step);
        }
        if verdict != Verdict::TimeLimit {
            let (name, said) = (&self.sizes[step].name, message.lines().next().unwrap_or_default());
            let outcome = if verdict == Verdict::WrongAnswer {
                "is wrong".into()
            } else {
                format!("gets a {}", verdict.words())
            };
            self.entrants[entrant].stopped.get_or_insert(format!("{outcome} on {name} ({said})"));
        }
        None
    }

    /// A busy machine can slow one first call, so a gap must show twice.
    fn is_looked_up(
        &mut self,
        entrant: usize,
        step: usize,
        [first, repeat]: [Duration; 2],
        limit: Duration,
    ) -> Result<bool> {
        let warms_up = backend(self.entrants[entrant].program.language).warms_up();
        let (factor, least) = if warms_up { MEMOISED_IF_WARMING } else { MEMOISED };
        let has_gap = |first: Duration| first > least && first > repeat * factor;
        Ok(has_gap(first)
            && self.time(entrant, step, Batch::FirstCall, limit)?.is_some_and(has_gap))
    }
}

impl Track for SolutionTrack<'_> {
    fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn refund(&mut self, spent: Duration) {
        self.deadline += spent;
    }

    fn admit(&mut self, entrant: usize, step: usize, limit: Duration) -> Result<Option<Admitted>> {
        let (suite, input) = (self.venue.suite, &self.sizes[step].input);
        if !self.learn(step)? {
            return Ok(None);
        }
        let Some(mut session) = self.start(self.entrants[entrant].program, suite.limits, limit)?
        else {
            return Ok(None);
        };
        // Memory is read after a call whose answer is not sent, as sending takes memory too.
        let first = match session.time(input, 1)? {
            Ok(first) => first,
            Err(failure) => return Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        };
        let (peak, freeing) = (session.peak_memory(), session.freeing());
        let case = self.known.as_ref().map_or(&self.sizes[step], |(_, case)| case);
        let mut reply = match session.ask(case)?.0 {
            Ok(reply) => reply,
            Err(failure) => return Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        };
        let repeat = reply.elapsed;
        if let Some(mismatch) = self.venue.runner.mismatch(suite, case, &mut reply)? {
            let summary = summarise(&suite.problem, input, &mismatch);
            return Ok(self.stop(entrant, step, Verdict::WrongAnswer, &summary));
        }
        let remembers = self.entrants[entrant].remembers
            || self.is_looked_up(entrant, step, [first, repeat], limit)?;
        self.entrants[entrant].remembers = remembers;
        self.entrants[entrant].memory.push(peak);
        self.entrants[entrant].freeing.push(freeing);
        Ok(Some(Admitted { call: if remembers { first } else { repeat }, remembers }))
    }

    fn time(
        &mut self,
        entrant: usize,
        step: usize,
        batch: Batch,
        limit: Duration,
    ) -> Result<Option<Duration>> {
        (self.venue.tick)();
        let (kept, calls) = match batch {
            Batch::Repeats(calls) => (self.entrants[entrant].session.take(), calls),
            Batch::FirstCall => (None, 1),
        };
        let session = match kept {
            Some(session) => Some(session),
            None => self.start(self.entrants[entrant].program, self.venue.suite.limits, limit)?,
        };
        let Some(mut session) = session.filter(|_| !limit.is_zero()) else { return Ok(None) };
        session.allow(limit);
        match session.time(&self.sizes[step].input, calls)? {
            Ok(took) => {
                self.entrants[entrant].session = Some(session);
                Ok(Some(took))
            }
            Err(failure) => Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        }
    }

    fn max_batch(&self, step: usize) -> u32 {
        self.max_batches[step]
    }

    fn restart(&mut self) {
        self.entrants.iter_mut().for_each(|entrant| entrant.session = None);
    }
}
