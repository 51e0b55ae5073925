//! Code that is written for one side, one direction or one of two variables, and not for the other.

use super::Mistake;
use super::changes::{clauses, is_declaration, is_early_exit, is_jump, junction, test_of};
use super::directions::{FOUR_WAYS, directions};
use super::layout::{after, operand};
use super::proposals::Proposals;
use super::types::first_value;
use crate::syntax::names::Variable;
use crate::syntax::part::Part;
use crate::syntax::{Edit, apply};

const MAX_LENGTH: usize = 160;
/// On the cost of a likeness between variables, which are many, against one between directions.
const RENAMED: f32 = 0.7;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    for step in part.statements().into_iter().filter(|it| it.function().is_some()) {
        other_step(out, step);
    }
    if part.is_if() || part.is_loop() {
        test_of(part).into_iter().flat_map(clauses).for_each(|it| other_clause(out, it));
    }
    let parent = part.parent();
    let sign = parent.binary().map(|[_, it, _]| it.text());
    if part.call().is_some_and(|it| out.is_own_function(it.name.text()))
        && let Some(sign) = sign.filter(|it| *it == "+" || junction(parent).is_some())
    {
        for (other, extra) in likenesses(out, part, part) {
            let both = format!("{} {sign} {other}", part.text());
            out.replace(part, both, Mistake::OneSided, 2.6 + extra);
        }
    }
    if let Some(call) = part.call().filter(|it| matches!(it.name.text(), "min" | "max")) {
        for candidate in call.arguments {
            other_candidate(out, call.name.text(), candidate);
        }
    }
    other_direction(out, part);
}

/// A table that lacks a direction, and may have another in its place.
fn other_direction<'a>(out: &mut Proposals<'a>, table: Part<'a>) {
    let Some(steps) = directions(table) else { return };
    let Some([row, column]) = FOUR_WAYS.into_iter().find(|it| !steps.contains(it)) else { return };
    let items = table.items();
    let stray = (0..steps.len())
        .rfind(|&at| !FOUR_WAYS.contains(&steps[at]) || steps[..at].contains(&steps[at]));
    let item = items[stray.unwrap_or(steps.len() - 1)];
    let text = item.text();
    let lacking = format!("{}{row}, {column}{}", &text[..1], &text[text.len() - 1..]);
    if stray.is_some() {
        out.replace(item, lacking, Mistake::Value, 0.8);
    } else {
        out.replace(item, format!("{text}, {lacking}"), Mistake::OneSided, 0.8);
    }
}

fn other_step<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let is_own_call = |it: Part| it.call().is_some_and(|it| out.is_own_function(it.name.text()));
    let cost = match step {
        _ if is_declaration(step) || is_jump(step) || step.unwrapped().is_loop() => return,
        _ if is_early_exit(step) => 1.6,
        _ if step.descendants().any(is_own_call) => 2.4,
        _ => 3.2,
    };
    // The other variable may be bound a little further on.
    let later = step.neighbours().into_iter().skip_while(|it| *it != step).take(3);
    let mut seen = Vec::new();
    for place in later.filter(|it| !is_jump(*it)) {
        let next = place.neighbours().into_iter().find(|it| it.start() >= place.end());
        for (other, extra) in likenesses(out, step, next.unwrap_or(place)) {
            if !seen.contains(&other) {
                out.add(place, vec![after(place, &other)], Mistake::MissingStep, cost + extra);
                seen.push(other);
            }
        }
    }
}

fn other_clause<'a>(out: &mut Proposals<'a>, clause: Part<'a>) {
    let spelling = clause.spelling();
    let signs = match junction(clause.parent()) {
        Some([_, sign, _]) => vec![sign.text()],
        None => vec![spelling.and, spelling.or],
    };
    let cost = if signs.len() == 1 { 2.3 } else { 3.0 };
    let exits = clause.ancestors().find(|it| it.is_if() || it.is_loop()).is_some_and(is_early_exit);
    for (other, extra) in likenesses(out, clause, clause) {
        for sign in &signs {
            // Below a second exit beside it, which would do the same on a line of its own.
            let cost = if exits && *sign == spelling.or { 1.55 } else { cost };
            let both = format!("{} {sign} {other}", clause.text());
            out.replace(clause, both, Mistake::OneSided, cost + extra);
        }
    }
}

/// One more value to take the best of: one like `own`, or the cell beside it.
fn other_candidate<'a>(out: &mut Proposals<'a>, best: &str, own: Part<'a>) {
    let mut others = likenesses(out, own, own);
    for (_, index) in own.subtree().filter_map(Part::indexing).filter(|(_, it)| it.is_name()) {
        let earlier = Edit::new(index.span(), format!("{} - 1", operand(index)));
        others.push((edited(own, vec![earlier]), 0.3));
    }
    for (other, extra) in others {
        let both = (own.spelling().arithmetic)(best, &[own.text(), &other]);
        out.replace(own, both, Mistake::OneSided, 2.9 + extra);
    }
}

fn edited(part: Part, mut edits: Vec<Edit>) -> String {
    for Edit { span, .. } in &mut edits {
        *span = span.start - part.start()..span.end - part.start();
    }
    apply(part.text(), edits)
}

/// Code like `part` that can stand at `place` and that the file lacks, each with a cost on top.
fn likenesses(out: &Proposals, part: Part, place: Part) -> Vec<(String, f32)> {
    if part.text().len() > MAX_LENGTH {
        return Vec::new();
    }
    let mut all = Vec::new();
    let sides = part.subtree().filter_map(Part::member).filter_map(|(_, name)| {
        let pairs = [["left", "right"], ["right", "left"], ["Left", "Right"], ["Right", "Left"]];
        let [_, other] = pairs.into_iter().find(|[own, _]| *own == name.text())?;
        Some(Edit::new(name.span(), other))
    });
    all.push((Vec::from_iter(sides), 0.0));
    all.push((other_end(part), 0.0));
    for call in part.subtree().filter_map(Part::call) {
        for [_, sign, by] in call.arguments.iter().filter_map(|it| it.binary()) {
            if by.text() == "1" && matches!(sign.text(), "+" | "-") {
                let other = if sign.text() == "+" { "-" } else { "+" };
                all.push((vec![Edit::new(sign.span(), other)], 0.0));
            }
        }
        // A middle may lie between two items, as well as on one.
        if let [.., first, second] = call.arguments[..]
            && first.text() == second.text()
        {
            all.push((vec![Edit::new(second.end()..second.end(), " + 1")], 0.0));
        }
    }
    let uses = Vec::from_iter(
        part.subtree()
            .filter_map(|it| Some((it, counterpart(out, out.names.variable(it)?, place)?))),
    );
    let renamed = |only: Option<&str>| {
        // To rename one variable to another that is there already says nothing new.
        let is_new = |other: &str| !part.mentions(other);
        let chosen = uses
            .iter()
            .filter(|(_, other)| is_new(other))
            .filter(|(it, _)| only.is_none_or(|name| it.text() == name));
        (chosen.map(|(it, other)| Edit::new(it.span(), *other)).collect(), RENAMED)
    };
    all.extend(uses.iter().map(|(it, _)| renamed(Some(it.text()))).chain([renamed(None)]));
    let texts = all.into_iter().map(|(edits, extra)| (edited(part, edits), extra));
    let around = part.function().unwrap_or(part).text();
    texts.filter(|(it, _)| !around.contains(it)).collect()
}

/// Edits that turn code about the greatest into code about the least, or the reverse.
fn other_end(part: Part) -> Vec<Edit> {
    const OPPOSITES: [[&str; 2]; 3] = [["max", "min"], ["MAX", "MIN"], ["Max", "Min"]];
    let turned = |text: &str, pairs: &[[&str; 2]]| {
        let mut both = pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
        both.find(|[own, _]| text.contains(own)).map(|[own, other]| text.replace(own, other))
    };
    let leaves = part.descendants().filter(|it| it.pieces().is_empty());
    let edits = leaves.filter_map(|it| {
        let is_index = it.is_number() && it.ancestors().take(2).any(|it| it.indexing().is_some());
        let pairs: &[_] = if it.is_token() {
            &[["<", ">"]]
        } else if is_index {
            &[["0", "1"]]
        } else {
            &OPPOSITES
        };
        Some(Edit::new(it.span(), turned(it.text(), pairs)?))
    });
    edits.filter(|_| turned(part.text(), &OPPOSITES).is_some()).collect()
}

/// The nearest variable that is made as `own` is.
fn counterpart<'a>(out: &Proposals<'a>, own: &Variable, place: Part<'a>) -> Option<&'a str> {
    let making = |it: &Variable| {
        let shape = first_value(it.binding).map(|value| value.kind());
        (it.is_parameter, it.binding.function().map(|it| it.at), shape)
    };
    let kind = out.type_of_variable(own);
    let fits =
        |it: &Variable| out.type_of_variable(it).zip(kind).is_none_or(|(its, own)| its == own);
    let alike = out.names.visible_at(place).into_iter();
    let alike = alike.filter(|it| it.name != own.name && making(it) == making(own) && fits(it));
    alike.min_by_key(|it| it.binding.at.abs_diff(own.binding.at)).map(|it| it.name)
}
