//! One constant, variable or expression for another, and values that are off by one.

use super::Mistake;
use super::answers::is_answer;
use super::layout::{instead_of, sum_at, term};
use super::proposals::Proposals;
use crate::model::Language;
use crate::syntax::names::{Holds, is_arithmetic, is_link};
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
    for other in [i64::from(number) + 1, i64::from(number) - 1] {
        out.replace(part, other.to_string(), Mistake::OffByOne, if other < 0 { 1.8 } else { 1.3 });
    }
    for other in ["0", "1", "-1"] {
        out.replace(part, other, Mistake::Constant, 2.8);
    }
    for other in ["2", "10"] {
        out.replace(part, other, Mistake::Constant, 3.8);
    }
    if number.unsigned_abs() <= 1
        && part.parent().binary().is_none_or(|_| !is_arithmetic(part.parent()))
    {
        for extreme in [spelling.smallest, spelling.largest] {
            out.replace(part, extreme, Mistake::Constant, 2.9);
        }
        // A mark for "none" must lie outside the values, and leave room for a sum.
        out.replace(part, "1000000000", Mistake::Constant, 3.6);
        for list in out.names.holding(&[Holds::Collection], part).into_iter().take(3) {
            out.replace(part, format!("{list}[0]"), Mistake::Value, 3.8);
            if part.source.text.contains("][") {
                out.replace(part, format!("{list}[0][0]"), Mistake::Value, 4.0);
            }
        }
    }
}

/// What it costs to put something that holds `other` where `own` stood. `None` if that cannot work.
fn unlikeness(own: Holds, other: Holds, language: Language) -> Option<f32> {
    match (own, other) {
        _ if own == other => Some(0.0),
        (Holds::Function, _) | (_, Holds::Function) => None,
        (Holds::Unknown, Holds::Number) | (Holds::Number, Holds::Unknown) => Some(0.3),
        (Holds::Unknown, _) | (_, Holds::Unknown) => Some(0.9),
        _ => language.is_dynamic().then_some(3.5),
    }
}

fn other_variable<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let own = out.names.variable(part);
    let is_declared_here =
        own.is_some_and(|it| it.binding == part) && part.dialect().grammar.declares_variables;
    let (mistake, cost) = match own {
        Some(own) if is_declared_here || own.is_parameter && own.binding == part => return,
        Some(own) => (Mistake::Variable, if own.binding == part { 3.5 } else { 1.9 }),
        None if part.is_number() => (Mistake::Constant, 2.6),
        None if out.names.is_read(part) => (Mistake::Value, 3.6),
        None => return,
    };
    let (holds, mut others) = (out.names.holds(part), out.names.visible_at(part));
    // Variables that are bound near each other tend to be alike.
    if let Some(own) = own {
        others.sort_by_key(|it| it.binding.start().abs_diff(own.binding.start()));
    }
    let others = others
        .iter()
        .filter_map(|it| Some((it.name, unlikeness(holds, it.holds, part.source.language)?)));
    for (rank, (name, extra)) in Vec::from_iter(others.take(MAX_OTHERS)).into_iter().enumerate() {
        out.replace(part, name, mistake, cost + extra + 0.12 * rank as f32);
    }
}

fn other_field<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some((object, name)) = part.member().filter(|_| part.role() != "function") else { return };
    let is_own = |object: Part| matches!(object.text(), "self" | "this");
    let members = out.expressions.iter().filter_map(|it| it.member());
    let alike =
        members.filter(|(it, _)| is_own(*it) == is_own(object)).map(|(_, name)| name.text());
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
    let cost = match out.names.holds(part) {
        _ if part.is_number() => return,
        Holds::Number => 1.7,
        Holds::Unknown if part.is_name() => 2.1,
        Holds::Unknown => 2.7,
        _ => return,
    };
    // To adjust a finished result works round the line that made it wrong.
    let cost = if part.is_name() && is_answer(part) { cost + 0.8 } else { cost };
    // In a sum, changing the whole does the same.
    if parent.binary().is_some_and(|[_, it, _]| matches!(it.text(), "+" | "-")) {
        return;
    }
    let is_done =
        part.binary().is_some_and(|[_, it, by]| matches!((it.text(), by.text()), ("+" | "-", "1")));
    for sign in ["+", "-"].into_iter().filter(|_| !is_done) {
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
    let holds = out.names.holds(part);
    let is_length = |it: Part| {
        ["len(", "len()", "size()", "length"].iter().any(|word| it.text().contains(word))
    };
    for other in out.expressions.clone() {
        let Some(extra) = unlikeness(holds, out.names.holds(other), part.source.language) else {
            continue;
        };
        let is_test = other.binary().is_some() && !is_arithmetic(other);
        if extra < 1.0 && !is_test && out.fits(other, part) {
            let is_alike = other.kind() == part.kind() && is_length(other) && is_length(part);
            out.replace(
                part,
                instead_of(part, other),
                Mistake::Value,
                extra + if is_alike { 2.2 } else { 4.6 },
            );
        }
    }
    if part.member().is_some() && part.role() == "right" {
        for empty in part.spelling().empty_collections {
            out.replace(part, *empty, Mistake::Value, 3.7);
        }
    }
    if holds <= Holds::Number && !part.is_number() {
        ["0", "1"].into_iter().for_each(|it| out.replace(part, it, Mistake::Value, 3.7));
    }
}
