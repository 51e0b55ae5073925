//! An answer that is just the argument.

use super::compare::normalise;
use super::{Diagnosis, Observation};
use crate::model::{AnswerIs, Value};

pub fn unchanged(shown: &Observation) -> Option<Diagnosis> {
    let (problem, actual) = (shown.problem, shown.actual());
    let (fields, ty) = (&problem.signature.fields, &problem.signature.answer);
    if shown.mismatch?.flaw.is_some() && !problem.checker {
        return None;
    }
    let is_answer = |at: &usize| {
        let mut argument: Value = shown.input[*at].clone();
        normalise(&mut argument, ty, problem.ignore_order);
        argument == *actual
    };
    match problem.signature.answer_is {
        AnswerIs::LeftIn(at) if is_answer(&at) => {
            let name = &fields[at].name;
            let message = format!("`{name}` was left unchanged, and the answer is read from it.");
            let explained = &["broken-rule", "wrong-order", "off-by-one", "overflow"];
            Some(Diagnosis::fact("unchanged", message).explaining(explained))
        }
        // A number, a string or a list of one is too often the same by chance.
        AnswerIs::Returned if actual.items().len() > 1 => {
            let at = (0..fields.len()).filter(|&at| fields[at].ty == *ty).find(is_answer)?;
            let message =
                format!("The answer holds just what `{}` held, unchanged.", fields[at].name);
            Some(Diagnosis::fact("unchanged", message).explaining(&["wrong-order"]))
        }
        _ => None,
    }
}
