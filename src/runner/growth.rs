//! After a time limit, times the solution briefly on inputs that grow.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Helpers, Limits, Session, Suite};
use crate::inputs::{OwnPrograms, largest_argument, scaled};
use crate::judge::{Climb, Step, weight};
use crate::language::Program;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Ladder};
use crate::process::Cancel;

/// Shares of the budget. A call may take the first; after one that takes the second, the next
/// would be too slow; and the ladders leave the rest of the third to the failing input's own kind.
const ONE_CALL: f64 = 0.3;
const SLOW_CALL: f64 = 0.05;
const LADDERS: f64 = 0.6;

pub struct Timing<'a> {
    suite: &'a Suite,
    program: &'a Program,
    cancel: &'a Cancel,
    helpers: Helpers<'a>,
    session: Option<Session>,
    budget: Duration,
    began: Instant,
}

impl<'a> Timing<'a> {
    pub fn new(
        suite: &'a Suite,
        program: &'a Program,
        helpers: Helpers<'a>,
        cancel: &'a Cancel,
        budget: Duration,
    ) -> Self {
        Self { suite, program, cancel, helpers, session: None, budget, began: Instant::now() }
    }

    /// Up the problem's ladders until one accounts for the limit; failing that, up smaller copies of `input`.
    pub fn climbs(mut self, input: &[Value]) -> Result<Vec<Climb>> {
        let mut climbs: Vec<Climb> = Vec::new();
        let (weight, limit) = (weight(input), self.suite.limits.time);
        let explains = |climb: &Climb| climb.explains(weight, limit) && climb.has_grown();
        for ladder in self.suite.pack.ladders(&self.suite.problem)? {
            if !climbs.iter().any(explains) {
                climbs.push(self.up_ladder(ladder)?);
            }
        }
        if !climbs.iter().any(explains) {
            climbs.extend(self.up_to(input)?);
        }
        Ok(climbs)
    }

    fn up_ladder(&mut self, ladder: Ladder) -> Result<Climb> {
        let companions = companions(&ladder);
        let Ladder { climbs: variable, about, cases } = ladder;
        let mut climb = Climb { variable, companions, about, ..Climb::default() };
        for mut case in cases {
            if self.has_spent(LADDERS) {
                break;
            }
            self.helpers.make(std::slice::from_mut(&mut case))?;
            if !self.step(&mut climb, case.size(), &case)? {
                break;
            }
        }
        Ok(climb)
    }

    /// A solution that doubles its work with each element never gets onto a ladder's first rung.
    fn up_to(&mut self, input: &[Value]) -> Result<Option<Climb>> {
        let Some((at, extent)) = largest_argument(input) else { return Ok(None) };
        let (name, is_number) =
            (&self.suite.problem.signature.fields[at].name, input[at].as_int().is_some());
        let variable = if is_number { name.clone() } else { "length".into() };
        let mut climb =
            Climb { variable, about: Some("cut from this one".into()), ..Climb::default() };
        let sizes = (2..32).step_by(2).chain((5..32).map(|power| 1 << power));
        for size in sizes.take_while(|&size| size < extent) {
            if self.has_spent(1.0 - ONE_CALL / 2.0) {
                break;
            }
            let case = Case::unnamed(scaled(input, at, size));
            if self.helpers.breach(&case.input)?.is_none() && !self.step(&mut climb, size, &case)? {
                break;
            }
        }
        Ok(Some(climb))
    }

    fn has_spent(&self, share: f64) -> bool {
        self.began.elapsed() >= self.budget.mul_f64(share)
    }

    /// Times one input, and tells whether to go on to the next.
    fn step(&mut self, climb: &mut Climb, size: u64, case: &Case) -> Result<bool> {
        if self.suite.require_fit_of(self.program.language, case).is_err() {
            return Ok(false);
        }
        let limits = Limits { time: self.budget.mul_f64(ONE_CALL), ..self.suite.limits };
        let mut session =
            Session::or_start(self.session.take(), self.program, limits, self.cancel)?;
        // A runtime's first call is slow for reasons of its own.
        let (is_cold, slow) = (climb.steps.is_empty(), self.budget.mul_f64(SLOW_CALL));
        let mut timed = session.time(&case.input, 1)?;
        if let Ok(first) = timed
            && is_cold
            && first < slow
        {
            timed = session.time(&case.input, 1)?.map(|second| second.min(first));
        }
        match timed {
            Ok(time) => {
                climb.steps.push(Step { size, weight: weight(&case.input), time });
                (climb.is_cut_short, self.session) = (time >= slow, Some(session));
                Ok(time < slow)
            }
            Err(failure) => {
                climb.is_cut_short = failure.verdict == Verdict::TimeLimit;
                climb.unanswered = climb.is_cut_short.then_some((size, limits.time));
                Ok(false)
            }
        }
    }
}

/// The variables that grow in proportion to the one that climbs.
fn companions(ladder: &Ladder) -> Vec<String> {
    let [first, .., last] = &ladder.cases[..] else { return Vec::new() };
    let grown = last.size() as f64 / first.size() as f64;
    let keeps_up = |(name, low): &&(String, u64)| {
        let high = last.variables.iter().find(|(other, _)| other == name);
        high.is_some_and(|(_, high)| (0.7..1.4).contains(&(*high as f64 / *low as f64 / grown)))
    };
    first.variables.iter().filter(keeps_up).map(|(name, _)| name.clone()).collect()
}
