//! One constant for another, and a variable that starts from the wrong value or from none.

use super::Mistake;
use super::answers::is_extreme;
use super::changes::counting_loop;
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::Edit;
use crate::syntax::names::{binds, is_arithmetic};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    constant(out, part);
    never_started(out, part);
}

/// A number's text, and the letters after it that give its type.
fn digits(part: Part<'_>) -> (&str, &str) {
    part.text().split_at(part.text().find(['i', 'u', 'L', 'l']).unwrap_or(part.text().len()))
}

/// A variable that is declared with no value.
fn never_started<'a>(out: &mut Proposals<'a>, name: Part<'a>) {
    let is_declared = |it: &Part| it.kind().ends_with("declaration") && !it.is_function();
    let whole =
        name.ancestors().take(2).find(is_declared).filter(|it| !it.kind().contains("parameter"));
    let Some(whole) = whole.filter(|it| {
        binds(name) && first_value(name).is_none() && !it.text().contains(['=', ',', '(', '{'])
    }) else {
        return;
    };
    let spelling = name.spelling();
    let values = match out.type_of(name) {
        _ if name.parent().is("array_declarator") => vec!["{}"],
        Some(Type::Number) => vec!["0", spelling.smallest, spelling.largest, "1"],
        _ => return,
    };
    let at = whole.end() - usize::from(whole.text().ends_with(';'));
    for value in values {
        out.add(name, vec![Edit::new(at..at, format!(" = {value}"))], Mistake::NoStart, 1.9);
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
    let Some(number) = (part.is_number()
        || is_negative && part.items().iter().all(|it| it.is_number()))
    .then(|| digits(part).0.parse::<i32>().ok())
    .flatten() else {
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
        out.replace(
            part,
            format!("{other}{}", digits(part).1),
            Mistake::OffByOne,
            if other < 0 { 1.8 } else { 1.3 },
        );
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
pub fn is_one_more(part: Part) -> bool {
    let sum = part.parent().binary();
    part.text() == "1"
        && sum.is_some_and(|[_, sign, by]| by == part && matches!(sign.text(), "+" | "-"))
}

/// A small constant that a variable, a table or a search starts from, or that a function ends with.
fn starting_value<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (spelling, parent) = (part.spelling(), part.parent());
    if !matches!(digits(part).0, "0" | "1" | "-1") || is_arithmetic(parent) {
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
    let mut lists = out.names.visible_at(part);
    lists.retain(|it| out.type_of_variable(it).is_some_and(Type::is_sequence));
    lists.sort_by_key(|it| !it.is_parameter);
    for (list, is_given) in
        Vec::from_iter(lists.iter().take(3).map(|it| (it.name, it.is_parameter)))
    {
        let cost = cost + if is_given { 0.5 } else { 0.9 };
        out.replace(part, format!("{list}[0]"), Mistake::Value, cost);
        out.replace(part, format!("-{list}[0]"), Mistake::Value, cost + 0.5);
        if part.source.text.contains("][") {
            out.replace(part, format!("{list}[0][0]"), Mistake::Value, cost + 0.1);
        }
    }
}
