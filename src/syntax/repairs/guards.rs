//! Cases that are not asked about at all.

use super::Mistake;
use super::answers::{plain_exits, returned};
use super::changes::{is_declaration, is_early_exit, is_jump};
use super::layout::{before, guarded, moved};
use super::proposals::Proposals;
use super::questions::{at_the_end, questions};
use super::types::is_truth;
use crate::syntax::Edit;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    for own in part.statements().into_iter().filter(|it| it.function().is_some()) {
        if own.starts_its_line() && !is_declaration(own) {
            only_sometimes(out, own);
        }
        if is_early_exit(own) {
            lent(out, own);
        }
        if part.parent().is_function() {
            no_answer(out, own);
        }
    }
}

/// A step that is to be taken only in some cases, or the rest of a round that is.
fn only_sometimes<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let (spelling, mut tests) = (step.spelling(), questions(out, step));
    if let Some(call) = step.called()
        && let (Some(list), [item]) = (call.receiver, &call.arguments[..])
    {
        tests.extend(
            spelling
                .membership(item.text(), list.text(), out.type_of(list))
                .into_iter()
                .map(|it| (it, 3.4)),
        );
    }
    let is_simple = !step.text().contains('\n') && !is_jump(step);
    // Where a round has just got hold of its item.
    let is_early = (step.enclosing_loop().and_then(Part::body))
        .is_some_and(|body| body.statements().iter().take(2).any(|it| *it == step));
    for (test, cost) in tests {
        if is_simple {
            let edit = Edit::new(step.span(), guarded(step, &test, step.text()));
            out.add(step, vec![edit], Mistake::MissingCase, cost + 0.5);
        }
        if is_early {
            let skip = guarded(step, &test, &spelling.statement("continue"));
            out.add(step, vec![before(step, &skip)], Mistake::MissingCase, cost + 0.7);
        }
    }
}

/// An early exit that one function has, and another lacks.
fn lent<'a>(out: &mut Proposals<'a>, exit: Part<'a>) {
    let is_short = exit.body().is_none_or(|it| it.statements().len() == 1);
    let Some(root) = exit.ancestors().last().filter(|_| is_short) else { return };
    for first in root.descendants().filter_map(|it| it.statements().first().copied()) {
        if first.function().is_some()
            && first.function() != exit.function()
            && out.fits(exit, first)
        {
            out.add(
                first,
                vec![before(first, &moved(exit, exit, first))],
                Mistake::MissingCase,
                3.4,
            );
        }
    }
}

/// The last `return` gives what was found, though in some cases there is no answer.
fn no_answer<'a>(out: &mut Proposals<'a>, last: Part<'a>) {
    let (Some(found), Some(function)) = (returned(last), last.function()) else { return };
    if found.is_number() || is_truth(found) {
        return;
    }
    let exits = plain_exits(out, function);
    for (test, cost) in at_the_end(out, last) {
        for exit in exits.iter().filter(|it| !it.contains(" 1")) {
            let edits = vec![before(last, &guarded(last, &test, exit))];
            out.add(last, edits, Mistake::MissingCase, cost + 0.3);
        }
    }
}
