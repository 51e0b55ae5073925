//! What a loop leaves undone: the rest of a list, or a link that is not cut.

use super::Mistake;
use super::changes::{is_jump, test_of};
use super::layout::{after, guarded};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::edit::filled;
use crate::syntax::names::is_link;
use crate::syntax::part::Part;

/// Of the links that a function names, the first.
const MAX_LINKS: usize = 6;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_loop() {
        rest_of_either(out, part);
    }
    if part.is_function() {
        uncut_link(out, part);
    }
}

/// A loop over two lists stops with the shorter one, and what it did with a node is due to the rest.
fn rest_of_either<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let spelling = whole.spelling();
    let sides = test_of(whole).and_then(Part::binary);
    let Some([left, _, right]) = sides.filter(|[_, it, _]| matches!(it.text(), "and" | "&&"))
    else {
        return;
    };
    let [first, second] = [left, right].map(|it| it.binary().map_or(it, |[name, ..]| name).text());
    let [_, is_left] = spelling.emptiness(first, Some(Type::Node));
    let pairs = whole.descendants().filter_map(Part::assignment).flat_map(|[target, _, value]| {
        if target.is("pattern_list") {
            Vec::from_iter(target.items().into_iter().zip(value.items()))
        } else {
            vec![(target, value)]
        }
    });
    for (target, _) in pairs.filter(|(_, value)| value.text() == first) {
        let set = |value: &str| spelling.statement(&format!("{} = {value}", target.text()));
        let step = match spelling.either_node {
            Some(either) => set(&filled(either, &[first, second, &is_left])),
            None => format!(
                "{}\n{}{}",
                set(second),
                whole.indent(),
                guarded(whole, &is_left, &set(first))
            ),
        };
        let next = whole.neighbours().into_iter().find(|it| it.start() >= whole.end());
        match next.filter(|it| it.assignment().is_some_and(|[it, ..]| it.text() == target.text())) {
            Some(half) => out.replace(half, step, Mistake::OneSided, 2.2),
            None => out.add(whole, vec![after(whole, &step)], Mistake::MissingStep, 2.8),
        }
    }
}

/// The node that ends up last still points into the list.
fn uncut_link<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let spelling = function.spelling();
    let Some(nothing) = spelling.null else { return };
    let links =
        out.expressions.iter().filter(|it| it.member().is_some_and(|(_, it)| is_link(it.text())));
    let links = Vec::from_iter(links.take(MAX_LINKS).copied());
    let is_set = |link: Part| {
        let mut targets = function.descendants().filter_map(Part::assignment);
        targets.any(|[target, ..]| target.text() == link.text())
    };
    let outermost = function.body().map(Part::statements).unwrap_or_default();
    let places = function.descendants().flat_map(Part::statements);
    for place in places.filter(|it| !is_jump(*it) && it.function() == Some(function)) {
        for link in Vec::from_iter(links.iter().filter(|it| out.fits(**it, place))) {
            let is_named = place.descendants().any(|it| it.text() == link.text());
            let is_outermost = outermost.contains(&place);
            // The likeliest place is where the function has just taken what the link leads to.
            let cost = match (is_named, place.text().contains('\n')) {
                (true, false) if !is_set(*link) && !place.is_in_a_loop() => 1.4,
                (true, false) => 3.0,
                _ if !is_outermost => continue,
                _ if place.is_loop() => 3.2,
                _ => 4.0,
            };
            let cut = spelling.statement(&format!("{} = {nothing}", link.text()));
            out.add_about(link.text(), place, vec![after(place, &cut)], Mistake::UncutLink, cost);
        }
    }
}
