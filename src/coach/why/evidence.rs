//! Whether a file's answers say enough of it to name a mistake that gives the same ones.

use std::collections::{BTreeMap, BTreeSet};

use super::probe::Conduct;
use crate::problem::Case;

/// Where wrong answers are alike, as any two are to a yes-or-no question, only the inputs on which
/// they fall tell one mistake from another.
const WRONG_ANSWERS: usize = 40;
/// Two mistakes hardly give this many different wrong answers alike by chance.
const DIFFERENT_WRONG_ANSWERS: usize = 5;
/// Always giving one answer, or leaving the input as it is, has any number of causes. So many
/// answers must be neither.
const TELLING_ANSWERS: usize = 20;

/// `is_list_of_calls`: such answers differ from each other whatever is wrong in them.
pub fn is_enough(cases: &[Case], conduct: &[Conduct], is_list_of_calls: bool) -> bool {
    let mut counts = BTreeMap::new();
    for it in conduct {
        *counts.entry(&it.answer).or_insert(0_usize) += 1;
    }
    let commonest = counts.into_iter().max_by_key(|(_, count)| *count).map(|(answer, _)| answer);
    let telling = Vec::from_iter(cases.iter().zip(conduct).filter_map(|(case, it)| {
        (Some(&it.answer) != commonest && !case.input.contains(&it.answer)).then_some(it)
    }));
    let wrong = conduct.iter().filter(|it| it.is_wrong_answer()).count();
    let different =
        BTreeSet::from_iter(telling.iter().filter(|it| it.is_wrong_answer()).map(|it| &it.answer));
    wrong >= WRONG_ANSWERS && telling.len() >= TELLING_ANSWERS
        || different.len() >= DIFFERENT_WRONG_ANSWERS && !is_list_of_calls
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Value, Verdict};

    /// On the inputs 0 to 199, of which the first `wrong` are answered wrongly.
    fn suffices(wrong: i64, answer: fn(i64) -> Value, is_list_of_calls: bool) -> bool {
        let cases = Vec::from_iter((0..200).map(|at| Case::unnamed(vec![Value::Int(at)])));
        let conduct = Vec::from_iter((0..200).map(|at| Conduct {
            verdict: if at < wrong { Verdict::WrongAnswer } else { Verdict::Accepted },
            answer: answer(at),
            flaw: None,
        }));
        is_enough(&cases, &conduct, is_list_of_calls)
    }

    #[test]
    fn yes_or_no_takes_many_wrong_answers_and_varied_ones_take_few() {
        let (yes_or_no, varied) = (|at| Value::Bool(at < 90), |at| Value::Int(at + 1));
        assert!(suffices(40, yes_or_no, false) && !suffices(39, yes_or_no, false));
        assert!(suffices(5, varied, false) && !suffices(4, varied, false));
        assert!(suffices(40, varied, true) && !suffices(39, varied, true));
    }

    #[test]
    fn one_answer_or_the_input_itself_tells_nothing() {
        assert!(!suffices(100, |_| Value::Bool(true), false));
        assert!(!suffices(100, |at| Value::Bool(at < 190), false));
        assert!(!suffices(100, Value::Int, false));
    }
}
