//! What is said of a claimed upper bound. `docs/compare.md` gives the reasons.

use serde::Serialize;

use super::Formula;
use super::curve::{Curve, Quantity, ln_growth, ln_span};
use super::finding::{ClaimVerdict, Finding, Rise};

/// As a power of the variable.
const DOUBTFUL: f64 = 0.6;

#[derive(Clone, Debug, Serialize)]
pub struct Claim {
    pub claim: String,
    pub verdict: ClaimVerdict,
    pub message: String,
}

impl Claim {
    pub fn new(formula: &Formula, verdict: ClaimVerdict, message: impl Into<String>) -> Self {
        Self { claim: formula.text.clone(), verdict, message: message.into() }
    }

    pub fn cannot_tell(formula: &Formula, message: impl Into<String>) -> Self {
        Self::new(formula, ClaimVerdict::CannotTell, message)
    }

    /// The main ladder's curve comes first. Any of them can refute the claim.
    pub fn test(formula: &Formula, curves: &[Curve]) -> Self {
        let find = |curve| Finding::of(formula, curve).map(Finding::doubted);
        let findings = Vec::from_iter(curves.iter().map(find));
        let with = |verdict| findings.iter().flatten().find(|it| it.verdict == verdict);
        let main = findings.first().and_then(Option::as_ref);
        let unclear = with(ClaimVerdict::CannotTell);
        let Some(finding) = with(ClaimVerdict::Refuted).or(main.and(unclear)).or(main) else {
            return Self::cannot_tell(
                formula,
                match curves.first().and_then(Curve::window) {
                    Some(_) => "That formula has no value on this problem's sizes.",
                    None => "Too few sizes could be measured.",
                },
            );
        };
        if finding.verdict == ClaimVerdict::Consistent
            && let Some(thin) = curves.iter().find(|it| it.ends_too_soon)
        {
            let n = &thin.variable;
            return Self::cannot_tell(
                formula,
                format!("The budget ended too soon on a ladder of {n}; try a larger one."),
            );
        }
        let is_loose = findings.iter().flatten().all(|it| it.allowed == 0.0 || it.is_loose());
        let remark = match finding.verdict {
            ClaimVerdict::Refuted => finding.cause(),
            ClaimVerdict::Consistent | ClaimVerdict::CannotTell if finding.curve.is_negligible => {
                " Times as short as these can refute no bound.".into()
            }
            ClaimVerdict::Consistent if is_loose && finding.is_loose() => format!(
                " The bound holds, but is loose on these inputs: the {} {}.",
                finding.curve.quantity.words(),
                finding.curve.seen().unwrap_or_default()
            ),
            ClaimVerdict::Consistent => finding.likeness(formula),
            ClaimVerdict::CannotTell if finding.curve.ends_too_soon => {
                " The budget ended too soon to tell; try a larger one.".into()
            }
            ClaimVerdict::CannotTell if finding.curve.is_too_coarse_for_steps() => {
                " This runtime's count is too coarse for sizes as small as these.".into()
            }
            ClaimVerdict::CannotTell => " That is too close, or too noisy, to call.".into(),
        };
        let (evidence, allowance) = (finding.evidence(), finding.allowance());
        Self::new(
            formula,
            finding.verdict,
            format!("{evidence}; the claim allows {allowance}.{remark}"),
        )
    }
}

impl Finding<'_> {
    /// The pace has ladders on which a slow solution takes long. A claim may be lower than any
    /// solution, so short times that grow past it do not bear it out.
    fn doubted(mut self) -> Self {
        let (first, last) = (&self.window[0], &self.window[self.window.len() - 1]);
        let excess = (last.value / first.value).ln() - self.allowed;
        if self.curve.is_negligible && excess > DOUBTFUL * ln_span(self.window) {
            self.verdict = ClaimVerdict::CannotTell;
        }
        self
    }

    fn is_loose(&self) -> bool {
        let grew = ln_growth(self.window, |it| it.value).max(0.0);
        self.allowed - grew > (0.6 * ln_span(self.window)).max(0.6 * grew).max(3f64.ln())
    }

    /// The nearest bound that would have passed too.
    fn likeness(&self, formula: &Formula) -> String {
        let (n, span) = (&self.curve.variable, ln_span(self.window).exp());
        match self.curve.is_doubling() {
            true if matches!(self.curve.quantity, Quantity::Space { .. })
                && self.allowed == 0.0 =>
            {
                String::new()
            }
            true => {
                format!(" A factor of log {n} more or less cannot be told apart at these sizes.")
            }
            false if self.allowed == 0.0 => {
                format!(" These sizes are too close to rule out a small O({n}).")
            }
            false => format!(
                " A factor of {n} adds only {span:.1}× here, so {0} and {n} times {0} cannot be told apart.",
                formula.text
            ),
        }
    }

    fn cause(&self) -> String {
        let last = &self.window[self.window.len() - 1];
        let is_recursion = self.rise != Some(Rise::Steepening) && last.stack > 0.5 * last.value;
        if is_recursion { " Most of that is the stack of a recursion." } else { "" }.into()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::ClaimVerdict::*;
    use super::*;
    use crate::measure::curve::Point;
    use crate::problem::Rung;

    const DOUBLING: [u64; 7] = [1000, 2000, 4000, 8000, 16000, 32000, 64000];

    /// m stays at a million throughout.
    fn curve(quantity: Quantity, sizes: &[u64], noise: f64, cost: impl Fn(f64) -> f64) -> Curve {
        let point = |&size: &u64| {
            let (value, values) =
                (cost(size as f64), vec![("n".into(), size), ("m".into(), 1_000_000)]);
            // Noise slows the longer calls.
            let least = if size == sizes[0] { value } else { value / noise };
            Point { rung: Rung { size, values }, value, least, ..Point::default() }
        };
        Curve {
            quantity,
            variable: "n".into(),
            about: None,
            points: sizes.iter().map(point).collect(),
            is_negligible: false,
            is_brief: false,
            is_long: true,
            ends_too_soon: false,
        }
    }

    fn against(claim: &str, curves: &[Curve]) -> Claim {
        let variables = serde_json::from_value(serde_json::json!({"n": "", "m": ""})).unwrap();
        Claim::test(&Formula::parse(claim, &variables).unwrap(), curves)
    }

    fn test(claim: &str, sizes: &[u64], noise: f64, cost: impl Fn(f64) -> f64) -> Claim {
        against(claim, &[curve(Quantity::Time, sizes, noise, cost)])
    }

    #[test]
    fn a_search_that_grows_fivefold_a_step() {
        let judge = |claim| test(claim, &[6, 7, 8, 9, 10, 11], 1.05, |n| 5f64.powf(n));
        for claim in ["O(n^2)", "O(n^3)", "O(2^n)", "O(1)"] {
            assert_eq!(judge(claim).verdict, Refuted, "{claim}");
        }
        for claim in ["O(n!)", "O(n!·n)", "O(5^n)", "O(n^n)", "O(m·5^n)"] {
            assert_eq!(judge(claim).verdict, Consistent, "{claim}");
        }
        assert_eq!(judge("O(4^n)").verdict, CannotTell);
        assert!(judge("O(n!)").message.contains("cannot be told apart"));
        assert!(judge("O(n^n)").message.contains("is loose"));
    }

    #[test]
    fn little_or_noisy_data_decides_nothing() {
        assert_eq!(test("O(1)", &[8, 9], 1.0, |n| 5f64.powf(n)).verdict, CannotTell);
        assert_eq!(test("O(n)", &[100, 200, 400, 800], 3.0, |n| n * n).verdict, CannotTell);
        assert_eq!(test("O(n)", &[100, 200, 400, 800], 1.02, |n| n * n).verdict, Refuted);
    }

    #[test]
    fn short_times_neither_refute_a_claim_nor_bear_out_one_that_they_pass() {
        let short = [Curve { is_negligible: true, ..curve(Quantity::Time, &DOUBLING, 1.0, |n| n) }];
        assert_eq!(
            ["O(1)", "O(n)"].map(|it| against(it, &short).verdict),
            [CannotTell, Consistent]
        );
    }

    #[test]
    fn growth_is_told_in_the_words_of_an_interview() {
        let seen =
            |cost: fn(f64) -> f64| curve(Quantity::Time, &DOUBLING, 1.0, cost).seen().unwrap();
        assert_eq!(seen(|n| n.ln()), "hardly grows with n");
        assert_eq!(seen(|n| n * n.ln()), "grows like n");
        assert_eq!(seen(|n| n * n + 99.0 * n), "grows like n²");
        let loose = test("O(n²)", &DOUBLING, 1.05, |n| n).message;
        assert!(loose.contains("is loose") && loose.contains("grows like n."), "{loose}");
        assert!(test("O(n)", &DOUBLING, 1.05, |n| n * n.ln()).message.contains("log n"));
    }

    #[test]
    fn any_ladder_can_refute() {
        let space =
            |cost: fn(f64) -> f64| curve(Quantity::Space { resolution: 1 }, &DOUBLING, 1.0, cost);
        assert_eq!(against("O(log n)", &[space(f64::ln)]).verdict, Consistent);
        assert_eq!(against("O(log n)", &[space(f64::ln), space(|n| n)]).verdict, Refuted);
    }

    #[test]
    fn exact_counts_decide_space_where_sizes_go_by_steps() {
        let verdicts = |heap: fn(f64) -> f64| {
            let sizes = Vec::from_iter(4..12);
            let mut space =
                curve(Quantity::Space { resolution: 1024 }, &sizes, 1.0, |n| 2000.0 + heap(n));
            space.points.iter_mut().for_each(|it| it.heap = it.value - 2000.0);
            ["O(1)", "O(n)", "O(n²)"].map(|claim| against(claim, &[space.clone()]).verdict)
        };
        assert_eq!(verdicts(|n| if n > 8.0 { 96.0 } else { 64.0 }), [Consistent; 3]);
        assert_eq!(
            verdicts(|n| 8.0 * n + n.log2().ceil().exp2()),
            [Refuted, Consistent, Consistent]
        );
        assert_eq!(verdicts(|n| n * n + 24.0 * n), [Refuted, Refuted, Consistent]);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        /// Whatever the constants, with noise, and with one fall out of a cache of any height.
        #[test]
        fn a_true_claim_is_never_refuted(
            weights in prop::array::uniform3(-9.0..9.0_f64),
            noise in prop::array::uniform7(0.85..1.15_f64),
            (cliff, height) in (0..7_usize, 1.0..99.0),
            reached in 1..=7_usize,
        ) {
            let [a, b, c] = weights.map(f64::exp);
            let cost = |n: f64| {
                let at = (n / 1000.0).log2().round() as usize;
                (a * n + b * 1e6 + c) * noise[at] * if at > cliff { height } else { 1.0 }
            };
            prop_assert_ne!(test("O(n + m)", &DOUBLING[..reached], 1.15, cost).verdict, Refuted);
        }

        #[test]
        fn the_growth_that_is_told_is_the_ratio_of_two_medians(power in 0.0..0.6, noise in 1.0..3.0) {
            let message = test("O(n)", &DOUBLING, noise, |n| n.powf(power)).message;
            let told = format!("From n=2000 to n=64000 the time grew {:.1}× ", 32f64.powf(power));
            prop_assert!(message.starts_with(&told), "{message}");
        }
    }
}
