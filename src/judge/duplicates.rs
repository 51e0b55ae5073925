//! A right item that is given too often, where order is free.

use super::{Diagnosis, Examiner, Observation};
use crate::model::text::grouped;
use crate::model::{Order, Value};

/// Looking through a longer list would slow a run that passes.
const MAX_SEARCHED: usize = 64;

/// What came of the inputs in which no value repeats.
#[derive(Default)]
pub struct Duplicates {
    passed_distinct: bool,
    failed_distinct: bool,
}

impl Examiner for Duplicates {
    fn observe(&mut self, observation: &Observation) {
        if observation.problem.ignore_order.frees_outer()
            && has_equal_values(observation.input) == Some(false)
        {
            self.failed_distinct |= observation.mismatch.is_some();
            self.passed_distinct |= observation.mismatch.is_none() && observation.items().0 > 1;
        }
    }

    fn conclude(&self, shown: &Observation) -> Vec<Diagnosis> {
        Vec::from_iter(self.diagnosis(shown))
    }
}

impl Duplicates {
    fn diagnosis(&self, shown: &Observation) -> Option<Diagnosis> {
        let (problem, mismatch) = (shown.problem, shown.mismatch?);
        let item = *mismatch.duplicated.first().filter(|_| problem.ignore_order.frees_outer())?;
        let copies = shown.actual().items().iter().filter(|it| *it == item).count();
        // The copies have been sorted, and need not have looked alike.
        let is_sorted =
            problem.ignore_order == Order::All && item.items().first() != item.items().last();
        let fact = format!(
            "The answer has the {} {} {}{}.",
            problem.item(),
            item.preview(40),
            // Doubles that count as the same need not be equal.
            times(copies.max(2)),
            if is_sorted { ", in this order or another" } else { "" }
        );
        let is_all = mismatch.missing.is_empty() && mismatch.unexpected.is_empty();
        let follows_equal_values = self.passed_distinct
            && !self.failed_distinct
            && has_equal_values(shown.input) == Some(true);
        Some(match is_all && follows_equal_values && item.as_list().is_some() {
            true => Diagnosis::cause(
                "duplicates",
                format!(
                    "{fact} Cases without equal values pass, so look at whether equal values are \
                     taken for different choices."
                ),
            ),
            false => Diagnosis::fact("duplicates", fact),
        })
    }
}

/// In the first argument, if that is a short list of numbers.
fn has_equal_values(input: &[Value]) -> Option<bool> {
    let values = input.first()?.as_list().filter(|values| values.len() <= MAX_SEARCHED)?;
    values.first()?.as_int()?;
    Some((1..values.len()).any(|at| values[..at].contains(&values[at])))
}

pub(super) fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", grouped(count)),
    }
}
