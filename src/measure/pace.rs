//! What a solution's curves say of its pace.

use anyhow::{Result, anyhow};

use super::Formula;
use super::curve::{Curve, Point, Quantity, ln_span};
use super::finding::{ClaimVerdict, Finding};
use crate::model::text::one_line;
use crate::model::{Pace, PaceVerdict, TimedLadder};
use crate::problem::{Problem, Variables};

/// The bound that `problem` expects, if it has a pace.
pub fn expected_bound(problem: &Problem) -> Result<Option<Formula>> {
    let Some(text) = &problem.expected_time else { return Ok(None) };
    let fault = |fix: String| anyhow!("problems/{}/problem.yaml: expected_time: {fix}", problem.id);
    let formula = Formula::parse(text, &problem.variables).map_err(fault)?;
    match formula.unknown() {
        Some(name) => Err(fault(format!("`{name}` is no variable; add it to `variables`"))),
        None => Ok(Some(formula)),
    }
}

/// `curves` has one for each ladder. Any can make the pace slower, and all must be as expected.
pub fn pace_of(bound: &Formula, curves: &[Curve], variables: &Variables) -> Pace {
    let findings = Vec::from_iter(curves.iter().map(|curve| Finding::of(bound, curve)));
    let is = |finding: &Option<Finding>, verdict| {
        finding.as_ref().is_some_and(|it| it.verdict == verdict)
    };
    let slower = findings.iter().find(|it| is(it, ClaimVerdict::Refuted)).and_then(Option::as_ref);
    let telling = slower.map(|it| it.curve).or(curves.first());
    let is_class = telling.is_some_and(|it| it.quantity == Quantity::TimeOfACall);
    let subject = if is_class { "the time of a call" } else { "your time" };
    let expected = one_line(&bound.text);
    let (verdict, message) = if let Some(finding) = slower {
        let how = how_it_grows(finding);
        (PaceVerdict::Slower, format!("Accepted, but {subject} {how}, and {expected} is expected."))
    } else if findings.iter().all(|it| is(it, ClaimVerdict::Consistent)) {
        let each = if is_class { " a call" } else { "" };
        (PaceVerdict::Expected, format!("The time grows as expected: {expected}{each}."))
    } else {
        let message =
            format!("kata cannot tell whether {subject} is within the expected {expected}.");
        (PaceVerdict::CannotTell, message)
    };
    let seen = telling.filter(|_| verdict != PaceVerdict::CannotTell);
    Pace {
        verdict,
        seen: seen.and_then(|curve| Some(curve.growth()?.name(&curve.variable))),
        evidence: slower.map(|finding| {
            let (n, allowed) = (&finding.curve.variable, finding.allowance());
            let meaning = variables.meaning(n);
            one_line(&format!(
                "{}; {expected} allows {allowed}. Here {n} is {meaning}.",
                finding.evidence()
            ))
        }),
        expected,
        message,
        ladders: curves.iter().map(timed).collect(),
    }
}

/// "grows like n² on one long branch"
fn how_it_grows(Finding { curve, window, .. }: &Finding) -> String {
    let n = &curve.variable;
    let words = curve.growth().map_or(format!("grows too fast with {n}"), |it| it.words(n));
    let others = companions(window);
    match &curve.about {
        Some(about) => format!("{words} {}", one_line(about)),
        None if others.is_empty() => words,
        None => format!("{words} when {} grows with {n}", others.join(" and ")),
    }
}

/// The other variables that grow about as the one that climbs does.
fn companions(window: &[Point]) -> Vec<&str> {
    let (first, last) = (&window[0].rung, &window[window.len() - 1].rung);
    let pairs = first.values.iter().zip(&last.values).skip(1);
    let keeps_up =
        |low: u64, high: u64| (high as f64 / low.max(1) as f64).ln() > 0.7 * ln_span(window);
    pairs
        .filter(|((_, low), (_, high))| keeps_up(*low, *high))
        .map(|((name, _), _)| &**name)
        .collect()
}

fn timed(curve: &Curve) -> TimedLadder {
    let times = curve.points.iter().map(|it| (it.rung.size, it.least.round() as u64)).collect();
    TimedLadder { variable: curve.variable.clone(), about: curve.about.clone(), times }
}
