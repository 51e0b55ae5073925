//! A value that is read after it has changed, and a new variable that hides the one that is meant.

use super::Mistake;
use super::changes::{alters, counting_loop, targets_in};
use super::layout::{after, before};
use super::proposals::Proposals;
use super::types::first_value;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::is_measured;
use crate::syntax::part::Part;

/// How many statements after a change the old value may be wanted.
const REACH: usize = 3;

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let statements = block.statements();
    for (at, &step) in statements.iter().enumerate().filter(|(_, it)| it.function().is_some()) {
        if step.unwrapped().is_loop() {
            changed_by_the_loop(out, step);
        } else if step.is_one_line() {
            let later = &statements[at + 1..statements.len().min(at + 1 + REACH)];
            changed_just_before(out, step, later);
            declared_again(out, step);
        }
    }
}

/// Keeps what `value` gives before `place`, for each read of it in `reader`.
fn kept<'a>(out: &mut Proposals<'a>, value: &str, place: Part<'a>, reader: Part<'a>, cost: f32) {
    let is_read = |it: &Part| it.text() == value && out.names.is_read(*it);
    let reads = Vec::from_iter(reader.descendants().filter(is_read));
    let (Some(&first), Some(name)) = (reads.first(), free_name(out)) else { return };
    let mut edits = vec![before(place, &filled(place.spelling().declares, &[name, value]))];
    edits.extend(reads.iter().map(|it| Edit::new(it.span(), name)));
    out.add_about(value, first, edits, Mistake::Stale, cost);
}

fn changed_by_the_loop<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    if let Some([_, _, bound]) = counting_loop(whole).and_then(|[_, test, _]| test.binary())
        && bound.descendants().any(|it| is_measured(it) && alters(whole, it.text()))
    {
        kept(out, bound.text(), whole, whole, 1.5);
    }
    for cell in whole.body().into_iter().flat_map(Part::descendants) {
        if let Some((all, index)) = cell.indexing()
            && index.is_name()
            && out.fits(cell, whole)
            && alters(whole, all.text())
            && !alters(whole, index.text())
        {
            kept(out, cell.text(), whole, whole, 2.5);
            if cell.statement().and_then(Part::assignment).is_some_and(|[it, ..]| it == cell) {
                put_back(out, cell.text(), whole);
            }
        }
    }
}

/// The loop `whole` tries values in `cell`, and leaves the last one there.
fn put_back<'a>(out: &mut Proposals<'a>, cell: &str, whole: Part<'a>) {
    let (spelling, Some(name)) = (whole.spelling(), free_name(out)) else { return };
    let back = after(whole, &spelling.statement(&format!("{cell} = {name}")));
    let edits = vec![back, before(whole, &filled(spelling.declares, &[name, cell]))];
    out.add_about(cell, whole, edits, Mistake::NotReset, 2.3);
}

fn free_name(out: &Proposals) -> Option<&'static str> {
    ["old", "saved", "earlier"].into_iter().find(|it| !out.names.is_bound(it))
}

fn changed_just_before<'a>(out: &mut Proposals<'a>, step: Part<'a>, later: &[Part<'a>]) {
    let is_new = |it: &Part| out.names.variable(*it).is_some_and(|own| own.binding == *it);
    for target in Vec::from_iter(targets_in(step).filter(|it| !is_new(it))) {
        for (gap, &reader) in later.iter().enumerate().filter(|(_, it)| it.is_one_line()) {
            kept(out, target.text(), step, reader, 2.4 + 0.15 * gap as f32);
        }
    }
}

fn declared_again<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    if !step.kind().ends_with("declaration") {
        return;
    }
    let is_bound = |it: &Part| out.names.variable(*it).is_some_and(|own| own.binding == *it);
    let Some(name) = step.descendants().find(is_bound) else { return };
    let around = out.names.visible_at(step);
    if first_value(name).is_some() && around.iter().any(|it| it.name == name.text()) {
        let rest = step.source.slice(name.start()..step.end()).replacen(":=", "=", 1);
        let edits = vec![Edit::new(step.span(), rest)];
        out.add_about(name.text(), step, edits, Mistake::Shadowed, 1.1);
    }
}
