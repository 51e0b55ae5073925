//! Statements in the wrong order, in the wrong block, or needed in a second place.

use std::collections::HashSet;

use super::Mistake;
use super::changes::{alters, is_declaration, is_jump, leaves, targets_in};
use super::layout::{after, at_end, before, moved, removed, swapped};
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::Holds;
use crate::syntax::part::Part;

/// How many statements one is moved past.
const REACH: usize = 4;
const MAX_REPEATED: usize = 16;

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    if !block.is_block() || block.function().is_none() {
        return;
    }
    let statements = block.statements();
    for (at, &own) in statements.iter().enumerate() {
        for (gap, &later) in statements[at + 1..].iter().take(REACH).enumerate() {
            // Two steps that share nothing do the same in either order.
            if leaves(later) || are_apart(out, own, later) || is_needed_by(out, own, later) {
                continue;
            }
            let cost = if reads_too_late(own, later) { 2.1 } else { 2.2 } + 0.5 * gap as f32;
            // Of two neighbours, a line is likelier to be astray than a whole block.
            let rises = later.is_one_line() && !own.is_one_line();
            let passed = &statements[at + 1..=at + gap];
            if (gap > 0 || !rises) && !passed.iter().any(|it| is_needed_by(out, own, *it)) {
                out.add(
                    own,
                    vec![removed(own), after(later, own.text())],
                    Mistake::Misplaced,
                    cost,
                );
            }
            if (gap > 0 || rises) && !passed.iter().any(|it| is_needed_by(out, *it, later)) {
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
        let other = own.unwrapped().field("alternative");
        let other = other.and_then(|it| if it.is_block() { Some(it) } else { it.items().pop() });
        for body in own.body().into_iter().chain(other).filter(|_| !own.is_function()) {
            let [previous, next] = [statements[..at].last(), statements.get(at + 1)];
            across_blocks(out, [own, body], previous.copied(), next.copied());
        }
        swapped_loops(out, own);
        mirrored(out, own);
    }
    repeated(out, block, &statements);
}

/// Whether `later` uses a variable that begins with `step`.
fn is_needed_by(out: &Proposals, step: Part, later: Part) -> bool {
    later.subtree().filter_map(|it| out.names.variable(it)).any(|it| step.encloses(it.binding))
}

/// `later` only reads a variable that `step` may have set to something else.
fn reads_too_late(step: Part, later: Part) -> bool {
    let mut changed = targets_in(step).map(Part::text);
    !step.is_one_line() && changed.any(|it| later.mentions(it) && !alters(later, it))
}

fn are_apart(out: &Proposals, one: Part, other: Part) -> bool {
    let is_plain = |step: Part| {
        !step.subtree().any(|it| {
            is_jump(it)
                || it.member().is_some()
                || it.call().is_some_and(|it| out.is_own_function(it.name.text()))
        })
    };
    is_plain(one)
        && is_plain(other)
        && !one.subtree().any(|it| it.is_name() && other.mentions(it.text()))
}

/// `a = b` and then `b = a`, as one assignment.
fn at_once<'a>(out: &mut Proposals<'a>, first: Part<'a>, second: Part<'a>) {
    let texts = |it: Part<'a>| it.assignment().map(|pieces| pieces.map(Part::text));
    let (Some([a, "=", x]), Some([b, "=", y])) = (texts(first), texts(second)) else { return };
    let Some(both) = first.spelling().assigns_both.filter(|_| y.contains(a)) else { return };
    let code = filled(both, &[a, b, x, y]);
    out.add_about(
        a,
        second,
        vec![Edit::new(first.start()..second.end(), code)],
        Mistake::Stale,
        2.25,
    );
}

/// Takes a statement out of the loop or the `if` that is `outer`, or one of its neighbours in.
fn across_blocks<'a>(
    out: &mut Proposals<'a>,
    [outer, body]: [Part<'a>; 2],
    previous: Option<Part<'a>>,
    next: Option<Part<'a>>,
) {
    let inner = body.statements();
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
    if let Some(next) = next.filter(|it| !leaves(*it) || !it.parent().parent().is_function()) {
        shift(next, after(last, &moved(next, next, last)), 2.9);
    }
    if let Some(previous) = previous {
        shift(previous, before(first, &moved(previous, previous, first)), 3.1);
    }
}

fn swapped_loops<'a>(out: &mut Proposals<'a>, outer: Part<'a>) {
    let head = |it: Part<'a>| {
        Some(it.source.slice(it.start()..it.unwrapped().field("body")?.start()).trim_end())
            .filter(|_| it.unwrapped().is_loop())
    };
    let Some(body) = outer.unwrapped().field("body") else { return };
    let inner = if let [only] = body.statements()[..] { only } else { body };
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
    let is_in_a_table = step.descendants().any(|it| {
        it.indexing().is_some()
            || it.call().is_some_and(|it| it.receiver.is_some_and(|it| it.call().is_some()))
    });
    if step.called().is_none() && step.assignment().is_none() || !is_in_a_table {
        return;
    }
    let used = Vec::from_iter(step.descendants().filter(|it| out.names.variable(*it).is_some()));
    let cells = Vec::from_iter(
        step.descendants().filter(|it| it.indexing().is_some_and(|(_, it)| it.is_number())),
    );
    if let ([first, second], _) | (_, [_, first, second]) = (&cells[..], &used[..])
        && first.end() <= second.start()
    {
        out.add(step, vec![after(step, &swapped(step, *first, *second))], Mistake::OneWay, 2.8);
    }
}

/// One branch sets `target` to `value`, and the other is to keep the better of the two.
fn better_of_both<'a>(out: &mut Proposals<'a>, block: Part<'a>, target: Part<'a>, value: Part<'a>) {
    let spelling = block.spelling();
    for best in
        ["min", "max"].into_iter().filter(|_| target.is_name() && !value.mentions(target.text()))
    {
        let both = (spelling.arithmetic)(best, &[target.text(), value.text()]);
        let code = spelling.statement(&format!("{} = {both}", target.text()));
        let fits = |(it, _): &(Part, _)| out.fits(value, *it) && out.holds(target) <= Holds::Number;
        if let Some((place, edit)) = at_end(block, &code).filter(fits) {
            out.add_about(target.text(), place, vec![edit], Mistake::NotUpdated, 3.0);
        }
    }
}

/// A step that the file takes elsewhere may be wanted here too.
fn repeated<'a>(out: &mut Proposals<'a>, block: Part<'a>, places: &[Part<'a>]) {
    let root = block.ancestors().last().unwrap_or(block);
    let is_short =
        |it: &Part| it.is_one_line() || it.unwrapped().is_if() && it.text().lines().count() <= 4;
    let all = root.descendants().flat_map(Part::statements).filter(is_short);
    let mut steps = Vec::from_iter(
        all.filter(|it| !is_declaration(*it) && !is_jump(*it) && it.function().is_some()),
    );
    steps.sort_by_key(|it| it.start().abs_diff(block.start()));
    let mut seen = HashSet::new();
    steps.retain(|it| seen.insert(it.text()));
    for step in steps.into_iter().take(MAX_REPEATED) {
        let is_here = places.iter().any(|it| it.text() == step.text());
        let is_own_call = step.called().is_some_and(|it| out.is_own_function(it.name.text()));
        // Each way through a round, or a call, tends to need the same bookkeeping.
        let other_way = block.parent().statement().is_some_and(|it| {
            block.ancestors().take(2).any(|it| it.is_if()) && it.parent().encloses(step)
        });
        let is_done = step.parent().encloses(block) && step.end() <= block.start();
        let is_lacking = !is_here && !is_done && step.is_one_line() && (other_way || is_own_call);
        if let Some((place, edit)) =
            at_end(block, step.text()).filter(|(it, _)| is_lacking && out.fits(step, *it))
        {
            out.add(
                place,
                vec![edit],
                Mistake::MissingStep,
                if is_jump(place) { 2.6 } else { 3.1 },
            );
        }
        if let Some([target, _, value]) = step.assignment().filter(|_| other_way && !is_here) {
            better_of_both(out, block, target, value);
        }
        for &place in places.iter().filter(|it| **it != step) {
            let follows_a_loop = place.unwrapped().is_loop() && place.encloses(step);
            if !out.fits(step, place) || !step.is_one_line() && !follows_a_loop {
                continue;
            }
            let code = moved(step, step, place);
            if !leaves(place) {
                // What a loop leaves to be done is to keep a result, and not to move on once more.
                let moves_on = step.assignment().is_some_and(|[target, _, value]| {
                    value.call().is_none() && value.mentions(target.text())
                });
                let cost = if follows_a_loop && !moves_on { 2.9 } else { 4.7 };
                out.add(place, vec![after(place, &code)], Mistake::MissingStep, cost);
            }
            if place == places[0] {
                out.add(place, vec![before(place, &code)], Mistake::MissingStep, 4.7);
            }
        }
    }
}
