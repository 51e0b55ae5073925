//! Tries edits on every core, and keeps the cheapest that the judge accepts.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use anyhow::{Context, Result};

use super::Fault;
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

pub struct Search<'a> {
    runner: &'a Runner,
    solution: &'a Solution,
    suite: &'a Suite,
    variants: Variants<'a>,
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
        let failed =
            suite.cases.iter().zip(&result.cases).filter(|(_, it)| it.verdict.is_failure());
        let found = result.counterexample.iter().map(|it| Case {
            expected: Some(it.expected.clone()),
            ..Case::new(&suite.problem.signature, it.arguments.clone())
        });
        let known = failed.map(|(case, _)| case.clone()).chain(found).collect();
        let variants =
            Variants { original, source, cancel: &runner.cancel, only_harmless: !is_confined };
        let (repairs, tried, standing) = Default::default();
        Self { runner, solution, suite, variants, known, repairs, tried, standing }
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
        let passes = match self.suite.problem.examples_only {
            true => "the examples, which are too few to prove it",
            false => "every case",
        };
        Some(Fault::new(self.solution, self.variants.source, &repairs, passes))
    }

    /// Ends when no edit is left, or as `Interrupted`.
    pub fn run(&self) -> Result<()> {
        let mut original = VariantRunner::new(self.runner, self.suite);
        original.switch_to(self.variants.unchanged());
        let screen = Screen::new(self.runner, self.suite, &self.known, &mut original)?;
        drop(original);
        let ranked = self.ranked(&screen)?;
        let repairs = self.repairs.get_or_init(|| ranked);
        let queue = Mutex::new(Queue::new(repairs));
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers = Vec::from_iter(
                (0..cores).map(|_| scope.spawn(|| self.work(repairs, &screen, &queue))),
            );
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
            let extras =
                suspicion.iter().flat_map(|it| repair.places.iter().map(|&at| it.extra_cost(at)));
            repair.cost += extras.reduce(f32::min).unwrap_or(0.0);
            repair.cost +=
                if self.variants.needs_builds() && !fits(&repair.edits) { OWN_BUILD } else { 0.0 };
        }
        repairs.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Ok(repairs)
    }

    fn suspicion<'r>(&self, reach: &'r Reach, screen: &Screen) -> Result<Option<Suspicion<'r>>> {
        // Its marks are kata's own, and change nothing that the file does.
        let variants = Variants { source: &reach.source, only_harmless: false, ..self.variants };
        let Some(marked) = variants.make(std::slice::from_ref(&reach.edits))?.pop().flatten()
        else {
            return Ok(None);
        };
        let mut runner = VariantRunner::new(self.runner, self.suite);
        runner.switch_to(marked);
        Suspicion::measure(reach, screen, &mut runner).map(Some)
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
            let made =
                self.variants.make(&Vec::from_iter(batch.iter().map(|it| it.edits(repairs))))?;
            for (candidate, variant) in batch.into_iter().zip(made) {
                let is_wanted = locked(&self.standing).best.is_none_or(|best| candidate < best);
                let screened = variant
                    .filter(|_| is_wanted)
                    .map(|it| self.screened(it, candidate, screen, &mut runner));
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
        screen: &Screen,
        runner: &mut VariantRunner,
    ) -> Result<Screened> {
        runner.switch_to(variant);
        let mut look = |it| unless_interrupted(screen.look_at(runner, it), Screened::Failed);
        match (look(candidate)?, candidate.retried_at_once()) {
            (Screened::TooSlow, Some(again)) => look(again),
            (screened, _) => Ok(screened),
        }
    }

    /// Judges the edited file just as `check` would.
    fn confirm(&self, candidate: Candidate, repairs: &[Repair]) -> Result<()> {
        let copy = Solution {
            text: apply(&self.solution.text, candidate.edits(repairs)),
            ..self.solution.clone()
        };
        let policy = Policy { after_failure: AfterFailure::Stop, ..Policy::default() };
        let verdict =
            self.runner.judge_under(&copy, self.suite, policy).map(|it| it.result.verdict);
        if unless_interrupted(verdict, Verdict::Skipped)?.is_accepted() {
            let best = &mut locked(&self.standing).best;
            *best = Some(best.map_or(candidate, |other| other.min(candidate)));
        }
        Ok(())
    }
}

/// The original ran, so a copy that cannot be judged has only itself to blame: it names a library
/// that is not there, for example.
fn unless_interrupted<T>(outcome: Result<T>, failed: T) -> Result<T> {
    outcome.or_else(|error| if error.is::<Interrupted>() { Err(error) } else { Ok(failed) })
}
