//! Simple things that code could ask at a place, for a condition that is missing or incomplete.

use super::layout::negated;
use super::proposals::Proposals;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_VARIABLES: usize = 9;
/// Off the cost, for each variable of a question that the code at its place names too.
const RELEVANCE: f32 = 0.4;

/// Each with its cost.
pub fn questions(out: &Proposals, place: Part) -> Vec<(String, f32)> {
    let spelling = place.spelling();
    let variables = Vec::from_iter(out.names.visible_at(place).into_iter().take(MAX_VARIABLES));
    let is_named =
        |name| [place].into_iter().chain(place.descendants()).any(|it| it.text() == name);
    let relevance = |name| if is_named(name) { RELEVANCE } else { 0.0 };
    let mut all = Vec::new();
    for (at, variable) in variables.iter().enumerate() {
        let (name, cost) = (variable.name, 4.2 + 0.05 * at as f32 - relevance(variable.name));
        all.extend(spelling.emptiness(name, variable.holds).map(|it| (it, cost)));
        if variable.holds <= Holds::Number {
            all.extend(["< 0", ">= 0"].map(|it| (format!("{name} {it}"), cost + 0.3)));
        }
        for other in variables.iter().filter(|it| it.holds == Holds::Collection && it.name != name)
        {
            let asked = spelling.membership(name, other.name);
            all.extend(asked.into_iter().map(|it| (it, cost + 1.0 - relevance(other.name))));
        }
        let lists = variables.iter().filter(|it| it.name != name && it.may_be_a_list());
        for other in lists.filter(|_| variable.holds <= Holds::Number) {
            let (size, cost) = (spelling.length_of(other.name), cost + 0.6 - relevance(other.name));
            all.extend(["<", "==", "!="].map(|it| (format!("{name} {it} {size}"), cost)));
        }
        for other in &variables[at + 1..] {
            if other.holds.max(variable.holds) <= Holds::Number {
                let signs = ["==", "!=", "<", ">", "<=", ">="];
                let cost = cost + 1.1 - relevance(other.name);
                all.extend(signs.map(|it| (format!("{name} {it} {}", other.name), cost)));
            }
            if other.is_parameter && variable.is_parameter {
                let [own, others] = [name, other.name].map(|it| spelling.length_of(it));
                all.push((format!("{own} == {others}"), cost + 0.6));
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
