//! Statements that should not be there, and loops and functions that end at the wrong moment.

use super::Mistake;
use super::layout::{after, guarded, moved, negated, removed};
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

const JUMPS: &str = "break_statement continue_statement return_statement break_expression continue_expression return_expression";

pub fn is_jump(part: Part) -> bool {
    part.unwrapped().is(JUMPS)
}

pub fn is_declaration(part: Part) -> bool {
    part.kind().ends_with("declaration")
        || part.is_function()
        || part.is("decorated_definition nonlocal_statement")
}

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
    let statements = part.statements();
    for &own in statements.iter().filter(|it| !is_declaration(**it) && it.function().is_some()) {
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
    }
}

/// `if` for `while`, and `if` for `else if`, each way round.
fn repetition<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some(&keyword) = part.pieces().first().filter(|it| it.is_token()) else { return };
    let repeats = part.spelling().repeats;
    match keyword.text() {
        "if" if part.is_if() && part.field("alternative").is_none() => {
            out.replace(keyword, repeats, Mistake::Repetition, 1.9)
        }
        word if word == repeats && part.is_loop() => {
            out.replace(keyword, "if", Mistake::Repetition, 2.3)
        }
        "elif" => out.replace(keyword, "if", Mistake::Condition, 2.4),
        _ => {}
    }
    let siblings = part.parent().items();
    let previous = siblings.iter().take_while(|it| **it != part).last();
    if part.is_if() && previous.is_some_and(|it| it.is_if() && it.field("alternative").is_none()) {
        out.replace(keyword, part.spelling().else_if, Mistake::Condition, 2.6);
    }
}

fn other_jump<'a>(out: &mut Proposals<'a>, jump: Part<'a>) {
    let (spelling, end) = (jump.spelling(), if jump.text().ends_with(';') { ";" } else { "" });
    let is_return = jump.text().starts_with("return");
    for other in ["continue", "break", "return"].into_iter().filter(|_| jump.is_in_a_loop()) {
        let cost = if is_return || other == "return" { 2.5 } else { 1.5 };
        out.replace(jump, format!("{other}{end}"), Mistake::Exit, cost);
    }
    let Some(value) = jump.items().first().map(|it| it.bare()).filter(|_| is_return) else {
        return;
    };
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
