//! What one solution's climbs say of its complexity, with or without a claim.

use super::curve::{Curve, Times};
use super::pace::pace_of;
use super::standing::{Claims, Seen, ShownRate, Standing, Stated, Timing};
use super::{Claim, ClaimVerdict, Formula, space};
use crate::language::backend;
use crate::model::text::{capitalised, one_line};
use crate::problem::{Approach, Ladder, Problem};

pub struct Analysis<'a> {
    pub problem: &'a Problem,
    pub ladders: &'a [Ladder],
    pub expected: Option<Formula>,
    pub time_claims: &'a [Formula],
    pub space_claims: &'a [Formula],
}

impl Analysis<'_> {
    /// Fills in the rates from `ladders`, and for a claimant also the pace, the claims and `seen`.
    pub fn conclude(&self, standing: &mut Standing, is_claimant: bool) {
        let climbs = standing.ladders.iter().zip(self.ladders);
        let time = Vec::from_iter(climbs.map(|(it, ladder)| self.time_curve(&it.sizes, ladder)));
        for (climb, curve) in standing.ladders.iter_mut().zip(&time) {
            climb.rate = ShownRate::of(curve);
            climb.cut_short = curve.ends_too_soon && !climb.has_failed;
        }
        standing.rate = time.first().and_then(ShownRate::of);
        standing.growth = time.first().and_then(|main| growth_of_medians(main, &standing.sizes));
        if is_claimant {
            self.test_bounds(standing, &time);
        }
    }

    fn test_bounds(&self, standing: &mut Standing, time: &[Curve]) {
        let resolution = backend(standing.result.language).space_resolution();
        let climbs = standing.ladders.iter().zip(self.ladders);
        let space =
            Vec::from_iter(climbs.map(|(it, ladder)| space::curve(&it.space, ladder, resolution)));
        let is_accepted = standing.result.verdict.is_accepted();
        let test = |formula: &Formula, curves: &[Curve]| {
            if is_accepted {
                self.test_as_meant(formula, curves)
            } else {
                Claim::cannot_tell(formula, "Only an accepted solution is measured.")
            }
        };
        let mut of_time = self.time_claims.iter().map(|formula| test(formula, time));
        let mut of_space = self.space_claims.iter().map(|formula| test(formula, &space));
        standing.claims = Claims {
            time: of_time.next(),
            space: of_space.next(),
            more_time: of_time.collect(),
            more_space: of_space.collect(),
        };
        let is_own = |it: &&Approach| standing.result.approach.as_ref() == Some(&it.id);
        standing.stated = self.problem.approaches.iter().find(is_own).map(|approach| Stated {
            time: self.test_stated(&approach.time, time),
            space: self.test_stated(&approach.space, &space),
        });
        let expected = self.expected.as_ref().filter(|_| !time.is_empty());
        standing.result.pace = expected.map(|it| pace_of(it, time, &self.problem.variables));
        standing.seen =
            Seen { time: self.seen(time, |it| &it.time), space: self.seen(&space, |it| &it.space) };
    }

    fn time_curve(&self, timings: &[Timing], ladder: &Ladder) -> Curve {
        let times = |it: &Timing| Times {
            usual: it.median_ns as f64,
            least: it.fastest_ns,
            freeing: it.freeing_ns,
        };
        Curve::of_times(self.problem, ladder, &Vec::from_iter(timings.iter().map(times)))
    }

    fn test_as_meant(&self, formula: &Formula, curves: &[Curve]) -> Claim {
        let Some((meant, reading)) = formula.as_meant(&self.problem.variables) else {
            return self.test(formula, curves);
        };
        let claim = self.test(&meant, curves);
        Claim { message: format!("{reading} {}", claim.message), ..claim }
    }

    fn test_stated(&self, bound: &str, curves: &[Curve]) -> Claim {
        match Formula::parse(bound, &self.problem.variables) {
            Ok(formula) => self.test(&formula, curves),
            Err(_) => Claim {
                claim: bound.into(),
                verdict: ClaimVerdict::CannotTell,
                message: "That is no formula.".into(),
            },
        }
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

    /// A sentence for the main ladder, and one for each other that says something else.
    fn seen(&self, curves: &[Curve], bound: fn(&Approach) -> &String) -> Option<String> {
        let main = curves.first()?;
        let mut said = vec![main.seen()?];
        let mut text = format!("{} {}", main.quantity.words(), said[0]);
        for curve in &curves[1..] {
            let Some(words) = curve.seen().filter(|it| !said.contains(it)) else { continue };
            let lead = curve
                .about
                .as_ref()
                .map_or(format!("as {} grows", curve.variable), |it| one_line(it));
            text += &format!(". {}, it {words}", capitalised(&lead));
            said.push(words);
        }
        let stated = self.problem.approaches.iter().rev().filter_map(|approach| {
            let formula = Formula::parse(bound(approach), &self.problem.variables).ok()?;
            Some((self.growth(&formula)?, formula.text))
        });
        if let Some((_, best)) = stated.min_by(|a, b| a.0.total_cmp(&b.0)) {
            text += if said.len() == 1 { "; the" } else { ". The" };
            text += &format!(" best here is {}", one_line(&best));
        }
        Some(text)
    }
}

/// For each step of the variable. A class's curve is of one call, and its medians are of all.
fn growth_of_medians(curve: &Curve, sizes: &[Timing]) -> Option<f64> {
    let mut whole = curve.clone();
    for (point, timing) in whole.points.iter_mut().zip(sizes) {
        point.value = timing.median_ns as f64;
    }
    Some(whole.rate()?.step)
}
