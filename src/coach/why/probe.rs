//! Runs a program on many small inputs, and tells what it does on each.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::compare;
use crate::language::Program;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Problem};
use crate::runner::{Runner, Session, Suite};

/// So many inputs are sent at once.
const BATCH: usize = 64;

/// What a program does on one input.
pub struct Conduct {
    pub verdict: Verdict,
    /// Normalised. Null if the call did not return.
    pub answer: Value,
    /// A wrong link, or the checker's objection.
    pub flaw: Option<String>,
}

impl Conduct {
    pub fn is_wrong_answer(&self) -> bool {
        self.verdict == Verdict::WrongAnswer
    }

    pub fn is_at_a_limit(&self) -> bool {
        self.verdict.is_failure() && !self.verdict.is_mistake()
    }

    /// Two right answers agree, even where several are right.
    pub fn agrees_with(&self, other: &Self, problem: &Problem) -> bool {
        let (ty, order) = (&problem.signature.answer, problem.ignore_order);
        self.verdict == other.verdict
            && (self.verdict.is_accepted()
                || self.flaw == other.flaw
                    && compare(&self.answer, &other.answer, ty, order).is_none())
    }
}

#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub runner: &'a Runner,
    pub suite: &'a Suite,
    pub program: &'a Program,
    /// For each input.
    pub time: Duration,
}

impl Probe<'_> {
    /// Starts a new process, and goes on in another after a crash. `see` is given each case's
    /// index and what came of it, until it breaks off or the deadline comes.
    pub fn each(
        &self,
        cases: &[Case],
        deadline: Instant,
        mut see: impl FnMut(usize, Conduct) -> ControlFlow<()>,
    ) -> Result<()> {
        let Self { runner, suite, program, time } = *self;
        let (mut running, mut at) = (None, 0);
        while at < cases.len() && Instant::now() < deadline {
            let mut session =
                Session::or_start(running.take(), program, suite.limits, &runner.cancel)?;
            session.allow(time.min(suite.limits.time));
            session.stop_at(deadline);
            let (batch, mut lives) = (&cases[at..cases.len().min(at + BATCH)], true);
            session.send_all(batch)?;
            for case in batch {
                let mut outcome = session.receive(case)?.0;
                // A call that was cut short says nothing of the program.
                if Instant::now() >= deadline {
                    return Ok(());
                }
                let verdict = runner.verdict(suite, case, &mut outcome)?;
                lives = outcome.is_ok();
                let (answer, flaw) = outcome.map_or((Value::Null, None), |it| (it.answer, it.flaw));
                let flaw = match flaw {
                    None if verdict == Verdict::WrongAnswer => {
                        runner.objection(suite, case, &answer)?
                    }
                    flaw => flaw.map(|it| it.message),
                };
                if see(at, Conduct { verdict, answer, flaw }).is_break() {
                    return Ok(());
                }
                at += 1;
                if !lives {
                    break;
                }
            }
            running = lives.then_some(session);
        }
        Ok(())
    }

    /// In a process of its own, where no earlier call has left anything.
    pub fn alone(&self, case: &Case, deadline: Instant) -> Result<Option<Conduct>> {
        let mut seen = None;
        self.each(std::slice::from_ref(case), deadline, |_, conduct| {
            seen = Some(conduct);
            ControlFlow::Break(())
        })?;
        Ok(seen)
    }
}
