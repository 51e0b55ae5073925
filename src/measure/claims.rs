//! Tests a claimed upper bound against measured growth. `docs/compare.md` gives the reasons.

use serde::Serialize;

use super::Formula;
use crate::model::text::grouped;

/// Only the largest sizes say anything about growth.
pub const WINDOW: usize = 4;
const MIN_POINTS: usize = 3;
/// Growth may pass the claim by this factor and still count as within it: caches and
/// allocators do that much.
const SLACK: f64 = 1.5;
/// To refute, growth must pass the claim's, raised to this power, by this factor.
const REFUTING_POWER: f64 = 1.15;
const REFUTING_FACTOR: f64 = 2.0;
const LOOSE_POWER: f64 = 1.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClaimVerdict {
    Consistent,
    Refuted,
    CannotTell,
}

#[derive(Clone, Debug, Serialize)]
pub struct Claim {
    pub claim: String,
    pub verdict: ClaimVerdict,
    pub message: String,
}

/// At `size`, the quantity lies between `low` and `high`.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub size: u64,
    pub low: f64,
    pub high: f64,
}

impl Claim {
    pub fn cannot_tell(formula: &Formula, message: impl Into<String>) -> Self {
        Self {
            claim: formula.text.clone(),
            verdict: ClaimVerdict::CannotTell,
            message: message.into(),
        }
    }

    /// `what` names the quantity: "time".
    pub fn test(formula: &Formula, what: &str, points: &[Bounds]) -> Self {
        let window = &points[points.len().saturating_sub(WINDOW)..];
        let ([first, .., last], true) = (window, window.len() >= MIN_POINTS) else {
            return Self::cannot_tell(formula, "Too few sizes could be measured.");
        };
        let at = |point: &Bounds| formula.ln_at(point.size as f64);
        let Some(allowed) = at(last).zip(at(first)).map(|(last, first)| last - first) else {
            return Self::cannot_tell(
                formula,
                "Only a formula in n alone can be set against the measurements.",
            );
        };
        let (least, most) = ((last.low / first.high).ln(), (last.high / first.low).ln());
        let grew = if most.is_finite() {
            times((least + most) / 2.0)
        } else {
            format!("at least {}", times(least))
        };
        let mut message = format!(
            "From n={} to n={} the {what} grew {grew}; the claim allows {}.",
            first.size,
            last.size,
            times(allowed)
        );
        let verdict = if least > allowed.max(0.0) * REFUTING_POWER + REFUTING_FACTOR.ln() {
            ClaimVerdict::Refuted
        } else if most <= allowed + SLACK.ln() {
            let span = last.size as f64 / first.size as f64;
            if allowed > most.max(0.0) * LOOSE_POWER + REFUTING_FACTOR.ln() {
                message += " That bound is far looser than the measurements.";
            } else if span < REFUTING_FACTOR * SLACK {
                message += &format!(
                    " A factor of n adds only {span:.1}× here, so {0} and n times {0} cannot be told apart at these sizes.",
                    formula.text
                );
            }
            ClaimVerdict::Consistent
        } else {
            message += " That is too close, or too noisy, to call.";
            ClaimVerdict::CannotTell
        };
        Self { claim: formula.text.clone(), verdict, message }
    }
}

fn times(ln: f64) -> String {
    match ln.exp() {
        small @ ..10.0 => format!("{small:.1}×"),
        large @ ..1e9 => format!("{}×", grouped(large.round())),
        _ => "over a billion times".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::ClaimVerdict::*;
    use super::*;

    fn test(claim: &str, sizes: &[u64], noise: f64, cost: impl Fn(f64) -> f64) -> Claim {
        let point = |&size: &u64| Bounds {
            size,
            low: cost(size as f64) / noise,
            high: cost(size as f64) * noise,
        };
        Claim::test(&claim.parse().unwrap(), "time", &sizes.iter().map(point).collect::<Vec<_>>())
    }

    #[test]
    fn a_search_that_grows_fivefold_a_step() {
        let judge = |claim| test(claim, &[6, 7, 8, 9, 10, 11], 1.05, |n| 5f64.powf(n));
        for claim in ["O(n^2)", "O(n^3)", "O(2^n)", "O(1)"] {
            assert_eq!(judge(claim).verdict, Refuted, "{claim}");
        }
        for claim in ["O(n!)", "O(n!·n)", "O(5^n)", "O(n^n)"] {
            assert_eq!(judge(claim).verdict, Consistent, "{claim}");
        }
        assert_eq!(judge("O(4^n)").verdict, CannotTell);
        assert!(judge("O(n!)").message.contains("cannot be told apart"));
        assert!(judge("O(n^n)").message.contains("far looser"));
    }

    #[test]
    fn little_or_noisy_data_decides_nothing() {
        assert_eq!(test("O(1)", &[8, 9], 1.0, |n| 5f64.powf(n)).verdict, CannotTell);
        assert_eq!(test("O(n)", &[100, 200, 400, 800], 3.0, |n| n * n).verdict, CannotTell);
        assert_eq!(test("O(n)", &[100, 200, 400, 800], 1.05, |n| n * n).verdict, Refuted);
        assert_eq!(test("O(n·k)", &[100, 200, 400, 800], 1.05, |n| n * n).verdict, CannotTell);
    }
}
