//! Times files beside the references as the input grows, and tests claims about their complexity.

use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::steps::examples::has_reference;
use super::steps::line_up::Field;
use super::steps::run::perform;
use super::{Context, LineUp, Outcome, Theory};
use crate::measure::{Comparison, Formula, Standing};
use crate::model::text::one_line;
use crate::problem::Variables;

pub struct Compare {
    pub line_up: LineUp,
    /// Each is a bound such as `O(n log n)`, which reasons may follow.
    pub time_claims: Vec<String>,
    pub space_claims: Vec<String>,
    /// In seconds, for judging and timing.
    pub budget: f64,
}

#[derive(Serialize)]
pub struct Compared {
    pub theory: Theory,
    pub results: Vec<Standing>,
    /// The text of each result's solution.
    pub sources: Vec<String>,
}

pub fn compare(request: &Compare, context: &Context) -> Outcome<Compared> {
    perform(context, |run| {
        let field = request.line_up.field_of_every_approach(run)?;
        let cases = request.line_up.cases(run, &field)?;
        let Field { pack, problem, solutions } = field;
        let time_claims = formulas("--time-claim", &request.time_claims, &problem.variables)?;
        let space_claims = formulas("--space-claim", &request.space_claims, &problem.variables)?;

        run.reach(0.0, "Building");
        let (runner, judging) = (run.runner()?, &request.line_up.judging);
        // Only a learner's files get the random inputs, whose answers a reference must give.
        let has_files = solutions.iter().any(|solution| solution.approach.is_none());
        let suite = if has_files && has_reference(&pack, &problem)? {
            judging.whole_suite(run, &pack, problem, cases)?
        } else {
            let limits = judging.limits(&problem);
            runner.suite(&pack, problem, cases, limits)?
        };
        let budget = Duration::try_from_secs_f64(request.budget)?;
        let comparison = Comparison { suite: &suite, budget, time_claims, space_claims };
        let results = comparison.run(runner, &solutions, &|share| run.reach(share, "Timing"))?;
        let sources = solutions.into_iter().map(|solution| solution.text).collect();
        Ok(Compared { theory: Theory::of(&suite.problem), results, sources })
    })
}

fn formulas(flag: &str, claims: &[String], variables: &Variables) -> Result<Vec<Formula>> {
    let explained = |fix| anyhow!("{flag}: {fix}. Here {}", one_line(&variables.explained()));
    claims.iter().map(|claim| Formula::parse(claim, variables).map_err(explained)).collect()
}
