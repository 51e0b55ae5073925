//! Conditions that ask too much or too little.

use super::Mistake;
use super::answers::{is_answer, result_of};
use super::changes::{alters, junction, leaves, test_of};
use super::layout::negated;
use super::memo::name_of;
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
            other_verdict(out, condition);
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
    } else if is_answer && out.holds(part) == Holds::Unknown {
        if out.names.is_read(part) {
            out.replace(part, negated(part), Mistake::Negation, 2.6);
        }
        let gives_truth = part.function().is_some_and(|function| match result_of(function) {
            Some(result) => Type::named(result.text()) == Some(Type::Truth),
            None => !part.is_name() && function.descendants().any(is_truth),
        });
        if gives_truth
            && part.indexing().is_none()
            && out.type_of(part).is_none_or(|it| it == Type::Truth)
        {
            other_verdict(out, part);
        }
    }
}

/// A yes or no that is returned is to depend on more, on something else, or on nothing.
fn other_verdict<'a>(out: &mut Proposals<'a>, verdict: Part<'a>) {
    let tests = at_the_end(out, verdict);
    for (test, cost) in tests.iter().cloned().chain([(verdict.spelling().yes.into(), 2.2)]) {
        out.replace(verdict, test, Mistake::Condition, cost + 0.4);
    }
    extended(out, verdict, tests);
    extended(out, verdict, for_the_children(out, verdict));
}

/// What a function asks of a tree's root, it may have to ask of each subtree too.
fn for_the_children(out: &Proposals, verdict: Part) -> Vec<(String, f32)> {
    let (spelling, Some(function)) = (verdict.spelling(), verdict.function()) else {
        return Vec::new();
    };
    let mut given = out.names.visible_at(verdict);
    given.retain(|it| it.is_parameter && it.binding.function() == Some(function));
    let (Some(name), Some(root), Some(next)) = (name_of(function), given.pop(), spelling.next)
    else {
        return Vec::new();
    };
    let owner = if function.text().contains("(self") { "self." } else { "" };
    let rest = String::from_iter(given.iter().rev().map(|it| format!(", {}", it.name)));
    let calls = [["left", "Left"], ["right", "Right"]].map(|[side, capital]| {
        let link = next.replace("next", side).replace("Next", capital);
        format!("{owner}{name}({}{link}{rest})", root.name)
    });
    let is_due =
        out.type_of_variable(root) == Some(Type::Node) && !function.text().contains(&calls[0]);
    let ways = [spelling.and, spelling.or].into_iter().filter(|_| is_due);
    ways.map(|sign| (calls.join(&format!(" {sign} ")), 2.8)).collect()
}

/// If `value` is tested only for its truth, asks in one of the two `ways` whether it is missing.
pub fn by_truth<'a>(out: &mut Proposals<'a>, value: Part<'a>, ways: [&str; 2], cost: f32) {
    let (parent, [missing, present]) = (value.parent(), ways);
    let is_tested = is_condition(value)
        || junction(parent).is_some()
        || is_condition(parent) && parent.bare() == value;
    let body = value.statement().and_then(|it| it.field("consequence"));
    let is_a_memo = !value.is_name()
        && body.is_some_and(|it| it.subtree().any(|it| is_answer(it) && it.text() == value.text()));
    let (whole, way) = match parent.pieces()[..] {
        _ if !is_a_memo && out.type_of(value).is_some_and(|it| it != Type::Number) => return,
        [sign, _] if matches!(sign.text(), "!" | "not") => (parent, missing),
        _ if is_tested => (value, present),
        _ => return,
    };
    let edits = vec![Edit::new(whole.span(), format!("{} {way}", value.text()))];
    out.add(value, edits, if is_a_memo { Mistake::Forgets } else { Mistake::Falsy }, cost);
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

/// A loop may have to go on while a number or a node that its rounds hand on is not used up.
fn unfinished(out: &Proposals, test: Part) -> Vec<(String, f32)> {
    let whole = test.parent();
    let visible =
        out.names.visible_at(whole).into_iter().map(|it| (it.name, out.type_of_variable(it)));
    let carried = visible.filter(|(name, kind)| {
        matches!(kind, None | Some(Type::Number | Type::Node))
            && whole.is_loop()
            && !test.mentions(name)
            && alters(whole, name)
    });
    let tests =
        carried.map(|(name, kind)| test.spelling().emptiness(name, kind.or(Some(Type::Number))));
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
