//! What is missing at the end of a branch or a round: an `else`, a way out, or a key that must go.

use super::Mistake;
use super::answers::plain_exits;
use super::changes::{alters, clauses, is_early_exit, is_jump, targets, targets_in, test_of};
use super::layout::{after, at_end, before, guarded};
use super::marks::counter;
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

const MAX_NUMBERS: usize = 5;

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    for step in block.statements().into_iter().filter(|it| it.function().is_some()) {
        if step.unwrapped().is_if() {
            other_branch(out, step);
            used_up(out, step);
        }
        outrun(out, step);
        if step.is_one_line() && !is_jump(step) {
            spent_key(out, step);
            too_far(out, step);
        }
    }
    if block.is_block() && block.parent().is_if() {
        dropped_entry(out, block);
    }
}

/// Where the test fails, a variable is to start again, or the work is to stop.
fn other_branch<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let (spelling, whole) = (step.spelling(), step.unwrapped());
    let Some(function) = step.function() else { return };
    if whole.field("alternative").is_some() || is_early_exit(step) || !step.is_in_a_loop() {
        return;
    }
    let mut codes = vec![(spelling.statement("break"), 3.4)];
    codes.extend(plain_exits(out, function).into_iter().take(3).map(|it| (it, 3.4)));
    for own in out.names.visible_at(step).into_iter().filter(|it| alters(step, it.name)) {
        let start = first_value(own.binding).filter(|it| it.is_one_line());
        codes.extend(
            start.map(|it| (spelling.statement(&format!("{} = {}", own.name, it.text())), 3.0)),
        );
    }
    for (code, cost) in codes {
        let branch = filled(spelling.otherwise, &[&code, step.indent()]);
        let edits = vec![Edit::new(step.end()..step.end(), branch)];
        out.add_about(test_of(step).map_or("", Part::text), step, edits, Mistake::NoElse, cost);
    }
}

/// A field says that there is something to take, and still says so once that is taken.
fn used_up<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let (spelling, Some(test), Some(body)) = (step.spelling(), test_of(step), step.body()) else {
        return;
    };
    for clause in clauses(test).into_iter().filter(|_| !is_early_exit(step)) {
        let field = clause.binary().map_or(clause, |[it, ..]| it);
        let is_keyed = field.indexing().is_some_and(|(_, it)| it.is_string());
        let is_taken = clause == field || body.mentions(field.text());
        if field.member().is_none() && !is_keyed || !is_taken || alters(body, field.text()) {
            continue;
        }
        let given = clause.binary().map(|[.., it]| it.text());
        for value in given.into_iter().chain([spelling.no]).chain(spelling.null).take(2) {
            let code = spelling.statement(&format!("{} = {value}", field.text()));
            if let Some((place, edit)) = at_end(body, &code) {
                out.add_about(field.text(), place, vec![edit], Mistake::NotReset, 3.1);
            }
        }
    }
}

/// A count in a map has gone down to zero, and its key stays.
fn spent_key<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let spelling = step.spelling();
    let falls = step.text().contains("--") || step.text().contains("-= 1");
    for cell in Vec::from_iter(step.subtree().flat_map(targets).filter(|_| falls)) {
        if let Some((all, key)) = cell.indexing()
            && out.type_of(all).is_none_or(|it| it == Type::Map)
        {
            let drop = spelling.statement(&filled(spelling.drops, &[all.text(), key.text()]));
            let code = guarded(step, &format!("{} == 0", cell.text()), &drop);
            out.add_about(all.text(), step, vec![after(step, &code)], Mistake::KeptKey, 2.5);
        }
    }
}

/// A branch gets rid of a node, and a map still has that under its key.
fn dropped_entry<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let (spelling, Some(last)) = (block.spelling(), block.statements().pop()) else { return };
    let Some(test) = test_of(block.parent()) else { return };
    let root = block.ancestors().last().unwrap_or(block);
    let stores = root.descendants().filter_map(|it| match it.call() {
        Some(call) if matches!(call.name.text(), "put" | "set" | "insert") => {
            call.receiver.zip(call.arguments.first().copied())
        }
        _ => targets(it).first()?.indexing(),
    });
    let is_given = |key: Part| out.names.variable(key).is_some_and(|it| it.is_parameter);
    let maps =
        stores.filter(|(all, key)| is_given(*key) || key.is_name() && test.mentions(all.text()));
    let Some((all, key)) = maps.into_iter().find(|(all, _)| !alters(block, all.text())) else {
        return;
    };
    let dot = if spelling.next.is_some_and(|it| it.starts_with("->")) { "->" } else { "." };
    let made = out.names.visible_at(last).into_iter().filter(|it| block.encloses(it.binding));
    for name in Vec::from_iter(made.map(|it| it.name)) {
        for key in [format!("{name}{dot}{}", key.text()), name.to_owned()] {
            let code = spelling.statement(&filled(spelling.drops, &[all.text(), &key]));
            if let Some((place, edit)) = at_end(block, &code) {
                out.add_about(all.text(), place, vec![edit], Mistake::KeptKey, 2.8);
            }
        }
    }
}

/// A round changes a number, and nothing asks whether that has passed a bound.
fn too_far<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let (spelling, Some(function)) = (step.spelling(), step.function()) else { return };
    let (Some(whole), numbers) = (step.enclosing_loop(), out.numbers_at(step)) else { return };
    let Some(changed) = step.subtree().flat_map(targets).next() else { return };
    let is_stepped = ["++", "--", "+=", "-="].iter().any(|it| step.text().contains(it));
    if !is_stepped || test_of(whole).is_some_and(|it| it.mentions(changed.text())) {
        return;
    }
    let name = changed.text();
    let bounds = numbers.into_iter().filter(|it| *it != name).take(MAX_NUMBERS);
    let tests = bounds.flat_map(|it| [">", "=="].map(|sign| (format!("{name} {sign} {it}"), 4.3)));
    let tests = tests.chain([(format!("{name} < 0"), 3.2), (format!("{name} == 0"), 3.9)]);
    let exits = [plain_exits(out, function).swap_remove(0), spelling.statement("break")];
    for (test, cost) in tests {
        for exit in &exits {
            let edits = vec![after(step, &guarded(step, &test, exit))];
            out.add(step, edits, Mistake::MissingCase, cost);
        }
    }
}

/// A loop's counter goes on beyond a bound that its rounds move with it.
fn outrun<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let first = whole.body().and_then(|it| it.statements().first().copied());
    let (Some(first), true) = (first, whole.unwrapped().is_loop()) else { return };
    let (Some((at, _)), Some(function)) = (counter(whole), whole.function()) else { return };
    let follows = |it: &Part| {
        it.is_name() && it.statement().is_some_and(|it| it.is_one_line() && it.mentions(at))
    };
    let bounds = Vec::from_iter(
        targets_in(whole).filter(follows).filter(|it| it.text() != at && out.fits(*it, whole)),
    );
    let exits = [plain_exits(out, function).swap_remove(0), whole.spelling().statement("break")];
    for (bound, exit) in bounds.iter().flat_map(|bound| exits.iter().map(move |it| (bound, it))) {
        let edits = vec![before(first, &guarded(first, &format!("{at} > {}", bound.text()), exit))];
        out.add(first, edits, Mistake::MissingCase, 3.1);
    }
}
