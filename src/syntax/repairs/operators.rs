//! One operator for another, and operands that are too many, too few or wrongly grouped.

use super::Mistake;
use super::answers::{result_of, returned};
use super::changes::junction;
use super::layout::{operand, sum_at};
use super::proposals::Proposals;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

/// Each with what may be meant, the likeliest first.
const COMPARISONS: [(&str, &str); 12] = [
    ("<", "<=,>,!=,>=,=="),
    ("<=", "<,>=,==,>,!="),
    (">", ">=,<,!=,<=,=="),
    (">=", ">,<=,==,<,!="),
    ("==", "!=,<=,>=,<,>"),
    ("!=", "==,<,>,<=,>="),
    ("===", "!==,<=,>=,<,>"),
    ("!==", "===,<,>,<=,>="),
    ("in", "not in"),
    ("not in", "in"),
    ("is", "is not,=="),
    ("is not", "is,!="),
];

const OPERATORS: [(&str, &str); 31] = [
    ("+", "-,*"),
    ("-", "+"),
    ("*", "+,/,//"),
    ("/", "//,%,*"),
    ("//", "/,%,*"),
    ("%", "/,//"),
    ("**", "*"),
    ("<<", ">>"),
    (">>", "<<,>>>"),
    (">>>", ">>,<<"),
    ("&", "|,^"),
    ("|", "&,^"),
    ("^", "|,&,**"),
    ("and", "or"),
    ("or", "and"),
    ("&&", "||"),
    ("||", "&&,??"),
    ("=", "+=,|=,-=,*=,^="),
    ("+=", "-=,=,*="),
    ("-=", "+=,="),
    ("*=", "+=,="),
    ("/=", "//=,%="),
    ("|=", "^=,&=,="),
    ("&=", "|=,^=,="),
    ("^=", "|=,&=,="),
    ("<<=", ">>="),
    (">>=", "<<=,>>>="),
    ("++", "--"),
    ("--", "++"),
    ("..", "..="),
    ("..=", ".."),
];

/// Only some languages have these.
const RARE: [&str; 6] = ["//", "//=", "**", "??", ">>>", ">>>="];

pub fn of_token<'a>(out: &mut Proposals<'a>, token: Part<'a>) {
    let (parent, spelling) = (token.parent(), token.spelling());
    let is_operator = parent.binary().is_some()
        || parent.assignment().is_some()
        || parent.is(
            "comparison_operator update_expression inc_statement dec_statement range_expression",
        );
    let exists = |other: &&str| !RARE.contains(other) || spelling.rare_operators.contains(other);
    let tables =
        [(&COMPARISONS[..], Mistake::Comparison, 1.0), (&OPERATORS[..], Mistake::Operator, 1.4)];
    for (table, mistake, cost) in tables.into_iter().filter(|_| is_operator) {
        let Some((own, others)) = table.iter().find(|(own, _)| *own == token.kind()) else {
            continue;
        };
        let target = parent.assignment().map(|[it, ..]| it).filter(|_| *own == "=");
        let is_new = |it: Part| out.names.variable(it).is_some_and(|own| own.binding == it);
        if target.is_some_and(|it| is_new(it) || out.holds(it) == Holds::Node) {
            continue;
        }
        let cost = if *own == "=" { cost + 0.9 } else { cost };
        if *own == "=" && parent.ancestors().take(2).any(|it| it.role() == "condition") {
            out.replace(token, "==", Mistake::Operator, 1.0);
        }
        let step = if *own == "=" { 0.3 } else { 0.6 };
        for (rank, other) in others.split(',').filter(exists).enumerate() {
            out.replace(token, other, mistake, cost + step * rank as f32);
        }
    }
}

pub fn of_expression<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let [sign, inner] = part.pieces()[..]
        && part.is("not_operator unary_operator unary_expression")
        && matches!(sign.text(), "not" | "!" | "-" | "~")
    {
        let is_test = matches!(sign.text(), "not" | "!");
        let (mistake, cost) = if is_test { (Mistake::Negation, 1.5) } else { (Mistake::Sign, 1.8) };
        out.replace(part, inner.text(), mistake, cost);
    }
    if let [one, other] = part.pieces()[..]
        && part.is("update_expression")
        && !part.parent().is("expression_statement for_statement")
    {
        out.swap(one, other, Mistake::OffByOne, 1.4);
    }
    if part.is_conditional() {
        let mut branches = part.items();
        branches.retain(|it| it.role() != "condition");
        if let [first, .., last] = branches[..] {
            out.swap(first, last, Mistake::Swapped, 2.4);
            out.replace(part, first.text(), Mistake::TooMuch, 3.0);
            out.replace(part, last.text(), Mistake::TooMuch, 3.0);
        }
        // The choice takes in a whole sum, where it is meant as its last term.
        if let Some([_, _, term]) =
            part.items().first().filter(|it| is_arithmetic(**it)).and_then(|it| it.binary())
        {
            let [start, rest] = [part.start()..term.start(), term.start()..part.end()]
                .map(|it| part.source.slice(it));
            out.replace(part, format!("{start}({rest})"), Mistake::Brackets, 1.8);
        }
    }
    if let Some([target, "/=", by]) = part.assignment().map(|it| it.map(Part::text))
        && !part.is("expression_statement")
    {
        let quotient = format!("{target} / {by}");
        for rounding in part.spelling().roundings {
            let value = filled(rounding, &[&quotient, target, "/", by]);
            out.replace(part, format!("{target} = {value}"), Mistake::Rounding, 2.0);
        }
    }
    let Some([left, operator, right]) = part.binary() else { return };
    // With three states, what is not in one need not be in the other.
    if let Some(rest) =
        operator.text().strip_prefix(['=', '!']).filter(|_| left.indexing().is_some())
    {
        let sign = if operator.text().starts_with('=') { '!' } else { '=' };
        let states = out
            .constants
            .iter()
            .filter(|it| it.kind() == right.kind() && it.text() != right.text());
        for state in Vec::from_iter(states.take(3).map(|it| it.text())) {
            out.replace(
                part,
                format!("{} {sign}{rest} {state}", left.text()),
                Mistake::Condition,
                2.5,
            );
        }
    }
    if is_arithmetic(part) {
        let (mistake, cost) =
            if right.text() == "1" { (Mistake::OffByOne, 1.0) } else { (Mistake::TooMuch, 2.6) };
        out.replace(part, left.text(), mistake, cost);
        out.replace(
            part,
            right.text(),
            Mistake::TooMuch,
            if right.is_number() { 4.0 } else { 2.6 },
        );
    }
    if is_arithmetic(part) || junction(part).is_some() {
        regrouped(out, part, [left, operator, right]);
    }
    let sign = operator.text();
    if matches!(sign, "-" | "/" | "//" | "%" | "<<" | "+") && !right.is_number() {
        out.swap(left, right, Mistake::Swapped, if sign == "+" { 3.5 } else { 2.2 });
    }
    // Each side takes the next item, so to swap their texts changes nothing.
    if sign == "-" && left.text() == right.text() {
        out.replace(part, format!("-{0} + {0}", left.text()), Mistake::Swapped, 1.8);
    }
    match sign {
        "/" | "//" => rounded(out, part, [left, operator, right]),
        "+" if right.text() != "1" => scaled(out, part, left),
        _ => {}
    }
}

/// `a + b * c` as `(a + b) * c`, and `a * b + c` as `a * (b + c)`.
fn regrouped<'a>(out: &mut Proposals<'a>, part: Part<'a>, [left, operator, right]: [Part; 3]) {
    let [whole_left, sign, whole_right] = [left, operator, right].map(Part::text);
    let cost = |inner: &str| match [inner, sign] {
        ["+", "+" | "-"] | ["*", "*"] => None,
        _ if inner == sign && junction(part).is_some() => None,
        // Few know how closely these bind.
        _ if matches!(sign, "&" | "|" | "^" | "<<" | ">>") => Some(1.6),
        _ => Some(2.6),
    };
    if let Some([a, inner, b]) = left.binary().map(|it| it.map(Part::text))
        && let Some(cost) =
            cost(inner).filter(|_| junction(left).is_some() == junction(part).is_some())
    {
        out.replace(
            part,
            format!("{a} {inner} ({b} {sign} {whole_right})"),
            Mistake::Brackets,
            cost,
        );
    }
    if let Some([a, inner, b]) = right.binary().map(|it| it.map(Part::text))
        && let Some(cost) =
            cost(inner).filter(|_| junction(right).is_some() == junction(part).is_some())
    {
        out.replace(
            part,
            format!("({whole_left} {sign} {a}) {inner} {b}"),
            Mistake::Brackets,
            cost,
        );
    }
}

fn rounded<'a>(out: &mut Proposals<'a>, part: Part<'a>, [left, operator, right]: [Part; 3]) {
    let texts = [part, left, operator, right].map(Part::text);
    // Where the quotient is kept or returned as a real number, its fraction is meant to last.
    let step = part.statement();
    let keeper = if step.and_then(returned).is_some() { part.function() } else { step };
    let is_real =
        keeper.and_then(result_of).is_some_and(|it| matches!(it.text(), "double" | "float"));
    for (rank, rounding) in part.spelling().roundings.iter().enumerate() {
        let cost = if is_real && rank == 0 { 1.1 } else { 2.6 };
        out.replace(part, filled(rounding, &texts), Mistake::Rounding, cost);
    }
}

/// A row's number that is added to a column's must be multiplied first.
fn scaled<'a>(out: &mut Proposals<'a>, sum: Part<'a>, left: Part<'a>) {
    // The number of a block is of no use in a sum until it is scaled again.
    let is_a_quotient = left.binary().is_some_and(|[_, it, _]| matches!(it.text(), "/" | "//"));
    let cost = if is_a_quotient { 1.6 } else { 2.8 };
    let own = sum.descendants().filter(|it| it.is_number()).map(|it| (it.text(), cost));
    let others = out.numbers_at(sum).into_iter().take(5).chain(["2", "10"]);
    for (factor, cost) in Vec::from_iter(own.chain(others.map(|name| (name, 4.8)))) {
        let is_product =
            left.binary().is_some_and(|[_, it, _]| matches!(it.text(), "*" | "/" | "//"));
        let first = if is_product { left.text().to_owned() } else { operand(left) };
        out.replace(left, sum_at(left, format!("{first} * {factor}")), Mistake::Incomplete, cost);
    }
}
