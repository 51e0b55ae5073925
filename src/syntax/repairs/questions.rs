//! Simple things that code could ask at a place, for a condition that is missing or incomplete.

use super::changes::{alters, clauses, test_of};
use super::layout::negated;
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
    let given =
        variables.iter().filter(|(it, kind)| may_be_a_number(*kind) && !alters(function, it.name));
    let totals = given.map(|(it, _)| it.name.to_owned()).take(2).chain(out.lengths_at(place));
    let totals = Vec::from_iter(totals);
    for &(variable, kind) in variables.iter().filter(|(it, _)| alters(function, it.name)) {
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
