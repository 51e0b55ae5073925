//! Tries edits on every core, and keeps the cheapest that the judge accepts.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Fault;
use super::clock::Clock;
use super::failures::failures;
use super::pace::Pacing;
use super::queue::{Candidate, Queue};
use super::screen::{Screen, Screened};
use super::suspicion::Suspicion;
use crate::language::Program;
use crate::model::Verdict;
use crate::problem::Case;
use crate::process::Interrupted;
use crate::runner::{
    AfterFailure, Policy, Runner, Solution, SolutionResult, Suite, Variant, VariantRunner, Variants,
};
use crate::syntax::variants::can_bundle;
use crate::syntax::{Reach, Repair, Source, apply, repairs};

/// For an edit outside any function, where that needs a build to itself.
const OWN_BUILD: f32 = 1.6;
/// Where the file runs out of time, an edit that saves work goes first, at this share of its cost.
const SAVES_WORK: f32 = 0.1;
/// And it gets this much longer, since the case that was too slow may be a hard one.
const FOR_SAVED_WORK: Duration = Duration::from_millis(1500);
/// Off the cost of a missing check, where the file crashes.
const STOPS_A_CRASH: f32 = 0.9;

pub struct Search<'a> {
    runner: &'a Runner,
    solution: &'a Solution,
    suite: &'a Suite,
    variants: Variants<'a>,
    pacing: Pacing<'a>,
    pub clock: Clock,
    /// That of the file as it is.
    verdict: Verdict,
    /// Cases that the file fails.
    known: Vec<Case>,
    repairs: OnceLock<Vec<Repair>>,
    tried: AtomicUsize,
    standing: Mutex<Standing>,
}

#[derive(Default)]
struct Standing {
    best: Option<Candidate>,
    /// Taken from the queue, and not yet tried.
    open: BTreeSet<Candidate>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Search<'a> {
    pub fn new(
        runner: &'a Runner,
        solution: &'a Solution,
        suite: &'a Suite,
        source: &'a Source,
        original: &'a Program,
        result: &SolutionResult,
        is_confined: bool,
    ) -> Self {
        let variants =
            Variants { original, source, cancel: &runner.cancel, only_harmless: !is_confined };
        let (repairs, tried, standing) = Default::default();
        let pacing = Pacing::new(runner, suite, solution, original);
        Self {
            runner,
            solution,
            suite,
            variants,
            pacing,
            clock: Clock::default(),
            verdict: result.verdict,
            known: failures(suite, result),
            repairs,
            tried,
            standing,
        }
    }

    pub fn tried(&self) -> usize {
        self.tried.load(Ordering::Relaxed)
    }

    /// A fix is found, and no cheaper edit is still being tried.
    pub fn is_settled(&self) -> bool {
        let standing = locked(&self.standing);
        standing.best.is_some_and(|best| standing.open.first().is_none_or(|it| *it > best))
    }

    pub fn fault(&self) -> Option<Fault> {
        let repairs = locked(&self.standing).best?.repairs(self.repairs.get()?);
        let passes = if self.suite.problem.examples_only {
            "the examples, which are too few to prove it"
        } else {
            "every case"
        };
        Some(Fault::new(self.solution, self.variants.source, &repairs, passes))
    }

    /// Ends when no edit is left, or as `Interrupted`.
    pub fn run(&self) -> Result<()> {
        let (screen, ranked) = self.clock.running_for(|| -> Result<_> {
            let mut original = VariantRunner::new(self.runner, self.suite);
            original.switch_to(self.variants.unchanged());
            let screen = Screen::new(self.runner, self.suite, &self.known, &mut original)?;
            drop(original);
            self.ranked(&screen).map(|ranked| (screen, ranked))
        })?;
        let repairs = self.repairs.get_or_init(|| ranked);
        let queue = Mutex::new(Queue::new(repairs));
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers = Vec::from_iter((0..cores).map(|_| {
                scope.spawn(|| self.clock.running_for(|| self.work(repairs, &screen, &queue)))
            }));
            workers
                .into_iter()
                .try_for_each(|it| it.join().ok().context("the search broke down")?)
        })
    }

    /// The cheapest first, where a line that failing runs do not reach costs more.
    fn ranked(&self, screen: &Screen) -> Result<Vec<Repair>> {
        let source = self.variants.source;
        let (reach, fits) = (Reach::of(source), can_bundle(source));
        let (suspicion, mut repairs) = thread::scope(|scope| {
            let proposed = scope.spawn(|| repairs(source, || self.runner.cancel.check().is_ok()));
            (self.suspicion(&reach, screen), proposed.join().unwrap_or_default())
        });
        self.runner.cancel.check()?;
        let suspicion = suspicion?;
        for repair in &mut repairs {
            let proposed = repair.cost;
            let extras = suspicion.iter().flat_map(|it| repair.sites().map(|at| it.extra_cost(at)));
            repair.cost += extras.reduce(f32::min).unwrap_or(0.0);
            repair.cost +=
                if self.variants.needs_builds() && !fits(&repair.edits) { OWN_BUILD } else { 0.0 };
            if self.verdict == Verdict::TimeLimit && repair.mistake.repeats_work() {
                repair.cost = proposed * SAVES_WORK;
            }
            if self.verdict == Verdict::RuntimeError && repair.mistake.crashes() {
                repair.cost -= STOPS_A_CRASH;
            }
        }
        repairs.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Ok(repairs)
    }

    fn suspicion<'r>(&self, reach: &'r Reach, screen: &Screen) -> Result<Option<Suspicion<'r>>> {
        // Its marks are kata's own, and change nothing that the file does.
        let variants = Variants { source: &reach.source, only_harmless: false, ..self.variants };
        let Some(marked) =
            self.building(|| variants.make(std::slice::from_ref(&reach.edits)))?.pop().flatten()
        else {
            return Ok(None);
        };
        let mut runner = VariantRunner::new(self.runner, self.suite);
        runner.switch_to(marked);
        Suspicion::measure(reach, screen, &mut runner).map(Some)
    }

    /// Does `work` off the clock, if it takes a compiler.
    fn building<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.variants.needs_builds() { self.clock.stopped_for(work) } else { work() }
    }

    fn work(&self, repairs: &[Repair], screen: &Screen, queue: &Mutex<Queue>) -> Result<()> {
        let mut runner = VariantRunner::new(self.runner, self.suite);
        loop {
            let batch = {
                let mut standing = locked(&self.standing);
                let batch = locked(queue).take(self.variants.batch(), standing.best);
                standing.open.extend(&batch);
                batch
            };
            if batch.is_empty() {
                return Ok(());
            }
            let copies = Vec::from_iter(batch.iter().map(|it| it.edits(repairs)));
            let make = || self.variants.make(&copies);
            // Long shots are compiled on the clock, so that a search in vain does not drag on.
            let made = if batch[0].is_a_long_shot() { make() } else { self.building(make) }?;
            for (candidate, variant) in batch.into_iter().zip(made) {
                let is_wanted = locked(&self.standing).best.is_none_or(|best| candidate < best);
                let screened = variant
                    .filter(|_| is_wanted)
                    .map(|it| self.screened(it, candidate, repairs, screen, &mut runner));
                match screened.transpose()? {
                    None => locked(queue).does_not_compile(candidate),
                    Some(Screened::Failed) => {}
                    Some(Screened::TooSlow) => locked(queue).ran_out_of_time(candidate),
                    Some(Screened::Unhelpful(harm)) => locked(queue).did_not_help(candidate, harm),
                    Some(Screened::Helped(share)) => locked(queue).helped(candidate, share),
                    Some(Screened::Passed) => self.confirm(candidate, repairs)?,
                }
                self.tried.fetch_add(1, Ordering::Relaxed);
                locked(&self.standing).open.remove(&candidate);
            }
        }
    }

    fn screened(
        &self,
        variant: Variant,
        candidate: Candidate,
        repairs: &[Repair],
        screen: &Screen,
        runner: &mut VariantRunner,
    ) -> Result<Screened> {
        runner.switch_to(variant);
        let saves_work = self.verdict == Verdict::TimeLimit
            && candidate.is_single()
            && candidate.repairs(repairs)[0].mistake.repeats_work();
        let extra = if saves_work { FOR_SAVED_WORK } else { Duration::ZERO };
        let mut look = |it| unless_interrupted(screen.look_at(runner, it, extra), Screened::Failed);
        match (look(candidate)?, candidate.retried_at_once().filter(|_| !saves_work)) {
            (Screened::TooSlow, Some(again)) => look(again),
            (screened, _) => Ok(screened),
        }
    }

    /// Judges the edited file just as `check` would, its pace too.
    fn confirm(&self, candidate: Candidate, repairs: &[Repair]) -> Result<()> {
        let copy = Solution {
            text: apply(&self.solution.text, candidate.edits(repairs)),
            ..self.solution.clone()
        };
        let policy = Policy { after_failure: AfterFailure::Stop, ..Policy::default() };
        let judged = self.clock.held_for(|| self.runner.judge_under(&copy, self.suite, policy));
        let accepted = judged.map(|it| it.program.filter(|_| it.result.verdict.is_accepted()));
        let Some(program) = unless_interrupted(accepted, None)? else { return Ok(()) };
        let measure = || self.pacing.extra_cost(&copy, &program, &candidate.repairs(repairs));
        if let Some(extra) = self.clock.held_for(measure) {
            let (best, own) = (&mut locked(&self.standing).best, candidate.dearer_by(extra));
            *best = Some(best.map_or(own, |other| other.min(own)));
        }
        Ok(self.runner.cancel.check()?)
    }
}

/// The original ran, so a copy that cannot be judged has only itself to blame: it names a library
/// that is not there, for example.
fn unless_interrupted<T>(outcome: Result<T>, failed: T) -> Result<T> {
    outcome.or_else(|error| if error.is::<Interrupted>() { Err(error) } else { Ok(failed) })
}
