//! Decides whether a problem can be trusted, and reports every fault that it finds.

use std::sync::Mutex;
use std::thread;

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::mutants::{MutantRun, Mutants};
use super::paces::{Paced, check_pace, paced_files};
use super::prerequisites::check_prerequisites;
use super::{checks, teaching};
use crate::catalogue::{Pack, PackFile};
use crate::inputs::{Inputs, OwnPrograms};
use crate::model::Language;
use crate::problem::{Approach, Case, Problem};
use crate::runner::{Helpers, Limits, Runner, Solution, Suite};

const RANDOM_INPUTS: usize = 40;
const SEED: u64 = 1;

#[derive(Default, Serialize)]
pub struct Verified {
    pub id: String,
    pub cases: usize,
    pub references: usize,
    pub random_inputs: usize,
    /// Two references or more were set against each other on the random inputs.
    pub cross_checked: bool,
    pub known_wrong: usize,
    pub starters: usize,
    /// Languages whose starter could not be tried on this machine.
    pub skipped: Vec<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mutants: Option<Mutants>,
    pub paces: Vec<Paced>,
    pub faults: Vec<String>,
}

/// What may be checked by itself.
#[derive(Clone, Copy)]
pub enum Part {
    Paces,
    /// With the walkthroughs.
    Lessons,
}

pub struct Verify<'a> {
    pub runner: &'a Runner,
    pub pack: &'a Pack,
    /// Also run faulty copies of each Python reference.
    pub mutants: bool,
    pub only: Option<Part>,
    /// Those whose references, known mistakes and starters are run.
    pub languages: &'a [Language],
}

impl Verify<'_> {
    /// In the order of `ids`. `progress` is told how many are done.
    pub fn run(&self, ids: &[String], progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Verified>> {
        let Self { runner, pack, mutants, only, languages } = *self;
        let (queue, done) = (Mutex::new(ids.iter().enumerate()), Mutex::new(Vec::new()));
        let next = || queue.lock().ok()?.next().filter(|_| runner.cancel.check().is_ok());
        let work = || {
            while let Some((at, id)) = next() {
                let mut audit = Audit {
                    runner: &runner.apart(),
                    pack,
                    languages,
                    report: Verified { id: id.clone(), ..Verified::default() },
                };
                let outcome = match only {
                    Some(Part::Paces) => audit.only_paces(),
                    Some(Part::Lessons) => {
                        pack.problem(id).and_then(|it| teaching::check(audit.runner, pack, &it))
                    }
                    None => audit.problem(mutants),
                };
                audit.note(outcome);
                let mut done = done.lock().expect("no worker panics");
                done.push((at, audit.report));
                progress(done.len());
            }
        };
        thread::scope(|scope| {
            (0..thread::available_parallelism().map_or(1, Into::into))
                .for_each(|_| drop(scope.spawn(work)))
        });
        runner.cancel.check()?;
        let mut done = done.into_inner().expect("no worker panics");
        done.sort_by_key(|(at, _)| *at);
        Ok(done.into_iter().map(|(_, report)| report).collect())
    }
}

struct Audit<'a> {
    runner: &'a Runner,
    pack: &'a Pack,
    languages: &'a [Language],
    report: Verified,
}

impl Audit<'_> {
    /// Keeps an error as a fault, so that the other checks still run.
    fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.report.faults.push(format!("{error:#}"))).ok()
    }

    fn problem(&mut self, with_mutants: bool) -> Result<()> {
        let (pack, problem) = (self.pack, self.pack.problem(&self.report.id)?);
        let statement = self.note(pack.statement(&problem)).unwrap_or_default();
        self.note(check_prerequisites(pack, &problem));
        let references = self.references(&problem);
        let (suite, random) = self.suites(&problem, &references)?;

        let languages = self.languages;
        let is_wanted = |file: &PackFile| languages.contains(&file.language);
        for file in references.iter().filter(|file| is_wanted(file)) {
            let outcome = checks::reference(
                self.runner,
                Solution::reference(file.clone()),
                &suite,
                random.as_ref(),
            );
            self.report.references += self.note(outcome).map_or(0, |()| 1);
        }
        for file in pack.known_wrong(&problem)?.into_iter().filter(is_wanted) {
            let outcome = checks::known_wrong(self.runner, file, &suite);
            self.report.known_wrong += self.note(outcome).map_or(0, |()| 1);
        }
        for &language in languages.iter().filter(|&&it| problem.signature.is_offered_in(it)) {
            // On an author's own machine a missing toolchain is no fault of the problem's.
            if self.runner.prepare(language, problem.overflow).is_err()
                && std::env::var_os("CI").is_none()
            {
                self.report.skipped.push(language);
            } else {
                let outcome = checks::starter(self.runner, language, &statement, &suite);
                self.report.starters += self.note(outcome).map_or(0, |()| 1);
            }
        }
        for file in pack.known_slower(&problem)?.into_iter().filter(is_wanted) {
            let outcome = checks::right(
                self.runner,
                &Solution::reference(file),
                &suite.small_cases(),
                random.as_ref(),
            );
            self.note(outcome);
        }
        if languages.contains(&Language::NARRATED) {
            self.note(teaching::check(self.runner, pack, &problem));
        }
        if self.report.faults.is_empty() {
            self.paces(&suite)?;
        }
        // Mutants tell nothing about a problem whose references fail.
        if with_mutants && self.report.faults.is_empty() {
            self.mutants(&suite, references)?;
        }
        Ok(())
    }

    fn only_paces(&mut self) -> Result<()> {
        let problem = self.pack.problem(&self.report.id)?;
        let limits = Limits::new(&problem, None, None);
        self.paces(&self.runner.suite(self.pack, problem, Vec::new(), limits)?)
    }

    fn paces(&mut self, suite: &Suite) -> Result<()> {
        for file in paced_files(self.pack, &suite.problem)? {
            if self.languages.contains(&file.0.language) {
                let outcome = check_pace(self.runner, suite, file, &mut self.report.paces);
                self.note(outcome);
            }
        }
        Ok(())
    }

    /// Notes each approach that has none.
    fn references(&mut self, problem: &Problem) -> Vec<PackFile> {
        let references = self.note(self.pack.references(problem)).unwrap_or_default();
        let faults = &mut self.report.faults;
        if references.is_empty() && !problem.examples_only {
            faults.push(format!("there is no reference; add one to solutions/{}/", problem.id));
        }
        for Approach { id, .. } in &problem.approaches {
            if !references.iter().any(|file| file.stem == *id) {
                faults.push(format!(
                    "the approach `{id}` has no file; add solutions/{}/{id}.rs",
                    problem.id
                ));
            }
        }
        references
    }

    /// What `check` runs, and some random inputs of every size if those can be drawn.
    fn suites(
        &mut self,
        problem: &Problem,
        references: &[PackFile],
    ) -> Result<(Suite, Option<Suite>)> {
        let (mut cases, limits) = (self.pack.cases(problem)?, Limits::new(problem, None, None));
        self.report.cases = cases.len();
        if cases.iter().all(|case| case.graded) {
            self.report.faults.push("every case is graded; leave at least one for practice".into());
        }
        let mut helpers = Helpers::new(self.runner, self.pack, problem, limits);
        helpers.make(&mut cases)?;
        self.note(helpers.ladders());
        let random = self.inputs(problem, &cases, helpers);
        let random = self.note(random).filter(|_| !references.is_empty());
        self.second_opinion(problem, &cases, references);
        let mut suite = self.runner.suite(self.pack, problem.clone(), cases, limits)?;
        if random.is_some() {
            suite = self.runner.with_random_inputs(suite)?;
        }
        let random = random.and_then(|cases| self.note(self.runner.answered(suite.only(cases))));
        for case in &suite.cases {
            let objection = self.runner.objection(&suite, case, Suite::expected(case))?;
            self.report.faults.extend(objection.map(|reason| {
                format!("the checker refuses the expected answer of case {}: {reason}", case.name)
            }));
        }
        let drawn = random.iter().flat_map(|random| &random.cases);
        let outcome = suite
            .cases
            .iter()
            .chain(drawn)
            .try_for_each(|case| keeps_the_rules(self.runner, &suite, case));
        self.note(outcome);
        Ok((suite, random))
    }

    /// A lone reference agrees with itself, so only answers that are written down can fault it.
    fn second_opinion(&mut self, problem: &Problem, cases: &[Case], references: &[PackFile]) {
        let is_evident = |case: &Case| problem.signature.evident_answer(&case.input).is_some();
        self.report.cross_checked = references.len() > 1 || cases.iter().any(is_evident);
        if let [only] = references
            && !self.report.cross_checked
            && cases.iter().all(|case| case.expected.is_none())
        {
            self.report.faults.push(format!(
                "nothing checks the answers of {}; write `expected` into the cases, or add a second reference",
                only.name
            ));
        }
    }

    fn mutants(&mut self, suite: &Suite, mut references: Vec<PackFile>) -> Result<()> {
        // Every copy of one that is too slow would be caught, whatever its fault.
        references.retain(|file| {
            file.language == Language::MUTATED && !suite.problem.is_too_slow(&file.stem)
        });
        ensure!(
            !references.is_empty(),
            "--mutants needs a reference in {}; add one to solutions/{}/",
            Language::MUTATED.title(),
            suite.problem.id
        );
        let mut run = MutantRun::new(self.runner, suite)?;
        references.into_iter().try_for_each(|file| run.mutate(&Solution::reference(file)))?;
        self.report.mutants = Some(run.counts);
        self.report.faults.extend(run.faults);
        Ok(())
    }

    /// Checks the cases against the constraints, and draws random ones.
    fn inputs(
        &mut self,
        problem: &Problem,
        cases: &[Case],
        mut helpers: Helpers,
    ) -> Result<Vec<Case>> {
        let mut inputs = Inputs::new(problem, SEED);
        for case in cases {
            let breach = helpers.breach(&case.input)?;
            self.report.faults.extend(
                breach.map(|breach| format!("case {} breaks the constraints: {breach}", case.name)),
            );
        }
        let draws = (1..=RANDOM_INPUTS).map_while(|at| {
            inputs.draw(at as f64 / RANDOM_INPUTS as f64, &mut helpers).transpose()
        });
        let random: Vec<_> =
            draws.map(|input| Ok(Case::new(&problem.signature, input?))).collect::<Result<_>>()?;
        self.report.random_inputs = random.len();
        Ok(random)
    }
}

fn keeps_the_rules(runner: &Runner, suite: &Suite, case: &Case) -> Result<()> {
    match runner.broken_rule(suite, case, Suite::expected(case))? {
        Some(rule) => bail!("the expected answer of case {} breaks a rule: {rule}", case.name),
        None => Ok(()),
    }
}
