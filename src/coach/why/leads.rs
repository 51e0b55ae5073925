//! Help for a file that no edit mends: the known mistake that it answers like, or else its smallest
//! failing input beside one that passes.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::clock::watched;
use super::failures::failures;
use super::probe::{Conduct, Probe};
use super::{Contrast, Example, Explanation, KnownMistake, evidence, known_mistakes};
use crate::inputs::{OwnPrograms, nearby};
use crate::language::Program;
use crate::model::Value;
use crate::problem::Case;
use crate::runner::{Duel, Effort, Helpers, Runner, SolutionResult, Suite};

/// For all of this, which mostly ends far sooner. A very large budget gives it a fifth of that.
const LEAST_TIME: Duration = Duration::from_secs(6);
/// The bulk of an input that can be read at a glance, and of one that is quick to run.
const READABLE: usize = 120;
const QUICK: usize = 400;
/// A comparison that is cut short must have come this far.
const LEAST_COMPARED: usize = 300;
/// Each crash costs a process.
const MAX_CRASHES: usize = 8;
/// Mistakes that are nearly alike part ways beside a failing input. So many of those are varied,
/// each in so many ways.
const VARIED: usize = 12;
const WAYS: usize = 25;

pub struct Leads<'a> {
    probe: Probe<'a>,
    helpers: Helpers<'a>,
    /// Whether inputs that the suite lacks can be shown to be valid, and answered.
    may_invent: bool,
    began: Instant,
    time: Duration,
}

fn bulk(case: &Case) -> usize {
    case.input.iter().map(Value::bulk).sum()
}

impl Leads<'_> {
    /// `budget` is that of the search for an edit.
    pub fn add(
        explanation: &mut Explanation,
        runner: &Runner,
        suite: &Suite,
        program: &Program,
        result: &SolutionResult,
        budget: Duration,
    ) -> Result<()> {
        let shown = failures(suite, result).into_iter().next();
        let Some(failed) = shown.filter(|it| result.verdict.is_failure() && !it.is_unanswered)
        else {
            return Ok(());
        };
        let (mut own, time) = (runner.apart(), LEAST_TIME.max(budget / 5));
        own.cancel = own.cancel.for_a_part();
        let helpers = own.helpers(suite);
        let may_invent = suite.random.is_some() && helpers.varies()?;
        let probe = Probe { runner: &own, suite, program, time: time / 8 };
        let mut leads = Leads { probe, helpers, may_invent, began: Instant::now(), time };
        // A lead that breaks off is only left out: it must not cost the verdict.
        let _ = watched(time, || own.cancel.cancel(), || leads.follow(failed, result, explanation));
        Ok(runner.cancel.check()?)
    }

    fn follow(
        &mut self,
        mut failed: Case,
        result: &SolutionResult,
        explanation: &mut Explanation,
    ) -> Result<()> {
        let Probe { runner, suite, program, .. } = self.probe;
        let is_shrunk = result.counterexample.as_ref().is_some_and(|it| !it.unfinished);
        if self.may_invent && !is_shrunk && result.verdict.is_mistake() {
            let effort = Effort { budget: self.time / 6, follows_limits: false };
            failed = Duel::new(runner, suite, program).shrink(&failed, effort)?.case;
        }
        if bulk(&failed) > READABLE {
            return Ok(());
        }
        // One that passes alone fails for what an earlier call left, and has its diagnosis. A
        // limit that the judge did not meet comes of the short time here.
        let is_failure = |it: &Conduct| {
            it.verdict.is_mistake() || it.verdict == result.verdict && it.is_at_a_limit()
        };
        let Some(conduct) = self.probe.alone(&failed, self.at(1.0))?.filter(is_failure) else {
            return Ok(());
        };
        let failing = || Example::new(&suite.problem.signature, &failed, &conduct);
        explanation.contrast = (self.nearest_that_passes(&failed)?)
            .map(|passing| Contrast { failing: failing(), passing });
        if conduct.is_wrong_answer()
            && let Some(mistake) = self.known_mistake(&failed, failing())?
        {
            (explanation.known_mistake, explanation.contrast) = (Some(mistake), None);
        }
        Ok(())
    }

    /// The moment at which `share` of the time is spent.
    fn at(&self, share: f64) -> Instant {
        self.began + self.time.mul_f64(share)
    }

    /// The first `most` valid ones, with their answers.
    fn cases_among(
        &mut self,
        inputs: impl IntoIterator<Item = Vec<Value>>,
        most: usize,
    ) -> Result<Vec<Case>> {
        let (Probe { runner, suite, program, .. }, mut cases) = (self.probe, Vec::new());
        for input in inputs {
            runner.cancel.check()?;
            let case = if !self.may_invent {
                suite.cases.iter().find(|it| it.input == input && !it.is_unanswered).cloned()
            } else if self.helpers.breach(&input)?.is_none() {
                Some(self.helpers.case(input)?)
            } else {
                None
            };
            cases.extend(case.filter(|it| suite.require_fit_of(program.language, it).is_ok()));
            if cases.len() == most {
                break;
            }
        }
        Ok(cases)
    }

    fn nearest_that_passes(&mut self, failed: &Case) -> Result<Option<Example>> {
        let problem = &self.probe.suite.problem;
        let mut cases = self.cases_among(nearby(problem, &failed.input), VARIED * WAYS)?;
        // A change that moves the file's answer, and not the right one, shows most.
        cases.sort_by_key(|it| it.expected != failed.expected);
        let mut passed = None;
        // Beside an input on which the file never ends, there are many more.
        let hasty = Probe { time: self.probe.time / 4, ..self.probe };
        hasty.each(&cases, self.at(0.9), |at, conduct| {
            passed = conduct.verdict.is_accepted().then_some(&cases[at]);
            if passed.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let Some(case) = passed else { return Ok(None) };
        let conduct = self.probe.alone(case, self.at(1.0))?.filter(|it| it.verdict.is_accepted());
        Ok(conduct.map(|it| Example::new(&problem.signature, case, &it)))
    }

    fn known_mistake(&mut self, failed: &Case, failing: Example) -> Result<Option<KnownMistake>> {
        let Probe { suite, program, .. } = self.probe;
        let known = known_mistakes::comparable(suite, program.language)?;
        if known.is_empty() {
            return Ok(None);
        }
        let mut cases = self.sample(failed)?;
        let mut own = self.conduct_on(&cases, self.at(0.55))?;
        if own.len() < cases.len().min(LEAST_COMPARED) {
            return Ok(None);
        }
        cases.truncate(own.len());
        let more = self.beside_failures(&cases, &own)?;
        own.extend(self.conduct_on(&more, self.at(0.7))?);
        cases.extend(more);
        cases.truncate(own.len());
        if !evidence::is_enough(&cases, &own, suite.problem.signature.plan.called_class().is_some())
        {
            return Ok(None);
        }
        let found = known_mistakes::only_match(self.probe, &known, &cases, &own, self.at(1.0));
        Ok(found.and_then(|file| {
            Some(KnownMistake {
                name: file.stem.clone(),
                message: known_mistakes::sentence(&file.text)?,
                compared: own.len(),
                wrong: own.iter().filter(|it| it.is_wrong_answer()).count(),
                failing,
            })
        }))
    }

    /// `failed`, the listed cases, and then the random ones, mixed so that any start of them has all
    /// sizes.
    fn sample(&self, failed: &Case) -> Result<Vec<Case>> {
        let Probe { runner, suite, program, .. } = self.probe;
        let mut drawn = Vec::new();
        if let Some(random) = &suite.random {
            let small = random.cases(runner.helpers(suite))?;
            drawn.extend(small.iter().chain(random.varied(runner.helpers(suite))?));
        }
        let all = [failed].into_iter().chain(&suite.cases).chain(mixed(drawn));
        let mut seen = BTreeSet::new();
        let fit = all.filter(|it| {
            !it.is_unanswered
                && bulk(it) <= QUICK
                && (!it.is_generated || it.input == failed.input)
                && suite.require_fit_of(program.language, it).is_ok()
                && seen.insert(&it.input)
        });
        Ok(fit.cloned().collect())
    }

    /// Of the first of `cases`, up to one that runs into a limit.
    fn conduct_on(&self, cases: &[Case], deadline: Instant) -> Result<Vec<Conduct>> {
        let (mut all, mut crashes) = (Vec::new(), 0);
        self.probe.each(cases, deadline, |_, conduct| {
            crashes += usize::from(conduct.verdict.is_mistake() && !conduct.is_wrong_answer());
            if conduct.is_at_a_limit() || crashes > MAX_CRASHES {
                return ControlFlow::Break(());
            }
            all.push(conduct);
            ControlFlow::Continue(())
        })?;
        Ok(all)
    }

    /// New cases, each one small change from one that the file answers wrongly.
    fn beside_failures(&mut self, cases: &[Case], own: &[Conduct]) -> Result<Vec<Case>> {
        let mut seen = BTreeSet::from_iter(cases.iter().map(|it| it.input.clone()));
        let failing = cases
            .iter()
            .zip(own)
            .filter(|(case, it)| it.is_wrong_answer() && bulk(case) <= READABLE);
        let mut more = Vec::new();
        for (case, _) in failing.take(VARIED) {
            if Instant::now() > self.at(0.6) {
                break;
            }
            let near = mixed(nearby(&self.probe.suite.problem, &case.input));
            let new = near.filter(|it| seen.insert(it.clone()));
            more.extend(self.cases_among(new, WAYS)?);
        }
        Ok(more)
    }
}

/// In an order in which any start of them is spread over the whole.
fn mixed<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let mut numbered = Vec::from_iter(items.into_iter().enumerate());
    numbered.sort_by_key(|(at, _)| at.reverse_bits());
    numbered.into_iter().map(|(_, item)| item)
}
