//! One constant, variable or expression for another, and values that are off by one.

use super::Mistake;
use super::answers::{is_answer, is_extreme};
use super::changes::counting_loop;
use super::collections::is_walked;
use super::layout::{instead_of, sum_at, term};
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::names::{Holds, binds, is_arithmetic, is_link, is_measured};
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_OTHERS: usize = 14;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    constant(out, part);
    other_variable(out, part);
    other_field(out, part);
    if out.names.is_read(part) {
        off_by_one(out, part);
        other_expression(out, part);
    }
}

fn constant<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let spelling = part.spelling();
    if let Some(value) = [true, false].into_iter().find(|&it| spelling.truth(it) == part.text()) {
        return out.replace(part, spelling.truth(!value), Mistake::Constant, 1.5);
    }
    if is_extreme(part) && !is_extreme(part.parent()) && out.names.variable(part).is_none() {
        for other in [spelling.smallest, spelling.largest, "0", "1000000000"] {
            out.replace(part, other, Mistake::Constant, 2.4);
        }
    }
    // A class of characters that leaves some out.
    if (part.is_string() || part.is("regex")) && part.text().contains("a-z") {
        for more in ["a-z0-9", "a-zA-Z"] {
            out.replace(part, part.text().replace("a-z", more), Mistake::Letters, 2.0);
        }
    }
    let is_like = |it: &&Part| {
        part.is_string() && it.kind() == part.kind() || part.is_number() && it.is_number()
    };
    for other in Vec::from_iter(out.constants.iter().filter(is_like).take(8).map(|it| it.text())) {
        out.replace(part, other, Mistake::Constant, if part.is_string() { 2.4 } else { 3.2 });
    }
    let is_negative = part.is("unary_operator unary_expression") && part.text().starts_with('-');
    let Some(number) =
        (part.is_number() || is_negative).then(|| part.text().parse::<i32>().ok()).flatten()
    else {
        return;
    };
    // With its sign, it is the parent's to change.
    if part.parent().text() == format!("-{number}") {
        return;
    }
    // Other edits drop a `+ 1`, and change its sign.
    if is_one_more(part) {
        return out.replace(part, "2", Mistake::OffByOne, 2.0);
    }
    for other in [i64::from(number) + 1, i64::from(number) - 1] {
        out.replace(part, other.to_string(), Mistake::OffByOne, if other < 0 { 1.8 } else { 1.3 });
    }
    for other in ["0", "1", "-1"] {
        let is_opposite = other.parse() == Ok(-i64::from(number));
        out.replace(part, other, Mistake::Constant, if is_opposite { 2.5 } else { 2.9 });
    }
    starting_value(out, part);
    for other in ["2", "10"] {
        out.replace(part, other, Mistake::Constant, 3.8);
    }
}

/// The 1 that is added or taken away.
fn is_one_more(part: Part) -> bool {
    let sum = part.parent().binary();
    part.text() == "1"
        && sum.is_some_and(|[_, sign, by]| by == part && matches!(sign.text(), "+" | "-"))
}

/// A small constant that a variable, a table or a search starts from, or that a function ends with.
fn starting_value<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (spelling, parent) = (part.spelling(), part.parent());
    if !matches!(part.text(), "0" | "1" | "-1") || is_arithmetic(parent) {
        return;
    }
    let is_counter =
        part.ancestors().take(5).filter_map(counting_loop).any(|[it, ..]| it.encloses(part))
            || parent.is("range_expression")
            || parent.parent().call().is_some_and(|it| it.name.text() == "range");
    if is_counter {
        for outer in out.numbers_at(part).into_iter().take(3) {
            out.replace(part, format!("{outer} + 1"), Mistake::Constant, 2.7);
        }
        return;
    }
    let is_given = [part, parent]
        .iter()
        .any(|it| it.bare() == part && matches!(it.role(), "value" | "right" | "default_value"))
        || parent.is("expression_list");
    let is_index = part.ancestors().take(2).any(|it| it.indexing().is_some());
    let cost = match parent.binary() {
        Some(_) => 3.8,
        None if is_index => return,
        None if is_given => 2.0,
        None => 2.6,
    };
    for extreme in [spelling.smallest, spelling.largest] {
        out.replace(part, extreme, Mistake::Constant, cost);
    }
    // A mark for "none" must lie outside the values, and leave room for a sum.
    out.replace(part, "1000000000", Mistake::Constant, cost + 0.9);
    for length in out.lengths_at(part) {
        out.replace(part, length, Mistake::Value, cost + 0.6);
    }
    for list in out.names.holding(&[Holds::Collection], part).into_iter().take(3) {
        out.replace(part, format!("{list}[0]"), Mistake::Value, cost + 0.9);
        if part.source.text.contains("][") {
            out.replace(part, format!("{list}[0][0]"), Mistake::Value, cost + 1.0);
        }
    }
}

/// What it costs to put something of the type `other` in the place of `part`. `None` if that
/// cannot work.
fn unlikeness(out: &Proposals, part: Part, other: Option<Type>) -> Option<f32> {
    let is_walked = is_walked(part) || part.parent().is("for_range_loop enhanced_for_statement");
    let is_dynamic = part.source.language.is_dynamic();
    match (out.type_of(part), other) {
        (own, _) if own == other => Some(0.0),
        (None, Some(Type::Number)) | (Some(Type::Number), None) => Some(0.3),
        (None, _) | (_, None) => Some(0.9),
        (Some(own), Some(other)) if [own.holds(), other.holds()] == [Holds::Collection; 2] => {
            let are_alike = is_walked || own.is_sequence() && other.is_sequence();
            Some(if are_alike {
                0.1
            } else if is_dynamic {
                0.5
            } else {
                1.2
            })
        }
        _ => is_dynamic.then_some(3.5),
    }
}

fn other_variable<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let own = out.names.variable(part);
    let is_declared_here =
        own.is_some_and(|it| it.binding == part) && part.dialect().grammar.declares_variables;
    let (mistake, cost) = match own {
        Some(own) if is_declared_here || own.is_parameter && own.binding == part => return,
        Some(own) => (Mistake::Variable, if own.binding == part { 3.5 } else { 1.9 }),
        None if is_one_more(part) => (Mistake::Constant, 3.2),
        None if part.is_number() => (Mistake::Constant, 2.4),
        None if out.names.is_read(part) => (Mistake::Value, 3.4),
        None => return,
    };
    let mut others = out.names.visible_at(part);
    let is_function = |holds| holds == Holds::Function;
    others.retain(|it| is_function(it.holds) == is_function(out.names.holds(part)));
    // No variable is compared with itself, or starts as itself.
    let across = part
        .parent()
        .binary()
        .filter(|_| !is_arithmetic(part.parent()))
        .or(part.parent().assignment().filter(|[_, it, _]| it.text() == "="));
    others.retain(|it| {
        !across.iter().flatten().any(|side| side.text() == it.name)
            && first_value(it.binding)
                .is_none_or(|value| !value.encloses(part) || value.is_function())
    });
    // Variables that are bound near each other tend to be alike.
    if let Some(own) = own {
        others.sort_by_key(|it| it.binding.start().abs_diff(own.binding.start()));
    }
    let others = others
        .iter()
        .filter_map(|it| Some((it.name, unlikeness(out, part, out.type_of_variable(it))?)));
    for (rank, (name, extra)) in Vec::from_iter(others.take(MAX_OTHERS)).into_iter().enumerate() {
        out.replace(part, name, mistake, cost + extra + 0.12 * rank as f32);
    }
}

fn other_field<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some((object, name)) = part.member().filter(|_| part.role() != "function") else { return };
    if is_measured(object) {
        return;
    }
    let is_own = |object: Part| matches!(object.text(), "self" | "this");
    let members = out.expressions.iter().filter_map(|it| it.member());
    let alike = members
        .filter(|(it, _)| is_own(*it) == is_own(object) && !is_measured(*it))
        .map(|(_, name)| name.text());
    for other in Vec::from_iter(alike) {
        let cost = if is_link(other) == is_link(name.text()) { 2.0 } else { 3.5 };
        out.replace(name, other, Mistake::Field, cost);
    }
    let opposite = [["left", "right"], ["Left", "Right"], ["first", "second"]];
    for pair in opposite.into_iter().filter(|pair| pair.contains(&name.text())) {
        pair.into_iter().for_each(|other| out.replace(name, other, Mistake::Field, 1.8));
    }
    if !is_own(object) {
        out.replace(part, object.text(), Mistake::Value, 2.5);
    }
}

fn off_by_one<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let parent = part.parent();
    let cost = match out.holds(part) {
        _ if is_walked(part) && part.call().is_some() => return,
        _ if part.is_number() || out.type_of(part) == Some(Type::Truth) => return,
        // Positions and counts are off by one far more often than the values at them.
        Holds::Number if part.indexing().is_some() => 2.5,
        Holds::Number => 1.7,
        Holds::Unknown if part.is_name() => 2.1,
        Holds::Unknown => 2.7,
        _ => return,
    };
    // To adjust a finished result, or what is gathered, works round the line that made it wrong.
    let is_gathered =
        part.statement().and_then(Part::assignment).is_some_and(|[_, sign, value]| {
            sign.text() != "="
                && (value == part || value == parent && value.kind().contains("cast"))
        });
    let cost = if part.is_name() && (is_answer(part) || is_gathered) { cost + 0.8 } else { cost };
    // In a sum, changing the whole does the same.
    if parent.binary().is_some_and(|[_, it, _]| matches!(it.text(), "+" | "-")) {
        return;
    }
    let is_done =
        part.binary().is_some_and(|[_, it, by]| matches!((it.text(), by.text()), ("+" | "-", "1")));
    // `a < b + 1` is `a <= b`, and `a + 1 == b` is `a == b - 1`.
    let same = match parent.binary().map(|[left, sign, _]| (left == part, sign.text())) {
        Some((true, "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==")) => "+-",
        Some((false, "<" | ">=")) => "+",
        Some((false, ">" | "<=")) => "-",
        _ => "",
    };
    for sign in ["+", "-"].into_iter().filter(|it| !is_done && !same.contains(it)) {
        out.replace(
            part,
            sum_at(part, format!("{} {sign} 1", term(part))),
            Mistake::OffByOne,
            cost,
        );
    }
}

/// One that the file has elsewhere, or a plain number.
fn other_expression<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let holds = out.holds(part);
    let is_length = |it: Part| {
        ["len(", "len()", "size()", "length"].iter().any(|word| it.text().contains(word))
    };
    for other in out.expressions.clone() {
        let Some(extra) = unlikeness(out, part, out.type_of(other)) else {
            continue;
        };
        let is_test = other.binary().is_some() && !is_arithmetic(other);
        if extra < 1.0 && !is_test && out.fits(other, part) {
            let is_alike = other.kind() == part.kind() && is_length(other) && is_length(part);
            out.replace(
                part,
                instead_of(part, other),
                Mistake::Value,
                extra
                    + if is_alike {
                        2.2
                    } else if other.kind() == part.kind() {
                        3.9
                    } else {
                        4.6
                    },
            );
        }
    }
    // The head of a list may have changed, and the node before it knows the new one.
    if let Some(next) = part
        .spelling()
        .next
        .filter(|_| matches!(holds, Holds::Node | Holds::Unknown) && is_answer(part))
    {
        let nodes = out.names.visible_at(part).into_iter();
        let nodes = nodes.filter(|it| out.type_of_variable(it) == Some(Type::Node));
        for node in Vec::from_iter(nodes.map(|it| it.name)) {
            out.replace(part, format!("{node}{next}"), Mistake::Value, 2.3);
        }
    }
    if part.member().is_some() && part.role() == "right" {
        for empty in part.spelling().empty_collections {
            out.replace(part, *empty, Mistake::Value, 3.7);
        }
    }
    if holds <= Holds::Number && !part.is_number() {
        let is_first = |it: Part| first_value(it).is_some_and(|it| it.start() == part.start());
        let bound = part.statement().into_iter().flat_map(Part::descendants).find(|it| binds(*it));
        let is_start = bound.is_some_and(is_first) && !part.is_in_a_loop();
        let cost = if is_start { 2.9 } else { 3.7 };
        ["0", "1"].into_iter().for_each(|it| out.replace(part, it, Mistake::Value, cost));
    }
}
