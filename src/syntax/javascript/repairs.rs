//! The slips that only JavaScript allows, and the edits that only it can spell.

use crate::syntax::Edit;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::answers::is_answer;
use crate::syntax::repairs::calls::unclosed;
use crate::syntax::repairs::collections::{is_returned, is_walked};
use crate::syntax::repairs::conditions::by_truth;
use crate::syntax::repairs::layout::operand;
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::{Type, first_value};

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some(call) = part.call().filter(|call| call.name.text() == "fill")
        && let (Some(list), [row]) = (call.receiver, &call.arguments[..])
        && row.is("array call_expression new_expression object")
    {
        let rows = format!("Array.from({}, () => ({}))", list.text(), row.text());
        out.replace(part, rows, Mistake::SharedRows, 1.0);
    }
    if is_walked(part) || is_returned(out, part) {
        out.replace(part, format!("[...{}].reverse()", part.text()), Mistake::Direction, 3.0);
    }
    if let Some(word) = part.field("operator").filter(|it| part.is_loop() && it.text() == "in") {
        out.add_about("", word, vec![Edit::new(word.span(), "of")], Mistake::Keys, 1.2);
    }
    if part.is("new_expression")
        && part.text().starts_with("new Array(")
        && part.parent().member().is_none()
    {
        out.replace(part, format!("{}.fill(0)", part.text()), Mistake::Unset, 1.8);
    }
    // The bitwise operators give a number with a sign.
    if is_answer(part)
        && !part.text().contains(">>>")
        && ["<<", "|="].iter().any(|it| part.source.text.contains(it))
    {
        out.replace(part, format!("{} >>> 0", operand(part)), Mistake::Overflow, 2.0);
    }
    if part.is("regex") && part.field("flags").is_none_or(|it| !it.text().contains('g')) {
        out.replace(part, format!("{}g", part.text()), Mistake::FirstOnly, 1.5);
    }
    if let Some((all, name)) = part.member().filter(|_| part.role() != "function")
        && matches!(name.text(), "length" | "size")
        && out.type_of(all).is_some()
    {
        let size = part.spelling().length_of(all.text(), out.type_of(all));
        out.replace(part, size, Mistake::Field, 0.9);
    }
    not_there(out, part);
}

/// What a table gives for a key that it lacks is no number, and 0 is no sign that it lacks it.
fn not_there<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_lookup =
        part.indexing().is_some() || part.call().is_some_and(|it| it.name.text() == "get");
    let (text, parent) = (part.text(), part.parent());
    if is_lookup && is_arithmetic(parent) {
        out.replace(part, format!("({text} ?? 0)"), Mistake::Unset, 3.0);
    }
    if is_lookup && parent.is("update_expression") && parent.text().contains("++") {
        let edits = vec![Edit::new(parent.span(), format!("{text} = ({text} ?? 0) + 1"))];
        out.add(part, edits, Mistake::Unset, 2.4);
    }
    if is_lookup || part.is_name() {
        by_truth(out, part, ["=== undefined", "!== undefined"], if is_lookup { 1.8 } else { 2.6 });
        by_truth(out, part, ["=== null", "!== null"], 2.8);
    }
}

/// A `Map` and a `Set` tell two arrays apart, though they hold the same.
fn by_identity<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    let Some(table) = call.receiver.filter(|_| matches!(name, "has" | "get")) else { return };
    let calls =
        part.ancestors().last().into_iter().flat_map(Part::descendants).filter_map(Part::call);
    let own = calls.filter(|it| it.receiver.is_some_and(|it| it.text() == table.text()));
    let keys = Vec::from_iter(own.filter_map(|it| it.arguments.first().copied()));
    let Some(&key) = call.arguments.first() else { return };
    let made = out.names.variable(key).and_then(|it| first_value(it.binding)).unwrap_or(key);
    if out.holds(key) == Holds::Collection && out.type_of(key) != Some(Type::Text)
        || made.text().ends_with("sort()")
    {
        let keys = if made == key { keys } else { vec![made] };
        let edits = keys.iter().map(|it| Edit::new(it.span(), format!("String({})", it.text())));
        out.add_about(made.text(), made, edits.collect(), Mistake::ArrayAsKey, 1.8);
    }
}

pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    by_identity(out, part, call, name);
    match (name, call.receiver, &call.arguments[..]) {
        ("set", Some(all), [key, value]) => {
            let old = format!("{}.get({})", all.text(), key.text());
            let edits = vec![Edit::new(value.span(), format!("({old} ?? 0) + {}", value.text()))];
            out.add_about(&old, part, edits, Mistake::Overwritten, 2.6);
        }
        // A comparator must give a number with a sign, and not yes or no.
        ("sort", _, [order]) => {
            let tests = order.descendants().filter(|it| !is_arithmetic(*it));
            for [_, sign, _] in tests.filter_map(Part::binary) {
                out.replace(sign, "-", Mistake::Comparator, 1.0);
            }
        }
        _ => {}
    }
    // Left to itself, `sort` compares numbers as text.
    if name == "sort" && call.arguments.is_empty() {
        out.replace(part, format!("{}(a, b) => a - b)", unclosed(part)), Mistake::AsText, 1.2);
        out.replace(
            part,
            format!("{}(a, b) => a[0] - b[0])", unclosed(part)),
            Mistake::AsText,
            1.3,
        );
    }
}
