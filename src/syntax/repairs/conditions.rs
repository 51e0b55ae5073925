//! Conditions that ask too much or too little.

use super::Mistake;
use super::answers::is_answer;
use super::changes::{alters, junction, leaves, test_of};
use super::layout::negated;
use super::proposals::Proposals;
use super::questions::{at_the_end, questions, suggested};
use super::types::{Type, is_truth};
use crate::syntax::Edit;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([left, _, right]) = junction(part) {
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
    if is_condition(part) || is_answer && part.binary().is_some() && !is_arithmetic(part) {
        let condition = part.bare();
        // Other edits turn a comparison round, and drop a `not`.
        let has_own_way = condition.is("not_operator unary_expression")
            || condition.binary().is_some()
                && junction(condition).is_none()
                && !is_arithmetic(condition);
        if !has_own_way {
            out.replace(condition, negated(condition), Mistake::Negation, 2.2);
        }
        extended(out, condition, questions(out, condition));
        extended(out, condition, unfinished(out, part));
        extended(out, condition, suggested(out, condition));
        if is_answer {
            extended(out, condition, at_the_end(out, condition));
        }
    } else if is_answer && is_truth(part) {
        let others = questions(out, part).into_iter().map(|(test, cost)| (test, cost - 0.5));
        let is_last = part.statement().is_some_and(|it| {
            leaves(it) && !it.is_in_a_loop() && it.ancestors().take(3).any(Part::is_function)
        });
        let likely = if is_last { at_the_end(out, part) } else { Vec::new() };
        for (test, cost) in likely.into_iter().chain(others) {
            out.replace(part, test, Mistake::Unasked, cost);
        }
    } else if is_answer && out.names.is_read(part) && out.holds(part) == Holds::Unknown {
        out.replace(part, negated(part), Mistake::Negation, 2.6);
        let gives_truth = part.function().is_some_and(|it| it.descendants().any(is_truth));
        if gives_truth && part.call().is_some() {
            extended(out, part, at_the_end(out, part));
        }
    }
}

/// If `value` is tested only for its truth, asks in one of the two `ways` whether it is missing.
pub fn by_truth<'a>(out: &mut Proposals<'a>, value: Part<'a>, ways: [&str; 2], cost: f32) {
    let (parent, [missing, present]) = (value.parent(), ways);
    let is_tested = is_condition(value)
        || junction(parent).is_some()
        || is_condition(parent) && parent.bare() == value;
    let (whole, way) = match parent.pieces()[..] {
        _ if out.type_of(value).is_some_and(|it| it != Type::Number) => return,
        [sign, _] if matches!(sign.text(), "!" | "not") => (parent, missing),
        _ if is_tested => (value, present),
        _ => return,
    };
    let edits = vec![Edit::new(whole.span(), format!("{} {way}", value.text()))];
    out.add(value, edits, Mistake::Falsy, cost);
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
        || parent.is_loop() && test_of(parent) == Some(part)
        || parent.is("if_clause")
        || is_middle && parent.items().get(1) == Some(&part)
}

/// A loop may have to go on while a number that it hands from round to round is not used up.
fn unfinished(out: &Proposals, test: Part) -> Vec<(String, f32)> {
    let whole = test.parent();
    let carried = out
        .numbers_at(whole)
        .into_iter()
        .filter(|it| whole.is_loop() && !test.mentions(it) && alters(whole, it));
    let tests = carried.map(|it| test.spelling().emptiness(it, Some(Type::Number)));
    tests.map(|[_, is_left]| (is_left, 2.2)).collect()
}

/// These only insert, so that two of them can be made together.
fn extended<'a>(out: &mut Proposals<'a>, condition: Part<'a>, tests: Vec<(String, f32)>) {
    let (and, or) = (condition.spelling().and, condition.spelling().or);
    let is_either = condition.binary().is_some_and(|[_, it, _]| it.text() == or);
    let [open, close] = if is_either { ["(", ")"] } else { ["", ""] };
    for (test, cost) in tests {
        // A test that indexes, or judges the outcome, comes last. Any other may protect the rest.
        let ways = if test.contains('[') || is_answer(condition) {
            [
                [open.into(), format!("{close} {and} {test}")],
                [String::new(), format!(" {or} {test}")],
            ]
        } else {
            [
                [format!("{test} {and} {open}"), close.into()],
                [format!("{test} {or} "), String::new()],
            ]
        };
        // To go on for longer than its own test allows is seldom what a loop lacks.
        let widening =
            if cost > 3.5 && condition.ancestors().take(2).any(Part::is_loop) { 0.8 } else { 0.0 };
        for (texts, extra) in ways.into_iter().zip([0.0, widening]) {
            let places = [condition.start(), condition.end()].into_iter().zip(texts);
            let edits =
                places.filter(|(_, it)| !it.is_empty()).map(|(at, it)| Edit::new(at..at, it));
            out.add(condition, edits.collect(), Mistake::Condition, cost + extra);
        }
    }
}
