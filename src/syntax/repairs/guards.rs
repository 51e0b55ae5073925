//! Cases that are not asked about at all.

use super::Mistake;
use super::answers::returned;
use super::flow::{is_declaration, is_jump};
use super::layout::{before, guarded, moved};
use super::proposals::Proposals;
use super::questions::questions;
use crate::syntax::Edit;
use crate::syntax::names::Holds;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_function() {
        edge_case(out, part);
    }
    for own in part.statements().into_iter().filter(|it| it.function().is_some()) {
        if own.starts_its_line() && !is_declaration(own) {
            only_sometimes(out, own);
        }
        if own.is_if() && own.field("alternative").is_none() {
            lent(out, own);
        }
        if own.parent().parent().is_function() {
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
        tests.extend(spelling.membership(item.text(), list.text()).into_iter().map(|it| (it, 3.0)));
    }
    let is_simple = !step.text().contains('\n') && !is_jump(step);
    // Where a round has just got hold of its item.
    let is_early = step.parent().parent().is_loop()
        && step.parent().statements().iter().take(2).any(|it| *it == step);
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
    let inner = exit.body().map(Part::statements).unwrap_or_default();
    let Some(root) = exit.ancestors().last().filter(|_| matches!(inner[..], [it] if is_jump(it)))
    else {
        return;
    };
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
    let Some(found) = returned(last).filter(|it| it.is_name()) else { return };
    let spelling = last.spelling();
    let answers = match out.names.holds(found) {
        Holds::Collection => spelling.empty_answers,
        _ => &["-1", "0"],
    };
    let tests = questions(out, last).into_iter();
    for (test, cost) in Vec::from_iter(tests.filter(|(it, _)| it.contains(found.text()))) {
        for answer in answers {
            let code = guarded(last, &test, &spelling.statement(&format!("return {answer}")));
            out.add(last, vec![before(last, &code)], Mistake::MissingCase, cost + 0.3);
        }
    }
}

/// An early answer for an argument that is empty, or has one item.
fn edge_case<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let Some(first) = function.body().and_then(|it| it.statements().first().copied()) else {
        return;
    };
    let spelling = function.spelling();
    let own = out
        .names
        .visible_at(first)
        .into_iter()
        .filter(|it| it.is_parameter && it.binding.function() == Some(function));
    for (name, holds) in Vec::from_iter(own.map(|it| (it.name, it.holds))) {
        let answers =
            spelling.empty_answers.iter().copied().chain(["0", "1", spelling.yes, spelling.no]);
        let [empty, _] = spelling.emptiness(name, holds);
        let single = (format!("{} == 1", spelling.length_of(name)), format!("{name}[0]"));
        for (test, answer) in answers.map(|it| (empty.clone(), it.to_owned())).chain([single]) {
            let code = guarded(first, &test, &spelling.statement(&format!("return {answer}")));
            out.add(first, vec![before(first, &code)], Mistake::MissingCase, 4.3);
        }
    }
}
