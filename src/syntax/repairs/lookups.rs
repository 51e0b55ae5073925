//! A value that stands for another: an index for its item, a node for its copy, digits for a number.

use super::Mistake;
use super::answers::is_answer;
use super::layout::{operand, sum_at};
use super::memo::name_of;
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, is_arithmetic, is_measured};
use crate::syntax::part::Part;

/// Of the ways in which the file looks something up.
const MAX_WAYS: usize = 5;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    run_together(out, part);
    in_one_case(out, part);
    if !out.names.is_read(part) || part.is_number() {
        return;
    }
    looked_up(out, part);
    other_size(out, part);
    other_end(out, part);
    as_number(out, part);
    one_step_only(out, part);
    best_of_all(out, part);
}

/// What `whole` looks up or converts, with the text on both sides of that.
fn way(whole: Part<'_>) -> Option<(Part<'_>, [&str; 2])> {
    let inner = match (whole.indexing(), whole.call()) {
        (Some((_, index)), _) => index,
        (_, Some(call)) => match call.arguments[..] {
            _ if matches!(call.name.text(), "len" | "size" | "length" | "range") => return None,
            [] => call.receiver?,
            [only] => only,
            _ => return None,
        },
        _ => return None,
    };
    let sides = [whole.start()..inner.start(), inner.end()..whole.end()];
    Some((inner, sides.map(|it| whole.source.slice(it))))
}

fn looked_up<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let parent = part.parent();
    let other_side =
        parent.binary().map(|[left, _, right]| if left == part { right } else { left });
    let is_given = part.statement().and_then(Part::assignment).is_some_and(|[.., it]| it == part);
    let is_index =
        part.ancestors().take(2).any(|it| it.indexing().is_some_and(|(_, it)| it == part));
    let is_passed = parent.is("argument_list arguments");
    let is_likely = other_side.is_some() || is_given || is_index || is_answer(part);
    let callee = parent.parent().call().filter(|_| is_passed).map(|it| it.name.text());
    let is_kept =
        callee.is_some_and(|it| !out.is_own_function(it) && !["range", "min", "max"].contains(&it));
    if (is_kept || is_answer(part) || parent.is("list array initializer_list array_expression"))
        && part.is_name()
        && out.holds(part) == Holds::Number
    {
        let given = out.names.visible_at(part).into_iter().rev().filter(|it| it.is_parameter);
        let lists = given.filter(|it| {
            out.type_of_variable(it).is_some_and(|it| it.is_sequence() || it == Type::Text)
        });
        for list in Vec::from_iter(lists.take(2).map(|it| it.name)) {
            out.replace(part, format!("{list}[{}]", part.text()), Mistake::StandIn, 3.0);
        }
    }
    if !is_likely && !is_passed {
        return;
    }
    let own = way(part).map(|(_, sides)| sides);
    let mut ways = Vec::from_iter(other_side.and_then(way).map(|(_, sides)| (sides, 2.6)));
    let is_node = |it: Part| out.type_of(it) == Some(Type::Node);
    for &other in out.expressions.iter().filter(|it| out.fits(**it, part)) {
        let Some((inner, sides)) = way(other).filter(|(_, [open, _])| !open.is_empty()) else {
            continue;
        };
        let cost = match other.call() {
            _ if other.encloses(part) && !is_likely => continue,
            _ if is_node(inner) != is_node(part) => continue,
            _ if inner.text() == part.text() => 3.3,
            _ if is_node(part) => 2.8,
            Some(call) if out.is_own_function(call.name.text()) => 3.6,
            _ if is_stored(part) => 3.5,
            _ => 4.4,
        };
        if ways.len() < MAX_WAYS && !ways.iter().any(|(it, _)| *it == sides) {
            ways.push((sides, cost));
        }
    }
    for ([open, close], cost) in ways.into_iter().filter(|(it, _)| Some(*it) != own) {
        let inner = if open.is_empty() { operand(part) } else { part.text().to_owned() };
        out.replace(part, format!("{open}{inner}{close}"), Mistake::StandIn, cost);
    }
}

/// The number of items in a list, where that of the different ones in a set or a map is meant.
fn other_size<'a>(out: &mut Proposals<'a>, size: Part<'a>) {
    let Some(list) = size.descendants().find(|it| is_measured(*it)) else { return };
    let kind = out.type_of(list).or(Some(Type::Array));
    if size.text() != size.spelling().length_of(list.text(), kind) {
        return;
    }
    let others =
        out.names.visible_at(size).into_iter().map(|it| (it.name, out.type_of_variable(it)));
    let keyed = others.filter(|(_, kind)| matches!(kind, Some(Type::Set | Type::Map)));
    for (name, kind) in Vec::from_iter(keyed.take(3)) {
        let edits = vec![Edit::new(size.span(), size.spelling().length_of(name, kind))];
        out.add(list, edits, Mistake::Variable, 1.45);
    }
}

/// The first item, where the last is meant.
fn other_end<'a>(out: &mut Proposals<'a>, cell: Part<'a>) {
    if let Some((all, at)) = item_of(cell).filter(|(_, it)| it.text() == "0") {
        let size = cell.spelling().length_of(all.text(), out.type_of(all));
        out.replace(at, format!("{size} - 1"), Mistake::Value, 3.1);
    }
}

/// The list or the text that `cell` is taken from, and the index.
pub fn item_of(cell: Part<'_>) -> Option<(Part<'_>, Part<'_>)> {
    let call = cell.call().filter(|it| it.name.text() == "charAt");
    cell.indexing().or(call.and_then(|it| it.receiver.zip(it.arguments.first().copied())))
}

/// `parent[x]`, where a function follows that table to its end.
fn one_step_only<'a>(out: &mut Proposals<'a>, cell: Part<'a>) {
    let Some((table, index)) = cell.indexing() else { return };
    let functions = cell.ancestors().last().into_iter().flat_map(Part::descendants);
    let others = functions.filter(|it| it.is_function() && !it.encloses(cell));
    for name in others.filter(|it| it.mentions(table.text())).filter_map(name_of) {
        let calls =
            out.expressions.iter().filter(|it| it.call().is_some_and(|it| it.name.text() == name));
        let Some(call) = calls.copied().next() else { continue };
        let Some(last) = call.call().and_then(|mut it| it.arguments.pop()) else { continue };
        let open = call.source.slice(call.start()..last.start());
        out.replace(cell, format!("{open}{})", index.text()), Mistake::Value, 2.4);
    }
}

/// Whether it is put in a list.
fn is_stored(part: Part) -> bool {
    let call = part.parent().parent().call().filter(|it| it.arguments.last() == Some(&part));
    call.is_some_and(|it| {
        matches!(it.name.text(), "push" | "append" | "add" | "push_back" | "offer")
    })
}

/// Letters are compared in the case in which they came.
fn in_one_case<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let text = &part.source.text;
    if !["alnum", "alpha", "Letter", "a-z"].iter().any(|it| text.contains(it)) {
        return;
    }
    for form in part.spelling().lowers {
        if let Some([left, sign, right]) = part.binary()
            && sign.text().starts_with(['=', '!'])
            && left.kind() == right.kind()
        {
            let [one, other] = [left, right].map(|it| filled(form, &[it.text()]));
            out.replace(part, format!("{one} {} {other}", sign.text()), Mistake::Letters, 2.2);
        }
        // The letters that are kept are the ones to change.
        if out.names.is_read(part) && !part.is_number() && !is_measured(part) {
            let cost = if is_stored(part) || part.role() == "body" { 2.1 } else { 3.0 };
            out.replace(part, filled(form, &[part.text()]), Mistake::Letters, cost);
        }
    }
}

fn as_number<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (parent, called) = (part.parent(), part.call().map_or("", |it| it.name.text()));
    let is_of_text = part.indexing().is_some_and(|(it, _)| out.type_of(it) == Some(Type::Text));
    let is_cut = is_of_text || matches!(called, "charAt" | "slice" | "substring" | "substr");
    let is_used = is_arithmetic(parent) || matches!(part.role(), "value" | "right");
    let is_unknown = out.type_of(part).is_none_or(|it| it == Type::Text);
    let may_be_text = is_unknown && part.source.language.is_dynamic();
    let cost = match part {
        _ if is_cut && is_used => 2.3,
        _ if may_be_text && is_stored(part) => 3.0,
        _ if may_be_text && is_used => 4.0,
        _ => return,
    };
    let number = filled(part.spelling().as_number, &[part.text()]);
    out.replace(part, sum_at(part, number), Mistake::NotANumber, cost);
}

/// One item, where the best of them is meant.
fn best_of_all<'a>(out: &mut Proposals<'a>, item: Part<'a>) {
    let Some((all, index)) = item.indexing().filter(|(_, it)| !it.is("slice")) else { return };
    let (spelling, cost) = (item.spelling(), if is_answer(item) { 2.2 } else { 4.6 });
    for best in spelling.best_of {
        out.replace(item, filled(best, &[all.text()]), Mistake::OneOfMany, cost);
    }
    if !is_answer(item) && item.parent().assignment().is_none() {
        return;
    }
    let earlier = match index.text().parse::<i32>() {
        Ok(0) => return,
        Ok(at) => format!("{}[{}]", all.text(), i64::from(at) - 1),
        Err(_) => format!("{}[{} - 1]", all.text(), index.text()),
    };
    for name in ["max", "min"] {
        let both = (spelling.arithmetic)(name, &[item.text(), &earlier]);
        out.replace(item, both, Mistake::OneOfMany, 2.9);
    }
}

/// Numbers that are joined into a key with nothing between them.
fn run_together<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (text, parent) = (part.text(), part.parent());
    let joins = part
        .ancestors()
        .take(2)
        .any(|it| it.call().is_some_and(|it| it.name.text().eq_ignore_ascii_case("join")));
    if matches!(text, "\"\"" | "''") && (joins || is_arithmetic(parent)) {
        out.replace(part, "\",\"", Mistake::RunTogether, if joins { 1.2 } else { 2.2 });
    }
    if part.is("template_string string") {
        out.replace(
            part,
            text.replace("}{", "},{").replace("}${", "},${"),
            Mistake::RunTogether,
            1.8,
        );
    }
    if part.call().is_some_and(|it| matches!(it.name.text(), "str" | "to_string" | "Itoa")) {
        out.replace(part, format!("{text} + \",\""), Mistake::RunTogether, 2.8);
    }
}
