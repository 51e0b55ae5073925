//! What the times on other inputs say of a case that ran out of time.

use std::time::Duration;

use super::Diagnosis;
use crate::model::text::grouped;
use crate::model::{Value, units};
use crate::problem::Problem;

/// A shorter time is mostly noise, and shows no growth.
const MEASURABLE: Duration = Duration::from_micros(200);
/// Work that takes this long on one input may take seconds on one that is a little larger.
const NOTICEABLE: Duration = Duration::from_millis(10);
/// Under a shorter limit, even a tiny input can run out of time.
const AMPLE_LIMIT: Duration = Duration::from_millis(100);
/// In weight. Only a search of every order is slow on a tiny input, and then also on smaller ones.
const TINY: u64 = 16;
const SMALL: u64 = 40;
/// A larger number in a list may be a count of steps.
const MAX_HARMLESS: u64 = 1000;
/// A time that is this many times shorter does not account for the limit.
const FAR_FROM_THE_LIMIT: u32 = 10;
const SHOWN_STEPS: usize = 3;

/// The times of one solution on inputs that grow.
#[derive(Default)]
pub struct Climb {
    /// What the steps' sizes are of: "n".
    pub variable: String,
    /// Other variables that grow in proportion to it.
    pub companions: Vec<String>,
    /// What sets the inputs apart: "on one long branch".
    pub about: Option<String>,
    pub steps: Vec<Step>,
    /// The size after the last step, if that gave no answer in the time that it was allowed.
    pub unanswered: Option<(u64, Duration)>,
    /// It ended before its last input, for being slow.
    pub is_cut_short: bool,
}

pub struct Step {
    pub size: u64,
    pub weight: u64,
    pub time: Duration,
}

/// A case that ran out of time, and what else is known of the solution.
pub struct TimedOut<'a> {
    pub problem: &'a Problem,
    pub input: &'a [Value],
    pub limit: Duration,
    /// The longest that it took on a case that it passed.
    pub slowest_pass: Duration,
    pub climbs: &'a [Climb],
}

/// How much work an input can ask for: its elements, and the numbers that may count steps.
pub fn weight(input: &[Value]) -> u64 {
    fn of(value: &Value, harmless: u64) -> u64 {
        match value {
            Value::List(items) => {
                items.iter().map(|it| of(it, MAX_HARMLESS)).fold(0, u64::saturating_add)
            }
            Value::Int(number) if number.unsigned_abs() > harmless => number.unsigned_abs(),
            other => other.bulk() as u64,
        }
    }
    input.iter().map(|value| of(value, 1)).fold(0, u64::saturating_add)
}

impl TimedOut<'_> {
    pub fn diagnose(&self) -> Vec<Diagnosis> {
        if let Some(message) = self.endless_loop() {
            return vec![Diagnosis::cause("endless-loop", message)];
        }
        let growth = self.growth().map(|message| Diagnosis::fact("growth", message));
        let bound = needed_bound(self.problem).map(|it| Diagnosis::fact("needed-bound", it));
        growth.into_iter().chain(bound).collect()
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.climbs.iter().flat_map(|climb| &climb.steps)
    }

    fn endless_loop(&self) -> Option<String> {
        let weight = weight(self.input);
        let has_grown =
            self.slowest_pass >= NOTICEABLE || self.steps().any(|it| it.time >= NOTICEABLE);
        // A size that is far beyond this input's, and not merely larger numbers.
        let far_larger =
            |step: &Step| step.size.min(step.weight) >= weight.saturating_mul(10).max(100);
        let evidence = match weight {
            _ if self.limit < AMPLE_LIMIT => return None,
            ..=SMALL if self.steps().any(far_larger) => {
                "This input is small, and far larger ones are answered at once"
            }
            ..=TINY if !has_grown => "This input is too small to need so long",
            _ => return None,
        };
        Some(format!("{evidence}. Look for a loop that never ends on it."))
    }

    /// A growth that would not have led to the limit says nothing of this input.
    fn growth(&self) -> Option<String> {
        let weight = weight(self.input);
        let telling = || self.climbs.iter().filter(|climb| climb.explains(weight, self.limit));
        if let Some(climb) = telling().find(|climb| climb.has_grown()).or(telling().next()) {
            return climb.told(weight);
        }
        let is_quick = |step: &&Step| step.time * FAR_FROM_THE_LIMIT < self.limit;
        let peer = self.steps().filter(is_quick).find(|step| step.weight >= weight)?;
        Some(format!(
            "An input at least as large took only {}, so size is not the cause. On this one it \
             repeats work, or never ends.",
            units::time(peer.time.as_nanos() as f64)
        ))
    }
}

impl Climb {
    /// Whether going on like this would come near to `limit` on an input of that `weight`.
    pub fn explains(&self, weight: u64, limit: Duration) -> bool {
        let steps = &self.steps[self.steps.len().saturating_sub(SHOWN_STEPS)..];
        let ([first, .., last], None) = (steps, self.unanswered) else {
            return self.is_cut_short;
        };
        let ln_ratio = |high: u64, low: u64| (high as f64 / low.max(1) as f64).ln();
        let power =
            last.time.div_duration_f64(first.time).ln() / ln_ratio(last.weight, first.weight);
        let foreseen = last.time.as_secs_f64() * (power * ln_ratio(weight, last.weight)).exp();
        self.has_grown() && foreseen * f64::from(FAR_FROM_THE_LIMIT) >= limit.as_secs_f64()
    }

    /// There are times to set against each other.
    pub fn has_grown(&self) -> bool {
        matches!(&self.steps[..], [_, .., last] if last.time >= MEASURABLE)
    }

    /// `weight` is that of the case that ran out of time.
    fn told(&self, weight: u64) -> Option<String> {
        let steps = &self.steps[self.steps.len().saturating_sub(SHOWN_STEPS)..];
        let at = |size: u64| format!("at {}={}", self.variable, grouped(size));
        let time = |time: Duration| units::time(time.as_nanos() as f64);
        let mut parts =
            Vec::from_iter(steps.iter().map(|it| format!("{} {}", time(it.time), at(it.size))));
        parts.extend(
            self.unanswered.map(|(size, allowed)| format!("over {} {}", time(allowed), at(size))),
        );
        let list = match parts.split_last()? {
            (only, []) => only.clone(),
            (last, rest) => format!("{} and {last}", rest.join(", ")),
        };
        let is_smaller = steps.last().is_some_and(|last| last.weight < weight);
        let inputs = if is_smaller { "smaller" } else { "other" };
        let about = self.about.as_ref().map_or(String::new(), |about| format!(", {about},"));
        let pace = self.pace(steps).map_or(String::new(), |pace| format!(": {pace}"));
        Some(format!("On {inputs} inputs{about} it took {list}{pace}."))
    }

    /// Only where the steps are even, and agree with each other.
    fn pace(&self, steps: &[Step]) -> Option<String> {
        let steps = &steps[steps.iter().position(|step| step.time >= MEASURABLE)?..];
        let pairs = || steps.iter().zip(&steps[1..]);
        let factors = Vec::from_iter(pairs().map(|(a, b)| b.time.div_duration_f64(a.time)));
        let (first, last) = (factors.first()?, factors.last()?);
        if !(0.6..1.67).contains(&(first / last)) || self.unanswered.is_some() {
            return None;
        }
        let added = steps[1].size - steps[0].size;
        let step = if pairs().all(|(a, b)| (1.9..2.1).contains(&(b.size as f64 / a.size as f64))) {
            let names = [&self.variable].into_iter().chain(&self.companions);
            format!("each doubling of {}", Vec::from_iter(names.map(String::as_str)).join(" and "))
        } else if pairs().all(|(a, b)| b.size - a.size == added) {
            format!("each {} added to {}", grouped(added), self.variable)
        } else {
            return None;
        };
        Some(format!("about {} as long for {step}", units::factor((first * last).sqrt())))
    }
}

fn needed_bound(problem: &Problem) -> Option<String> {
    let (approaches, best) = (&problem.approaches, problem.approaches.last()?);
    let each = if problem.signature.plan.called_class().is_some() { " a call" } else { "" };
    // Only a mark says that a slower approach fails, and so that a faster one is needed.
    let after_slow =
        approaches.iter().rposition(|it| it.too_slow).and_then(|at| approaches.get(at + 1));
    let bound = match after_slow {
        Some(enough) if enough.time != best.time => format!(
            "The problem needs {}{each} or better, and its best approach takes {}.",
            enough.time, best.time
        ),
        Some(_) => format!("The problem needs an approach that takes {}{each}.", best.time),
        None => format!("The problem's best approach takes {}{each}.", best.time),
    };
    Some(format!("{bound} Here {}", problem.variables.explained()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = "{schema: 1, title: A, signature: {name: a, params: [{name: nums, type: 'int[]'}], returns: int}}";

    #[test]
    fn a_growth_is_told_only_if_it_leads_to_the_limit() {
        let step =
            |size: u64| Step { size, weight: size, time: Duration::from_nanos(60 * size * size) };
        let steps = [250, 500, 1000].map(step).into();
        let climbs =
            [Climb { variable: "n".into(), steps, is_cut_short: true, ..Climb::default() }];
        let problem = &Problem::parse("a", "a.yaml", MANIFEST).unwrap();
        let said = |length: usize| {
            let input = &[Value::List(vec![Value::Int(0); length])];
            let (limit, slowest_pass) = (Duration::from_secs(5), Duration::ZERO);
            TimedOut { problem, input, limit, slowest_pass, climbs: &climbs }.growth()
        };
        assert!(said(100_000).unwrap().ends_with("about 4.0× as long for each doubling of n."));
        assert_eq!(said(1500), None);
        assert!(said(400).unwrap().contains("took only 15.0 ms, so size is not the cause"));
    }
}
