//! What one solution's climbs say of its complexity, with or without a claim.

use super::curve::{Curve, Point, Quantity};
use super::standing::{Claims, Seen, Standing, Timing};
use super::{Claim, ClaimVerdict, Formula, space};
use crate::language::backend;
use crate::model::text::one_line;
use crate::problem::{Approach, Ladder, Problem};

pub struct Analysis<'a> {
    pub problem: &'a Problem,
    pub ladders: &'a [Ladder],
    pub time_claims: &'a [Formula],
    pub space_claims: &'a [Formula],
}

impl Analysis<'_> {
    /// Fills in `claims` and `seen`, from `ladders`.
    pub fn conclude(&self, standing: &mut Standing) {
        let gauge = backend(standing.result.language).gauge();
        let climbs = || standing.ladders.iter().zip(self.ladders);
        let time = Vec::from_iter(climbs().map(|(it, ladder)| self.time_curve(&it.sizes, ladder)));
        let space =
            Vec::from_iter(climbs().map(|(it, ladder)| space::curve(&it.space, ladder, gauge)));
        let test = |formula: &Formula, curves: &[Curve]| match standing.result.verdict.is_accepted()
        {
            true => self.test(formula, curves),
            false => Claim::cannot_tell(formula, "Only an accepted solution is measured."),
        };
        let mut of_time = self.time_claims.iter().map(|formula| test(formula, &time));
        let mut of_space = self.space_claims.iter().map(|formula| test(formula, &space));
        standing.claims = Claims {
            time: of_time.next(),
            space: of_space.next(),
            more_time: of_time.collect(),
            more_space: of_space.collect(),
        };
        standing.seen = Seen {
            time: self.seen(&time, |it| &it.time),
            space: self.seen(&space, |it| &it.space),
        };
    }

    fn time_curve(&self, timings: &[Timing], ladder: &Ladder) -> Curve {
        let signature = &self.problem.signature;
        let point = |(step, timing): (usize, &Timing)| {
            let calls = signature.calls(&ladder.cases[step].input).len().max(1) as f64;
            let [value, least] = [timing.median_ns as f64, timing.fastest_ns].map(|ns| ns / calls);
            Point { rung: ladder.rung(step), value, least, ceiling: value, heap: 0.0, stack: 0.0 }
        };
        let quantity =
            signature.plan.called_class().map_or(Quantity::Time, |_| Quantity::TimeOfACall);
        Curve::on(ladder, quantity, timings.iter().enumerate().map(point).collect())
    }

    fn test(&self, formula: &Formula, curves: &[Curve]) -> Claim {
        if let Some(name) = formula.unknown() {
            let known = self.problem.variables.explained();
            return Claim::cannot_tell(
                formula,
                format!("This problem has no variable {name}. Here {known}"),
            );
        }
        if self.problem.fixed_size && self.growth(formula) == Some(0.0) {
            let reason = "Every input has the same size, so a constant bounds any solution.";
            return Claim::new(formula, ClaimVerdict::Consistent, reason);
        }
        Claim::test(formula, curves)
    }

    /// What `formula` allows over all the ladders together.
    fn growth(&self, formula: &Formula) -> Option<f64> {
        let ladders = self.ladders.iter().filter(|ladder| !ladder.cases.is_empty());
        ladders.map(|it| formula.ln_growth(&it.rung(0), &it.rung(it.cases.len() - 1))).sum()
    }

    /// The main ladder's words, and those of any other that says something else.
    fn seen(&self, curves: &[Curve], bound: fn(&Approach) -> &String) -> Option<String> {
        let main = curves.first()?;
        let (first, mut said) = (main.seen()?, String::new());
        for curve in &curves[1..] {
            let about =
                curve.about.as_ref().map_or(String::new(), |it| format!(" {}", one_line(it)));
            said.extend(
                curve.seen().filter(|it| *it != first).map(|it| format!(", and {it}{about}")),
            );
        }
        let stated = self.problem.approaches.iter().rev().filter_map(|approach| {
            let formula = Formula::parse(bound(approach), &self.problem.variables).ok()?;
            Some((self.growth(&formula)?, formula.text))
        });
        let best = stated.min_by(|a, b| a.0.total_cmp(&b.0));
        let best = best
            .map_or(String::new(), |(_, text)| format!("; the best here is {}", one_line(&text)));
        Some(format!("{} {first}{said}{best}", main.quantity.words()))
    }
}
