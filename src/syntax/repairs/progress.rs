//! A variable that is not kept up to date: moved on, counted, set back or held at zero.

use super::Mistake;
use super::changes::{alters, targets_in, test_of};
use super::layout::{at_end, before, removed};
use super::proposals::Proposals;
use super::types::{Type, first_value, is_truth};
use crate::syntax::names::Variable;
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_VARIABLES: usize = 10;
/// Of the values that one of them may be set to.
const MAX_VALUES: usize = 5;

/// A statement that may be missing, what that would mean, and its cost.
type Step = (String, Mistake, f32);

/// A variable that outlasts the rounds or the calls in which a block runs.
struct Lasting<'a> {
    binding: Part<'a>,
    name: &'a str,
    kind: Option<Type>,
    start: Option<Part<'a>>,
    /// The loop, or else the function.
    round: Part<'a>,
    is_changed: bool,
}

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let statements = block.statements();
    let (Some(&first), Some(function)) = (statements.first(), block.function()) else { return };
    for (at, &step) in statements.iter().enumerate().filter(|(_, it)| it.unwrapped().is_loop()) {
        second_pass(out, &statements[..at], step);
    }
    frozen_fields(out, block);
    let round = block.enclosing_loop().unwrap_or(function);
    let lasts = |it: &&Variable| !round.encloses(it.binding);
    let lasting = out.names.visible_at(first).into_iter().filter(lasts).map(|it| Lasting {
        binding: it.binding,
        name: it.name,
        kind: out.type_of_variable(it),
        start: first_value(it.binding),
        round,
        is_changed: alters(round, it.name),
    });
    for own in Vec::from_iter(lasting.take(MAX_VARIABLES)) {
        let mut steps = Vec::new();
        if own.is_changed {
            steps.extend(set_back(out, &own, block));
        } else if round.mentions(own.name) || own.start.is_some_and(is_plain) {
            steps.extend(brought_on(out, &own, block));
        }
        steps.extend(counted_down(&own, block));
        for (code, mistake, cost) in steps {
            if let Some((place, edit)) = at_end(block, &block.spelling().statement(&code)) {
                out.add_about(own.name, place, vec![edit], mistake, cost);
            }
        }
        if block.parent() == round && (own.is_changed || own.binding.function().is_none()) {
            started_afresh(out, &own, first);
        }
    }
}

/// A value that nobody keeps in a variable unless it is to change.
fn is_plain(value: Part) -> bool {
    matches!(value.text(), "0" | "1" | "-1")
        || is_truth(value)
        || Some(value.text()) == value.spelling().null
}

/// For one that the round leaves as it is.
fn brought_on(out: &Proposals, own: &Lasting, block: Part) -> Vec<Step> {
    let (spelling, name, mut steps) = (block.spelling(), own.name, Vec::new());
    let aside = if block.parent() == own.round { 0.0 } else { 0.3 };
    let is_frozen = own.start.is_some_and(is_plain)
        && out.targets.iter().all(|it| it.text() != name || *it == own.binding);
    let is_stuck = test_of(own.round).is_some_and(|test| {
        test.mentions(name) && !test.subtree().any(|it| it.is_name() && alters(block, it.text()))
    });
    let mut add = |code, cost: f32| steps.push((code, Mistake::NotUpdated, cost + aside));
    match (own.kind, spelling.next) {
        (Some(Type::Node), Some(next))
            if own.round.is_loop() && block.source.text.contains(next) =>
        {
            add(format!("{name} = {name}{next}"), 1.7);
        }
        (Some(Type::Truth), _) if is_frozen => {
            let was_true = own.start.is_some_and(|it| it.text() == spelling.yes);
            add(format!("{name} = {}", spelling.truth(!was_true)), 1.8);
        }
        (Some(Type::Number), _) if is_frozen || is_stuck => {
            add(format!("{name} += 1"), if is_frozen { 1.8 } else { 2.6 });
            add(format!("{name} -= 1"), 2.7);
        }
        _ => {}
    }
    let trails = ["prev", "last"].iter().any(|it| name.starts_with(it));
    let (Some(last), true) = (block.statements().pop(), is_frozen || trails) else { return steps };
    let names = out.names.visible_at(last).into_iter().map(|it| it.binding);
    let named_here = out.expressions.iter().copied().filter(|it| own.round.encloses(*it));
    let values = names.take(3).chain(named_here.filter(|it| out.fits(*it, last)));
    let is_alike = |it: &Part| out.type_of(*it).zip(own.kind).is_none_or(|(a, b)| a == b);
    for value in values.filter(|it| it.text() != name).filter(is_alike).take(MAX_VALUES) {
        add(format!("{name} = {}", value.text()), 2.6);
        if is_frozen && own.kind == Some(Type::Number) {
            add(format!("{name} = {}", (spelling.arithmetic)("max", &[name, value.text()])), 3.0);
            add(format!("{name} += {}", value.text()), 3.2);
        }
    }
    steps
}

/// A count that is watched for zero, and never goes down.
fn counted_down(own: &Lasting, block: Part) -> Option<Step> {
    let outermost = block.ancestors().filter(|it| it.is_function()).last()?;
    let is_watched = outermost.descendants().filter_map(Part::binary).any(|[left, sign, right]| {
        left.text() == own.name && right.text() == "0" && !sign.text().starts_with('<')
    });
    let is_due = own.kind == Some(Type::Number) && is_watched && !own.is_changed;
    is_due.then(|| (format!("{} -= 1", own.name), Mistake::NotUpdated, 2.6))
}

/// For one that the round changes.
fn set_back(out: &Proposals, own: &Lasting, block: Part) -> Vec<Step> {
    let (name, mut steps) = (own.name, Vec::new());
    if !own.round.is_loop() {
        return steps;
    }
    let is_a_branch = block.parent() != own.round;
    let start = own.start.filter(|it| is_fresh(out, *it));
    if let Some(start) = start.filter(|_| is_a_branch && !alters(block, name)) {
        steps.push((format!("{name} = {}", start.text()), Mistake::NotReset, 2.8));
        // The item in hand may be the first of a new run.
        steps
            .extend((start.text() == "0").then(|| (format!("{name} = 1"), Mistake::NotReset, 3.2)));
    }
    let falls = targets_in(own.round).filter(|it| it.text() == name).any(|it| {
        let step = it.statement().map_or("", Part::text);
        step.contains('-') || step.contains("+=") && !step.contains("+= 1")
    });
    if falls && !is_a_branch && start.is_some_and(|it| it.text() == "0") {
        let held = (block.spelling().arithmetic)("max", &[name, "0"]);
        steps.push((format!("{name} = {held}"), Mistake::BelowZero, 2.9));
    }
    steps
}

/// A constant, or a collection that is made on the spot.
fn is_fresh(out: &Proposals, value: Part) -> bool {
    is_plain(value)
        || value.is_one_line()
            && out.names.variable(value).is_none()
            && value.indexing().is_none()
            && out.type_of(value).is_some_and(|it| !matches!(it, Type::Number | Type::Node))
}

/// It keeps what the last round, or the last call, left in it.
fn started_afresh<'a>(out: &mut Proposals<'a>, own: &Lasting<'a>, first: Part<'a>) {
    let Some(start) = own.start.filter(|it| is_fresh(out, *it)) else { return };
    let reset = first.spelling().statement(&format!("{} = {}", own.name, start.text()));
    if !own.round.is_loop() {
        if own.binding.function().is_none() && own.round.function().is_none() {
            out.add_about(own.name, first, vec![before(first, &reset)], Mistake::NotReset, 3.0);
        }
        return;
    }
    if let Some(made) = own.binding.statement().filter(|it| it.is_one_line()) {
        let edits = vec![removed(made), before(first, made.text())];
        out.add_about(own.name, made, edits, Mistake::SetOnce, 2.7);
    }
    out.add_about(own.name, first, vec![before(first, &reset)], Mistake::NotReset, 3.3);
}

/// The loop `pass` finds a variable as one of the `earlier` loops left it.
fn second_pass<'a>(out: &mut Proposals<'a>, earlier: &[Part<'a>], pass: Part<'a>) {
    let used = out.names.visible_at(pass).into_iter().filter(|it| alters(pass, it.name));
    for (name, binding) in Vec::from_iter(used.map(|it| (it.name, it.binding))) {
        let last = earlier.iter().rfind(|it| alters(**it, name));
        if let Some(start) = first_value(binding).filter(|it| it.is_one_line())
            && last.is_some_and(|it| it.unwrapped().is_loop())
        {
            let reset = pass.spelling().statement(&format!("{name} = {}", start.text()));
            out.add_about(name, pass, vec![before(pass, &reset)], Mistake::NotReset, 2.2);
        }
    }
}

/// A field that starts at 0, is read here, and never changes.
fn frozen_fields<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let is_frozen = |field: &&Part| {
        field.member().is_some()
            && field.parent().assignment().is_some_and(|[.., it]| it.text() == "0")
            && out.targets.iter().all(|it| it.text() != field.text() || it == *field)
            && !block.encloses(**field)
            && block.mentions(field.text())
    };
    for name in Vec::from_iter(out.targets.iter().filter(is_frozen).map(|it| it.text())) {
        for sign in ["+", "-"] {
            let code = block.spelling().statement(&format!("{name} {sign}= 1"));
            if let Some((place, edit)) = at_end(block, &code) {
                out.add_about(name, place, vec![edit], Mistake::NotUpdated, 2.0);
            }
        }
    }
}
