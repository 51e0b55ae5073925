//! Cases that are not asked about at all.

use super::Mistake;
use super::answers::{plain_exits, returned};
use super::changes::{is_declaration, is_early_exit, is_jump};
use super::layout::{before, both_guarded, guarded, moved};
use super::proposals::Proposals;
use super::questions::{at_the_end, questions};
use super::types::{Type, is_truth};
use crate::syntax::Edit;
use crate::syntax::part::{Call, Part};

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    for own in part.statements().into_iter().filter(|it| it.function().is_some()) {
        if own.starts_its_line() && !is_declaration(own) {
            only_sometimes(out, own);
        }
        if own.starts_its_line() && own.is_one_line() {
            only_if_new(out, own);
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

/// `step` stores something, and neither it nor what goes with it is due if that is there already.
fn only_if_new<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let spelling = step.spelling();
    let absent = |key: Part, all: Part, kind| {
        spelling.membership(key.text(), all.text(), Some(kind)).into_iter().skip(1)
    };
    let (mut tests, mut stored) = (Vec::new(), None);
    if let Some([cell, _, value]) = step.assignment().filter(|[_, it, _]| it.text() == "=")
        && let Some((all, key)) = cell.indexing()
    {
        stored = Some(value);
        tests.extend(absent(key, all, Type::Map));
        let [is_unset, _] = spelling.emptiness(cell.text(), Some(Type::Node));
        tests.extend(is_made(value).then_some(is_unset));
    } else if let Some(Call { receiver: Some(all), name, arguments }) = step.called() {
        match (name.text(), &arguments[..]) {
            ("add" | "insert", &[item]) => tests.extend(absent(item, all, Type::Set)),
            ("put" | "set" | "insert", &[key, value]) => {
                stored = Some(value);
                tests.extend(absent(key, all, Type::Map));
            }
            _ => {}
        }
    }
    let steps = step.parent().items();
    let pairs = steps.windows(2).filter(|pair| {
        pair.contains(&step) && pair.iter().all(|it| it.is_one_line() && !is_declaration(*it))
    });
    for test in tests {
        if let Some(value) = stored {
            let edits = vec![Edit::new(step.span(), guarded(step, &test, step.text()))];
            out.add(step, edits, Mistake::Again, if is_made(value) { 1.8 } else { 3.3 });
        }
        for pair in pairs.clone() {
            let edits = vec![both_guarded(&test, pair[0], pair[1])];
            out.add(step, edits, Mistake::Again, if stored.is_none() { 2.4 } else { 3.5 });
        }
    }
}

/// A new object or an empty collection.
fn is_made(value: Part) -> bool {
    let text = value.text();
    text.starts_with("new ") || ["()", "{}", "[]"].iter().any(|it| text.ends_with(it))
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
