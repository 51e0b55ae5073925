//! A curve's growth as one figure, and in the words of an interview.

use super::curve::{Curve, Point, SHORT_SPAN, ln_span, spans};
use crate::model::text::grouped;

/// A slope this near to a whole power has that name. A logarithm and a cache raise it; terms of a
/// lower order, which fade, lower it.
const BELOW_A_POWER: f64 = 0.3;
const ABOVE_A_POWER: f64 = 0.42;
/// Where sizes go by steps, a slope above this is no polynomial that a solution would have.
const HIGHEST_POWER: f64 = 4.0;
/// Over the last few sizes, space may pass its power by this much, since a table may just have grown.
const LEAP_AT_THE_TOP: f64 = 0.45;
const SUPERSCRIPTS: [&str; 7] = ["", "", "²", "³", "⁴", "⁵", "⁶"];

/// The factor by which a curve grows, over its largest sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    /// When 1 is added to the variable.
    pub step: f64,
    /// Only where the ladder doubles.
    pub doubling: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    /// 0 is a constant or a logarithm.
    Power(usize),
    /// By this factor for each step.
    Exponential(f64),
}

impl Growth {
    /// "n²"
    pub fn name(self, n: &str) -> String {
        match self {
            Self::Power(0) => format!("1 or log {n}"),
            Self::Power(power) => format!("{n}{}", SUPERSCRIPTS[power]),
            Self::Exponential(base) => format!("{base:.2}^{n}"),
        }
    }

    /// "grows like n²"
    pub fn words(self, n: &str) -> String {
        match self {
            Self::Power(0) => format!("hardly grows with {n}"),
            Self::Power(_) => format!("grows like {}", self.name(n)),
            Self::Exponential(base) => {
                format!("grows exponentially, by {base:.2}× for each step of {n}")
            }
        }
    }
}

impl Curve {
    pub fn rate(&self) -> Option<Rate> {
        let window = self.windows().next()?;
        let (first, last) = (window.first()?, window.last()?);
        let grew = (last.value / first.value).ln();
        Some(Rate {
            step: (grew / (last.rung.size - first.rung.size) as f64).exp(),
            doubling: self.is_doubling().then(|| (grew / ln_span(window)).exp2()),
        })
    }

    /// `None` unless the sizes are enough, and the largest agree with the rest.
    pub fn growth(&self) -> Option<Growth> {
        if self.is_negligible || self.ends_too_soon {
            return None;
        }
        if self.quantity.is_space() {
            return self.growth_of_space();
        }
        let window = self.windows().next()?;
        if window[0].value < window[0].floor {
            return None;
        }
        let growth = self.growth_over(window, |it| it.value)?;
        let is_kept_up = match growth {
            Growth::Power(power) => (slope(self.top(), |it| it.value) - power as f64).abs() < 0.55,
            Growth::Exponential(_) => true,
        };
        is_kept_up.then_some(growth)
    }

    /// Tables grow in leaps, so a few sizes can show any slope, and the whole window must speak.
    fn growth_of_space(&self) -> Option<Growth> {
        let window = self.window()?;
        // Sizes at which nothing could be seen would flatten the slope.
        let unseen = window.iter().take_while(|it| it.value > it.heap + it.stack).count();
        let seen = Some(&window[unseen..]).filter(|it| it.len() > 2 && spans(it, SHORT_SPAN));
        let growth = self.growth_over(seen.unwrap_or(window), |it| it.value)?;
        let is_plain = match growth {
            // So does a constant, behind which a higher power shows only at the top.
            Growth::Power(power) if self.is_doubling() => {
                slope(self.top(), |it| it.value) - (power as f64) < LEAP_AT_THE_TOP
            }
            // Over a few steps, n² with a constant looks just like n.
            Growth::Power(power) => power != 1,
            Growth::Exponential(_) => true,
        };
        is_plain.then_some(growth)
    }

    fn growth_over(&self, window: &[Point], of: fn(&Point) -> f64) -> Option<Growth> {
        let slope = slope(window, of);
        if !self.is_doubling() && slope >= HIGHEST_POWER {
            return Some(Growth::Exponential(self.rate()?.step));
        }
        let power = (slope + BELOW_A_POWER).floor().max(0.0);
        let is_wide = spans(window, if self.is_doubling() { SHORT_SPAN } else { 1.5 });
        (is_wide && slope - power < ABOVE_A_POWER && power < SUPERSCRIPTS.len() as f64)
            .then_some(Growth::Power(power as usize))
    }

    /// What follows "the time" or "the extra space": "grows like n²". `None` with too few sizes.
    pub fn seen(&self) -> Option<String> {
        let (window, n) = (self.window()?, &self.variable);
        let last = window.last()?;
        let size = format!("{n}={}", grouped(last.rung.size));
        let growth = self.growth();
        let is_slight = !matches!(growth, Some(Growth::Exponential(_) | Growth::Power(2..)));
        let rises_by_steps =
            self.quantity.is_space() && !self.is_doubling() && last.value > window[0].value;
        Some(match growth {
            _ if self.ends_too_soon => {
                format!("was measured only up to {size}, which is too soon to tell how it grows")
            }
            _ if self.is_negligible => {
                format!("is only {} at {size}", self.quantity.shown(last.value))
            }
            _ if is_slight && self.bends_up() => format!("grows faster than {n}"),
            _ if is_slight && self.creeps_up() || growth.is_none() && rises_by_steps => {
                format!("grows with {n}, but these sizes are too close to tell how fast")
            }
            Some(Growth::Power(0)) if self.is_too_coarse_for_steps() => {
                "is too small for this runtime to count".into()
            }
            Some(growth) => growth.words(n),
            None => format!("shows no steady growth up to {size}"),
        })
    }
}

/// The power of the variable that fits best, by least squares.
fn slope(points: &[Point], of: fn(&Point) -> f64) -> f64 {
    let logs = || points.iter().map(|it| ((it.rung.size as f64).ln(), of(it).max(it.floor).ln()));
    let middle = logs().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let spread: f64 = logs().map(|(x, _)| (x - middle).powi(2)).sum();
    logs().map(|(x, y)| (x - middle) * y).sum::<f64>() / spread
}
