//! Simple things that code could ask at a place, for a condition that is missing or incomplete.

use std::collections::BTreeSet;

use super::answers::is_answer;
use super::changes::{alters, clauses, targets_in, test_of};
use super::layout::negated;
use super::lookups::item_of;
use super::proposals::Proposals;
use super::types::{Type, is_truth};
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, Variable, is_arithmetic};
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_VARIABLES: usize = 9;
/// Off the cost, for each variable of a question that the code at its place names too.
const RELEVANCE: f32 = 0.4;

/// Each with its cost.
pub fn questions(out: &Proposals, place: Part) -> Vec<(String, f32)> {
    let spelling = place.spelling();
    let variables = variables_at(out, place);
    let relevance = |name| if place.mentions(name) { RELEVANCE } else { 0.0 };
    let mut all = Vec::new();
    for (at, &(variable, kind)) in variables.iter().enumerate() {
        let (name, cost) = (variable.name, 4.2 + 0.05 * at as f32 - relevance(variable.name));
        all.extend(spelling.emptiness(name, kind).map(|it| (it, cost)));
        if may_be_a_number(kind) {
            all.extend(["< 0", ">= 0", "> 0"].map(|it| (format!("{name} {it}"), cost + 0.3)));
        }
        for &(other, its) in variables.iter().filter(|(it, _)| it.name != name) {
            let cost = cost - relevance(other.name);
            if is_a_collection(its) {
                let asked = spelling.membership(name, other.name, its);
                all.extend(asked.into_iter().map(|it| (it, cost + 1.0)));
            }
            if may_be_a_number(kind) && (is_a_collection(its) || other.may_be_a_list()) {
                let size = spelling.length_of(other.name, its);
                all.extend(["<", "==", "!="].map(|it| (format!("{name} {it} {size}"), cost + 0.6)));
            }
        }
        for &(other, its) in &variables[at + 1..] {
            if may_be_a_number(kind) && may_be_a_number(its) {
                let signs = ["==", "!=", "<", ">", "<=", ">="];
                let cost = cost + 1.1 - relevance(other.name);
                all.extend(signs.map(|it| (format!("{name} {it} {}", other.name), cost)));
            }
        }
    }
    all.extend(about_letters(out, place).into_iter().map(|it| (it, 3.0)));
    // A count that has just gone down may have to reach zero.
    let last = place.neighbours().into_iter().take_while(|it| *it != place).last();
    let fallen = last
        .filter(|it| it.is_one_line() && ["--", "-= 1"].iter().any(|by| it.text().contains(by)));
    all.extend(
        fallen.into_iter().flat_map(targets_in).map(|it| (format!("{} == 0", it.text()), 2.2)),
    );
    let has_truth = place.source.language.is_dynamic();
    for &own in out.expressions.iter().filter(|it| out.fits(**it, place)) {
        let cost = match own.binary() {
            Some(_) if !is_arithmetic(own) => 4.2,
            None if has_truth && own.call().is_none() => 4.7,
            _ => continue,
        };
        all.extend([(own.text().to_owned(), cost), (negated(own), cost + 0.3)]);
    }
    all
}

/// What the file asks of one letter of a text, about the letters at the indexes that it uses.
fn about_letters(out: &Proposals, place: Part) -> Vec<String> {
    let mut tests = out.expressions.iter().filter_map(|it| it.binary());
    let found = tests.find_map(|[cell, sign, letter]| {
        let (text, at) =
            item_of(cell).filter(|_| letter.is_string() && sign.text().ends_with('='))?;
        (text.is_name() && out.fits(text, place)).then_some((cell, at, letter))
    });
    let Some((cell, at, letter)) = found else { return Vec::new() };
    let [open, close] =
        [cell.start()..at.start(), at.end()..cell.end()].map(|it| cell.source.slice(it));
    let indexes = out.expressions.iter().filter_map(|it| item_of(*it)).map(|(_, it)| it);
    let indexes = indexes.filter(|it| !it.is_number() && !it.is("slice") && out.fits(*it, place));
    let indexes = BTreeSet::from_iter(indexes.take(6).map(Part::text));
    let asked = |at| ["!=", "=="].map(|sign| format!("{open}{at}{close} {sign} {}", letter.text()));
    indexes.into_iter().flat_map(asked).collect()
}

/// What a test suggests: whether the two sides of a difference in it are equal, and what the other
/// tests of its function ask, also about the item before.
pub fn suggested(out: &Proposals, test: Part) -> Vec<(String, f32)> {
    let mut all = Vec::new();
    for [left, sign, right] in test.subtree().filter_map(Part::binary) {
        if sign.text() == "-" && !right.is_number() {
            all.extend(
                ["==", "!="].map(|it| (format!("{} {it} {}", left.text(), right.text()), 3.2)),
            );
        }
    }
    // An index that is held below an end may also fall below zero.
    for (own, missing, sign) in
        [(">=", "< 0", test.spelling().or), ("<", ">= 0", test.spelling().and)]
    {
        let bounded = clauses(test).into_iter().filter_map(Part::binary).filter(|[at, it, _]| {
            it.text() == own
                && at.is_name()
                && !test.text().contains(&format!("{} {missing}", at.text()))
        });
        let tests = Vec::from_iter(bounded.map(|[at, ..]| format!("{} {missing}", at.text())));
        if !test.ancestors().take(2).any(Part::is_loop) && !tests.is_empty() {
            all.push((tests.join(&format!(" {sign} ")), if tests.len() > 1 { 2.4 } else { 3.4 }));
        }
    }
    // Two things that are to make a pair must not be one.
    let body = test.ancestors().take(2).find_map(|it| it.field("consequence"));
    for pair in body.into_iter().flat_map(Part::descendants).filter(|it| is_answer(*it)) {
        let mut lists = pair.subtree().filter(|it| it.text().starts_with(['[', '{', 'v']));
        if let Some(&[one, other]) =
            lists.find(|it| it.items().len() == 2).map(Part::items).as_deref()
        {
            all.push((format!("{} != {}", one.text(), other.text()), 2.6));
        }
    }
    // A cell holds only if the one that it is reached from does.
    let steps = body.into_iter().flat_map(Part::subtree).filter_map(Part::assignment);
    for (table, own) in
        steps.filter(|[.., it]| is_truth(*it)).filter_map(|[it, ..]| it.indexing()).take(1)
    {
        let places =
            test.subtree().filter(|it| out.names.is_read(*it) && out.holds(*it) == Holds::Number);
        let places = places.filter(|it| it.text() != own.text() && !it.is_number()).take(4);
        all.extend(places.map(|it| (format!("{}[{}]", table.text(), it.text()), 2.8)));
    }
    let others = test.function().into_iter().flat_map(Part::descendants).filter(|it| it.is_if());
    let others = others.filter_map(test_of).flat_map(clauses);
    let lists = Vec::from_iter(test.subtree().filter(|it| out.holds(*it) == Holds::Collection));
    for other in others.filter(|it| !test.encloses(*it) && out.fits(*it, test)) {
        if lists.iter().any(|it| other.mentions(it.text())) {
            let text = other.text();
            let earlier = if text.contains("- 1") {
                text.replace("- 1", "- 2")
            } else {
                text.replace(']', " - 1]")
            };
            all.extend([(text.to_owned(), 3.3), (earlier, 3.4)]);
        }
    }
    all
}

/// What is worth asking once the work is done: whether anything is left, whether all was reached,
/// what each round asked, and what a flag says.
pub fn at_the_end(out: &Proposals, place: Part) -> Vec<(String, f32)> {
    let (spelling, mut all) = (place.spelling(), Vec::new());
    let Some(function) = place.function() else { return all };
    let variables = variables_at(out, place);
    let mut given = out.names.visible_at(place);
    given.retain(|it| {
        may_be_a_number(out.type_of_variable(it))
            && it.holds != Holds::Function
            && !alters(function, it.name)
            && !it.binding.is_in_a_loop()
    });
    let totals = given.iter().map(|it| it.name.to_owned()).take(3).chain(out.lengths_at(place));
    let totals = Vec::from_iter(totals);
    // A helper may be the one that fills a collection.
    let root = place.ancestors().last().unwrap_or(function);
    let is_worked_on = |(it, kind): &&(&Variable, _)| {
        alters(if is_a_collection(*kind) { root } else { function }, it.name)
    };
    for &(variable, kind) in variables.iter().filter(is_worked_on) {
        let name = variable.name;
        all.extend(spelling.emptiness(name, kind).map(|it| (it, 2.4)));
        let count = match kind {
            _ if is_a_collection(kind) => spelling.length_of(name, kind),
            _ if may_be_a_number(kind) => name.to_owned(),
            _ => continue,
        };
        if may_be_a_number(kind) {
            all.extend(["< 0", ">= 0", "== 1"].map(|it| (format!("{name} {it}"), 3.0)));
        }
        for total in totals.iter().filter(|it| !it.contains(&count)) {
            // Only a variable needs to be made fit for a length.
            let is_plain = is_a_collection(kind) && out.names.is_bound(total);
            let total =
                if is_plain { filled(spelling.index_as_value, &[total]) } else { total.clone() };
            all.extend(["==", "!="].map(|it| (format!("{count} {it} {total}"), 2.7)));
        }
    }
    let asked = function.descendants().filter(|it| it.is_if()).filter_map(test_of);
    for test in asked.filter(|it| it.is_one_line() && out.fits(*it, place)) {
        all.extend([(test.text().to_owned(), 2.5), (negated(test), 2.9)]);
    }
    let is_flag =
        |it: &&Part| it.statement().and_then(Part::assignment).is_some_and(|[.., it]| is_truth(it));
    for flag in out.targets.iter().filter(is_flag) {
        let keyed = flag.indexing().filter(|(_, key)| key.is_string());
        let Some((object, key)) = flag.member().or(keyed) else { continue };
        let field = flag.source.slice(object.end()..flag.end());
        let owners = variables.iter().filter(|(_, it)| *it != Some(Type::Number)).take(3);
        for (owner, _) in owners {
            all.push((format!("{}{field}", owner.name), 2.2));
            let has_it = spelling.membership(key.text(), owner.name, Some(Type::Map));
            all.extend(has_it.into_iter().filter(|_| keyed.is_some()).map(|it| (it, 2.3)));
        }
    }
    all
}

fn variables_at<'s, 'a>(
    out: &'s Proposals<'a>,
    place: Part<'a>,
) -> Vec<(&'s Variable<'a>, Option<Type>)> {
    let visible = out.names.visible_at(place).into_iter().filter(|it| it.holds != Holds::Function);
    visible.take(MAX_VARIABLES).map(|it| (it, out.type_of_variable(it))).collect()
}

fn may_be_a_number(kind: Option<Type>) -> bool {
    kind.is_none_or(|it| it == Type::Number)
}

fn is_a_collection(kind: Option<Type>) -> bool {
    kind.is_some_and(|it| it.holds() == Holds::Collection)
}
