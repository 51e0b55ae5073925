//! A search must mark what it has seen, and pass over what is marked or equal to the last item.

use super::Mistake;
use super::answers::plain_exits;
use super::changes::{alters, clauses, counting_loop, is_early_exit, targets_in, test_of};
use super::layout::{after, at_end, before, guarded};
use super::memo::name_of;
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::edit::filled;
use crate::syntax::names::binds;
use crate::syntax::part::Part;

const ASKS: [&str; 5] = ["contains", "containsKey", "contains_key", "has", "count"];

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    for step in block.statements().into_iter().filter(|it| it.function().is_some()) {
        if step.unwrapped().is_if() {
            never_marked(out, step, block);
        }
        never_asked(out, step);
        if step.unwrapped().is_loop() && step.source.text.to_lowercase().contains("sort") {
            equal_choices(out, step);
            equal_neighbours(out, step);
        }
    }
}

/// If `test` asks whether an item was seen: the collection, the item, and the ways to mark it.
fn marking<'a>(out: &Proposals<'a>, test: Part<'a>) -> Option<(Part<'a>, Part<'a>, Vec<String>)> {
    let spelling = test.spelling();
    let test = if test.is("not_operator unary_expression") { test.items().pop()? } else { test };
    let (cell, marks) = match (test.binary(), test.call()) {
        (Some([item, sign, all]), _) if sign.text().ends_with("in") => {
            return Some((all, item, additions(out, all, item)));
        }
        (_, Some(call)) if ASKS.contains(&call.name.text()) => {
            let (all, item) = (call.receiver?, *call.arguments.first()?);
            return Some((all, item, additions(out, all, item)));
        }
        (Some([cell, sign, value]), _)
            if sign.text().starts_with(['=', '!']) && (value.is_number() || value.is_string()) =>
        {
            let others = out.constants.iter().filter(|it| it.kind() == value.kind());
            let mut marks = Vec::from_iter(others.take(3).map(|it| it.text().to_owned()));
            marks.push(value.text().replace('1', "0"));
            (cell, marks)
        }
        _ => (test, vec![spelling.yes.to_owned()]),
    };
    let owners = std::iter::successors(Some(cell.indexing()?.0), |it| Some(it.indexing()?.0));
    let marks = marks.iter().map(|it| format!("{} = {it}", cell.text())).collect();
    Some((owners.last()?, cell, marks))
}

fn additions(out: &Proposals, all: Part, item: Part) -> Vec<String> {
    let (spelling, key) = (all.spelling(), item.text().trim_start_matches('&'));
    let is_keyed =
        out.targets.iter().any(|it| it.indexing().is_some_and(|(it, _)| it.text() == all.text()));
    if out.type_of(all) != Some(Type::Map) && !is_keyed {
        return vec![filled(spelling.adds, &[all.text(), key])];
    }
    let block = all.statement().and_then(|it| it.neighbours().pop()).unwrap_or(all);
    let values = out.names.visible_at(block).into_iter().take(3);
    values.map(|it| filled(spelling.puts, &[all.text(), key, it.name])).collect()
}

fn never_marked<'a>(out: &mut Proposals<'a>, asking: Part<'a>, block: Part<'a>) {
    let (Some(test), Some(function)) = (test_of(asking), asking.function()) else { return };
    for (all, item, marks) in Vec::from_iter(clauses(test).iter().flat_map(|it| marking(out, *it)))
    {
        let is_marked = alters(asking.enclosing_loop().unwrap_or(function), all.text());
        let cost = if is_marked { 3.8 } else { 2.0 } + if marks.len() > 1 { 0.7 } else { 0.0 };
        let later = asking.neighbours().into_iter().skip_while(|it| *it != asking);
        let exits = later.take_while(|it| is_early_exit(*it)).last();
        let inside = asking.body().and_then(|it| it.statements().first().copied());
        for mark in marks.iter().map(|it| asking.spelling().statement(it)) {
            // A state that is asked for, and never given.
            let is_awaited = test.text().replace("===", "=").replace("==", "=")
                == mark.trim_end_matches(';')
                && !function.text().contains(&mark);
            let cost = if is_awaited { 1.6 } else { cost };
            let at_once = match exits {
                Some(last) => Some((last, after(last, &mark))),
                None => inside.map(|first| (first, before(first, &mark))),
            };
            if let Some((place, edit)) = at_once {
                out.add_about(item.text(), place, vec![edit], Mistake::NotMarked, cost);
            }
            if let Some((place, edit)) = at_end(block, &mark).filter(|_| exits.is_some()) {
                let recurses = name_of(function).is_some_and(|name| {
                    block
                        .descendants()
                        .filter_map(Part::call)
                        .any(|it| it.name.text().ends_with(name))
                });
                let finishes =
                    recurses && !is_marked && marks.len() == 1 && block.parent().is_function();
                let mistake = if finishes { Mistake::NotFinished } else { Mistake::NotMarked };
                out.add_about(item.text(), place, vec![edit], mistake, cost + 0.1);
            }
        }
    }
}

/// `mark` notes an item, and nothing before it asks whether that was done already.
fn never_asked<'a>(out: &mut Proposals<'a>, mark: Part<'a>) {
    let spelling = mark.spelling();
    let (item, test) = match (mark.called(), mark.assignment()) {
        (Some(call), _) if matches!(call.name.text(), "add" | "insert") => {
            let (Some(all), &[item]) = (call.receiver, &call.arguments[..]) else { return };
            if out.type_of(all) != Some(Type::Set) && all.is_name() {
                return;
            }
            (item, spelling.membership(item.text(), all.text(), Some(Type::Set)).into_iter().next())
        }
        (_, Some([cell, _, value]))
            if cell.indexing().is_some() && value.text() == spelling.yes =>
        {
            (cell, Some(cell.text().to_owned()))
        }
        (_, Some([cell, sign, _])) if sign.text() == "=" => {
            let keyed = cell.indexing().filter(|(all, _)| out.type_of(*all) == Some(Type::Map));
            let Some((all, key)) = keyed else { return };
            (key, spelling.membership(key.text(), all.text(), Some(Type::Map)).into_iter().next())
        }
        _ => return,
    };
    let (Some(test), Some(function)) = (test, mark.function()) else { return };
    let mut exits = plain_exits(out, function);
    if mark.is_in_a_loop() {
        exits = vec![spelling.statement("continue")];
    }
    let earlier = mark.neighbours().into_iter().filter(|it| it.start() <= mark.start());
    let places = Vec::from_iter(earlier.rev().take(3).filter(|it| out.fits(item, *it)));
    for (back, place) in places.into_iter().enumerate() {
        for exit in &exits {
            let edits = vec![before(place, &guarded(place, &test, exit))];
            out.add_about(item.text(), place, edits, Mistake::NotSkipped, 2.5 + 0.1 * back as f32);
        }
    }
}

/// The first list in `whole` that is indexed by `index` alone.
fn indexed_by<'a>(whole: Part<'a>, index: &str) -> Option<&'a str> {
    let mut cells = whole.descendants().filter_map(Part::indexing);
    cells.find(|(all, it)| all.is_name() && it.text() == index).map(|(all, _)| all.text())
}

/// The counter of a loop, and its first value.
pub fn counter(whole: Part<'_>) -> Option<(&str, &str)> {
    let whole = whole.unwrapped();
    if let Some([start, ..]) = counting_loop(whole) {
        let name = start.descendants().find(|it| binds(*it))?;
        return Some((name.text(), first_value(name)?.text()));
    }
    let name = whole.descendants().find(|it| binds(*it))?;
    let walked = whole.field("right").or(whole.field("value"));
    let first = walked.and_then(|walked| match walked.call() {
        Some(call) if call.name.text() == "range" && call.arguments.len() > 1 => {
            Some(call.arguments[0])
        }
        _ => walked.items().first().copied().filter(|_| walked.is("range_expression")),
    });
    (name.start() < whole.body()?.start()).then(|| (name.text(), first.map_or("0", Part::text)))
}

/// Of equal items in a sorted list, a loop is to choose only the first.
fn equal_choices<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let Some((at, start)) = counter(whole) else { return };
    let first = whole.body().and_then(|it| it.statements().first().copied());
    let (Some(list), Some(first)) = (indexed_by(whole, at), first) else { return };
    let spelling = whole.spelling();
    let test = format!("{at} > {start} {} {list}[{at}] == {list}[{at} - 1]", spelling.and);
    // It may ask about the wrong neighbour already.
    let asks = |it: &Part| it.text().matches(&format!("{list}[{at}")).count() == 2;
    if let Some(own) = test_of(first).filter(asks) {
        out.replace(own, &test, Mistake::Condition, 2.2);
    }
    let skip = guarded(first, &test, &spelling.statement("continue"));
    out.add_about(list, first, vec![before(first, &skip)], Mistake::Repeats, 2.2);
}

/// A pointer that has had its turn is to pass the items that equal that one.
fn equal_neighbours<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let (Some(test), spelling) = (test_of(whole), whole.spelling()) else { return };
    for block in whole.descendants().filter(|it| it.parent().is_if()) {
        let steps = block.statements().into_iter().filter(|it| it.is_one_line());
        for step in steps.filter(|it| it.text().contains('+')) {
            let Some(at) = targets_in(step).map(Part::text).find(|it| test.mentions(it)) else {
                continue;
            };
            let Some(list) = indexed_by(whole, at) else { continue };
            let both = format!("{} {} {list}[{at}] == {list}[{at} - 1]", test.text(), spelling.and);
            let once = guarded(step, &both, &spelling.statement(&format!("{at} += 1")));
            if let Some((place, edit)) = at_end(block, &once.replacen("if", spelling.repeats, 1)) {
                out.add_about(list, place, vec![edit], Mistake::Repeats, 2.4);
            }
        }
    }
}
