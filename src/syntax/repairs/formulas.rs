//! An expression that is built from the variables in reach and from the pieces that the file has.

use super::Mistake;
use super::answers::is_answer;
use super::changes::{counting_loop, targets};
use super::layout::{operand, sum_at, term};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

/// Of the numbers in reach and of the file's pieces, the nearest.
const MAX_NUMBERS: usize = 6;
const MAX_PIECES: usize = 6;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.function().is_none() {
        return;
    }
    leap(out, part);
    rebased(out, part);
    one_more_candidate(out, part);
    let is_number = out.type_of(part).is_none_or(|it| it == Type::Number);
    if out.names.is_read(part) && is_number && out.holds(part) <= Holds::Number {
        beside_another(out, part);
        if !part.is_number() && !is_arithmetic(part.parent()) {
            with_a_piece(out, part);
        }
    }
}

fn numbers<'a>(out: &Proposals<'a>, place: Part<'a>) -> Vec<&'a str> {
    out.numbers_at(place).into_iter().take(MAX_NUMBERS).collect()
}

/// Cells, fields and calls that may be numbers, and that can be used at `place`.
fn pieces<'a>(out: &Proposals<'a>, place: Part<'a>) -> Vec<Part<'a>> {
    let mut all = out.expressions.clone();
    all.retain(|it| {
        it.binary().is_none()
            && it.call().is_none_or(|_| out.holds(*it) == Holds::Number)
            && out.holds(*it) <= Holds::Number
            && out.type_of(*it).is_none_or(|it| it == Type::Number)
            && out.fits(*it, place)
            && !place.mentions(it.text())
            && !it.encloses(place)
    });
    all.sort_by_key(|it| it.start().abs_diff(place.start()));
    all.truncate(MAX_PIECES);
    all
}

/// The whole of what is assigned, passed or returned.
fn is_whole(part: Part) -> bool {
    let parent = part.parent();
    is_answer(part)
        || parent.is("argument_list arguments expression_list")
        || parent.binary().is_none() && matches!(part.role(), "right" | "value")
}

/// A variable that takes one step, where it is to go further.
fn leap<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let [target] = targets(step)[..] else { return };
    let is_one =
        step.assignment().is_none_or(|[_, sign, by]| sign.text() != "=" && by.text() == "1");
    if !is_one || step.ancestors().take(1).any(|it| counting_loop(it).is_some()) {
        return;
    }
    let (name, sign) = (
        target.text(),
        if step.text().contains("--") || step.text().contains("-=") { "-" } else { "+" },
    );
    let others =
        numbers(out, step).into_iter().chain(pieces(out, step).into_iter().map(Part::text));
    for (rank, other) in others.filter(|it| *it != name).enumerate() {
        for code in
            [format!("{sign}= {other}"), format!("= {other} {sign} 1"), format!("= {other}")]
        {
            let edits = vec![Edit::new(step.span(), format!("{name} {code}"))];
            out.add_about(name, step, edits, Mistake::Stride, 3.1 + 0.07 * rank as f32);
        }
    }
}

/// A variable moves on from its own value, where it is to start from another, or keep the better.
fn rebased<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let Some([target, sign, by]) = step.assignment().filter(|_| !step.is("expression_statement"))
    else {
        return;
    };
    if sign.text() != "+=" || by.is_number() {
        return;
    }
    let name = target.text();
    let best = ["max", "min"].map(|it| ((step.spelling().arithmetic)(it, &[name, by.text()]), 3.0));
    let others = numbers(out, step).into_iter().filter(|it| !step.mentions(it) && target.is_name());
    let sums = others.flat_map(|it| {
        ["", " + 1", " - 1"].map(|rest| (format!("{it} + {}{rest}", term(by)), 3.6))
    });
    for (value, cost) in Vec::from_iter(best.into_iter().chain(sums)) {
        let edits = vec![Edit::new(step.span(), format!("{name} = {value}"))];
        out.add_about(name, step, edits, Mistake::Stride, cost);
    }
}

/// The best of some values, which leaves one out.
fn one_more_candidate<'a>(out: &mut Proposals<'a>, best: Part<'a>) {
    let Some(call) = best.call().filter(|it| matches!(it.name.text(), "min" | "max")) else {
        return;
    };
    let others =
        numbers(out, best).into_iter().chain(pieces(out, best).into_iter().map(Part::text));
    for other in others.filter(|it| !call.arguments.iter().any(|own| own.text() == *it)) {
        let all = (best.spelling().arithmetic)(call.name.text(), &[best.text(), other]);
        out.replace(best, all, Mistake::Incomplete, 3.3);
    }
}

/// One more or less than another variable, or the gap between two.
fn beside_another<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_index =
        part.ancestors().take(2).any(|it| it.indexing().is_some_and(|(_, it)| it == part));
    if !is_whole(part) && !is_index {
        return;
    }
    let all = numbers(out, part);
    for (rank, other) in all.iter().enumerate() {
        let cost = 3.8 + 0.08 * rank as f32;
        for sign in ["+", "-"].into_iter().filter(|_| !part.mentions(other)) {
            out.replace(part, format!("{other} {sign} 1"), Mistake::Value, cost);
        }
        for second in all.iter().filter(|it| *it != other && is_arithmetic(part)) {
            for rest in ["", " + 1", " - 1"] {
                out.replace(part, format!("{other} - {second}{rest}"), Mistake::Value, cost + 1.0);
            }
        }
    }
}

/// It lacks a term that the file reads elsewhere, a factor, or the remainder of a division.
fn with_a_piece<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_likely =
        is_whole(part) && (!part.is_name() || !part.parent().is("argument_list arguments"));
    let cost = if is_likely { 3.4 } else { 4.4 };
    for (rank, piece) in pieces(out, part).into_iter().enumerate() {
        for (sign, extra) in [("+", 0.0), ("-", 0.5), ("*", 0.9)] {
            let own = if sign == "*" { operand(part) } else { term(part) };
            let sum = sum_at(part, format!("{own} {sign} {}", piece.text()));
            out.replace(part, sum, Mistake::Incomplete, cost + extra + 0.08 * rank as f32);
        }
    }
    let sizes = out.lengths_at(part);
    let others = numbers(out, part).into_iter().chain(sizes.iter().map(String::as_str));
    for other in others.chain(["2", "10"]) {
        for sign in ["*", "%"] {
            let whole = sum_at(part, format!("{} {sign} {other}", operand(part)));
            out.replace(part, whole, Mistake::Incomplete, cost + 0.9);
        }
    }
}
