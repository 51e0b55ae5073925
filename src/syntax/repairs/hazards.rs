//! A node, an item or a cell that is used with no check that it is there.

use super::Mistake;
use super::answers::{marks, plain_exits};
use super::changes::{alters, clauses, is_declaration, is_jump, junction, test_of};
use super::layout::{before, guarded, negated};
use super::lookups::item_of;
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::names::is_link;
use crate::syntax::part::Part;

/// The search brings these forward for a file that crashes.
const COST: f32 = 3.3;
/// An index that is a plain variable is seldom out of range.
const PLAIN_INDEX: f32 = 1.3;
const TAKES: &str = "pop popleft top peek peekFirst peekLast back front last poll";

/// Code that can go wrong, with the tests that it will not and that it will.
struct Hazard<'a> {
    used: Part<'a>,
    safe: String,
    risky: String,
    mistake: Mistake,
    cost: f32,
}

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some(test) = test_of(part).filter(|_| part.is_if() || part.is_loop()) {
        clauses(test).into_iter().for_each(|it| within_a_test(out, it));
        for_the_body(out, part, test);
    }
    for step in part.statements().into_iter().filter(|it| it.function().is_some()) {
        let is_simple = step.is_one_line() && step.starts_its_line() && test_of(step).is_none();
        if is_simple && !is_declaration(step) && !is_jump(step) {
            for it in hazards(out, step) {
                let edits = vec![Edit::new(step.span(), guarded(step, &it.safe, step.text()))];
                out.add_about(it.used.text(), step, edits, it.mistake, it.cost + 0.2);
            }
        }
        left_early(out, step);
        asked_again(out, step);
    }
    missing_children(out, part);
}

/// Where what `step` needs is not there, the round or the function is to end.
fn left_early<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let Some(function) = step.function().filter(|_| step.starts_its_line()) else { return };
    let code = test_of(step).or(Some(step).filter(|it| it.is_one_line()));
    let mut exits = plain_exits(out, function);
    exits.truncate(3);
    if step.is_in_a_loop() {
        exits.extend(["continue", "break"].map(|it| step.spelling().statement(it)));
    }
    for it in Vec::from_iter(code.into_iter().flat_map(|it| hazards(out, it))) {
        for (rank, exit) in exits.iter().enumerate().filter(|_| it.mistake == Mistake::Unchecked) {
            let edits = vec![before(step, &guarded(step, &it.risky, exit))];
            let cost = it.cost + 0.3 + 0.1 * rank as f32;
            out.add_about(it.used.text(), step, edits, it.mistake, cost);
        }
    }
}

fn within_a_test<'a>(out: &mut Proposals<'a>, clause: Part<'a>) {
    let (spelling, text) = (clause.spelling(), clause.text());
    for it in hazards(out, clause) {
        let either = format!("{} {} {text}", it.risky, spelling.or);
        let is_in_both =
            junction(clause.parent()).is_some_and(|[_, sign, _]| sign.text() == spelling.and);
        let either = if is_in_both { format!("({either})") } else { either };
        for (code, extra) in [(format!("{} {} {text}", it.safe, spelling.and), 0.0), (either, 0.2)]
        {
            let edits = vec![Edit::new(clause.span(), code)];
            out.add_about(it.used.text(), clause, edits, it.mistake, it.cost + extra);
        }
    }
}

/// The test is to protect what it leads to.
fn for_the_body<'a>(out: &mut Proposals<'a>, whole: Part<'a>, test: Part<'a>) {
    let and = whole.spelling().and;
    let steps = whole.body().map(Part::statements).unwrap_or_default();
    let simple = steps.into_iter().filter(|it| it.is_one_line()).take(3);
    for it in Vec::from_iter(simple.flat_map(|it| hazards(out, it))) {
        let is_missing = it.mistake == Mistake::Unchecked && !test.text().contains(&it.safe);
        if is_missing && out.fits(it.used, test) {
            let edits = vec![Edit::new(test.end()..test.end(), format!(" {and} {}", it.safe))];
            out.add(test, edits, Mistake::LetsThrough, it.cost - 0.1);
        }
    }
}

fn hazards<'a>(out: &Proposals<'a>, code: Part<'a>) -> Vec<Hazard<'a>> {
    let (spelling, mut all) = (code.spelling(), Vec::new());
    for used in code.subtree() {
        let mut add = |[risky, safe]: [String; 2], mistake, cost| {
            all.push(Hazard { used, safe, risky, mistake, cost });
        };
        let has_items =
            |list: Part| spelling.emptiness(list.text(), out.type_of(list).or(Some(Type::List)));
        if let Some((node, name)) = used.member()
            && (is_link(name.text()) || name.text().eq_ignore_ascii_case("val"))
            && !node.text().starts_with("self")
            && !node.text().starts_with("this")
        {
            add(spelling.emptiness(node.text(), Some(Type::Node)), Mistake::Unchecked, COST);
        }
        if let Some(call) = used.call()
            && let Some(list) = call.receiver
            && TAKES.split(' ').any(|it| it == call.name.text())
        {
            add(has_items(list), Mistake::Unchecked, COST);
        }
        if let Some([cell, sign, _]) = used.binary()
            && sign.text() == "+"
            && cell.indexing().is_some()
            && !code.source.language.is_dynamic()
            && let Some((mark, _)) = marks(out, code).first()
        {
            let tests = ["==", "!="].map(|it| format!("{} {it} {}", cell.text(), mark.text()));
            add(tests, Mistake::Overflow, 2.2);
        }
        let by_call = used.call().filter(|it| it.name.text() == "get");
        let by_call = by_call.and_then(|it| it.receiver.zip(it.arguments.first().copied()));
        if let Some((all, key)) = by_call.or(used.indexing())
            && (out.type_of(all) == Some(Type::Map)
                || all.member().is_some() && key.is_name() && code.source.language.is_dynamic())
            && let [has, lacks] = &spelling.membership(key.text(), all.text(), Some(Type::Map))[..]
        {
            add([lacks.clone(), has.clone()], Mistake::Unchecked, COST);
        }
        let Some((list, index)) = item_of(used) else { continue };
        let (at, size) = (index.text(), spelling.length_of(list.text(), out.type_of(list)));
        let below = [format!("{at} < 0"), format!("{at} >= 0")];
        let beyond = [format!("{at} >= {size}"), format!("{at} < {size}")];
        match index.binary().map(|it| it.map(Part::text)) {
            _ if matches!(at, "0" | "-1") || at.starts_with(&size) => {
                add(has_items(list), Mistake::Unchecked, COST);
            }
            Some([left, "-", right]) => {
                let tests = [format!("{left} < {right}"), format!("{left} >= {right}")];
                add(tests, Mistake::Unchecked, COST);
            }
            Some([_, "+", _]) => add(beyond, Mistake::Unchecked, COST),
            None if index.is_name() => {
                add(beyond, Mistake::Unchecked, COST + PLAIN_INDEX);
                add(below, Mistake::Unchecked, COST + PLAIN_INDEX + 0.2);
            }
            _ => {}
        }
    }
    all
}

/// Links that are put in a queue or on a stack, though they may lead to no node.
fn missing_children<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let link_in = |step: Part<'a>| {
        let call = step.called().or_else(|| step.assignment()?[2].call())?;
        let is_link = |it: &Part| it.member().is_some_and(|(_, name)| is_link(name.text()));
        let is_own = out.is_own_function(call.name.text());
        Some((step, call.arguments.into_iter().find(is_link).filter(|_| !is_own)?))
    };
    let steps = Vec::from_iter(block.statements().into_iter().filter_map(link_in));
    let checked = |(step, link): &(Part, Part)| {
        let [_, is_there] = step.spelling().emptiness(link.text(), Some(Type::Node));
        Edit::new(step.span(), guarded(*step, &is_there, step.text()))
    };
    if let Some((first, link)) = steps.first() {
        out.add_about(
            link.text(),
            *first,
            steps.iter().map(checked).collect(),
            Mistake::Unchecked,
            2.4,
        );
    }
}

/// A round changes what its loop's test is about, and goes on as if that still held.
fn asked_again<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let Some(whole) = step.enclosing_loop() else { return };
    let (Some(test), Some(body)) = (test_of(whole), whole.body()) else { return };
    let is_altered = |it: Part| {
        let mut earlier = body.statements().into_iter().filter(|it| it.end() <= step.start());
        it.is_name() && earlier.any(|earlier| alters(earlier, it.text()))
    };
    if !step.unwrapped().is_loop() && !step.descendants().any(Part::is_loop) {
        return;
    }
    let spelling = step.spelling();
    if test.subtree().any(is_altered) {
        let stop = guarded(step, &negated(test), &spelling.statement("break"));
        // An earlier check may do as well, but the step that needs it is the last that it can precede.
        let later = step.neighbours().iter().filter(|it| it.start() > step.start()).count();
        let cost = 2.3 + 0.02 * later as f32;
        out.add_about(test.text(), step, vec![before(step, &stop)], Mistake::NotAskedAgain, cost);
    }
    if let Some(inner) = test_of(step).filter(|_| step.unwrapped().is_loop()).filter(|it| {
        clauses(test).iter().all(|own| own.binary().is_some() && !it.mentions(own.text()))
    }) {
        let edit =
            Edit::new(inner.start()..inner.start(), format!("{} {} ", test.text(), spelling.and));
        out.add(inner, vec![edit], Mistake::LetsThrough, 2.6);
    }
}
