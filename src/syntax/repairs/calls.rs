//! One function for another, and arguments that are swapped, too many or too few.

use super::Mistake;
use super::layout::{instead_of, operand};
use super::memo::name_of;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::names::{binds, is_measured};
use crate::syntax::part::{Call, Part};

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let lists = "argument_list arguments tuple expression_list pattern_list tuple_pattern list array \
        array_pattern array_expression tuple_expression initializer_list structured_binding_declarator subscript_list";
    let is_symmetric =
        part.parent().call().is_some_and(|it| matches!(it.name.text(), "min" | "max"));
    let items = if part.is(lists) && !is_symmetric { part.items() } else { Vec::new() };
    let declared =
        part.items().into_iter().filter(|it| it.is("variable_declarator init_declarator"));
    if let [first, second] = Vec::from_iter(declared)[..] {
        out.swap(first, second, Mistake::Swapped, 2.2);
    }
    for (at, first) in items.iter().enumerate().filter(|_| items.len() <= 6) {
        for (gap, second) in items[at + 1..].iter().enumerate() {
            let kinds = out.type_of(*first).zip(out.type_of(*second));
            let extra = match kinds {
                Some((one, other)) if one != other && !part.source.language.is_dynamic() => {
                    continue;
                }
                Some((one, other)) if one != other => 0.6,
                _ => 0.0,
            };
            out.swap(*first, *second, Mistake::Swapped, 2.1 + extra + 0.6 * gap as f32);
        }
    }
    if let Some((row, column)) = part.indexing() {
        row.indexing()
            .into_iter()
            .for_each(|(_, first)| out.swap(first, column, Mistake::Swapped, 2.3));
        out.replace(part, column.text(), Mistake::Value, 3.2);
        out.replace(part, row.text(), Mistake::Value, if is_measured(part) { 1.8 } else { 4.0 });
    }
    let Some(call) = part.call() else { return };
    other_function(out, part, &call);
    if part.parent().is("expression_statement") {
        return;
    }
    let is_library = |it: &Part| it.text().starts_with(char::is_uppercase) || it.text() == "math";
    let kept = call.arguments.iter().copied().chain(call.receiver.filter(|it| !is_library(it)));
    for inner in kept.filter(|_| call.arguments.len() <= 2) {
        out.replace(part, instead_of(part, inner), Mistake::TooMuch, 2.6);
    }
    if let [_, _, ..] = call.arguments[..]
        && matches!(call.name.text(), "min" | "max")
    {
        let all = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        out.replace(part, format!("({})", all.join(" + ")), Mistake::Function, 3.0);
    }
}

fn other_function<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>) {
    let (path, name) =
        call.name.text().split_at(call.name.text().rfind("::").map_or(0, |at| at + 2));
    let own =
        part.spelling().families.split(',').filter(|family| family.split(' ').any(|it| it == name));
    for (rank, other) in
        own.flat_map(|family| family.split(' ')).filter(|it| *it != name).enumerate()
    {
        out.replace(
            call.name,
            format!("{path}{other}"),
            Mistake::Function,
            1.6 + 0.4 * rank as f32,
        );
    }
    other_own_function(out, call);
    if let ("substr" | "substring" | "slice", &[start, end]) = (name, &call.arguments[..]) {
        end_or_length(out, start, end);
    }
    if name == "indexOf" {
        starting_later(out, part);
    }
    (part.dialect().repairs.of_call)(out, part, call, name);
    // An argument too many: a start, a key, or one of several candidates.
    let is_optional = |it: &Part| {
        it.is("keyword_argument")
            || matches!(name, "min" | "max" | "range" | "enumerate")
            || name.ends_with("Node")
    };
    for (at, argument) in call.arguments.iter().enumerate().filter(|(_, it)| is_optional(it)) {
        let mut rest = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        rest.remove(at);
        if argument.parent().is("argument_list arguments") {
            out.replace(argument.parent(), format!("({})", rest.join(", ")), Mistake::TooMuch, 3.0);
        }
    }
    if let ([only], "range" | "enumerate") = (&call.arguments[..], name) {
        let text = if name == "range" {
            format!("1, {}", only.text())
        } else {
            format!("{}, 1", only.text())
        };
        let cost = if name == "range" { 2.0 } else { 2.9 };
        out.add(part, vec![Edit::new(only.span(), text)], Mistake::Start, cost);
        for start in out.numbers_at(part).into_iter().take(3).filter(|_| name == "range") {
            for rest in ["", " + 1"] {
                let edits = vec![Edit::new(only.start()..only.start(), format!("{start}{rest}, "))];
                out.add(part, edits, Mistake::Start, 2.6);
            }
        }
    }
}

/// A helper for the function itself, or for another helper.
fn other_own_function<'a>(out: &mut Proposals<'a>, call: &Call<'a>) {
    let name = call.name.text();
    let (path, own) = name.split_at(name.rfind("::").map_or(0, |at| at + 2));
    if !out.is_own_function(own) {
        return;
    }
    let root = call.name.ancestors().last().into_iter();
    let functions = Vec::from_iter(root.flat_map(Part::descendants).filter(|it| it.is_function()));
    let arity = |function: Part| {
        let head = function.descendants().take_while(|it| Some(*it) != function.field("body"));
        head.filter(|it| binds(*it) && it.text() != "self").count()
    };
    let Some(called) = functions.iter().find(|it| name_of(**it) == Some(own)) else { return };
    for other in
        functions.iter().filter(|it| arity(**it) == arity(*called)).filter_map(|it| name_of(*it))
    {
        out.replace(call.name, format!("{path}{other}"), Mistake::Function, 1.9);
    }
}

/// Some functions cut a piece by where it ends, and some by how long it is.
pub fn end_or_length<'a>(out: &mut Proposals<'a>, start: Part<'a>, end: Part<'a>) {
    let (first, last) = (operand(start), end.text());
    for other in
        [format!("{last} - {first}"), format!("{last} - {first} + 1"), format!("{first} + {last}")]
    {
        out.replace(end, other, Mistake::EndOrLength, 2.1);
    }
}

/// A search that is to start further on.
pub fn starting_later<'a>(out: &mut Proposals<'a>, call: Part<'a>) {
    let open = unclosed(call);
    for start in out.numbers_at(call) {
        for rest in ["", " + 1"] {
            out.replace(call, format!("{open}, {start}{rest})"), Mistake::Incomplete, 3.6);
        }
    }
}

/// The text of a call without its last bracket.
pub fn unclosed<'a>(call: Part<'a>) -> &'a str {
    call.text().strip_suffix(')').unwrap_or_default()
}
