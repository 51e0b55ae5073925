//! Tests the tests: faulty copies of a Python reference must not pass them.

use anyhow::Result;
use serde::Serialize;

use super::screen::screen;
use crate::inputs::Inputs;
use crate::model::text::shorten;
use crate::model::{Language, Value};
use crate::problem::Case;
use crate::runner::{AfterFailure, Policy, RandomInputs, Runner, Solution, SolutionResult, Suite};
use crate::syntax::{Edit, Source, mutations};

/// The longer search is this many times the problem's random inputs, or the usual thousand.
const TIMES_LONGER: usize = 20;
const USUAL_INPUTS: usize = 1000;
const SEED: u64 = 20;
/// So that a copy which picks random pivots fares the same on every run.
const SEEDED: &str = "\n__import__('random').seed(1)\n";
/// Larger answers are left out of the search, which holds all of them in memory.
const MAX_ANSWER_BULK: usize = 8000;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Mutants {
    /// The rest, beside those caught and missed, could not be told from the reference.
    pub made: usize,
    pub caught: usize,
    pub missed: usize,
}

pub struct MutantRun<'a> {
    runner: &'a Runner,
    /// What `check` runs.
    suite: &'a Suite,
    /// The same in two parts. The large cases come last, as they cost most and catch least.
    parts: [Suite; 2],
    search: Suite,
    pub counts: Mutants,
    /// One for each copy that was missed.
    pub faults: Vec<String>,
}

impl<'a> MutantRun<'a> {
    pub fn new(runner: &'a Runner, suite: &'a Suite) -> Result<Self> {
        let mut search = suite.only(Vec::new());
        search.random = Some(RandomInputs::these(longer_search(runner, suite)?).into());
        let (large, small) = suite.cases.iter().cloned().partition(|case| case.is_generated);
        let mut parts = [suite.only(small), suite.only(large)];
        parts[0].random.clone_from(&suite.random);
        Ok(Self { runner, suite, parts, search, counts: Mutants::default(), faults: Vec::new() })
    }

    pub fn mutate(&mut self, reference: &Solution) -> Result<()> {
        let source = Source::parse(Language::MUTATED, reference.text.clone());
        let edits = mutations(&source);
        let copies: Vec<_> =
            edits.iter().map(|edit| edit.applied_to(&reference.text) + SEEDED).collect();
        let screened = screen(self.runner, self.suite, reference, &copies)?;
        for ((edit, text), fails_at_once) in edits.iter().zip(copies).zip(screened) {
            let mutant = Solution { text, ..reference.clone() };
            self.counts.made += 1;
            if fails_at_once || self.is_rejected(&mutant)? {
                self.counts.caught += 1;
            } else if let Some(result) = self.fails(&mutant, &self.search)?.filter(has_input) {
                self.counts.missed += 1;
                self.faults.push(describe(&source, edit, &result));
            }
        }
        Ok(())
    }

    fn is_rejected(&self, mutant: &Solution) -> Result<bool> {
        for part in self.parts.iter().filter(|it| !it.cases.is_empty() || it.random.is_some()) {
            if self.fails(mutant, part)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fails(&self, solution: &Solution, suite: &Suite) -> Result<Option<SolutionResult>> {
        let policy = Policy { after_failure: AfterFailure::Stop, ..Policy::default() };
        let result = self.runner.judge_under(solution, suite, policy)?.result;
        Ok(Some(result).filter(|result| result.verdict.is_failure()))
    }
}

/// A right copy that is only slower can run out of time on the many inputs together, and on no one of them.
fn has_input(result: &SolutionResult) -> bool {
    result.first_failure().is_some_and(|case| !case.input.is_empty())
}

/// Other seeds than `check` has, and every size alike. A quarter of the inputs come from the
/// constraints alone, where that works, in case the generator has a blind spot.
fn longer_search(runner: &Runner, suite: &Suite) -> Result<Vec<Case>> {
    let problem = &suite.problem;
    let count = TIMES_LONGER * problem.random_inputs.max(USUAL_INPUTS);
    let mut helpers = runner.helpers(suite);
    let (mut inputs, mut cases) = (Inputs::new(problem, SEED), Vec::new());
    for (ignores_generator, draws) in [(true, count / 4), (false, count)] {
        inputs.ignores_generator = ignores_generator;
        for at in cases.len()..draws {
            runner.cancel.check()?;
            let Some(input) = inputs.draw((at % 101) as f64 / 100.0, &mut helpers)? else { break };
            let case = helpers.case(input)?;
            if case.expected.as_ref().map_or(0, Value::bulk) <= MAX_ANSWER_BULK {
                cases.push(case);
            }
        }
    }
    Ok(cases)
}

fn describe(source: &Source, edit: &Edit, result: &SolutionResult) -> String {
    let original = source.text[edit.span.clone()].lines().next().unwrap_or_default();
    let input = result.first_failure().map_or("", |case| &case.input);
    format!(
        "{}:{}: `check` accepts a copy with `{}` for `{}`, which gets {} on {input}; \
         make the generator reach such inputs",
        result.solution,
        source.line_at(edit.span.start),
        shorten(&edit.replacement, 40),
        shorten(original, 40),
        result.verdict.id(),
    )
}
