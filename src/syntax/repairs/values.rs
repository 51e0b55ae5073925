//! One variable or expression for another, and values that are off by one.

use super::Mistake;
use super::answers::is_answer;
use super::collections::is_walked;
use super::constants::is_one_more;
use super::layout::{instead_of, sum_at, term};
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::names::{Holds, binds, is_arithmetic, is_link, is_measured};
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_OTHERS: usize = 14;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    other_variable(out, part);
    other_field(out, part);
    if out.names.is_read(part) {
        off_by_one(out, part);
        other_expression(out, part);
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
    // With declared types, one that is never indexed or asked this way is unlikely to allow it.
    let rest = part.source.slice(part.end()..part.parent().end());
    let usage = rest.split_inclusive(['(', '[']).next().filter(|it| it.starts_with(['.', '[']));
    let usage = usage.filter(|_| !part.source.language.is_dynamic() && !is_measured(part));
    let others = others.iter().filter_map(|it| {
        let is_new =
            usage.is_some_and(|way| !part.source.text.contains(&format!("{}{way}", it.name)));
        let extra = if is_new && it.holds == Holds::Collection { 0.8 } else { 0.0 };
        Some((it.name, extra + unlikeness(out, part, out.type_of_variable(it))?))
    });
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
    // Among bits, a lost 1 would have taken its brackets with it.
    let is_among_bits =
        parent.binary().is_some_and(|[_, it, _]| matches!(it.text(), "^" | "&" | "|"));
    let cost = if is_among_bits { cost + 1.0 } else { cost };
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
            // What a parameter is compared with may be the next call's value for it.
            let is_next = part.parent().is("argument_list arguments")
                && out.names.variable(part).is_some_and(|it| it.is_parameter)
                && part.function().is_some_and(|it| are_compared(it, [part.text(), other.text()]));
            let cost = match other.kind() {
                _ if is_alike => 2.2,
                _ if is_next => 2.7,
                kind if kind == part.kind() => 3.9,
                _ => 4.6,
            };
            out.replace(part, instead_of(part, other), Mistake::Value, extra + cost);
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
            // A node whose address is taken is no pointer.
            let is_pointer = !part.source.text.contains(&format!("&{node}"));
            let next = if is_pointer { next.to_owned() } else { next.replace("->", ".") };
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

fn are_compared(function: Part, both: [&str; 2]) -> bool {
    let mut tests =
        function.descendants().filter(|it| !is_arithmetic(*it)).filter_map(Part::binary);
    tests.any(|[left, _, right]| both.contains(&left.text()) && both.contains(&right.text()))
}
