//! A sort or a heap that puts the wrong item first.

use super::Mistake;
use super::layout::operand;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::names::binds;
use crate::syntax::part::Part;

/// Below the edits that get the same answers by spoiling the heap.
pub const COST: f32 = 1.2;
const MAX_LENGTH: usize = 300;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_function() {
        reversed(out, part);
    }
    if let Some(call) = part.call()
        && matches!(call.name.text(), "heappush" | "push")
        && let Some(&entry) = call.arguments.last()
        && ["heap", "Heap", "priority_queue"].iter().any(|it| part.source.text.contains(it))
        && entry.is("tuple list array tuple_expression initializer_list")
        && let Some(&rank) = entry.items().first()
    {
        other_sign(out, rank);
    }
}

fn reversed<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let Some(body) = function.field("body").filter(|it| it.text().len() <= MAX_LENGTH) else {
        return;
    };
    let head = function.source.slice(function.start()..body.start()).to_lowercase();
    let is_anonymous = function.function().is_some() && function.field("name").is_none();
    let is_named_so = ["less", "cmp", "comp", "operator"].iter().any(|it| head.contains(it));
    let is_key = function.parent().text().starts_with("key=")
        || function.parent().parent().call().is_some_and(|it| it.name.text().ends_with("by_key"));
    if is_key {
        let is_tuple = body.is("tuple tuple_expression");
        let ranks = if is_tuple { body.items() } else { vec![body] };
        return ranks.into_iter().for_each(|rank| other_sign(out, rank));
    }
    let parameters = function.descendants().take_while(|it| it.start() < body.start());
    let names = Vec::from_iter(parameters.filter(|it| binds(*it)).map(Part::text));
    let ([.., first, second], true) = (&names[..], is_anonymous && names.len() == 2 || is_named_so)
    else {
        return;
    };
    let used =
        body.descendants().filter(|it| it.is_name() && [first, second].contains(&&it.text()));
    let used = Vec::from_iter(used);
    let exchanged =
        |it: &Part| Edit::new(it.span(), if it.text() == *first { *second } else { *first });
    if let Some(&place) = used.first() {
        out.add(place, used.iter().map(exchanged).collect(), Mistake::Comparator, COST);
    }
}

fn other_sign<'a>(out: &mut Proposals<'a>, rank: Part<'a>) {
    let other = match rank.pieces()[..] {
        [sign, inner] if sign.text() == "-" => inner.text().to_owned(),
        _ => format!("-{}", operand(rank)),
    };
    out.replace(rank, other, Mistake::Comparator, COST + 0.3);
}
