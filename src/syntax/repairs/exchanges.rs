//! Two names or cells that have each other's place, and two sides that ask about the wrong thing.

use std::collections::HashSet;

use super::Mistake;
use super::changes::junction;
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::names::{Holds, Variable, binds, is_arithmetic};
use crate::syntax::part::Part;

/// Of the things that a statement names, the first.
const MAX_THINGS: usize = 6;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let steps = part.statements();
    for (at, step) in steps.iter().enumerate().filter(|(_, it)| it.is_one_line()) {
        exchanged(out, &[*step], 2.7);
        both_sides(out, *step);
        if let Some(next) = steps.get(at + 1).filter(|it| it.is_one_line()) {
            exchanged(out, &[*step, *next], 3.0);
        }
    }
    by_a_field(out, part);
    other_pair(out, part);
}

/// Only things that are made side by side are taken for each other.
fn are_alike(out: &Proposals, one: Part, other: Part) -> bool {
    if let Some((own, its)) = out.names.variable(one).zip(out.names.variable(other)) {
        let lines = [own, its].map(|it| one.source.line_at(it.binding.start()));
        return lines[0].abs_diff(lines[1]) <= 1
            && own.holds != Holds::Function
            && out.type_of(one).zip(out.type_of(other)).is_none_or(|(own, its)| own == its);
    }
    one.indexing().zip(other.indexing()).is_some_and(|(own, its)| own.0.text() == its.0.text())
}

fn exchanged<'a>(out: &mut Proposals<'a>, steps: &[Part<'a>], cost: f32) {
    let is_a_thing = |it: &Part| {
        out.names.variable(*it).is_some() && !binds(*it)
            || it.indexing().is_some_and(|(all, at)| all.is_name() && at.is_number())
    };
    let uses = Vec::from_iter(steps.iter().flat_map(|it| it.subtree()).filter(is_a_thing));
    let mut seen = HashSet::new();
    let things = uses.iter().filter(|it| steps[0].encloses(**it) && seen.insert(it.text()));
    let things = Vec::from_iter(things.take(MAX_THINGS).copied());
    for (at, &one) in things.iter().enumerate() {
        for &other in
            things[at + 1..].iter().filter(|it| are_alike(out, one, **it)).collect::<Vec<_>>()
        {
            let names = [one.text(), other.text()];
            let both = Vec::from_iter(uses.iter().filter(|it| names.contains(&it.text())));
            let edits = both.iter().map(|it| {
                Edit::new(it.span(), if it.text() == names[0] { names[1] } else { names[0] })
            });
            if both.last().is_some_and(|it| steps[steps.len() - 1].encloses(**it)) {
                out.add_about(names[0], one, edits.collect(), Mistake::Exchanged, cost);
            }
        }
    }
}

/// One row and column, where another two that are made side by side are meant.
fn other_pair<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let cell = part.indexing().and_then(|(row, column)| Some(vec![row.indexing()?.1, column]));
    let items = cell.unwrap_or_else(|| part.items());
    let is_a_name = |it: &Part| it.bare().is_name() || it.kind() == "literal_element";
    let is_a_list = part.binary().is_none() && part.assignment().is_none();
    let own = items.windows(2).find(|it| is_a_list && it.iter().all(is_a_name) && !binds(it[0]));
    let Some(&[row, column]) = own else { return };
    let numbers = out.numbers_at(part);
    let mut near = out.names.visible_at(part);
    near.retain(|it| numbers.iter().take(8).any(|name| *name == it.name));
    near.sort_by_key(|it| it.binding.start());
    let line = |it: &Variable| part.source.line_at(it.binding.start());
    let pairs = near.windows(2).filter(|it| line(it[1]) - line(it[0]) <= 1);
    let pairs = Vec::from_iter(pairs.map(|it| [it[0].name, it[1].name]));
    let own = [row.text(), column.text()];
    let others =
        pairs.iter().filter(|it| pairs.contains(&own) && !it.iter().any(|it| own.contains(it)));
    for [one, other] in others {
        // `nr` and `nc` are named alike, and `c` and `nr` are not.
        let cost = if one.len() == other.len() { 2.5 } else { 3.6 };
        let edits = vec![Edit::new(row.span(), *one), Edit::new(column.span(), *other)];
        out.add(row, edits, Mistake::Variable, cost);
    }
}

/// The two neighbours of one position, where the two ends of a range are meant.
fn both_sides<'a>(out: &mut Proposals<'a>, step: Part<'a>) {
    let beside = |sign| {
        let sums = step.descendants().filter_map(|it| Some((it, it.binary()?.map(Part::text))));
        sums.filter(move |(_, [_, own, by])| (*own, *by) == (sign, "1"))
    };
    let Some((below, [middle, ..])) = beside("-").next() else { return };
    let Some((above, _)) = beside("+").find(|(_, [it, ..])| *it == middle) else { return };
    let mut ends = out.numbers_at(step);
    ends.retain(|it| *it != middle);
    ends.truncate(4);
    for (low, high) in ends.iter().flat_map(|low| ends.iter().map(move |high| (low, high))) {
        for [less, more] in [["", ""], [" - 1", " + 1"]].into_iter().filter(|_| low != high) {
            let edits = [(below, format!("{low}{less}")), (above, format!("{high}{more}"))];
            let edits = edits.map(|(it, code)| Edit::new(it.span(), code));
            out.add(below, edits.into(), Mistake::Value, 3.3);
        }
    }
}

/// Two nodes are compared by what they hold, where it matters whether they are one.
fn by_a_field<'a>(out: &mut Proposals<'a>, test: Part<'a>) {
    if let Some([left, sign, right]) = test.binary().filter(|_| !is_arithmetic(test))
        && let Some(((one, field), (other, its))) = left.member().zip(right.member())
        && field.text() == its.text()
        && sign.text().starts_with(['=', '!'])
    {
        let code = format!("{} {} {}", one.text(), sign.text(), other.text());
        out.replace(test, code, Mistake::Alike, 2.2);
    }
    // And the reverse.
    if let Some([left, sign, right]) = test.binary().filter(|_| junction(test).is_none())
        && [left, right].iter().all(|it| it.is_name() && out.type_of(*it) == Some(Type::Node))
        && let Some(next) = test.spelling().next
    {
        let field = next.replace("next", "val").replace("Next", "Val");
        let code = format!("{}{field} {} {}{field}", left.text(), sign.text(), right.text());
        out.replace(test, code, Mistake::Identity, 2.4);
    }
}
