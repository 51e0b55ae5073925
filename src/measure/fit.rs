//! How a claimed bound stands to the expected one, on a problem's ladders. Nothing is timed.

use super::Formula;
use crate::problem::{Ladder, Rung};

/// As a power of the variable. A logarithm or a square root adds less, and n against log n more.
const A_POWER: f64 = 0.6;
const ROUNDING: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It allows less on some ladder, and more on none.
    Tighter,
    Same,
    /// It allows more on some ladder, though not a whole power more at its worst.
    Looser,
    PowerWorse,
}

/// The power by which each bound grows on one ladder.
struct Slopes<'a> {
    variable: &'a str,
    claim: f64,
    expected: f64,
}

impl Fit {
    /// `None` if there is no ladder on which both have a value.
    pub fn of(claim: &Formula, expected: &Formula, ladders: &[Ladder]) -> Option<Self> {
        // The upper half, since among small numbers a logarithm grows like a power.
        let ends = |ladder: &Ladder| {
            let last = ladder.cases.len().checked_sub(1).filter(|&last| last > 0)?;
            Some([ladder.rung(last / 2), ladder.rung(last)])
        };
        Self::between(claim, expected, &Vec::from_iter(ladders.iter().filter_map(ends)))
    }

    fn between(claim: &Formula, expected: &Formula, ends: &[[Rung; 2]]) -> Option<Self> {
        let all = Vec::from_iter(ends.iter().filter_map(|[from, to]| {
            let span = (to.size as f64 / from.size as f64).ln();
            Some(Slopes {
                variable: &to.values.first()?.0,
                claim: claim.ln_growth(from, to)? / span,
                expected: expected.ln_growth(from, to)? / span,
            })
        }));
        // Worst case against worst case: O(n) is no worse than O(h) if a tree may be one branch.
        let is_power_worse = |one: &Slopes| {
            let mut alike = all.iter().filter(|other| other.variable == one.variable);
            alike.all(|other| one.claim - other.expected > A_POWER)
        };
        if all.is_empty() {
            None
        } else if all.iter().any(is_power_worse) {
            Some(Self::PowerWorse)
        } else if all.iter().any(|it| it.claim > it.expected + ROUNDING) {
            Some(Self::Looser)
        } else if all.iter().any(|it| it.claim < it.expected - ROUNDING) {
            Some(Self::Tighter)
        } else {
            Some(Self::Same)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Fit::*;
    use super::*;

    /// The first variable climbs.
    fn ends(values: &[(&str, u64, u64)]) -> [Rung; 2] {
        [0, 1].map(|end| {
            let values = Vec::from_iter(
                values.iter().map(|&(name, low, high)| (name.to_owned(), [low, high][end])),
            );
            Rung { size: values[0].1, values }
        })
    }

    #[test]
    fn only_a_whole_power_at_the_worst_is_worse() {
        let long: &[_] = &[ends(&[("n", 4000, 64000)])];
        let short: &[_] = &[ends(&[("n", 16, 64)])];
        let two: &[_] =
            &[ends(&[("n", 100, 800), ("m", 50, 50)]), ends(&[("m", 100, 800), ("n", 50, 50)])];
        let trees: &[_] = &[
            ends(&[("n", 1024, 16384), ("h", 10, 14)]),
            ends(&[("n", 1000, 8000), ("h", 1000, 8000)]),
        ];
        let table = [
            ("O(n)", "O(log n)", long, Some(PowerWorse)),
            ("O(n²)", "O(n log n)", short, Some(PowerWorse)),
            ("O(2^n)", "O(n²)", short, Some(PowerWorse)),
            ("O(n·m²)", "O(n·m)", two, Some(PowerWorse)),
            ("O(n·m)", "O(n + m)", &[ends(&[("n", 9, 90), ("m", 9, 90)])], Some(PowerWorse)),
            ("O(n log n)", "O(n)", short, Some(Looser)),
            ("O(log n)", "O(1)", long, Some(Looser)),
            ("O(n)", "O(h)", trees, Some(Looser)),
            ("O(2n + 5)", "O(n)", long, Some(Same)),
            ("O(m·n)", "O(n·m)", two, Some(Same)),
            ("O(n)", "O(n log n)", long, Some(Tighter)),
            ("O(n·k)", "O(n)", long, None),
        ];
        let names = serde_json::json!({"n": "", "m": "", "h": ""});
        let variables = serde_json::from_value(names).unwrap();
        for (claim, expected, ladders, fit) in table {
            let [one, other] = [claim, expected].map(|it| Formula::parse(it, &variables).unwrap());
            assert_eq!(Fit::between(&one, &other, ladders), fit, "{claim} for {expected}");
        }
    }
}
