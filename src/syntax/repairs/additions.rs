//! Expressions that lack a part: a term, a sign, an index, or the best value so far.

use super::Mistake;
use super::answers::is_answer;
use super::layout::{operand, sum_at, term};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::names::{Holds, is_arithmetic, is_measured};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    overwritten(out, part);
    one_of_two(out, part);
    other_measure(out, part);
    if out.names.is_read(part) {
        completed(out, part);
        unreduced(out, part);
        if out.holds(part) <= Holds::Number && !part.is_number() {
            let is_gap =
                part.binary().is_some_and(|[_, sign, by]| sign.text() == "-" && !by.is_number());
            let size = (part.spelling().arithmetic)("abs", &[part.text()]);
            out.replace(part, size, Mistake::Incomplete, if is_gap { 2.4 } else { 4.4 });
        }
    }
}

/// The expression with something more to it.
fn completed<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (text, spelling) = (part.text(), part.spelling());
    match out.holds(part) {
        _ if part.is_number() || out.type_of(part) == Some(Type::Truth) => {}
        Holds::Collection => {
            let mut cells = out.expressions.iter().filter_map(|it| it.indexing()?.0.indexing());
            let is_grid = cells.any(|(grid, _)| grid.text() == text);
            let cost = if is_grid && is_measured(part) { 1.6 } else { 3.4 };
            out.replace(part, format!("{text}[0]"), Mistake::Incomplete, cost);
        }
        Holds::Node => {
            if let Some(next) = spelling.next.filter(|_| part.parent().member().is_none()) {
                let value = next.replace("next", "val").replace("Next", "Val");
                out.replace(part, format!("{text}{value}"), Mistake::StandIn, 3.4);
            }
            if let Some(next) = spelling.next.filter(|next| part.source.text.contains(next)) {
                out.replace(part, format!("{text}{next}"), Mistake::Incomplete, 2.5);
            }
        }
        Holds::Number | Holds::Unknown if !is_arithmetic(part.parent()) => {
            // A heap that gives its least item first holds the others negated.
            let is_in_a_heap = part.source.text.contains("heappush")
                && (text.contains("heappop")
                    || text.ends_with("[0]")
                    || part
                        .parent()
                        .parent()
                        .call()
                        .is_some_and(|it| it.name.text() == "heappush"));
            out.replace(
                part,
                format!("-{}", operand(part)),
                Mistake::Sign,
                if is_in_a_heap { 2.0 } else { 3.8 },
            );
            let recurses = part.call().is_some_and(|it| out.is_own_function(it.name.text()));
            let cost = if recurses { 2.6 } else { 4.2 };
            out.replace(
                part,
                (spelling.arithmetic)("max", &[text, "0"]),
                Mistake::Incomplete,
                cost,
            );
            // A term is likelier to be lost from a sum or a result than from a lone value.
            let is_whole = is_arithmetic(part) || is_answer(part);
            for (rank, other) in out.numbers_at(part).into_iter().take(7).enumerate() {
                let is_new = is_whole && !part.mentions(other);
                // A length at a position is counted from there.
                let is_own_index = part.indexing().is_some_and(|(_, it)| it.text() == other);
                let is_kept = part.parent().is("tuple tuple_expression initializer_list")
                    || part.parent().assignment().is_some_and(|[it, ..]| it.mentions(other));
                let is_likely = is_new || is_own_index || is_kept && rank < 4;
                let cost = if is_likely { 3.3 + 0.08 * rank as f32 } else { 4.6 };
                for sign in ["+", "-"] {
                    out.replace(
                        part,
                        sum_at(part, format!("{} {sign} {other}", term(part))),
                        Mistake::Incomplete,
                        cost,
                    );
                }
                let rest = sum_at(part, format!("{other} - {}", operand(part)));
                out.replace(part, rest, Mistake::Incomplete, 4.6);
                let cost = if is_new { 3.9 } else { 4.6 };
                bounded_by(out, part, other, if is_answer(part) { 3.3 } else { cost });
            }
            if is_answer(part) {
                for size in out.lengths_at(part) {
                    bounded_by(out, part, &size, 2.9);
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

/// A value that lacks the remainder, the quotient or the mask that the file takes elsewhere.
fn unreduced<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_number() || is_arithmetic(part.parent()) || out.holds(part) > Holds::Number {
        return;
    }
    let division = if part.spelling().rare_operators.contains(&"//") { "//" } else { "/" };
    for [whole, sign, by] in Vec::from_iter(out.expressions.iter().filter_map(|it| it.binary())) {
        let is_same = whole.bare().text() == part.text();
        let (other, cost) = match sign.text() {
            "/" | "//" if is_same => ("%", 2.7),
            "%" if is_same => (division, 2.7),
            "%" | "&" if !by.is_number() || by.text().len() > 2 => (sign.text(), 3.5),
            _ => continue,
        };
        let reduced = format!("{} {other} {}", operand(part), by.text());
        let is_an_operand = part.parent().binary().is_some();
        out.replace(
            part,
            if is_an_operand { format!("({reduced})") } else { reduced },
            Mistake::Incomplete,
            cost,
        );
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
    let is_first = out.names.variable(target).is_some_and(|it| it.binding == target);
    let kind = out.type_of(target).or(out.type_of(value));
    if is_first && !part.is_in_a_loop() && part.function().is_none_or(|it| it.function().is_none())
    {
        return;
    }
    let best = [("max", Mistake::LostLarger), ("min", Mistake::LostSmaller)];
    for (name, mistake) in best.into_iter().filter(|_| kind.is_none_or(|it| it == Type::Number)) {
        let arithmetic = part.spelling().arithmetic;
        let cost = if is_first { 2.9 } else { 2.3 };
        out.replace(value, arithmetic(name, &[target.text(), value.text()]), mistake, cost);
        // Or the best so far is in the cell before.
        if let Some((table, at)) = target.indexing().filter(|(_, it)| it.is_name()) {
            let earlier = format!("{}[{} - 1]", table.text(), at.text());
            out.replace(
                value,
                arithmetic(name, &[&earlier, value.text()]),
                Mistake::OneOfMany,
                3.1,
            );
        }
    }
    if kind.is_some_and(|it| it != Type::Truth) {
        return;
    }
    // A cell holds only if the one that it is reached from does.
    for (_, at) in target.subtree().filter_map(Part::indexing).filter(|(_, it)| it.is_name()) {
        for by in [" - 1", " + 1"].into_iter().filter(|_| kind.is_some()) {
            let [start, rest] =
                [target.start()..at.end(), at.end()..target.end()].map(|it| part.source.slice(it));
            let both = format!("{start}{by}{rest} {} {}", part.spelling().and, operand(value));
            out.replace(value, both, Mistake::Incomplete, 2.7);
        }
    }
    let or = part.spelling().or;
    out.replace(
        value,
        format!("{} {or} {}", target.text(), value.text()),
        Mistake::Overwritten,
        if kind.is_some() { 2.3 } else { 3.0 },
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

/// The size of a value for its square, each way round.
fn other_measure<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let size = part.call().filter(|it| it.name.text() == "abs");
    if let Some(value) = size.and_then(|it| it.arguments.first().copied().or(it.receiver)) {
        out.replace(part, format!("{0} * {0}", operand(value)), Mistake::Value, 2.2);
    }
    if let Some([value, sign, by]) = part.binary().map(|it| it.map(Part::text))
        && [("*", value), ("**", "2")].contains(&(sign, by))
    {
        out.replace(part, (part.spelling().arithmetic)("abs", &[value]), Mistake::Value, 2.2);
    }
}
