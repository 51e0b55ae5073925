//! The real [`Track`]: processes, checked answers and a deadline.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::recall::{Pair, Recall, Trial};
use super::schedule::{Admitted, Batch, Place, Track};
use super::stable::max_batch;
use crate::judge::{normalise_answer, summarise};
use crate::language::{Program, backend};
use crate::model::Verdict;
use crate::problem::{Case, Ladder};
use crate::runner::{Limits, Runner, Session, Suite};

const MAX_BATCHED_NODES: usize = 200;

pub struct Entrant<'a> {
    program: &'a Program,
    session: Option<Session>,
    /// `None` until the times, or its source, have shown one or the other.
    remembers: Option<bool>,
    /// One for each ladder.
    pub logs: Vec<Log>,
}

#[derive(Clone, Default)]
pub struct Log {
    /// For each step.
    pub memory: Vec<Peak>,
    /// For each step: what freeing the input takes, where that is part of the call.
    pub freeing: Vec<Duration>,
    /// Why it went no further, unless that was the budget.
    pub stopped: Option<String>,
    /// The step at which it gave a wrong answer or crashed.
    pub failed_at: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub bytes: u64,
    /// The process had made other calls.
    pub is_shared: bool,
}

#[derive(Clone, Copy)]
pub struct Venue<'a> {
    pub suite: &'a Suite,
    pub ladders: &'a [Ladder],
    /// A process, since a ladder may pass the limits that kata's own copy of a reference relies on.
    pub oracle: Option<&'a Program>,
    pub runner: &'a Runner,
    pub tick: &'a dyn Fn(),
}

pub struct SolutionTrack<'a> {
    pub entrants: Vec<Entrant<'a>>,
    venue: Venue<'a>,
    max_batches: HashMap<Place, u32>,
    /// The latest place, with its answer. Only one is kept, as they grow large.
    known: Option<(Place, Case)>,
    deadline: Instant,
}

impl<'a> Entrant<'a> {
    /// `has_cache`: its source shows a cache that outlives a call.
    pub fn new(program: &'a Program, has_cache: bool, ladders: usize) -> Self {
        let (remembers, logs) = (has_cache.then_some(true), vec![Log::default(); ladders]);
        Self { program, session: None, remembers, logs }
    }
}

impl<'a> SolutionTrack<'a> {
    pub fn new(entrants: Vec<Entrant<'a>>, venue: Venue<'a>, deadline: Instant) -> Self {
        Self { entrants, venue, max_batches: HashMap::new(), known: None, deadline }
    }

    fn case(&self, place: Place) -> &'a Case {
        &self.venue.ladders[place.ladder].cases[place.step]
    }

    /// `None` if there is no time left for it.
    fn start(&self, program: &Program, limits: Limits, time: Duration) -> Result<Option<Session>> {
        (self.venue.tick)();
        let limits = Limits { time, patient: false, ..limits };
        (!time.is_zero())
            .then(|| Session::start(program, limits, &self.venue.runner.cancel))
            .transpose()
    }

    /// The entrant's running process, unless it is to be a new one.
    fn session(
        &mut self,
        entrant: usize,
        is_new: bool,
        limit: Duration,
    ) -> Result<Option<Session>> {
        let own = &mut self.entrants[entrant];
        let (program, kept) = (own.program, own.session.take_if(|_| !is_new && !limit.is_zero()));
        let Some(mut session) = kept else {
            return self.start(program, self.venue.suite.limits, limit);
        };
        (self.venue.tick)();
        session.allow(limit);
        Ok(Some(session))
    }

    /// Makes `known` that of `place`; false if nothing can supply it in time.
    fn learn(&mut self, place: Place) -> Result<bool> {
        if self.known.as_ref().is_some_and(|(known, _)| *known == place) {
            return Ok(true);
        }
        let (Venue { suite, oracle, runner, .. }, case) = (self.venue, self.case(place));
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
        let is_long = case.bulk() > MAX_BATCHED_NODES;
        let is_alone = is_long && !problem.signature.is_plain();
        self.max_batches.insert(place, if is_alone { 1 } else { max_batch(&case.input) });
        self.known = Some((place, Case { expected: Some(answer), ..case.clone() }));
        Ok(true)
    }

    fn stop<T>(&mut self, entrant: usize, place: Place, verdict: Verdict, why: &str) -> Option<T> {
        let (name, said) = (&self.case(place).name, why.lines().next().unwrap_or_default());
        let log = &mut self.entrants[entrant].logs[place.ladder];
        if verdict.is_mistake() {
            log.failed_at.get_or_insert(place.step);
        }
        if verdict != Verdict::TimeLimit {
            let outcome = if verdict == Verdict::WrongAnswer {
                "is wrong".into()
            } else {
                format!("gets a {}", verdict.words())
            };
            log.stopped.get_or_insert(format!("{outcome} on {name} ({said})"));
        }
        None
    }

    /// Times two calls on `input` in a new process, after one on `before`.
    fn trial(
        &self,
        entrant: usize,
        [before, input]: [Place; 2],
        limit: Duration,
    ) -> Result<Option<Pair>> {
        let (program, limits) = (self.entrants[entrant].program, self.venue.suite.limits);
        let Some(mut session) = self.start(program, limits, limit)? else { return Ok(None) };
        let mut times = Vec::new();
        for place in [before, input, input] {
            let Ok(took) = session.time(&self.case(place).input, 1)? else { return Ok(None) };
            times.push(took);
        }
        Ok(Some(Pair { first: times[1], repeat: times[2] }))
    }

    /// Whether it remembers its answers, if this place shows it. `session` took `first` there.
    fn recalls(
        &self,
        (entrant, place): (usize, Place),
        session: &mut Session,
        first: Duration,
        limit: Duration,
    ) -> Result<Option<bool>> {
        let recall = Recall::new(backend(self.entrants[entrant].program.language).warms_up());
        if place.step == 0 || first <= recall.least {
            return Ok(None);
        }
        let Ok(repeat) = session.time(&self.case(place).input, 1)? else { return Ok(None) };
        if !recall.has_gap(Pair { first, repeat }) {
            return Ok((repeat > recall.least).then_some(false));
        }
        let below = Place { step: place.step - 1, ..place };
        let is_proved = recall.is_proved(|trial| match trial {
            Trial::Up => self.trial(entrant, [below, place], limit),
            Trial::Down => self.trial(entrant, [place, below], limit),
        })?;
        Ok(is_proved.then_some(true))
    }
}

impl Track for SolutionTrack<'_> {
    fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn refund(&mut self, spent: Duration) {
        self.deadline += spent;
    }

    fn weigh(&mut self, entrant: usize, place: Place, limit: Duration) -> Result<()> {
        let own = &self.entrants[entrant];
        if own.logs[place.ladder].memory[place.step].is_shared
            && let Some(mut session) = self.start(own.program, self.venue.suite.limits, limit)?
            && session.time(&self.case(place).input, 1)?.is_ok()
        {
            let peak = Peak { bytes: session.peak_memory(), is_shared: false };
            self.entrants[entrant].logs[place.ladder].memory[place.step] = peak;
        }
        Ok(())
    }

    fn admit(
        &mut self,
        entrant: usize,
        place: Place,
        weighs: bool,
        limit: Duration,
    ) -> Result<Option<Admitted>> {
        let (suite, input) = (self.venue.suite, &self.case(place).input);
        let Entrant { program, mut remembers, .. } = self.entrants[entrant];
        let fits = suite.require_fit_of(program.language, self.case(place)).is_ok();
        if !fits || !self.learn(place)? {
            return Ok(None);
        }
        let is_new = weighs || remembers == Some(true);
        let Some(mut session) = self.session(entrant, is_new, limit)? else { return Ok(None) };
        // Memory is read after a call whose answer is not sent, as sending takes memory too.
        let first = match session.time(input, 1)? {
            Ok(first) => first,
            Err(failure) => {
                return Ok(self.stop(entrant, place, failure.verdict, &failure.message));
            }
        };
        let (peak, freeing) =
            (Peak { bytes: session.peak_memory(), is_shared: !is_new }, session.freeing());
        let case = self.known.as_ref().map_or(self.case(place), |(_, case)| case);
        let mut reply = match session.ask(case)?.0 {
            Ok(reply) => reply,
            Err(failure) => {
                return Ok(self.stop(entrant, place, failure.verdict, &failure.message));
            }
        };
        if let Some(mismatch) = self.venue.runner.mismatch(suite, case, &mut reply)? {
            let summary = summarise(&suite.problem, input, &mismatch);
            return Ok(self.stop(entrant, place, Verdict::WrongAnswer, &summary));
        }
        if remembers.is_none() {
            remembers = self.recalls((entrant, place), &mut session, first, limit)?;
        }
        let own = &mut self.entrants[entrant];
        own.remembers = remembers;
        own.logs[place.ladder].memory.push(peak);
        own.logs[place.ladder].freeing.push(freeing);
        if !is_new {
            own.session = Some(session);
        }
        let remembers = remembers == Some(true);
        Ok(Some(Admitted {
            call: if remembers { first } else { first.min(reply.elapsed) },
            remembers,
        }))
    }

    fn time(
        &mut self,
        entrant: usize,
        place: Place,
        batch: Batch,
        limit: Duration,
    ) -> Result<Option<Duration>> {
        let (is_new, calls) = match batch {
            Batch::Repeats(calls) => (false, calls),
            Batch::FirstCall => (true, 1),
        };
        let Some(mut session) = self.session(entrant, is_new, limit)? else { return Ok(None) };
        match session.time(&self.case(place).input, calls)? {
            Ok(took) => {
                self.entrants[entrant].session = Some(session);
                Ok(Some(took))
            }
            Err(failure) => Ok(self.stop(entrant, place, failure.verdict, &failure.message)),
        }
    }

    fn max_batch(&self, place: Place) -> u32 {
        self.max_batches[&place]
    }

    fn restart(&mut self) {
        self.entrants.iter_mut().for_each(|entrant| entrant.session = None);
    }
}
