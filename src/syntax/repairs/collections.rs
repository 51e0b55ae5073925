//! Lists that are shared when they should be copied, unsorted, or gone through backwards.

use super::Mistake;
use super::answers::returned;
use super::changes::{alters, counting_loop};
use super::layout::{before, operand};
use super::memo::name_of;
use super::proposals::Proposals;
use super::types::{Type, first_value};
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, binds, is_measured};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    copied(out, part);
    trimmed(out, part);
    (part.dialect().repairs.of_part)(out, part);
    turned_round(out, part);
    if part.is_block() {
        sorted(out, part);
        reversed(out, part);
    }
}

fn copied<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (name, parent) = (part.text(), part.parent());
    let is_passed_on = parent.is("argument_list arguments")
        || [part, parent]
            .iter()
            .any(|it| it.bare() == part && matches!(it.role(), "right" | "value"));
    let is_named = out.names.variable(part).is_some() || part.member().is_some();
    let is_list =
        is_named && out.holds(part) == Holds::Collection && out.type_of(part) != Some(Type::Text);
    if !is_list || !is_passed_on || parent.indexing().is_some() || is_measured(part) {
        return;
    }
    // It is best copied where it is kept, and not at each call on the way there.
    let is_handed_on = parent.parent().call().is_some_and(|it| out.is_own_function(it.name.text()));
    let cost = if is_handed_on { 2.8 } else { 1.6 };
    let made = out.names.variable(part).and_then(|it| first_value(it.binding));
    if let Some(made) = made.filter(|it| it.is_one_line() && !parent.is("argument_list arguments"))
    {
        out.replace(part, made.text(), Mistake::MissingCopy, cost + 0.5);
    }
    for (rank, copy) in part.spelling().copies.iter().enumerate() {
        out.replace(part, filled(copy, &[name]), Mistake::MissingCopy, cost + 0.7 * rank as f32);
    }
}

/// A list whose first or last item is to be left out.
fn trimmed<'a>(out: &mut Proposals<'a>, list: Part<'a>) {
    let parent = list.parent();
    let is_handed_on = parent.is("argument_list arguments spread_element return_statement");
    let is_slice = list.indexing().is_some_and(|(_, it)| it.is("slice"));
    let is_list =
        is_slice || out.type_of(list).is_some_and(|it| it.is_sequence() || it == Type::Text);
    let cost = match list.role() {
        _ if is_walked(list) => 2.7,
        "right" | "value" if parent.is("range_clause enhanced_for_statement") => 2.7,
        _ if is_handed_on && is_list && out.names.is_read(list) && !is_measured(list) => 3.2,
        _ => return,
    };
    let code =
        if list.is("reference_expression") { format!("({})", list.text()) } else { operand(list) };
    for form in list.spelling().trimmed.iter().filter(|_| !list.is("range_expression")) {
        out.replace(list, filled(form, &[&code]), Mistake::OffByOne, cost);
    }
}

/// Whether a loop goes through it.
pub fn is_walked(part: Part) -> bool {
    matches!(part.role(), "right" | "value")
        && part.parent().is("for_statement for_in_clause for_in_statement for_expression")
}

/// Whether it is returned, and may be a list.
pub fn is_returned(out: &Proposals, part: Part) -> bool {
    part.parent().is("return_statement") && !part.is_number() && out.holds(part) != Holds::Number
}

/// A loop in the style of C that is to count the other way.
fn turned_round<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some([start, test, step]) = counting_loop(part).filter(|_| part.is_loop()) else { return };
    let first = start.descendants().find(|it| binds(*it)).and_then(first_value);
    let (Some([counter, sign, bound]), Some(first)) = (test.binary(), first) else { return };
    let (last, until, by) = match sign.text() {
        "<" => (" - 1", ">=", "--"),
        "<=" => ("", ">=", "--"),
        ">" => (" + 1", "<=", "++"),
        ">=" => ("", "<=", "++"),
        _ => return,
    };
    let edits = vec![
        Edit::new(first.span(), format!("{}{last}", bound.text())),
        Edit::new(test.span(), format!("{} {until} {}", counter.text(), first.text())),
        Edit::new(step.span(), format!("{}{by}", counter.text())),
    ];
    out.add_about("", part, edits, Mistake::Backwards, 2.3);
}

/// A list that is built from its far end, and handed back as it is.
fn reversed<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let Some(last) = block.statements().pop().filter(|_| block.parent().is_function()) else {
        return;
    };
    let Some(answer) = returned(last.unwrapped()).or(returned(last)) else { return };
    let is_built =
        |it: &Part| it.is_name() && out.holds(*it) == Holds::Collection && alters(block, it.text());
    if let Some(list) = answer.subtree().find(is_built) {
        let code = block.spelling().statement(&filled(block.spelling().reverses, &[list.text()]));
        out.add_about(list.text(), last, vec![before(last, &code)], Mistake::Reversed, 2.5);
    }
}

/// Sorts a list before one of the block's statements: cheaply, if it is an argument and that is the first.
fn sorted<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let spelling = block.spelling();
    for (at, place) in block.statements().into_iter().enumerate() {
        let is_first =
            at == 0 && block.parent().is_function() && block.parent().function().is_none();
        // A helper gets its list as the function that calls it left that.
        let name = name_of(block.parent()).unwrap_or_default();
        let is_first = is_first && block.source.text.matches(&format!("{name}(")).count() < 2;
        let lists = out.names.visible_at(place).into_iter().filter(|it| {
            let is_used = || place.descendants().any(|used| used.text() == it.name && !binds(used));
            let kind = out.type_of_variable(it);
            if is_first {
                it.is_parameter && kind.is_none_or(Type::is_sequence)
            } else {
                kind.is_some_and(Type::is_sequence) && is_used()
            }
        });
        for name in Vec::from_iter(lists.map(|it| it.name)) {
            for (rank, sort) in spelling.sorts.iter().enumerate() {
                let edit = before(place, &spelling.statement(&filled(sort, &[name])));
                let cost = if is_first {
                    2.0
                } else if place.unwrapped().is_loop() {
                    3.4
                } else {
                    4.4
                };
                out.add_about(
                    name,
                    place,
                    vec![edit],
                    Mistake::MissingSort,
                    cost + 0.3 * rank as f32,
                );
            }
        }
    }
}
