//! The real [`Track`]: processes, checked answers and a deadline.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::schedule::Track;
use super::stable::max_batch;
use crate::judge::{normalise_answer, summarise};
use crate::language::Program;
use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::process::Cancel;
use crate::runner::{Limits, Session, Suite};

/// A repeat this many times faster than a first call was looked up, not computed.
const MEMOISED: u32 = 200;

pub struct Entrant<'a> {
    program: &'a Program,
    session: Option<Session>,
    /// For each step: the memory before and after one call in a new process.
    pub memory: Vec<(u64, u64)>,
    /// The step from which each sample takes a new process, because repeats are looked up.
    pub remembers_from: Option<usize>,
    /// Why it went no further, unless that was the budget.
    pub stopped: Option<String>,
}

/// The inputs to climb through, and what knows their answers.
pub struct Ladder<'a> {
    pub suite: &'a Suite,
    pub sizes: &'a [Case],
    pub oracle: Option<&'a Program>,
}

pub struct SolutionTrack<'a> {
    pub entrants: Vec<Entrant<'a>>,
    /// How many values the answer holds at each step.
    pub answer_values: Vec<usize>,
    suite: &'a Suite,
    sizes: &'a [Case],
    oracle: Option<&'a Program>,
    /// The latest step, with its answer. Only one is kept, as they grow large.
    known: Option<(usize, Case)>,
    deadline: Instant,
    cancel: &'a Cancel,
    tick: &'a dyn Fn(),
}

impl<'a> SolutionTrack<'a> {
    pub fn new(
        programs: impl Iterator<Item = &'a Program>,
        Ladder { suite, sizes, oracle }: Ladder<'a>,
        deadline: Instant,
        cancel: &'a Cancel,
        tick: &'a dyn Fn(),
    ) -> Self {
        let entrant = |program| Entrant {
            program,
            session: None,
            memory: Vec::new(),
            remembers_from: None,
            stopped: None,
        };
        let entrants = programs.map(entrant).collect();
        Self {
            entrants,
            answer_values: Vec::new(),
            suite,
            sizes,
            oracle,
            known: None,
            deadline,
            cancel,
            tick,
        }
    }

    /// A process that the deadline cuts short, or `None` once that has passed.
    fn start(&self, program: &'a Program, limits: Limits) -> Result<Option<Session>> {
        (self.tick)();
        let limits = Limits { time: self.remaining(), patient: false, ..limits };
        (!limits.time.is_zero()).then(|| Session::start(program, limits, self.cancel)).transpose()
    }

    /// Makes `known` that of `step`; false if nothing can supply it in time.
    fn learn(&mut self, step: usize) -> Result<bool> {
        if self.known.as_ref().is_some_and(|(known, _)| *known == step) {
            return Ok(true);
        }
        let (problem, case) = (&self.suite.problem, &self.sizes[step]);
        let mut answer =
            case.expected.as_ref().or(problem.signature.evident_answer(&case.input)).cloned();
        if let (None, Some(oracle)) = (&answer, self.oracle) {
            answer = self
                .start(oracle, self.suite.limits.generous())?
                .and_then(|mut s| s.supply(problem, case).ok());
            self.cancel.check()?;
        }
        let Some(mut answer) = answer else { return Ok(false) };
        normalise_answer(&mut answer, &problem.signature, &case.input, problem.ignore_order);
        self.answer_values.push(count_values(&answer));
        self.known = Some((step, Case { expected: Some(answer), ..case.clone() }));
        Ok(true)
    }

    fn stop(
        &mut self,
        entrant: usize,
        step: usize,
        verdict: Verdict,
        message: &str,
    ) -> Option<Duration> {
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
}

impl Track for SolutionTrack<'_> {
    fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn admit(&mut self, entrant: usize, step: usize) -> Result<Option<Duration>> {
        let (problem, input) = (&self.suite.problem, &self.sizes[step].input);
        if !self.learn(step)? {
            return Ok(None);
        }
        let Some(mut session) = self.start(self.entrants[entrant].program, self.suite.limits)?
        else {
            return Ok(None);
        };
        // Memory is read after a call whose answer is not sent, as sending takes memory too.
        let idle = session.peak_memory();
        let first = match session.time(input, 1)? {
            Ok(first) => first,
            Err(failure) => return Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        };
        let peak = session.peak_memory();
        session.allow(self.remaining());
        let mut reply = match session
            .ask(self.known.as_ref().map_or(&self.sizes[step], |(_, case)| case))?
            .0
        {
            Ok(reply) => reply,
            Err(failure) => return Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        };
        if let Some((_, case)) = &self.known
            && let Some(mismatch) = self.suite.mismatch(case, &mut reply)?
        {
            let summary = summarise(problem, input, &mismatch);
            return Ok(self.stop(entrant, step, Verdict::WrongAnswer, &summary));
        }
        let entrant = &mut self.entrants[entrant];
        entrant.memory.push((idle, peak));
        // A large first call, so that loading classes or compiling cannot explain the gap.
        if first > Duration::from_millis(5) && first > reply.elapsed * MEMOISED {
            entrant.remembers_from.get_or_insert(step);
        }
        Ok(Some(if entrant.remembers_from.is_some() { first } else { reply.elapsed }))
    }

    fn time(&mut self, entrant: usize, step: usize, calls: u32) -> Result<Option<Duration>> {
        (self.tick)();
        let fresh = self.entrants[entrant].remembers_from.is_some();
        let session = match self.entrants[entrant].session.take().filter(|_| !fresh) {
            Some(session) => Some(session),
            None => self.start(self.entrants[entrant].program, self.suite.limits)?,
        };
        let Some(mut session) = session.filter(|_| !self.remaining().is_zero()) else {
            return Ok(None);
        };
        session.allow(self.remaining());
        match session.time(&self.sizes[step].input, calls)? {
            Ok(took) => {
                self.entrants[entrant].session = Some(session);
                Ok(Some(took))
            }
            Err(failure) => Ok(self.stop(entrant, step, failure.verdict, &failure.message)),
        }
    }

    fn max_batch(&self, entrant: usize, step: usize) -> u32 {
        if self.entrants[entrant].remembers_from.is_some() {
            1
        } else {
            max_batch(&self.sizes[step].input)
        }
    }

    fn restart(&mut self) {
        self.entrants.iter_mut().for_each(|entrant| entrant.session = None);
    }
}

fn count_values(value: &Value) -> usize {
    1 + value.items().iter().map(count_values).sum::<usize>()
}
