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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::measure::curve::Times;
    use crate::model::PaceVerdict::*;
    use crate::problem::{Case, Ladder};

    /// `times` are the microseconds of the first sizes, which double from `least`; the ladder has `more`.
    fn pace(bound: &str, least: u64, times: &[f64], more: usize) -> Pace {
        let signature = "signature: {name: a, params: [{name: n, type: int}], returns: int}";
        let manifest = format!("{{schema: 1, title: A, {signature}, expected_time: {bound}}}");
        let problem = Problem::parse("a", "a.yaml", &manifest).unwrap();
        let case = |at: usize| Case { size: Some(least << at), ..Case::unnamed(Vec::new()) };
        let ladder = Ladder::of_cases((0..times.len() + more).map(case).collect(), &problem);
        let times = times.iter().map(|us| Times { usual: us * 1e3, least: us * 1e3, freeing: 0.0 });
        let curve = Curve::of_times(&problem, &ladder, &Vec::from_iter(times));
        pace_of(&expected_bound(&problem).unwrap().unwrap(), &[curve], &problem.variables)
    }

    #[test]
    fn measured_curves_get_the_right_pace() {
        #[rustfmt::skip]
        let table: [(_, _, _, &[f64], _, _, _); 11] = [
            ("every pair", "O(n)", 250, &[806., 3.7e3, 15.1e3, 60.7e3], 5, Slower, Some("n²")),
            ("a copy in a loop", "O(n)", 500, &[796., 2e3, 5.8e3, 18.4e3, 62e3, 228.6e3], 1, Slower, Some("n²")),
            ("a scan", "O(log n)", 16_000, &[467., 968., 1.9e3, 3.8e3, 7.6e3, 15.5e3], 0, Slower, Some("n")),
            ("three loops", "O(n²)", 16, &[68., 518., 4.2e3, 33.5e3, 271e3], 2, Slower, Some("n³")),
            ("a quick cubic", "O(n²)", 32, &[5.5, 26.9, 174., 1246., 9410.], 0, Slower, Some("n³")),
            ("a term that is taking over", "O(n)", 2000, &[2.4e3, 5.9e3, 17e3, 58e3], 3, CannotTell, None),
            ("a sort", "O(n)", 2000, &[287., 583., 1.3e3, 2.8e3, 6.2e3, 13.5e3], 0, Expected, Some("n")),
            ("a set that leaves the cache", "O(n)", 2000, &[68., 135., 270., 582., 1.2e3, 4.4e3], 0, Expected, Some("n")),
            ("a search, cold", "O(log n)", 16_000, &[0.2, 0.2, 0.9, 4.9, 12., 19.], 0, Expected, None),
            ("three loops, cut short", "O(n²)", 16, &[30., 90., 350., 1.5e3], 3, CannotTell, None),
            ("two sizes", "O(n)", 64, &[9e3, 36e3], 8, CannotTell, None),
        ];
        for (what, bound, least, times, more, verdict, seen) in table {
            let pace = pace(bound, least, times, more);
            assert_eq!((pace.verdict, pace.seen.as_deref()), (verdict, seen), "{what}");
        }
    }

    #[test]
    fn a_slower_pace_gives_its_figures() {
        let pace = pace("O(n)", 250, &[1e3, 4e3, 16e3, 64e3], 5);
        assert_eq!(pace.message, "Accepted, but your time grows like n², and O(n) is expected.");
        let evidence = pace.evidence.unwrap();
        assert!(evidence.starts_with("From n=250 to n=2000 the time grew 64"), "{evidence}");
    }

    #[test]
    fn a_table_that_fills_is_not_slower_once_it_is_full() {
        let times = [64., 128., 256., 512., 1024., 2048., 4096., 8192.]
            .map(|n: f64| n * n.min(1024.) / 100.0);
        assert_ne!(pace("O(n)", 64, &times, 0).verdict, Slower);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        /// With noise, and with one fall out of a cache, however far the climb got.
        #[test]
        fn a_logarithm_or_a_constant_is_never_slower(
            constant in -6.0..5.0_f64,
            noise in prop::array::uniform11(1.0..1.3_f64),
            (cliff, height) in (0..11_usize, 1.0..8.0),
            reached in 0..=11_usize,
        ) {
            let time = |at: usize| {
                let n = f64::from(64 << at);
                constant.exp() * n * n.log2() * noise[at] * if at > cliff { height } else { 1.0 }
            };
            let times = Vec::from_iter((0..reached).map(time));
            prop_assert_ne!(pace("O(n)", 64, &times, 11 - reached).verdict, Slower);
        }

        #[test]
        fn a_whole_power_more_is_never_as_expected(
            constant in -10.0..-2.0_f64,
            noise in prop::array::uniform11(1.0..1.3_f64),
            reached in 0..=11_usize,
        ) {
            let time = |at: usize| constant.exp() * f64::from(64 << at).powi(2) * noise[at];
            let verdict = pace("O(n)", 64, &Vec::from_iter((0..reached).map(time)), 11 - reached).verdict;
            prop_assert!(verdict == Slower || verdict == CannotTell && reached < 11);
        }
    }
}
