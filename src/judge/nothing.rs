//! A call that returns nothing, or a list that is always empty.

use super::difference::first_index;
use super::{Diagnosis, Examiner, Observation};
use crate::model::{AnswerIs, Type, Value};

/// Among the cases whose answer has items.
#[derive(Default)]
pub struct Nothing {
    empty: usize,
    ever_filled: bool,
}

impl Examiner for Nothing {
    fn observe(&mut self, observation: &Observation) {
        if let (1.., given) = observation.items() {
            self.empty += usize::from(given.is_empty());
            self.ever_filled |= !given.is_empty();
        }
    }

    fn conclude(&self, shown: &Observation) -> Vec<Diagnosis> {
        let fact = |message| Diagnosis::fact("nothing-returned", message);
        Vec::from_iter(self.message(shown).map(|it| fact(it).explaining(&["broken-rule"])))
    }
}

impl Nothing {
    fn message(&self, shown: &Observation) -> Option<String> {
        let (signature, actual) = (&shown.problem.signature, shown.actual());
        // Nodes that could not be read are written as none.
        if shown.mismatch?.flaw.is_some() && !shown.problem.checker {
            return None;
        }
        let is_empty = actual.as_list().is_some_and(<[_]>::is_empty) && shown.items().0 > 0;
        match signature.answer_is {
            AnswerIs::LeftIn(_) | AnswerIs::CountedIn(_) => None,
            AnswerIs::Results => {
                let at = first_index(shown.expected, actual)?;
                let name = &signature.calls(shown.input).get(at)?.function.name;
                (*actual.items().get(at)? == Value::Null)
                    .then(|| format!("That call of `{name}` returned nothing."))
            }
            _ if *actual == Value::Null => Some("Nothing was returned.".into()),
            _ if is_empty && matches!(signature.answer, Type::Node(_)) => {
                Some("Nothing was returned: there is no node in the answer.".into())
            }
            // One empty list is plain to see, and may have any cause.
            _ => (is_empty && self.empty > 1 && !self.ever_filled)
                .then(|| "The answer is empty, here and on every other case that was run.".into()),
        }
    }
}
