//! A collection of the wrong kind, or too little or too much of one.

use crate::syntax::Edit;
use crate::syntax::names::{Holds, is_measured};
use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::collections::is_walked;
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::Type;

/// For a list and for a set: the empty one, the type, and how to add to it.
const KINDS: [[&str; 3]; 2] = [["[]", "list", "append"], ["set()", "set", "add"]];

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    other_kind(out, part);
    if out.names.is_read(part) {
        best_of_all(out, part);
        converted(out, part);
    }
}

fn other_kind<'a>(out: &mut Proposals<'a>, made: Part<'a>) {
    let Some(own) = KINDS.iter().position(|it| it[..2].contains(&made.text())) else { return };
    let ([empty, _, adds], other) = (KINDS[own], KINDS[1 - own]);
    let (Some(root), None) = (made.ancestors().last(), made.parent().call()) else { return };
    let Some([targets, _, values]) = made.ancestors().find_map(Part::assignment) else { return };
    let place = values.items().iter().position(|it| it.span().contains(&made.start()));
    let target = match place.filter(|_| targets.is("pattern_list")) {
        Some(at) => targets.items().get(at).copied().unwrap_or(targets),
        None => targets,
    };
    let calls = root.descendants().filter_map(Part::call).filter(|call| {
        let owner = call.receiver.map(|it| it.indexing().map_or(it, |(table, _)| table));
        call.name.text() == adds && owner.is_some_and(|it| it.text() == target.text())
    });
    let first = Edit::new(made.span(), other[usize::from(made.text() != empty)]);
    let edits = [first].into_iter().chain(calls.map(|it| Edit::new(it.name.span(), other[2])));
    // To keep repeats in a list mostly makes up for another line that counts them.
    out.add(made, edits.collect(), Mistake::Collection, if own == 0 { 3.0 } else { 3.8 });
}

/// One value of a dictionary, where the best of them is meant.
fn best_of_all<'a>(out: &mut Proposals<'a>, item: Part<'a>) {
    let Some((all, _)) = item.indexing() else { return };
    for name in ["max", "min"]
        .into_iter()
        .filter(|_| out.type_of(all) == Some(Type::Map))
        .collect::<Vec<_>>()
    {
        out.replace(item, format!("{name}({}.values())", all.text()), Mistake::OneOfMany, 3.6);
    }
}

/// What is passed on or returned, in another form.
fn converted<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (text, parent) = (part.text(), part.parent());
    let is_slice = part.indexing().is_some_and(|(_, it)| it.is("slice"));
    let is_list = out.holds(part) == Holds::Collection || is_slice;
    if is_list && part.is_name() && parent.is("assignment") {
        out.replace(part, format!("set({text})"), Mistake::Collection, 2.8);
    }
    if !is_list
        || is_measured(part)
        || !parent.is("argument_list return_statement list_comprehension") && !is_walked(part)
    {
        return;
    }
    if out.type_of(part) == Some(Type::Map) {
        for view in ["values", "items"] {
            out.replace(part, format!("{text}.{view}()"), Mistake::Incomplete, 2.6);
        }
    }
    out.replace(part, format!("sorted({text})"), Mistake::MissingSort, 3.3);
    out.replace(part, format!("set({text})"), Mistake::Repeats, 3.8);
    let whole = text.strip_suffix("[:]").unwrap_or(text);
    out.replace(part, format!("\"\".join({whole})"), Mistake::Collection, 3.8);
}
