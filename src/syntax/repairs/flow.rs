//! Statements that should not be there, and loops and functions that end at the wrong moment.

use super::Mistake;
use super::answers::{plain_exits, result_of, returned};
use super::changes::{JUMPS, is_declaration, is_early_exit, is_jump, leaves};
use super::layout::{after, guarded, moved, negated, removed};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

/// Functions that give a new value, and leave the old one as it is.
const PURE: &str = "sorted lower upper strip replace toLowerCase toUpperCase trim concat slice \
    substring filter map max min abs";

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    repetition(out, part);
    if part.is(JUMPS) {
        other_jump(out, part);
    }
    if part.is("expression_statement") && part.function().is_some() {
        ignored_result(out, part);
    }
    if part.is_if() {
        unguarded(out, part);
    }
    if part.is("switch_block_statement_group case_statement switch_case")
        && let Some(last) =
            part.items().pop().filter(|it| it.text().ends_with(';') && !is_jump(*it))
    {
        out.add(last, vec![after(last, "break;")], Mistake::Exit, 1.4);
    }
    let statements = part.statements();
    for &own in statements.iter().filter(|it| !is_declaration(**it) && it.function().is_some()) {
        if leaves(own) && part.parent().is_function() {
            continue;
        }
        let is_compound = own.body().is_some();
        out.add(own, vec![removed(own)], Mistake::TooMuch, if is_compound { 2.9 } else { 2.4 });
    }
    if let Some(&last) = statements
        .last()
        .filter(|it| !is_jump(**it) && !part.parent().is_function() && !part.parent().is_loop())
    {
        let jumps = ["return", "continue", "break"].into_iter().take(if part.is_in_a_loop() {
            3
        } else {
            1
        });
        for jump in jumps {
            out.add(last, vec![after(last, &part.spelling().statement(jump))], Mistake::Exit, 2.7);
        }
        for value in results_at(out, last) {
            let edits = vec![after(last, &part.spelling().statement(&format!("return {value}")))];
            out.add(last, edits, Mistake::Exit, 3.0);
        }
    }
}

/// What its function returns elsewhere, and what `step` has to hand of that type.
fn results_at<'a>(out: &Proposals<'a>, step: Part<'a>) -> Vec<&'a str> {
    let own = step.function().into_iter().flat_map(Part::descendants);
    let results =
        Vec::from_iter(own.filter(|it| it.function() == step.function()).filter_map(returned));
    let declared = step.function().and_then(result_of).and_then(|it| Type::named(it.text()));
    let kind = declared.or_else(|| results.iter().find_map(|it| out.type_of(*it)));
    let named =
        step.subtree().filter(|it| it.is_name() && kind.is_some() && out.type_of(*it) == kind);
    let values = results
        .iter()
        .copied()
        .chain(named.take(1))
        .filter(|it| it.is_one_line() && out.fits(*it, step));
    let truths = [true, false].map(|it| step.spelling().truth(it)).into_iter();
    values.map(Part::text).chain(truths.filter(|_| kind == Some(Type::Truth))).collect()
}

/// `if` for `while`, each way round.
fn repetition<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some(&keyword) = part.pieces().first().filter(|it| it.is_token()) else { return };
    let repeats = part.spelling().repeats;
    match keyword.text() {
        "if" if part.is_if() && part.field("alternative").is_none() && !is_early_exit(part) => {
            out.replace(keyword, repeats, Mistake::Repetition, 1.9)
        }
        word if word == repeats && part.is_loop() => {
            out.replace(keyword, "if", Mistake::Repetition, 2.3)
        }
        _ => {}
    }
}

fn other_jump<'a>(out: &mut Proposals<'a>, jump: Part<'a>) {
    let (spelling, end) = (jump.spelling(), if jump.text().ends_with(';') { ";" } else { "" });
    let is_return = jump.text().starts_with("return");
    for other in ["continue", "break", "return"].into_iter().filter(|_| jump.is_in_a_loop()) {
        let cost = if is_return || other == "return" { 2.5 } else { 1.5 };
        out.replace(jump, format!("{other}{end}"), Mistake::Exit, cost);
    }
    let is_empty = |it: &Part| {
        Some(it.text()) == spelling.null || it.text().trim_matches(['[', ']', '"', '\'']).is_empty()
    };
    if let Some(function) =
        jump.function().filter(|_| is_return && jump.items().iter().all(is_empty))
    {
        for exit in plain_exits(out, function) {
            let exit = format!("{}{end}", exit.trim_end_matches(';'));
            out.replace(jump, exit, Mistake::EmptyAnswer, 2.6);
        }
    }
    let Some(value) = jump.items().first().map(|it| it.bare()).filter(|_| is_return) else {
        return;
    };
    // A helper returns one thing, and leaves the answer in a variable.
    if value.call().is_some_and(|it| out.is_own_function(it.name.text())) {
        let kept = out
            .targets
            .iter()
            .filter(|it| it.function() != jump.function() && out.fits(**it, jump));
        for name in Vec::from_iter(kept.take(3).map(|it| it.text())) {
            let code = format!(
                "{}\n{}return {name}{end}",
                spelling.statement(value.text()),
                jump.indent()
            );
            out.add(value, vec![Edit::new(jump.span(), code)], Mistake::Value, 2.3);
        }
    }
    if value.call().is_some() {
        out.replace(jump, format!("{}{end}", value.text()), Mistake::Exit, 2.5);
        for found in [true, false] {
            out.replace(jump, passing_on(jump, value, found), Mistake::Exit, 2.5);
        }
    }
    if !jump.is_in_a_loop() {
        for default in spelling.with_defaults {
            out.replace(value, filled(default, &[value.text()]), Mistake::MissingCase, 4.6);
        }
    }
}

/// Returns `answer` if that is what `call` gives.
fn passing_on(place: Part, call: Part, answer: bool) -> String {
    let spelling = place.spelling();
    let test = if answer { call.text().to_owned() } else { negated(call) };
    guarded(place, &test, &spelling.statement(&format!("return {}", spelling.truth(answer))))
}

fn ignored_result<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (Some(call), Some(&whole)) = (part.called(), part.items().first()) else { return };
    if !out.is_own_function(call.name.text()) {
        let given = call.receiver.or(call.arguments.first().copied()).filter(|it| it.is_name());
        let given = given.filter(|it| !it.text().starts_with(char::is_uppercase));
        let given = given.or(call.arguments.first().copied());
        if let Some(own) = given.filter(|_| PURE.split(' ').any(|it| it == call.name.text())) {
            let edits = vec![Edit::new(part.start()..part.start(), format!("{} = ", own.text()))];
            out.add_about(call.name.text(), part, edits, Mistake::IgnoredResult, 1.2);
        }
        return;
    }
    out.replace(part, format!("return {}", part.text()), Mistake::IgnoredResult, 1.9);
    for answer in [true, false] {
        out.replace(part, passing_on(part, whole, answer), Mistake::IgnoredResult, 2.0);
    }
    if let Some(first) = call.arguments.first().filter(|it| it.is_name() || it.member().is_some()) {
        out.replace(
            part,
            format!("{} = {}", first.text(), part.text()),
            Mistake::IgnoredResult,
            3.0,
        );
    }
}

/// Does what an `if` guards in every case.
fn unguarded<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some(other) = part.field("alternative").filter(|_| part.spelling().drops_else) {
        out.add(other, vec![Edit::new(other.span(), "")], Mistake::TooMuch, 3.3);
    }
    let statements = part.body().map(Part::statements).unwrap_or_default();
    if let (Some(&first), Some(&last)) = (statements.first(), statements.last()) {
        out.replace(part, moved(first, last, part), Mistake::Condition, 3.0);
    }
}
