//! The options that pick the one case which `debug` and `trace` run.

use anyhow::{Context, Result};

use super::options::Judging;
use crate::app::Own;
use crate::catalogue::Pack;
use crate::model::text::one_line;
use crate::problem::{Case, Problem, parse_input};
use crate::report::console;
use crate::runner::{Helpers, Runner, Solution};

#[derive(clap::Args)]
pub struct OneCase {
    /// The case's name [default: the first that fails]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// The arguments, as the website writes them
    #[arg(long, conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
}

impl OneCase {
    pub fn note_breach(&self, problem: &Problem, case: &Case) {
        if let Some(breach) = problem.breach(&case.input).filter(|_| self.input.is_some()) {
            console::note(&format!("this input goes past the problem's constraints ({breach})"));
        }
    }

    pub fn choose(
        &self,
        judging: &Judging,
        runner: &Runner,
        pack: &Pack,
        problem: &Problem,
        own: &Own,
        solution: &Solution,
    ) -> Result<Case> {
        if let Some(text) = &self.input {
            return Ok(Case::new(&problem.signature, parse_input(text, &problem.signature)?));
        }
        let mut cases = own.before(judging.cases(pack, problem)?);
        Helpers::new(runner, pack, problem, judging.limits(problem)).make(&mut cases)?;
        let Some(name) = &self.case else {
            let suite = judging.whole_suite(runner, pack, problem.clone(), cases.clone())?;
            let result = runner.judge(solution, &suite)?.result;
            if let Some(found) = result.counterexample {
                return Ok(Case::new(&problem.signature, found.arguments));
            }
            let failing =
                result.cases[..cases.len()].iter().position(|case| case.verdict.is_failure());
            return Ok(cases.swap_remove(failing.unwrap_or(0)));
        };
        let found = cases.iter().find(|case| case.name.replace(' ', "") == name.replace(' ', ""));
        let names: Vec<_> = cases.iter().take(20).map(|case| case.name.as_str()).collect();
        found.cloned().with_context(|| {
            format!(
                "there is no case `{}`; use --input, or one of: {}",
                one_line(name),
                names.join("; ")
            )
        })
    }
}
