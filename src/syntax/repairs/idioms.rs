//! Code that is written as everyone writes it is seldom the fault. An edit that spoils it may still
//! pass, by making up for a slip on another line.

use super::Mistake;
use super::changes::{alters, clauses, counting_loop, is_early_exit, junction, test_of};
use super::directions::{FOUR_WAYS, directions};
use super::types::{Type, first_value};
use crate::syntax::Edit;
use crate::syntax::names::{Names, binds, is_measured};
use crate::syntax::part::Part;

/// It puts such an edit behind the likely ones of every other kind.
const SPOILS: f32 = 1.5;
/// Of the alphabet, of a word in bits, and the like.
const SIZES: [&str; 7] = ["9", "10", "26", "32", "64", "128", "256"];

/// What is known of the whole file.
pub struct Known<'k, 'a> {
    pub names: &'k Names<'a>,
    /// All that is assigned to.
    pub targets: &'k [Part<'a>],
    pub type_of: &'k dyn Fn(Part) -> Option<Type>,
}

/// What to add to the cost of `edits` at `place`.
pub fn extra_cost(file: &Known, place: Part, edits: &[Edit], mistake: Mistake) -> f32 {
    use Mistake::*;
    let is_small = matches!(mistake, OffByOne | Constant | Value | Comparison | Incomplete);
    let new = edits.first().map_or("", |it| &it.replacement);
    let spoils = is_small
        && (is_a_size(file, place)
            || is_a_full_count(place)
            || is_the_empty_case(file, place)
            || is_a_cast(place)
            || passes_the_end(place, new)
            || mistake == OffByOne && (undoes_a_step(place) || is_one_of_a_pair(file, place)));
    let is_in_a_table = place.ancestors().take(4).any(is_every_direction);
    SPOILS
        * f32::from(
            spoils
                || is_in_a_table
                || is_a_bounds_check(place)
                || derails_a_loop(place, new, mistake),
        )
}

/// A counter that steps towards its bound is to step away from it, or be compared the other way.
fn derails_a_loop(place: Part, new: &str, mistake: Mistake) -> bool {
    let Some([_, test, step]) = place.ancestors().take(2).find_map(counting_loop) else {
        return false;
    };
    let Some([_, sign, _]) = test.binary() else { return false };
    let is_on_course = sign.text().starts_with('<') == step.text().contains('+');
    is_on_course
        && (step.encloses(place) && mistake == Mistake::Operator
            || place == sign && new.get(..1) != sign.text().get(..1)
            || place == test && mistake == Mistake::Negation)
}

/// A row and a column are held within a grid in the usual way, though the size may be the wrong one.
fn is_a_bounds_check(place: Part) -> bool {
    let Some([at, sign, bound]) = place.parent().binary() else { return false };
    let Some(whole) = place.ancestors().skip(1).take_while(|it| junction(*it).is_some()).last()
    else {
        return false;
    };
    let all = clauses(whole);
    let is_twin = |[other, its, limit]: [Part; 3]| {
        other.text() != at.text()
            && its.text() == sign.text()
            && limit.is_number() == bound.is_number()
    };
    matches!(sign.text(), "<" | ">=")
        && (place != bound || bound.text() == "0")
        && at.is_name()
        && all.len() >= 4
        && all.into_iter().filter_map(Part::binary).any(is_twin)
}

/// Four different steps in a grid, or the rows or the columns of those.
fn is_every_direction(table: Part) -> bool {
    let mut items = Vec::from_iter(table.items().into_iter().map(Part::text));
    items.sort_unstable();
    let steps = directions(table).unwrap_or_default();
    items == ["-1", "0", "0", "1"]
        || FOUR_WAYS.iter().all(|it| steps.contains(it)) && steps.len() == 4
}

fn is_length(part: Part) -> bool {
    part.binary().is_none() && part.indexing().is_none() && part.descendants().any(is_measured)
}

/// `n = len(items)`, where `n` never changes.
fn is_a_size(file: &Known, value: Part) -> bool {
    let named = value.statement().into_iter().flat_map(Part::descendants).filter(|it| binds(*it));
    let is_cast = |it: Part| it.is("type_cast_expression cast_expression") && it.encloses(value);
    let mut holders =
        named.filter(|it| first_value(*it).is_some_and(|it| it == value || is_cast(it)));
    is_length(value)
        && holders.any(|name| file.targets.iter().all(|it| it.text() != name.text() || *it == name))
}

/// A well-known size, or the head of a loop that counts from 0 to below one.
fn is_a_full_count(place: Part) -> bool {
    let is_full = |[start, test, _]: [Part; 3]| {
        let first = start.descendants().find(|it| binds(*it)).and_then(first_value);
        (start.encloses(place) || test.encloses(place))
            && first.is_some_and(|it| it.text() == "0")
            && test
                .binary()
                .is_some_and(|[_, sign, it]| sign.text() == "<" && SIZES.contains(&it.text()))
    };
    SIZES.contains(&place.text()) || place.ancestors().filter_map(counting_loop).any(is_full)
}

/// The 0 that is returned for no node.
fn is_the_empty_case(file: &Known, value: Part) -> bool {
    let exit = value.ancestors().take(6).find(|it| it.is_if()).filter(|it| is_early_exit(*it));
    let is_about_a_node = |test: Part| {
        !test.encloses(value) && test.subtree().any(|it| (file.type_of)(it) == Some(Type::Node))
    };
    value.text() == "0" && exit.and_then(test_of).is_some_and(is_about_a_node)
}

/// `x >>> 0` and `x | 0` only change the type.
fn is_a_cast(value: Part) -> bool {
    value.text() == "0"
        && value.parent().binary().is_some_and(|[_, it, _]| matches!(it.text(), ">>>" | "|"))
}

/// An index that is held below the length of its list is to reach that, or go beyond.
fn passes_the_end(place: Part, new: &str) -> bool {
    let Some([index, sign, length]) = place.parent().binary() else { return false };
    let widens = place == length && new.ends_with("+ 1") || (place.text(), new) == ("<", "<=");
    let Some(list) = length.descendants().find(|it| is_measured(*it)) else { return false };
    let mut cells =
        place.function().into_iter().flat_map(Part::descendants).filter_map(Part::indexing);
    widens
        && is_length(length)
        && !matches!(sign.text(), "+" | "-" | "*")
        && cells.any(|(all, at)| all.text() == list.text() && at.text() == index.text())
}

/// The line before has just stepped this variable, so the two are likelier to be in the wrong order.
fn undoes_a_step(name: Part) -> bool {
    let Some(own) = name.statement().filter(|it| name.is_name() && it.is_one_line()) else {
        return false;
    };
    let before = own.neighbours().into_iter().take_while(|it| *it != own).last();
    let is_step = |it: Part| ["++", "--", "+= 1", "-= 1"].iter().any(|by| it.text().contains(by));
    before.is_some_and(|it| it.is_one_line() && is_step(it) && alters(it, name.text()))
}

/// A test asks whether it equals another variable, which is made by the same call.
fn is_one_of_a_pair(file: &Known, name: Part) -> bool {
    let Some([left, sign, right]) = name.parent().binary() else { return false };
    let maker = |it: Part| Some(first_value(file.names.variable(it)?.binding)?.call()?.name.text());
    let is_taken = |it: &str| !matches!(it, "len" | "size" | "length");
    sign.text().starts_with(['=', '!'])
        && maker(left).is_some_and(is_taken)
        && maker(left) == maker(right)
}
