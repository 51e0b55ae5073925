//! Conditions that ask too much or too little.

use super::Mistake;
use super::answers::is_answer;
use super::layout::negated;
use super::proposals::Proposals;
use super::questions::questions;
use crate::syntax::Edit;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let spelling = part.spelling();
    if let Some([left, operator, right]) = part.binary()
        && matches!(operator.text(), "and" | "or" | "&&" | "||")
    {
        out.replace(part, left.text(), Mistake::Condition, 2.3);
        out.replace(part, right.text(), Mistake::Condition, 2.3);
        out.swap(left, right, Mistake::Swapped, 3.2);
        for side in [left, right].into_iter().filter(|it| it.binary().is_none()) {
            out.replace(side, negated(side), Mistake::Negation, 2.4);
        }
    }
    if is_question(part) && !part.parent().is("expression_statement not_operator unary_expression")
    {
        out.replace(part, negated(part), Mistake::Negation, 1.8);
    }
    let is_answer = is_answer(part);
    let is_truth = [true, false].into_iter().any(|it| spelling.truth(it) == part.text());
    if is_condition(part) || is_answer && part.binary().is_some() && !is_arithmetic(part) {
        let condition = part.bare();
        out.replace(condition, negated(condition), Mistake::Negation, 2.2);
        extended(out, condition);
    } else if is_answer && is_truth {
        for (test, cost) in questions(out, part) {
            out.replace(part, test, Mistake::MissingCase, cost - 0.8);
        }
    } else if is_answer && out.names.is_read(part) && out.names.holds(part) == Holds::Unknown {
        out.replace(part, negated(part), Mistake::Negation, 2.6);
    }
}

/// A call whose name says that it gives yes or no.
fn is_question(part: Part) -> bool {
    let starts = ["is", "has", "contains", "includes", "empty", "equals"];
    part.call().is_some_and(|call| starts.iter().any(|it| call.name.text().starts_with(it)))
}

fn is_condition(part: Part) -> bool {
    let parent = part.parent();
    let is_middle =
        parent.is("conditional_expression") && part.dialect().grammar.tests_in_the_middle;
    part.role() == "condition"
        || parent.is("if_clause")
        || is_middle && parent.items().get(1) == Some(&part)
}

/// These only insert, so that two of them can be made together.
fn extended<'a>(out: &mut Proposals<'a>, condition: Part<'a>) {
    let (and, or) = (condition.spelling().and, condition.spelling().or);
    let is_either = condition.binary().is_some_and(|[_, it, _]| it.text() == or);
    let [open, close] = if is_either { ["(", ")"] } else { ["", ""] };
    for (test, cost) in questions(out, condition) {
        // A test that indexes needs the others before it. Any other may have to protect them.
        let ways = match test.contains('[') {
            true => [
                [open.into(), format!("{close} {and} {test}")],
                [String::new(), format!(" {or} {test}")],
            ],
            false => [
                [format!("{test} {and} {open}"), close.into()],
                [format!("{test} {or} "), String::new()],
            ],
        };
        for texts in ways {
            let places = [condition.start(), condition.end()].into_iter().zip(texts);
            let edits =
                places.filter(|(_, it)| !it.is_empty()).map(|(at, it)| Edit::new(at..at, it));
            out.add(condition, edits.collect(), Mistake::Condition, cost);
        }
    }
}
