//! What a loop leaves undone: the rest of a list, a link that is not cut, a stack that is not emptied.

use super::Mistake;
use super::flow::is_jump;
use super::layout::{after, operand, statement};
use super::proposals::Proposals;
use super::questions::emptiness;
use crate::model::Language;
use crate::syntax::names::{Holds, is_link};
use crate::syntax::part::Part;

/// Of the links that a function names, the first.
const MAX_LINKS: usize = 4;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_loop() {
        rest_of_either(out, part);
    }
    if part.is_function() {
        uncut_link(out, part);
    }
    last_round(out, part);
}

/// A loop over two lists stops with the shorter one, and what it did with a node is due to the rest.
fn rest_of_either<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let language = whole.language();
    let sides = whole.field("condition").and_then(|it| it.bare().binary());
    let Some([left, _, right]) = sides.filter(|[_, it, _]| matches!(it.text(), "and" | "&&"))
    else {
        return;
    };
    let [first, second] = [left, right].map(|it| it.binary().map_or(it, |[name, ..]| name).text());
    let Some(is_left) = emptiness(language, first, Holds::Node).nth(1) else { return };
    let rest = match language {
        Language::Python => format!("{first} or {second}"),
        // These have no expression for a choice that is as short.
        Language::Go | Language::Rust => return,
        _ => format!("{is_left} ? {first} : {second}"),
    };
    let pairs =
        whole.descendants().filter_map(Part::assignment).flat_map(
            |[target, _, value]| match target.is("pattern_list") {
                true => Vec::from_iter(target.items().into_iter().zip(value.items())),
                false => vec![(target, value)],
            },
        );
    for (target, _) in pairs.filter(|(_, value)| value.text() == first) {
        let step = statement(language, &format!("{} = {rest}", target.text()));
        out.add(whole, vec![after(whole, &step)], Mistake::MissingStep, 2.8);
    }
}

/// The node that ends up last still points into the list.
fn uncut_link<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let language = function.language();
    let nothing = match language {
        Language::Python => "None",
        Language::Cpp => "nullptr",
        Language::Go => "nil",
        Language::Rust => return,
        _ => "null",
    };
    let links =
        out.expressions.iter().filter(|it| it.member().is_some_and(|(_, it)| is_link(it.text())));
    let links = Vec::from_iter(links.take(MAX_LINKS).copied());
    let places = function.body().map(Part::statements).unwrap_or_default();
    for place in places.into_iter().filter(|it| !is_jump(*it)) {
        for link in Vec::from_iter(links.iter().filter(|it| out.fits(**it, place))) {
            let cut = statement(language, &format!("{} = {nothing}", link.text()));
            let cost = if place.is_loop() { 3.2 } else { 4.0 };
            out.add(place, vec![after(place, &cut)], Mistake::MissingStep, cost);
        }
    }
}

/// One more round, with a value that ends whatever is still open.
fn last_round<'a>(out: &mut Proposals<'a>, head: Part<'a>) {
    if head.language() != Language::Python
        || head.role() != "right"
        || !head.parent().is("for_statement")
    {
        return;
    }
    let walked = match head.call() {
        Some(call) if call.name.text() == "enumerate" => call.arguments.first().copied(),
        _ => Some(head),
    };
    for list in walked.into_iter().filter(|it| it.is_name()) {
        for end in ["0", "float(\"inf\")"] {
            out.replace(list, format!("{} + [{end}]", operand(list)), Mistake::MissingCase, 4.0);
        }
    }
}
