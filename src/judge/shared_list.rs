//! An answer whose lists are all one list.

use super::{Diagnosis, Examiner, Observation};
use crate::model::{Order, Value};

/// Among the cases whose answer has lists that differ.
#[derive(Default)]
pub struct SharedList {
    alike: usize,
    ever_varied: bool,
}

impl Examiner for SharedList {
    fn observe(&mut self, observation: &Observation) {
        if !self.ever_varied && !are_alike(observation.expected.items()) {
            match one_list(observation) {
                Some(_) => self.alike += 1,
                None => self.ever_varied = true,
            }
        }
    }

    fn conclude(&self, shown: &Observation) -> Vec<Diagnosis> {
        let explained = &["duplicates", "broken-rule", "overused-element", "wrong-order"];
        let cause = |message| Diagnosis::cause("shared-list", message).explaining(explained);
        Vec::from_iter(self.message(shown).map(cause))
    }
}

impl SharedList {
    fn message(&self, shown: &Observation) -> Option<String> {
        let list = one_list(shown).filter(|_| self.alike > 0 && !self.ever_varied)?;
        let (count, noun) = (shown.items().0, shown.problem.item());
        // Two lists may be alike by chance.
        if self.alike == 1 && count < 3 && !list.is_empty() {
            return None;
        }
        let seen = match (count, list.is_empty()) {
            (1, true) => {
                format!("The {noun} is empty, and where there are several they are all alike")
            }
            (1, false) => {
                format!("The {noun} is wrong, and where there are several they are all alike")
            }
            (_, true) => format!("The number of {noun}s is right, but they are all empty"),
            (_, false) => format!("The number of {noun}s is right, but they are all alike"),
        };
        let advice = match shown.problem.ignore_order {
            // A grid that is filled with one value has rows that are alike, however it was made.
            Order::Fixed | Order::Inner if count == 1 || !list.is_empty() && are_alike(list) => {
                return None;
            }
            Order::Fixed | Order::Inner => {
                "whether each has a list of its own, or all are one list."
            }
            _ => {
                "what you add to the answer: is it a copy, or the list that the search goes on \
                  changing?"
            }
        };
        Some(format!("{seen}. Look at {advice}"))
    }
}

/// The list that a wrong answer of the right length repeats.
fn one_list<'a>(observation: &'a Observation) -> Option<&'a [Value]> {
    let (expected, given) = observation.items();
    let is_list_of_lists = observation.problem.signature.answer.levels() > 1;
    (is_list_of_lists
        && observation.is_plain_difference()
        && given.len() == expected
        && are_alike(given))
    .then(|| given.first()?.as_list())?
}

fn are_alike(items: &[Value]) -> bool {
    items.windows(2).all(|pair| pair[0] == pair[1])
}
