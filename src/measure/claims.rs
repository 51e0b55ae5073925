//! Tests a claimed upper bound against measured growth. `docs/compare.md` gives the reasons.

use serde::Serialize;

use super::Formula;
use super::curve::{Curve, Point, Quantity, ln_growth, ln_span};
use crate::model::units;

/// Growth may pass the claim's by this factor, or by this power of the variable's own growth, and
/// still count as within it: caches, allocators and branch predictors do that much.
const SLACK: (f64, f64) = (2.0, 0.4);
/// To refute, the medians and the fastest samples must both pass the claim's growth by more than
/// this factor, times that growth to the power 0.1, and by more than this power of the variable's.
const REFUTING: (f64, f64) = (3.0, 0.6);
/// Where sizes double, they must also pass it by this factor.
const REFUTING_IF_DOUBLING: f64 = 4.5;
/// And it must do so by this power in each half of the sizes, since falling out of a cache is one step.
const IN_EACH_HALF: f64 = 0.3;
/// A logarithm that is 0 but for rounding.
const NO_GROWTH: f64 = 0.01;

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

/// A claim against one curve.
struct Finding<'a> {
    verdict: ClaimVerdict,
    curve: &'a Curve,
    window: &'a [Point],
    /// The logarithm of the growth that the claim allows over the window.
    allowed: f64,
    /// Set if exact counts refuted the claim, where their ratio could not.
    rise: Option<Rise>,
}

#[derive(Clone, Copy, PartialEq)]
enum Rise {
    StepByStep,
    Steepening,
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
        let findings = Vec::from_iter(curves.iter().map(|curve| Finding::of(formula, curve)));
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
        let is_loose = findings.iter().flatten().all(|it| it.allowed == 0.0 || it.is_loose());
        let remark = match finding.verdict {
            ClaimVerdict::Refuted => String::new(),
            ClaimVerdict::Consistent if is_loose && finding.is_loose() => format!(
                " The bound holds, but is loose on these inputs: the {} {}.",
                finding.curve.quantity.words(),
                finding.curve.seen().unwrap_or_default()
            ),
            ClaimVerdict::Consistent => finding.likeness(formula),
            ClaimVerdict::CannotTell if finding.is_bounded_only() => {
                " This runtime counts only all that is allocated, with the garbage and the answer, \
                 and that grew too much to confirm the claim."
                    .into()
            }
            ClaimVerdict::CannotTell if finding.curve.is_too_coarse_for_steps() => {
                " This runtime's count is too coarse for sizes as small as these.".into()
            }
            ClaimVerdict::CannotTell => " That is too close, or too noisy, to call.".into(),
        };
        Self::new(formula, finding.verdict, finding.evidence() + &remark)
    }
}

impl<'a> Finding<'a> {
    fn of(formula: &Formula, curve: &'a Curve) -> Option<Self> {
        let allowed = |points: &[Point]| formula.ln_growth(&points[0].rung, &points.last()?.rung);
        let is_exceeded_in = |half: &[Point]| {
            allowed(half).is_some_and(|allowed| {
                ln_growth(half, |it| it.value) > allowed + IN_EACH_HALF * ln_span(half)
            })
        };
        let finding = |verdict, window| {
            Some(Self { verdict, curve, window, allowed: allowed(window)?, rise: None })
        };
        let refutes = |window: &&[Point]| {
            let least = ln_growth(window, |it| it.value).min(ln_growth(window, |it| it.least));
            let floor = if curve.is_doubling() { REFUTING_IF_DOUBLING } else { REFUTING.0 };
            let margin = |allowed: f64| {
                (REFUTING.0.ln() + allowed / 10.0).max(floor.ln()).max(REFUTING.1 * ln_span(window))
            };
            let middle = window.len() / 2;
            allowed(window).is_some_and(|allowed| least > allowed + margin(allowed))
                && is_exceeded_in(&window[..=middle])
                && is_exceeded_in(&window[middle..])
        };
        let fits = |window: &&[Point]| {
            let grew = ln_growth(window, |it| it.value).max(ln_growth(window, |it| it.ceiling));
            allowed(window).is_some_and(|allowed| {
                grew <= allowed + SLACK.0.ln().max(SLACK.1 * ln_span(window))
            })
        };
        if let Some(window) = curve.windows().find(refutes) {
            return finding(ClaimVerdict::Refuted, window);
        }
        let shortest = curve.window()?;
        let is_linear =
            |points: &[Point]| allowed(points).is_some_and(|it| it < ln_span(points) + NO_GROWTH);
        let rise = match allowed(&curve.points)? {
            _ if curve.points.windows(2).all(is_linear) && curve.bends_up() => {
                Some(Rise::Steepening)
            }
            ..NO_GROWTH if curve.creeps_up() => Some(Rise::StepByStep),
            _ => None,
        };
        if rise.is_some() {
            return Some(Self { rise, ..finding(ClaimVerdict::Refuted, &curve.points)? });
        }
        let is_blind = allowed(shortest)? == 0.0 && curve.is_too_coarse_for_steps();
        let is_consistent = fits(&shortest) && !is_blind;
        finding(
            if is_consistent { ClaimVerdict::Consistent } else { ClaimVerdict::CannotTell },
            shortest,
        )
    }

    fn is_loose(&self) -> bool {
        let grew = ln_growth(self.window, |it| it.ceiling).max(0.0);
        self.allowed - grew > (0.6 * ln_span(self.window)).max(0.6 * grew).max(3f64.ln())
    }

    fn is_bounded_only(&self) -> bool {
        self.window.iter().any(|point| point.ceiling > point.value)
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

    /// The factor is that between the two figures that it gives.
    fn evidence(&self) -> String {
        let Curve { quantity, variable, about, .. } = self.curve;
        let (first, last) = (&self.window[0], &self.window[self.window.len() - 1]);
        let about = about.as_ref().map_or(String::new(), |about| format!(", {about},"));
        let (from, to) = (quantity.shown(first.value), quantity.shown(last.value));
        let is_bend = self.rise == Some(Rise::Steepening);
        let went = match quantity {
            // Its figures may be too small to see.
            Quantity::Space { .. } if self.rise.is_some() => {
                let [from, to] = [first, last].map(|it| units::bytes(it.heap + it.stack));
                let how = if is_bend { "by more at each step" } else { "step by step" };
                format!("rose {how}, from {from} to {to}")
            }
            Quantity::Space { .. } if from == to => format!("stayed at {from}"),
            Quantity::Space { .. } => format!("went from {from} to {to}"),
            _ => format!("grew {} ({from} to {to})", times((last.value / first.value).ln())),
        };
        let allows = match self.allowed {
            ..NO_GROWTH => "no growth".into(),
            _ if is_bend => "only an even rise".into(),
            allowed => times(allowed),
        };
        let is_recursion =
            self.verdict == ClaimVerdict::Refuted && !is_bend && last.stack > 0.5 * last.value;
        let cause = match is_recursion {
            true => " Most of that is the stack of a recursion.",
            false => "",
        };
        format!(
            "From {variable}={} to {variable}={}{about} the {} {went}; the claim allows {allows}.{cause}",
            first.rung.size,
            last.rung.size,
            quantity.words(),
        )
    }
}

fn times(ln: f64) -> String {
    match ln.exp() {
        ratio @ ..1e9 => units::factor(ratio),
        _ => "over a billion times".into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::ClaimVerdict::*;
    use super::*;
    use crate::problem::Rung;

    const DOUBLING: [u64; 7] = [1000, 2000, 4000, 8000, 16000, 32000, 64000];

    /// m stays at a million throughout.
    fn curve(quantity: Quantity, sizes: &[u64], noise: f64, cost: impl Fn(f64) -> f64) -> Curve {
        let point = |&size: &u64| {
            let (value, values) =
                (cost(size as f64), vec![("n".into(), size), ("m".into(), 1_000_000)]);
            // Noise slows the longer calls.
            let least = if size == sizes[0] { value } else { value / noise };
            Point {
                rung: Rung { size, values },
                value,
                least,
                ceiling: value,
                heap: 0.0,
                stack: 0.0,
            }
        };
        Curve {
            quantity,
            variable: "n".into(),
            about: None,
            points: sizes.iter().map(point).collect(),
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
    fn any_ladder_can_refute_and_an_upper_bound_cannot() {
        let space =
            |cost: fn(f64) -> f64| curve(Quantity::Space { resolution: 1 }, &DOUBLING, 1.0, cost);
        assert_eq!(against("O(log n)", &[space(f64::ln)]).verdict, Consistent);
        assert_eq!(against("O(log n)", &[space(f64::ln), space(|n| n)]).verdict, Refuted);
        let mut total = space(|_| 9.0);
        total.points.iter_mut().for_each(|it| it.ceiling = it.rung.size as f64);
        assert_eq!(against("O(1)", &[total.clone()]).verdict, CannotTell);
        assert_eq!(against("O(n)", &[total]).verdict, Consistent);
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
