//! Picks the one case that `debug` and `trace` run.

use anyhow::{Context, Result};

use super::chosen::Chosen;
use super::judging::Subject;
use super::run::Run;
use crate::model::text::one_line;
use crate::problem::{Case, parse_input};
use crate::runner::{Solution, Suite};

const NAMES_SHOWN: usize = 20;

#[derive(Clone, Default)]
pub enum OneCase {
    /// The smallest input that fails, or else the first case.
    #[default]
    Failing,
    Named(String),
    /// The arguments, as the website writes them.
    Input(String),
}

pub struct Picked {
    pub solution: Solution,
    /// Without cases.
    pub suite: Suite,
    pub case: Case,
}

impl OneCase {
    pub(in crate::app) fn pick(&self, run: &Run, subject: &Subject) -> Result<Picked> {
        let (solution, Chosen { pack, problem, own, .. }) = subject.choose(run)?;
        run.doing("Preparing the case");
        let (judging, runner) = (&subject.judging, run.runner()?);
        let suite = judging.bare_suite(run, &pack, problem)?;
        let problem = &suite.problem;
        let listed = || {
            let mut cases = own.before(judging.listed_with_note(run, &pack, problem)?);
            runner.helpers(&suite).make(&mut cases).map(|()| cases)
        };
        let case = match self {
            Self::Input(text) => {
                let input = parse_input(text, &problem.signature)?;
                if let Some(breach) = problem.breach(&input) {
                    run.note(format!("this input goes past the problem's constraints ({breach})"));
                }
                Case::new(&problem.signature, input)
            }
            Self::Named(name) => named(&listed()?, name)?,
            Self::Failing => {
                let mut cases = listed()?;
                let whole = judging.whole_suite(run, &pack, problem.clone(), cases.clone())?;
                let result = runner.judge(&solution, &whole)?.result;
                let mut verdicts = result.cases[..cases.len()].iter().map(|case| case.verdict);
                let first_failure = verdicts.position(|verdict| verdict.is_failure());
                match result.counterexample {
                    Some(found) => Case::new(&problem.signature, found.arguments),
                    None => cases.swap_remove(first_failure.unwrap_or(0)),
                }
            }
        };
        Ok(Picked { solution, suite, case })
    }
}

fn named(cases: &[Case], name: &str) -> Result<Case> {
    let found = cases.iter().find(|case| case.name.replace(' ', "") == name.replace(' ', ""));
    found.cloned().with_context(|| {
        let names = Vec::from_iter(cases.iter().take(NAMES_SHOWN).map(|case| case.name.as_str()));
        let (name, names) = (one_line(name), names.join("; "));
        format!("there is no case `{name}`; use --input, or one of: {names}")
    })
}
