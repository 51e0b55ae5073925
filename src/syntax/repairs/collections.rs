//! Lists that are shared when they should be copied, unsorted, or gone through backwards.

use super::Mistake;
use super::layout::before;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, binds};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    copied(out, part);
    (part.dialect().repairs.of_part)(out, part);
    counted_down(out, part);
    if part.is_block() {
        sorted(out, part);
    }
}

fn copied<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (name, parent) = (part.text(), part.parent());
    let is_passed_on =
        parent.is("argument_list arguments") || matches!(part.role(), "right" | "value");
    let is_list = out.names.variable(part).is_some_and(|it| it.holds == Holds::Collection);
    if !is_list || !is_passed_on || parent.indexing().is_some() {
        return;
    }
    for (rank, copy) in part.spelling().copies.iter().enumerate() {
        out.replace(part, filled(copy, &[name]), Mistake::MissingCopy, 1.6 + 0.7 * rank as f32);
    }
}

/// Whether a loop goes through it.
pub fn is_walked(part: Part) -> bool {
    matches!(part.role(), "right" | "value")
        && part.parent().is("for_statement for_in_clause for_in_statement for_expression")
}

/// Whether it is returned, and may be a list.
pub fn is_returned(out: &Proposals, part: Part) -> bool {
    part.parent().is("return_statement")
        && !part.is_number()
        && out.names.holds(part) != Holds::Number
}

fn counted_down<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some([start, test, step]) = counting_loop(part) else { return };
    let (Some([counter, sign, bound]), Some(first)) =
        (test.binary(), start.descendants().filter(|it| !it.is_token()).last())
    else {
        return;
    };
    let (counter, last) = (counter.text(), if sign.text() == "<" { " - 1" } else { "" });
    if sign.text().starts_with('<') && first.is_number() {
        let edits = vec![
            Edit::new(first.span(), format!("{}{last}", bound.text())),
            Edit::new(test.span(), format!("{counter} >= {}", first.text())),
            Edit::new(step.span(), format!("{counter}--")),
        ];
        out.add(part, edits, Mistake::Direction, 3.2);
    }
}

/// The three clauses of a loop in the style of C.
fn counting_loop(part: Part) -> Option<[Part; 3]> {
    let one_of = |fields: [&str; 2]| fields.into_iter().find_map(|name| part.field(name));
    let clauses = [["initializer", "init"], ["condition"; 2], ["update", "increment"]];
    let [start, test, step] = part.is("for_statement for_clause").then(|| clauses.map(one_of))?;
    Some([start?, test?, step?])
}

/// Sorts a list before one of the block's statements: cheaply, if it is an argument and that is the first.
fn sorted<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let spelling = block.spelling();
    for (at, place) in block.statements().into_iter().enumerate() {
        let is_first =
            at == 0 && block.parent().is_function() && block.parent().function().is_none();
        let lists = out.names.visible_at(place).into_iter().filter(|it| {
            let is_used = || place.descendants().any(|used| used.text() == it.name && !binds(used));
            if is_first {
                it.is_parameter && it.may_be_a_list()
            } else {
                it.holds == Holds::Collection && is_used()
            }
        });
        for name in Vec::from_iter(lists.map(|it| it.name)) {
            for sort in spelling.sorts {
                let edit = before(place, &spelling.statement(&filled(sort, &[name])));
                let cost = if is_first { 2.0 } else { 4.4 };
                out.add_about(name, place, vec![edit], Mistake::MissingSort, cost);
            }
        }
    }
}
