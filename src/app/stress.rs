//! Tries a file on its examples, and then on random inputs until one fails.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::steps::chosen::Chosen;
use super::steps::keeping::{answered_again, keep};
use super::steps::own::Own;
use super::steps::run::{Run, perform};
use super::{Code, Context, Outcome, Subject};
use crate::author::{self, Stressed};
use crate::catalogue::require_function;
use crate::model::text::{count, one_line};
use crate::pasted::{apply_by_hand, fill_from_examples};
use crate::runner::{Counterexample, Runner, Solution, StandIn, Suite};

pub struct Stress {
    pub subject: Subject,
    pub seed: u64,
    pub runs: usize,
    /// In seconds, for the search and again for shrinking.
    pub budget: f64,
    /// The learner's own slow solution, which gives the answers in place of a reference.
    pub against: Option<Code>,
    /// With `against`, constraints as a statement writes them.
    pub limits: Vec<String>,
}

#[derive(Serialize)]
pub struct StressResult {
    /// The problem's.
    pub title: String,
    pub results: [Stressed; 1],
    pub counterexample: Option<Counterexample>,
}

pub fn stress(request: &Stress, context: &Context) -> Outcome<StressResult> {
    perform(context, |run| {
        ensure!(
            request.subject.judging.cases.is_none(),
            "`stress` makes its own cases; use `kata check` with --cases"
        );
        let (solution, chosen) = request.subject.choose(run)?;
        run.reach(0.0, "Building");
        let (runner, suite) = match &request.against {
            Some(slow) => request.against_slow(run, &chosen, slow.solution()?)?,
            None => request.against_reference(run, &chosen)?,
        };
        let search = author::Stress {
            runner: &runner,
            suite: &suite,
            seed: request.seed,
            runs: request.runs,
            budget: Duration::try_from_secs_f64(request.budget)?,
            share: 1.0,
            ignores_generator: !request.limits.is_empty(),
        };
        let mut stressed = find_failure(run, &search, &chosen, &solution)?;
        if let Some(StandIn { solution: slow, unanswered }) = runner.stand_in.as_deref()
            && let unanswered @ 1.. = unanswered.load(Ordering::Relaxed)
        {
            let (name, inputs) = (&slow.name, count(unanswered, "input"));
            let note = format!("{name} had no answer for {inputs}, which did not count.");
            stressed.result.notes.push(note);
        }
        let counterexample = stressed.result.counterexample.clone();
        Ok(StressResult { title: chosen.problem.title, results: [stressed], counterexample })
    })
}

impl Stress {
    fn against_reference(&self, run: &Run, chosen: &Chosen) -> Result<(Runner, Suite)> {
        let Chosen { pack, problem, .. } = chosen;
        ensure!(
            !problem.examples_only || !pack.references(problem)?.is_empty(),
            "{} has no reference to compare with; write a slow solution, and add --against FILE",
            one_line(&problem.title)
        );
        Ok((run.runner()?.clone(), self.subject.judging.bare_suite(run, pack, problem.clone())?))
    }

    /// The runner takes its answers from `slow`, and the suite has the cases to try that on.
    fn against_slow(&self, run: &Run, chosen: &Chosen, slow: Solution) -> Result<(Runner, Suite)> {
        let (pack, mut problem) = (&chosen.pack, chosen.problem.clone());
        require_function(slow.file(), &problem)?;
        let own = Own { found: Vec::new(), ..chosen.own.clone() };
        let mut cases = own.before(pack.cases(&problem)?);
        cases.retain(|case| !case.graded && !case.is_generated);
        apply_by_hand(&mut problem, &self.limits)?;
        let unread = chosen.unread_limits.iter();
        let mut notes = Vec::from_iter(unread.map(|it| format!("The inputs do not keep to {it}")));
        if problem.examples_only {
            let guessed = fill_from_examples(&mut problem, &cases).join(", ");
            notes.extend((!guessed.is_empty()).then(|| {
                format!("Where no limit is given, inputs keep near the examples ({guessed}); --limit gives one.")
            }));
        }
        cases.retain(|case| case.expected.is_some());
        let (mut runner, limits) = (run.runner()?.clone(), self.subject.judging.limits(&problem));
        runner.stand_in = Some(StandIn { solution: slow, unanswered: 0.into() }.into());
        let suite = Suite { notes, ..runner.suite(pack, problem, cases, limits)? };
        Ok((runner, suite))
    }
}

/// On the examples, on new inputs, or on those that were found before.
fn find_failure(
    run: &Run,
    search: &author::Stress,
    chosen: &Chosen,
    solution: &Solution,
) -> Result<Stressed> {
    let slow = search.runner.stand_in.as_ref().map(|stand_in| &stand_in.solution);
    if let Some(slow) = slow {
        search.require_right(slow)?;
    }
    let examples = [&chosen.own.examples[..], &chosen.own.kept].concat();
    if let Some(failed) = search.failure_on(solution, examples)? {
        return Ok(failed);
    }
    let earlier = answered_again(search, &chosen.own.found)?;
    let progress = &|share| run.reach(share, "Trying random inputs");
    let mut stressed = match slow {
        Some(slow) => search.against(slow, solution, progress)?,
        None => search.run(solution, progress)?,
    };
    if !stressed.result.verdict.is_failure() {
        stressed = search.failure_on(solution, earlier.clone())?.unwrap_or(stressed);
    }
    match keep(run.home, search, chosen, &earlier, &stressed.cases) {
        Ok(is_kept) => stressed.kept = is_kept,
        Err(error) => stressed.result.notes.push(format!("The input was not kept: {error:#}")),
    }
    Ok(stressed)
}
