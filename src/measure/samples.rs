//! Standings from fixed times, for tests.

use super::analysis::Analysis;
use super::{Climb, Formula, Standing, Timing, expected_bound, ranking};
use crate::model::{Language, Verdict};
use crate::problem::{Ladder, Problem, parse_ladders};
use crate::runner::SolutionResult;

/// The nanoseconds on a ladder at a size, or `None` where the budget has ended.
pub type Cost = fn(usize, f64) -> Option<f64>;

/// A name with a dot is a file's. `sizes` is the text of a `sizes.yaml`.
pub fn standings(
    problem: &Problem,
    sizes: &str,
    claims: &[&str],
    field: &[(&str, Cost)],
) -> Vec<Standing> {
    let ladders = parse_ladders("sizes.yaml", sizes, problem).unwrap();
    let claims =
        Vec::from_iter(claims.iter().map(|it| Formula::parse(it, &problem.variables).unwrap()));
    let expected = expected_bound(problem).unwrap();
    let analysis =
        Analysis { problem, ladders: &ladders, expected, time_claims: &claims, space_claims: &[] };
    let has_files = field.iter().any(|(name, _)| name.contains('.'));
    let standing = |&(name, cost): &(&str, Cost)| {
        let climbs =
            ladders.iter().enumerate().map(|(at, it)| climb(problem, it, |size| cost(at, size)));
        let mut standing = Standing::new(accepted(problem, name), climbs.collect());
        analysis.conclude(&mut standing, name.contains('.') || !has_files);
        standing
    };
    let mut standings = Vec::from_iter(field.iter().map(standing));
    ranking::rank(&mut standings);
    standings
}

fn climb(problem: &Problem, ladder: &Ladder, cost: impl Fn(f64) -> Option<f64>) -> Climb {
    let sizes = ladder.cases.iter().map_while(|case| {
        let calls = Some(problem.signature.call_count(&case.input)).filter(|&calls| calls > 0);
        let timing = Timing::new(case.size(), &[cost(case.size() as f64)?; 8]);
        Some(Timing { calls, peak_memory_bytes: 9 << 20, ..timing })
    });
    let (variable, about) = (ladder.climbs.clone(), ladder.about.clone());
    Climb { variable, about, sizes: sizes.collect(), ..Climb::default() }
}

fn accepted(problem: &Problem, name: &str) -> SolutionResult {
    SolutionResult {
        problem: problem.id.clone(),
        solution: name.into(),
        language: Language::FALLBACK,
        approach: (!name.contains('.')).then(|| name.into()),
        verdict: Verdict::Accepted,
        passed: 1,
        total: 1,
        examples_only: false,
        message: String::new(),
        line: None,
        headline: String::new(),
        diagnoses: Vec::new(),
        notes: Vec::new(),
        pace: None,
        cases: Vec::new(),
        counterexample: None,
        smaller_failure: None,
    }
}
