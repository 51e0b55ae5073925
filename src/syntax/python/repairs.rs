//! The slips that only Python allows, and the edits that only it can spell.

use super::collections;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::calls::{end_or_length, starting_later, unclosed};
use crate::syntax::repairs::collections::{is_returned, is_walked};
use crate::syntax::repairs::conditions::by_truth;
use crate::syntax::repairs::layout::{after, before, guarded, operand, removed};
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::Type;

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    shared_rows(out, part);
    unseen_change(out, part);
    direction(out, part);
    collections::propose(out, part);
    last_round(out, part);
    made_once(out, part);
    absent_key(out, part);
    tied_entries(out, part);
    short_key(out, part);
    if out.names.is_read(part) && !part.is_number() {
        by_truth(out, part, ["is None", "is not None"], 2.0);
    }
    if let ([start, end], true) = (&part.items()[..], part.is("slice")) {
        end_or_length(out, *start, *end);
    }
    if let ([cut], true) = (&part.items()[..], part.is("slice")) {
        for form in [":$1", "$1:", "-$1:"] {
            out.replace(
                part,
                filled(form, &[cut.text().trim_start_matches('-')]),
                Mistake::Direction,
                2.6,
            );
        }
    }
}

/// A memo whose key leaves out an argument.
fn short_key<'a>(out: &mut Proposals<'a>, test: Part<'a>) {
    let (Some([key, sign, memo]), Some(function)) = (test.binary(), test.function()) else {
        return;
    };
    if !sign.text().ends_with("in") {
        return;
    }
    let cells = function.descendants().filter_map(Part::indexing);
    let own = cells.filter(|(all, at)| all.text() == memo.text() && at.text() == key.text());
    let keys = Vec::from_iter(own.map(|(_, at)| at));
    let given = out.names.visible_at(test).into_iter().filter(|it| {
        it.is_parameter && it.binding.function() == Some(function) && !test.mentions(it.name)
    });
    for name in Vec::from_iter(given.map(|it| it.name).filter(|_| !keys.is_empty())) {
        let whole = |it: &Part| Edit::new(it.span(), format!("({}, {name})", it.text()));
        out.add(key, [key].iter().chain(&keys).map(whole).collect(), Mistake::ShortKey, 2.4);
    }
}

/// Where two entries of a heap have one rank, their nodes are compared, and those have no order.
fn tied_entries<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let tuples = function.descendants().filter(|it| function.is_function() && it.is("tuple"));
    let entries = Vec::from_iter(tuples.filter_map(|it| {
        let [rank, node] = it.items()[..] else { return None };
        (rank.member()?.0.text() == node.text()).then_some((rank, node))
    }));
    if let Some(&(first, _)) = entries.first() {
        let unique = entries.iter().map(|(rank, node)| {
            Edit::new(rank.span(), format!("({}, id({}))", rank.text(), node.text()))
        });
        out.add(first, unique.collect(), Mistake::Tie, 1.8);
    }
}

/// A key is looked up that may not be there.
fn absent_key<'a>(out: &mut Proposals<'a>, cell: Part<'a>) {
    let Some((all, key)) = cell.indexing().filter(|_| out.names.is_read(cell)) else { return };
    if out.type_of(all) == Some(Type::Map) || all.member().is_some() && !key.is("slice") {
        for default in ["", ", 0", ", []"] {
            let code = format!("{}.get({}{default})", all.text(), key.text());
            out.replace(cell, code, Mistake::Unset, 3.5);
        }
    }
}

/// A default value, and an attribute of a class, serve every call and every object.
fn made_once<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_mutable =
        |it: Part| matches!(it.text(), "[]" | "{}" | "set()") || it.is("binary_operator call");
    if part.is("default_parameter typed_default_parameter")
        && let (Some(name), Some(value)) = (part.field("name"), part.field("value"))
        && let Some(first) = part.function().and_then(|it| it.body()?.statements().first().copied())
        && is_mutable(value)
    {
        let (name, made) = (name.text(), value.text());
        let fresh = guarded(first, &format!("{name} is None"), &format!("{name} = {made}"));
        let edits = vec![Edit::new(value.span(), "None"), before(first, &fresh)];
        out.add_about(name, part, edits, Mistake::Shared, 1.2);
    }
    let class = part.parent();
    if let Some([name, _, _]) = part.assignment().filter(|[.., it]| is_mutable(*it))
        && class.parent().is("class_definition")
    {
        let maker = class.items().into_iter().find(|it| it.text().starts_with("def __init__"));
        let own = format!("self.{}", part.text());
        let edits = match maker.and_then(|it| it.body()?.statements().first().copied()) {
            Some(first) => vec![removed(part), before(first, &own)],
            None => vec![Edit::new(
                part.span(),
                format!("def __init__(self):\n{}    {own}", part.indent()),
            )],
        };
        out.add_about(name.text(), part, edits, Mistake::Shared, 1.2);
    }
}

pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    let (open, is_bare) = (unclosed(part), call.arguments.is_empty());
    if let Some(list) = call.receiver.map(Part::text)
        && let Some(at) = ["heappush", "heappop"]
            .iter()
            .find_map(|it| part.source.text.find(&format!("{it}({list}")))
    {
        let module = if part.source.text[..at].ends_with("heapq.") { "heapq." } else { "" };
        let code = match (name, &call.arguments[..]) {
            ("append", [item]) => format!("{module}heappush({list}, {})", item.text()),
            ("pop", _) => format!("{module}heappop({list})"),
            _ => part.text().to_owned(),
        };
        out.replace(part, code, Mistake::Function, 1.6);
    }
    match name {
        "pop" if is_bare => {
            out.replace(part, format!("{open}0)"), Mistake::Direction, 2.0);
            out.replace(part, format!("{open}-2)"), Mistake::Direction, 3.2);
            out.replace(part, open.replace(".pop(", "[-1]"), Mistake::TooMuch, 2.2);
        }
        "find" | "index" | "bisect_left" | "bisect_right" | "bisect" => starting_later(out, part),
        "pop" | "popitem" => {
            let start = open.rfind('(').map_or(open, |at| &open[..=at]);
            let argument = if is_bare { "last=False" } else { "" };
            out.replace(part, format!("{start}{argument})"), Mistake::Direction, 2.0);
        }
        "heappop" | "heapreplace" | "heappushpop" | "heappush" => never_a_heap(out, call),
        "isdigit" | "isnumeric" => {
            let text = call.receiver.unwrap_or(part);
            out.replace(text, format!("{}.lstrip(\"-\")", text.text()), Mistake::Letters, 1.8);
        }
        "range" if call.arguments.len() == 2 && call.arguments[0].text().ends_with("- 1") => {
            out.replace(part, format!("{open}, -1)"), Mistake::Backwards, 1.8);
        }
        "deque" | "set" | "frozenset" if call.arguments.len() == 1 => {
            let given = call.arguments[0].text();
            out.replace(part, format!("{name}([{given}])"), Mistake::Collection, 2.8);
            out.replace(part, format!("tuple(sorted({given}))"), Mistake::Collection, 2.8);
        }
        "sort" | "sorted" => {
            let comma = if is_bare { "" } else { ", " };
            for option in ["reverse=True", "key=lambda it: it[1]"] {
                let key = option.split('=').next().unwrap_or_default();
                if !call.arguments.iter().any(|it| it.text().starts_with(key)) {
                    out.replace(part, format!("{open}{comma}{option})"), Mistake::Direction, 2.8);
                }
            }
        }
        _ => {}
    }
}

/// A list that has items from the start, and is used as a heap.
fn never_a_heap<'a>(out: &mut Proposals<'a>, pop: &Call<'a>) {
    let Some(heap) = pop.arguments.first().map(|it| it.text()) else { return };
    let made = out.targets.iter().find(|it| it.text() == heap).and_then(|it| it.statement());
    if let Some(made) = made.filter(|it| !it.text().ends_with("[]")) {
        let module = pop.receiver.map_or(String::new(), |it| format!("{}.", it.text()));
        let edits = vec![after(made, &format!("{module}heapify({heap})"))];
        out.add_about(heap, made, edits, Mistake::NotAHeap, 1.7);
    }
}

fn shared_rows<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([one, _, rest]) = part.assignment().filter(|_| part.is("assignment"))
        && let Some([other, _, made]) = rest.assignment().map(|it| it.map(Part::text))
    {
        let edits =
            vec![Edit::new(part.span(), format!("{}, {other} = {made}, {made}", one.text()))];
        out.add_about(made, part, edits, Mistake::MissingCopy, 1.6);
    }
    if let Some([list, times, count]) = part.binary()
        && let [row] = list.items()[..]
        && list.is("list")
        && times.text() == "*"
        && row.is("list binary_operator call dictionary set list_comprehension")
    {
        let rows = format!("[{} for _ in range({})]", row.text(), count.text());
        out.replace(part, rows, Mistake::SharedRows, 1.0);
    }
}

fn unseen_change<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if !part.is_name() || part.role() != "left" {
        return;
    }
    let (Some(function), name) = (part.function(), part.text()) else { return };
    if part.parent().is("assignment")
        && out
            .names
            .variable(part)
            .is_some_and(|it| it.is_parameter || it.binding.parent().is_loop())
    {
        out.replace(part, format!("{name}[:]"), Mistake::UnseenChange, 1.8);
    }
    let is_outer = function.function().is_some()
        && out.names.visible_at(function).iter().any(|it| it.name == name);
    if is_outer && let Some(first) = function.body().and_then(|it| it.statements().first().copied())
    {
        out.add(part, vec![before(first, &format!("nonlocal {name}"))], Mistake::UnseenChange, 1.8);
    }
}

fn direction<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let text = part.text();
    if is_walked(part) {
        let is_sequence = part.is_name() || text.starts_with("range(");
        let sequence = if is_sequence { text.to_owned() } else { format!("list({text})") };
        out.replace(part, format!("reversed({sequence})"), Mistake::Direction, 2.4);
        out.replace(part, format!("sorted({text})"), Mistake::MissingSort, 2.9);
        out.replace(part, format!("set({text})"), Mistake::Incomplete, 3.6);
        out.replace(part, format!("list({text})"), Mistake::MissingCopy, 3.2);
        if let Some((_, key)) = part.indexing().filter(|(_, it)| it.is_name()) {
            out.replace(part, format!("{{*{text}, {}}}", key.text()), Mistake::Incomplete, 3.2);
        }
    } else if is_returned(out, part) {
        out.replace(part, format!("{}[::-1]", operand(part)), Mistake::Reversed, 2.4);
        out.replace(part, format!("sorted({text})"), Mistake::MissingSort, 3.6);
        out.replace(part, format!("list(set({text}))"), Mistake::Incomplete, 5.0);
    }
}

/// One more round, with a value that ends whatever is still open.
fn last_round<'a>(out: &mut Proposals<'a>, head: Part<'a>) {
    if head.role() != "right" || !head.parent().is("for_statement") {
        return;
    }
    let walked = match head.call() {
        Some(call) if call.name.text() == "enumerate" => call.arguments.first().copied(),
        _ => Some(head),
    };
    for list in walked.into_iter().filter(|it| it.is_name()) {
        for end in ["0", "float(\"inf\")"] {
            out.replace(list, format!("{} + [{end}]", operand(list)), Mistake::MissingCase, 3.2);
        }
    }
}
