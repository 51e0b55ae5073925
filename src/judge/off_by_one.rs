//! Numbers that are all one too high, or all one too low.

use super::{Diagnosis, Examiner, Observation};
use crate::model::Value;

/// Fewer wrong numbers than this are too often off by one by chance.
const TELLING: usize = 3;

#[derive(Default)]
pub struct OffByOne {
    /// One for each wrong answer.
    shifts: Vec<Option<Shift>>,
    ever_right: bool,
}

#[derive(Clone, Copy)]
struct Shift {
    by: i64,
    numbers: usize,
    first_expected: i64,
}

impl Examiner for OffByOne {
    fn observe(&mut self, observation: &Observation) {
        match observation.mismatch {
            Some(_) => self.shifts.push(Shift::of(observation)),
            None => self.ever_right = true,
        }
    }

    fn conclude(&self, shown: &Observation) -> Vec<Diagnosis> {
        Vec::from_iter(self.message(shown).map(|it| Diagnosis::fact("off-by-one", it)))
    }
}

impl OffByOne {
    fn message(&self, shown: &Observation) -> Option<String> {
        let own = Shift::of(shown)?;
        let agreeing = |shift: &Option<Shift>| shift.filter(|it| it.by == own.by);
        let others = self.shifts.iter().map(agreeing).collect::<Option<Vec<_>>>()?;
        let side = if own.by > 0 { "high" } else { "low" };
        let is_always = !self.ever_right && !others.is_empty();
        if own.numbers >= TELLING || own.numbers > 1 && (is_always || others.len() > 1) {
            return Some(format!("Every number in the answer is off by one: 1 too {side}."));
        }
        // Always 0 for -1, say, is one wrong value for "none", and no miscount.
        let is_varied = others.iter().any(|it| it.first_expected != own.first_expected);
        let others = match others.len() {
            2.. if is_varied && is_always => "every other case that was run",
            TELLING.. if is_varied => "every other case that fails",
            _ => return None,
        };
        Some(format!("The answer is off by one: 1 too {side}, here and on {others}."))
    }
}

impl Shift {
    fn of(observation: &Observation) -> Option<Self> {
        let mut shift = None;
        (observation.is_plain_difference()
            && Self::extend(&mut shift, observation.expected, observation.actual()))
        .then_some(shift)?
    }

    /// Whether the two differ only in numbers, and in each of those by the same 1 or -1.
    fn extend(shift: &mut Option<Self>, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::List(wanted), Value::List(given)) => {
                wanted.len() == given.len()
                    && wanted.iter().zip(given).all(|(a, b)| Self::extend(shift, a, b))
            }
            (&Value::Int(first_expected), Value::Int(given)) => {
                let by = given.saturating_sub(first_expected);
                let shift = shift.get_or_insert(Self { by, numbers: 0, first_expected });
                shift.numbers += 1;
                matches!(by, -1 | 1) && by == shift.by
            }
            _ => expected == actual,
        }
    }
}
