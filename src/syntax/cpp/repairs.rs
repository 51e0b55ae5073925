//! The slips that only C++ allows.

use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::calls::unclosed;
use crate::syntax::repairs::changes::alters;
use crate::syntax::repairs::comparators::COST;
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::Type;
use crate::syntax::{Edit, apply};

/// `vector<int> row(n);` is read as the declaration of a function, and `row{n}` is not.
pub(super) fn plainer(root: Part) -> String {
    let is_local = |it: &Part| it.parent().is("declaration") && it.function().is_some();
    let heads = root.descendants().filter(|it| it.is("function_declarator")).filter(is_local);
    let braces = heads.filter_map(|it| it.field("parameters")).flat_map(|it| {
        [(it.start(), "{"), (it.end() - 1, "}")].map(|(at, brace)| Edit::new(at..at + 1, brace))
    });
    apply(&root.source.text, braces.collect())
}

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    by_reference(out, part);
    other_order(out, part);
    unsigned(out, part);
    absent_key(out, part);
    // It has that many zeros already, and more items are pushed behind them.
    if let (Some(name), Some(size)) = (part.field("declarator"), part.field("value"))
        && size.text().starts_with('(')
        && part.source.text.contains(&format!("{}.push_back", name.text()))
    {
        out.add(name, vec![Edit::new(size.span(), "")], Mistake::Prefilled, 1.5);
    }
}

pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    if name == "sort" && call.arguments.len() == 2 {
        out.replace(part, format!("{}, greater<>())", unclosed(part)), Mistake::Direction, 2.2);
    }
}

/// A map gives 0 for a key that it lacks, and for one under which 0 is stored.
fn absent_key<'a>(out: &mut Proposals<'a>, test: Part<'a>) {
    let cell = test.binary().filter(|[.., it]| it.text() == "0").map_or(test, |[it, ..]| it);
    if let Some((all, key)) = cell.indexing()
        && test.parent().is("condition_clause")
        && out.type_of(all) == Some(Type::Map)
    {
        let edits = vec![Edit::new(test.span(), format!("{}.count({})", all.text(), key.text()))];
        out.add(cell, edits, Mistake::Falsy, 1.8);
    }
}

/// A size has no sign, so it cannot go below zero, and a negative number counts as above it.
fn unsigned<'a>(out: &mut Proposals<'a>, size: Part<'a>) {
    let is_size = size.call().is_some_and(|it| matches!(it.name.text(), "size" | "length"));
    if let Some([_, sign, _]) = size.parent().binary().filter(|_| is_size) {
        let cost = if sign.text() == "-" { 1.6 } else { 3.0 };
        let edits = vec![Edit::new(size.start()..size.start(), "(int) ")];
        out.add(size, edits, Mistake::Unsigned, cost);
    }
}

/// `greater` for `less`, each way round, and a heap that names neither.
fn other_order<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (Some(name), Some(list)) = (part.field("name"), part.field("arguments")) else { return };
    match (name.text(), &list.items()[..]) {
        ("greater", _) => out.replace(name, "less", Mistake::Comparator, COST),
        ("less", _) => out.replace(name, "greater", Mistake::Comparator, COST),
        ("priority_queue", [item]) => {
            let least_first = format!("{0}, vector<{0}>, greater<>", item.text());
            out.replace(*item, least_first, Mistake::Comparator, COST);
        }
        _ => {}
    }
}

/// A parameter or a loop's variable that is a copy where a reference is meant, or the reverse.
fn by_reference<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_an_item =
        |it: Part| it.indexing().is_some() || it.call().is_some_and(|it| it.receiver.is_some());
    let is_copy = part.parent().is("init_declarator")
        && part.parent().field("value").is_some_and(is_an_item)
        && out.type_of(part) != Some(Type::Number);
    if part.role() != "declarator"
        || !is_copy && !part.parent().is("parameter_declaration for_range_loop")
    {
        return;
    }
    if part.is_name() {
        // Only what is changed can be at fault.
        let is_changed = part.function().is_some_and(|it| alters(it, part.text()));
        out.replace(
            part,
            format!("&{}", part.text()),
            Mistake::UnseenChange,
            if is_changed { 1.4 } else { 3.0 },
        );
    } else if part.is("reference_declarator") {
        let name = part.text().trim_start_matches(['&', ' ']);
        let edits = vec![Edit::new(part.span(), format!(" {name}"))];
        out.add_about(name, part, edits, Mistake::MissingCopy, 3.0);
    }
}
