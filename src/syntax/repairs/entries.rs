//! Arguments that a function must deal with before it starts on its work.

use super::Mistake;
use super::answers::plain_exits;
use super::layout::{before, guarded};
use super::memo::name_of;
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::names::Holds;
use crate::syntax::part::Part;

struct Argument<'a> {
    name: &'a str,
    kind: Option<Type>,
    /// `None` if it is no collection.
    length: Option<String>,
}

pub fn propose<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let body = function.body().filter(|_| function.is_function());
    let Some(first) = body.and_then(|it| it.statements().first().copied()) else { return };
    let spelling = function.spelling();
    let own = out.names.visible_at(first).into_iter().rev();
    let own = own.filter(|it| it.is_parameter && it.binding.function() == Some(function));
    let arguments = Vec::from_iter(own.map(|it| {
        let kind = out.type_of_variable(it);
        let is_list = kind.is_none_or(|it| it.holds() == Holds::Collection);
        Argument { name: it.name, kind, length: is_list.then(|| spelling.length_of(it.name, kind)) }
    }));
    let exits = plain_exits(out, function);
    let gives = |value: &str| vec![spelling.statement(&format!("return {value}"))];
    // A helper has more arguments, and its caller has seen to most of them.
    let extra = 0.25 * arguments.len().saturating_sub(3) as f32;
    let mut cases = Vec::new();
    for Argument { name, kind, length } in &arguments {
        let [empty, _] = spelling.emptiness(name, *kind);
        let cost = if *kind == Some(Type::Number) { 3.5 } else { 2.6 };
        cases.push((empty, exits.clone(), cost));
        match (length, kind, spelling.next) {
            (Some(length), ..) => {
                let answers = [gives(&format!("{name}[0]")), exits.clone()].concat();
                cases.push((format!("{length} == 1"), answers, 3.0));
            }
            (_, Some(Type::Node), Some(next)) if function.text().contains(next) => {
                let [last, _] = spelling.emptiness(&format!("{name}{next}"), *kind);
                cases.push((last, [gives(name), exits.clone()].concat(), 3.4));
            }
            (_, Some(Type::Number), _) => {
                cases.push((format!("{name} <= 1"), [gives(name), exits.clone()].concat(), 3.4));
                cases.push((format!("{name} < 0"), exits.clone(), 3.0));
                let mut cells = function.descendants().filter_map(Part::indexing);
                if let Some((list, _)) = cells.find(|(_, at)| at.text() == *name) {
                    let length = spelling.length_of(list.text(), out.type_of(list));
                    cases.push((format!("{name} >= {length}"), exits.clone(), 2.8));
                }
            }
            _ => {}
        }
    }
    // A search goes on though one of its numbers has passed another.
    let recurses = name_of(function).is_some_and(|name| body.is_some_and(|it| it.mentions(name)));
    for own in arguments.iter().filter(|it| recurses && it.kind == Some(Type::Number)) {
        for other in out.numbers_at(first).into_iter().filter(|it| *it != own.name).take(4) {
            cases.push((format!("{} > {other}", own.name), exits[..1].to_vec(), 3.5));
        }
    }
    for test in misfits(&arguments) {
        cases.push((test, exits[..1].to_vec(), 2.5));
    }
    if let ([one, other], Some(name)) = (&arguments[..], name_of(function))
        && let (Some(own), Some(others)) = (&one.length, &other.length)
    {
        let owner = if function.text().contains("(self") { "self." } else { spelling.own_call };
        let exchanged = gives(&format!("{owner}{name}({}, {})", other.name, one.name));
        cases.push((format!("{own} > {others}"), exchanged, 2.7));
    }
    for (test, exits, cost) in cases {
        for (rank, exit) in exits.iter().enumerate() {
            let edits = vec![before(first, &guarded(first, &test, exit))];
            out.add(first, edits, Mistake::MissingCase, cost + extra + 0.3 * rank as f32);
        }
    }
    uneven(out, function, &exits[0]);
}

/// Tests that the sizes of the arguments rule an answer out.
fn misfits(arguments: &[Argument]) -> Vec<String> {
    let lengths = Vec::from_iter(arguments.iter().filter_map(|it| it.length.as_deref()));
    let counts = arguments.iter().filter(|it| it.kind.is_none_or(|it| it == Type::Number));
    let mut tests = match lengths[..] {
        [one, other] => ["!=", ">", "<"].map(|it| format!("{one} {it} {other}")).to_vec(),
        [one, other, both] => vec![format!("{one} + {other} != {both}")],
        _ => Vec::new(),
    };
    for count in counts.filter(|_| arguments.len() == 2) {
        let others = arguments.iter().filter(|it| it.name != count.name);
        for length in others.filter_map(|it| it.length.as_deref()) {
            tests.push(format!("{length} != {} - 1", count.name));
            tests.push(format!("{length} % {} != 0", count.name));
        }
    }
    tests
}

/// A value is divided as if nothing could be left over.
fn uneven<'a>(out: &mut Proposals<'a>, function: Part<'a>, exit: &str) {
    for step in function.body().map(Part::statements).unwrap_or_default() {
        let divisions = step.descendants().filter(|_| step.is_one_line()).filter_map(Part::binary);
        for [whole, _, by] in divisions.filter(|[_, it, _]| matches!(it.text(), "/" | "//")) {
            let test = format!("{} % {} != 0", whole.text(), by.text());
            let edits = vec![before(step, &guarded(step, &test, exit))];
            out.add(step, edits, Mistake::MissingCase, 2.3);
        }
    }
}
