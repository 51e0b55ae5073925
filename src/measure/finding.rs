//! Tests an upper bound against one curve. Claims and the pace both rest on this.

use serde::Serialize;

use super::Formula;
use super::curve::{Curve, Point, ln_growth, ln_span};
use crate::model::units;

/// Growth may pass the bound's by this factor, or by this power of the variable's own growth, and
/// still count as within it: caches, allocators and branch predictors do that much.
const SLACK: (f64, f64) = (2.0, 0.4);
/// Over the last few sizes, a time may pass it by this power. More may be a term that is taking over.
const SLACK_AT_THE_TOP: f64 = 0.55;
/// To refute, the medians and the fastest samples must both pass the bound's growth by more than
/// this factor, times that growth to the power 0.1, and by more than this power of the variable's.
const REFUTING: (f64, f64) = (3.0, 0.6);
/// Where sizes double, they must also pass it by this factor.
const REFUTING_IF_DOUBLING: f64 = 4.5;
/// And they must do so by this power in each half of the sizes, since falling out of a cache is one
/// step; and at the top, since a table that fills stops growing.
const IN_EACH_PART: f64 = 0.3;
/// A term that is taking over passes the bound by less at first. Unless the times are brief, it is enough that
/// every step does so by this power, and all of them by this factor.
const STEADILY: (f64, f64) = (0.42, 3.6);
/// With only three sizes that double, each step must pass it by this power. So must they by the
/// second on brief times, which one collection or a few new pages can multiply.
const ON_THREE_SIZES: f64 = 0.8;
const ON_BRIEF_TIMES: f64 = 0.55;
/// A last step this steep, with no run-up, is a fall out of a cache and no new term.
const CLIFF: f64 = 0.9;
/// A logarithm that is 0 but for rounding.
pub const NO_GROWTH: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClaimVerdict {
    Consistent,
    Refuted,
    CannotTell,
}

pub struct Finding<'a> {
    pub verdict: ClaimVerdict,
    pub curve: &'a Curve,
    pub window: &'a [Point],
    /// The logarithm of the growth that the bound allows over the window.
    pub allowed: f64,
    /// Set if exact counts refuted the bound, where their ratio could not.
    pub rise: Option<Rise>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rise {
    StepByStep,
    Steepening,
}

#[derive(Clone, Copy)]
struct Test<'a> {
    formula: &'a Formula,
    curve: &'a Curve,
}

impl<'a> Finding<'a> {
    /// `None` with too few sizes, or if the formula has no value on them.
    pub fn of(formula: &Formula, curve: &'a Curve) -> Option<Self> {
        let test = Test { formula, curve };
        let finding = |verdict, window, rise| {
            Some(Self { verdict, curve, window, allowed: test.allowed(window)?, rise })
        };
        if let Some(window) = curve.windows().find(|window| test.refutes(window)) {
            return finding(ClaimVerdict::Refuted, window, None);
        }
        let window = curve.window()?;
        match test.rise() {
            Some(rise) => finding(ClaimVerdict::Refuted, &curve.points, Some(rise)),
            None if test.fits(window) => finding(ClaimVerdict::Consistent, window, None),
            None => finding(ClaimVerdict::CannotTell, window, None),
        }
    }

    /// The figures: "From n=250 to n=2000 the time grew 111× (1.29 ms to 143 ms)".
    pub fn evidence(&self) -> String {
        let Curve { quantity, variable, about, .. } = self.curve;
        let (first, last) = (&self.window[0], &self.window[self.window.len() - 1]);
        let about = about.as_ref().map_or(String::new(), |about| format!(", {about},"));
        let (from, to) = (quantity.shown(first.value), quantity.shown(last.value));
        let went = match self.rise {
            // Its figures may be too small to see.
            Some(rise) => {
                let [from, to] = [first, last].map(|it| units::bytes(it.heap + it.stack));
                let how =
                    if rise == Rise::Steepening { "by more at each step" } else { "step by step" };
                format!("rose {how}, from {from} to {to}")
            }
            None if !quantity.is_space() => {
                format!("grew {} ({from} to {to})", times((last.value / first.value).ln()))
            }
            None if from == to => format!("stayed at {from}"),
            None => format!("went from {from} to {to}"),
        };
        let (low, high) = (first.rung.size, last.rung.size);
        format!("From {variable}={low} to {variable}={high}{about} the {} {went}", quantity.words())
    }

    /// What the bound allows: "8.0×".
    pub fn allowance(&self) -> String {
        match self.allowed {
            ..NO_GROWTH => "no growth".into(),
            _ if self.rise == Some(Rise::Steepening) => "only an even rise".into(),
            allowed => times(allowed),
        }
    }
}

/// By how much the last step of `curve` passes the bound, as a power of the variable.
pub fn last_excess(formula: &Formula, curve: &Curve) -> Option<f64> {
    Test { formula, curve }.step_excess(0)
}

impl Test<'_> {
    fn allowed(self, points: &[Point]) -> Option<f64> {
        self.formula.ln_growth(&points[0].rung, &points.last()?.rung)
    }

    fn excess(self, points: &[Point], of: fn(&Point) -> f64) -> Option<f64> {
        Some(ln_growth(points, of) - self.allowed(points)?)
    }

    /// What a factor of log n adds to a time. It is never held against a bound.
    fn logarithm(self, points: &[Point]) -> f64 {
        let log = |point: &Point| (point.rung.size.max(16) as f64).ln();
        let (first, last) = (&points[0], &points[points.len() - 1]);
        if self.curve.quantity.is_space() { 0.0 } else { (log(last) / log(first)).ln() }
    }

    fn refutes(self, window: &[Point]) -> bool {
        let (curve, Some(allowed)) = (self.curve, self.allowed(window)) else { return false };
        let grew = ln_growth(window, |it| it.value).min(ln_growth(window, |it| it.least));
        let floor = if curve.is_doubling() { REFUTING_IF_DOUBLING } else { REFUTING.0 };
        let margin =
            (REFUTING.0.ln() + allowed / 10.0).max(floor.ln()).max(REFUTING.1 * ln_span(window));
        let is_exceeded_in = |part: &[Point]| {
            self.excess(part, |it| it.value)
                > Some(IN_EACH_PART * ln_span(part) + self.logarithm(part))
        };
        let is_each_step_over = |power: f64| {
            let is_over = |step| self.excess(step, |it| it.least) > Some(power * ln_span(step));
            window.windows(2).all(is_over)
        };
        let is_short = curve.is_doubling() && !curve.quantity.is_space() && window.len() <= 3;
        if is_short && !is_each_step_over(ON_THREE_SIZES) {
            return false;
        }
        // Where the bound is a logarithm, brief times are all that there is.
        let is_brief = curve.is_brief && curve.is_doubling() && allowed > ln_span(window) / 2.0;
        if is_brief && !is_each_step_over(ON_BRIEF_TIMES) {
            return false;
        }
        let is_steady = !curve.is_brief
            && !curve.quantity.is_space()
            && curve.is_doubling()
            && !is_short
            && is_each_step_over(STEADILY.0)
            && grew > allowed + STEADILY.1.ln();
        let middle = window.len() / 2;
        !curve.is_negligible
            && (is_steady || grew > allowed + margin + self.logarithm(window))
            && is_exceeded_in(&window[..=middle])
            && is_exceeded_in(&window[middle..])
            && (curve.quantity.is_space() || is_exceeded_in(curve.top()))
    }

    fn fits(self, window: &[Point]) -> bool {
        let curve = self.curve;
        let is_within = |points: &[Point], power: f64| {
            let slack = SLACK.0.ln().max(power * ln_span(points)) + self.logarithm(points);
            self.excess(points, |it| it.value).is_some_and(|it| it <= slack)
        };
        if curve.quantity.is_space() {
            let is_blind = self.allowed(window) == Some(0.0) && curve.is_too_coarse_for_steps();
            return !is_blind && is_within(window, SLACK.1);
        }
        if curve.ends_too_soon || curve.is_negligible {
            return !curve.ends_too_soon;
        }
        let [before, last] = [1, 0].map(|back| self.step_excess(back).unwrap_or(0.0));
        if curve.is_brief && curve.is_doubling() && last > CLIFF && before < IN_EACH_PART {
            return is_within(&window[..window.len() - 1], SLACK.1);
        }
        let is_steepening = curve.is_long && curve.is_doubling() && before.min(last) > STEADILY.0;
        // Cold times at the smaller sizes can hide what the larger ones do.
        let upper = curve.windows().next().filter(|_| curve.is_long).unwrap_or(window);
        !is_steepening
            && is_within(upper, SLACK_AT_THE_TOP)
            && is_within(window, SLACK.1)
            && is_within(curve.top(), SLACK_AT_THE_TOP)
    }

    /// By what power of the variable a step passes the bound. The last is 0 `back`.
    fn step_excess(self, back: usize) -> Option<f64> {
        let step = self.curve.points.windows(2).nth_back(back)?;
        Some(self.excess(step, |it| it.least)? / ln_span(step))
    }

    fn rise(self) -> Option<Rise> {
        let points = &self.curve.points;
        let is_linear =
            |pair: &[Point]| self.allowed(pair).is_some_and(|it| it < ln_span(pair) + NO_GROWTH);
        if points.windows(2).all(is_linear) && self.curve.bends_up() {
            return Some(Rise::Steepening);
        }
        (self.allowed(points)? < NO_GROWTH && self.curve.creeps_up()).then_some(Rise::StepByStep)
    }
}

fn times(ln: f64) -> String {
    match ln.exp() {
        ratio @ ..1e9 => units::factor(ratio),
        _ => "over a billion times".into(),
    }
}
