//! An `else` that is missing or one too many, and braces that the indentation only suggests.

use super::Mistake;
use super::changes::is_early_exit;
use super::layout::moved;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.is_if() {
        untied(out, part);
    }
    if part.is_if() || part.is("elif_clause") {
        asked_too_soon(out, part);
    }
    if part.is("elif_clause") {
        let keyword = Edit::new(part.start()..part.start() + "el".len(), "");
        out.add(part, vec![keyword], Mistake::Tied, 2.2);
    }
    for pair in part.statements().windows(2) {
        tied(out, pair[0], pair[1]);
        unbraced(out, pair[0], pair[1]);
    }
}

/// What follows `else` is to run whatever the test gave.
fn untied<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let (Some(first), Some(other)) = (whole.field("consequence"), whole.field("alternative"))
    else {
        return;
    };
    let inner = if other.is("else_clause") { other.items().pop() } else { Some(other) };
    let Some(inner) = inner.filter(|it| !it.is("elif_clause")) else { return };
    let (code, cost) = match inner.statements()[..] {
        [] => (inner.text().to_owned(), 2.2),
        [only] => (moved(only, only, whole), 2.8),
        [start, .., end] => (moved(start, end, whole), 2.8),
    };
    let edit = Edit::new(first.end()..other.end(), format!("\n{}{code}", whole.indent()));
    out.add(other, vec![edit], Mistake::Tied, cost);
}

/// `next` is to run only if the test of `step` fails.
fn tied<'a>(out: &mut Proposals<'a>, step: Part<'a>, next: Part<'a>) {
    let (whole, spelling) = (step.unwrapped(), step.spelling());
    if !whole.is_if() || whole.field("alternative").is_some() || is_early_exit(step) {
        return;
    }
    let code = if next.unwrapped().is_if() {
        filled(spelling.else_if, &[next.text(), step.indent()])
    } else if next.is_one_line() {
        filled(spelling.otherwise, &[next.text(), step.indent()])
    } else {
        return;
    };
    out.add(next, vec![Edit::new(step.end()..next.end(), code)], Mistake::Untied, 2.5);
}

fn unbraced<'a>(out: &mut Proposals<'a>, step: Part<'a>, next: Part<'a>) {
    let bodies = ["alternative", "consequence", "body"].into_iter().find_map(|it| step.field(it));
    let body = bodies.and_then(|it| if it.is("else_clause") { it.items().pop() } else { Some(it) });
    let Some(body) = body.filter(|it| !it.is_block() && !it.is_if()) else { return };
    if !next.starts_its_line() || next.indent().len() > step.indent().len() {
        let edits =
            [(body.start(), "{ "), (next.end(), " }")].map(|(at, it)| Edit::new(at..at, it));
        out.add(next, edits.into(), Mistake::Unbraced, 1.1);
    }
}

/// Of two tests in a chain that can both hold, the other is to come first.
fn asked_too_soon<'a>(out: &mut Proposals<'a>, first: Part<'a>) {
    let later =
        first.neighbours().into_iter().find(|it| it.start() >= first.end() && it.is("elif_clause"));
    let Some(other) = first.field("alternative").or(later) else { return };
    let second = if other.is("else_clause") { other.items().pop().unwrap_or(other) } else { other };
    let branch = |it: Part| Some(it.field("condition")?.start()..it.field("consequence")?.end());
    if let (Some(one), Some(two)) = (branch(first), branch(second)) {
        let edits = [(&one, &two), (&two, &one)]
            .map(|(at, its)| Edit::new(at.clone(), first.source.slice(its.clone())));
        out.add(first, edits.into(), Mistake::TooSoon, 2.5);
    }
}
