//! Statements in the wrong order, in the wrong block, or needed in a second place.

use super::Mistake;
use super::flow::{is_declaration, is_jump};
use super::layout::{after, before, moved, removed, swapped};
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

/// How many statements one is moved past.
const REACH: usize = 4;
const MAX_REPEATED: usize = 16;

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let Some(function) = block.is_block().then(|| block.function()).flatten() else { return };
    let statements = block.statements();
    for (at, &own) in statements.iter().enumerate() {
        for (gap, &later) in statements[at + 1..].iter().take(REACH).enumerate() {
            let cost = 2.3 + 0.7 * gap as f32;
            out.add(own, vec![removed(own), after(later, own.text())], Mistake::Misplaced, cost);
            if gap > 0 {
                out.add(
                    later,
                    vec![before(own, later.text()), removed(later)],
                    Mistake::Misplaced,
                    cost,
                );
            }
        }
        if let Some(&next) = statements.get(at + 1) {
            at_once(out, own, next);
        }
        across_blocks(out, own, statements[..at].last().copied(), statements.get(at + 1).copied());
        swapped_loops(out, own);
        mirrored(out, own);
    }
    repeated(out, function, &statements);
}

/// `a = b` and then `b = a`, as one assignment.
fn at_once<'a>(out: &mut Proposals<'a>, first: Part<'a>, second: Part<'a>) {
    let texts = |it: Part<'a>| it.assignment().map(|pieces| pieces.map(Part::text));
    let (Some([a, "=", x]), Some([b, "=", y])) = (texts(first), texts(second)) else { return };
    let Some(both) = first.spelling().assigns_both.filter(|_| y.contains(a)) else { return };
    let code = filled(both, &[a, b, x, y]);
    out.add(first, vec![Edit::new(first.start()..second.end(), code)], Mistake::Overwritten, 2.2);
}

/// Takes a statement out of the loop or the `if` that is `outer`, or one of its neighbours in.
fn across_blocks<'a>(
    out: &mut Proposals<'a>,
    outer: Part<'a>,
    previous: Option<Part<'a>>,
    next: Option<Part<'a>>,
) {
    let inner =
        outer.body().filter(|_| !outer.is_function()).map(Part::statements).unwrap_or_default();
    let (Some(&first), Some(&last)) = (inner.first(), inner.last()) else { return };
    let can_leave = |it: Part| {
        let mut all = it.descendants().chain([it]);
        outer.is_in_a_loop()
            || !all.any(|it| it.kind().starts_with("break") || it.kind().starts_with("continue"))
    };
    let mut shift = |own: Part<'a>, edit: Edit, cost| {
        out.add(own, vec![removed(own), edit], Mistake::Misplaced, cost)
    };
    if can_leave(last) {
        shift(last, after(outer, &moved(last, last, outer)), 2.7);
    }
    if can_leave(first) {
        shift(first, before(outer, &moved(first, first, outer)), 3.1);
    }
    if let Some(next) = next {
        shift(next, after(last, &moved(next, next, last)), 2.9);
    }
    if let Some(previous) = previous {
        shift(previous, before(first, &moved(previous, previous, first)), 3.1);
    }
}

fn swapped_loops<'a>(out: &mut Proposals<'a>, outer: Part<'a>) {
    let head = |it: Part<'a>| {
        Some(it.source.slice(it.start()..it.body()?.start()).trim_end())
            .filter(|_| it.unwrapped().is_loop())
    };
    let Some([inner]) = outer.body().and_then(|it| <[Part; 1]>::try_from(it.statements()).ok())
    else {
        return;
    };
    if let (Some(first), Some(second)) = (head(outer), head(inner)) {
        let edit = |it: Part, old: &str, new| Edit::new(it.start()..it.start() + old.len(), new);
        out.add(
            outer,
            vec![edit(outer, first, second), edit(inner, second, first)],
            Mistake::Swapped,
            2.8,
        );
    }
}

/// A step from `a` to `b` that is wanted from `b` to `a` too, as for an edge that goes both ways.
fn mirrored<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    if step.called().is_none() && step.assignment().is_none() {
        return;
    }
    let used = Vec::from_iter(step.descendants().filter(|it| out.names.variable(*it).is_some()));
    let [_, first, second] = used[..] else { return };
    out.add(step, vec![after(step, &swapped(step, first, second))], Mistake::MissingStep, 3.2);
}

/// A step that the function, or one beside it, takes elsewhere may be wanted here too.
fn repeated<'a>(out: &mut Proposals<'a>, function: Part<'a>, places: &[Part<'a>]) {
    let around = function.ancestors().find(|it| it.is_block()).unwrap_or(function);
    let steps = around.descendants().flat_map(Part::statements);
    let is_simple = |it: &Part| !is_declaration(*it) && !is_jump(*it) && !it.text().contains('\n');
    for step in Vec::from_iter(steps.filter(is_simple).take(MAX_REPEATED)) {
        for &place in places.iter().filter(|it| **it != step) {
            if !out.fits(step, place) {
                continue;
            }
            let follows_a_loop =
                place.unwrapped().is_loop() && place.span().contains(&step.start());
            if !is_jump(place) {
                out.add(
                    place,
                    vec![after(place, step.text())],
                    Mistake::MissingStep,
                    if follows_a_loop { 3.4 } else { 4.7 },
                );
            }
            if place == places[0] {
                out.add(place, vec![before(place, step.text())], Mistake::MissingStep, 4.7);
            }
        }
    }
}
