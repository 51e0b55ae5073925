//! Expressions that lack a part: a term, a sign, an index, or the best value so far.

use super::Mistake;
use super::answers::is_answer;
use super::layout::{operand, sum_at, term};
use super::proposals::Proposals;
use crate::syntax::names::{Holds, is_arithmetic, is_measured};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    overwritten(out, part);
    one_of_two(out, part);
    if out.names.is_read(part) {
        completed(out, part);
    }
}

/// The expression with something more to it.
fn completed<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (text, spelling) = (part.text(), part.spelling());
    match out.names.holds(part) {
        _ if part.is_number() => {}
        Holds::Collection => {
            let mut cells = out.expressions.iter().filter_map(|it| it.indexing()?.0.indexing());
            let is_grid = cells.any(|(grid, _)| grid.text() == text);
            let cost = if is_grid && is_measured(part) { 1.6 } else { 3.4 };
            out.replace(part, format!("{text}[0]"), Mistake::Incomplete, cost);
        }
        Holds::Node => {
            if let Some(next) = spelling.next.filter(|next| part.source.text.contains(next)) {
                out.replace(part, format!("{text}{next}"), Mistake::Incomplete, 2.5);
            }
        }
        Holds::Number | Holds::Unknown if !is_arithmetic(part.parent()) => {
            out.replace(part, format!("-{}", operand(part)), Mistake::Incomplete, 3.8);
            out.replace(part, (spelling.arithmetic)("abs", &[text]), Mistake::Incomplete, 3.8);
            out.replace(part, (spelling.arithmetic)("max", &[text, "0"]), Mistake::Incomplete, 4.2);
            for other in
                out.names.holding(&[Holds::Number, Holds::Unknown], part).into_iter().take(7)
            {
                for sign in ["+", "-"] {
                    out.replace(
                        part,
                        sum_at(part, format!("{} {sign} {other}", term(part))),
                        Mistake::Incomplete,
                        4.6,
                    );
                }
                bounded_by(out, part, other, 4.6);
            }
            if is_answer(part) {
                let lists = out.names.visible_at(part).into_iter();
                let lists = lists.filter(|it| it.is_parameter && it.may_be_a_list());
                for size in Vec::from_iter(lists.map(|it| spelling.length_of(it.name))) {
                    bounded_by(out, part, &size, 4.6);
                }
            }
            let items = out.expressions.iter().filter(|it| it.indexing().is_some());
            for other in Vec::from_iter(items.filter(|it| out.fits(**it, part)).take(5).copied()) {
                bounded_by(out, part, other.text(), 5.0);
            }
        }
        _ => {}
    }
}

/// The greater of it and `other`, and the lesser.
fn bounded_by<'a>(out: &mut Proposals<'a>, part: Part<'a>, other: &str, cost: f32) {
    for name in ["max", "min"].into_iter().filter(|_| other != part.text()) {
        let both = (part.spelling().arithmetic)(name, &[part.text(), other]);
        out.replace(part, both, Mistake::Incomplete, cost);
    }
}

/// `best = x` where the best so far is meant.
fn overwritten<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some([target, sign, value]) =
        part.assignment().filter(|_| !part.is("expression_statement"))
    else {
        return;
    };
    if sign.text() != "=" || target.is("pattern_list expression_list") {
        return;
    }
    for (name, mistake) in [("max", Mistake::LostLarger), ("min", Mistake::LostSmaller)] {
        out.replace(
            value,
            (part.spelling().arithmetic)(name, &[target.text(), value.text()]),
            mistake,
            2.9,
        );
    }
    let or = part.spelling().or;
    out.replace(
        value,
        format!("{} {or} {}", target.text(), value.text()),
        Mistake::Overwritten,
        3.6,
    );
}

/// Two terms are added where only the better one may count.
fn one_of_two<'a>(out: &mut Proposals<'a>, sum: Part<'a>) {
    let added = |it: Part<'a>| it.binary().filter(|[_, sign, _]| sign.text() == "+");
    let Some([left, _, last]) = added(sum).filter(|[.., it]| !it.is_number()) else { return };
    let (start, first) = match added(left) {
        Some([start, _, first]) => (format!("{} + ", start.text()), first),
        None => (String::new(), left),
    };
    for name in ["max", "min"] {
        let better = (sum.spelling().arithmetic)(name, &[first.text(), last.text()]);
        out.replace(sum, format!("{start}{better}"), Mistake::Operator, 3.4);
    }
}
