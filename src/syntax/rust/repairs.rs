//! The slips that only Rust allows, and the edits that only it can spell.

use crate::syntax::Edit;
use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::collections::is_walked;
use crate::syntax::repairs::comparators::COST;
use crate::syntax::repairs::layout::operand;
use crate::syntax::repairs::proposals::Proposals;

/// What a macro holds is mere tokens, and what an array holds is code.
pub(super) fn plainer(root: Part) -> String {
    root.source.text.replace("vec![", "[    ")
}

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if is_walked(part) {
        out.replace(part, format!("({}).rev()", part.text()), Mistake::Direction, 2.4);
    }
    if let Some([left, sign, right]) = part.binary()
        && sign.text() == "-"
    {
        let held = format!("{}.saturating_sub({})", operand(left), right.text());
        out.replace(part, held, Mistake::Unsigned, 3.2);
    }
    if let Some([target, "+=", by]) = part.assignment().map(|it| it.map(Part::text))
        && by != "1"
        && !part.is("expression_statement")
    {
        let edits =
            vec![Edit::new(part.span(), format!("{target} = i32::saturating_add({target}, {by})"))];
        out.add_about(target, part, edits, Mistake::Overflow, 3.0);
    }
    if let Some(list) = part
        .called()
        .filter(|it| matches!(it.name.text(), "sort" | "sort_unstable"))
        .and_then(|it| it.receiver)
    {
        out.replace(
            part,
            format!("{}.sort_by(|a, b| b.cmp(a));", list.text()),
            Mistake::Direction,
            2.2,
        );
    }
    if let Some((list, _)) = part.member().filter(|(all, it)| all.is_name() && it.text() == "iter")
    {
        out.replace(list, format!("{}[1..]", list.text()), Mistake::OffByOne, 2.6);
    }
    greatest_first(out, part);
    if let Some(call) = part.call().filter(|it| it.name.text() == "unwrap") {
        for (other, cost) in
            [("unwrap_or_default()", 3.0), ("unwrap_or(&0)", 3.3), ("unwrap_or(-1)", 3.4)]
        {
            let edits = vec![Edit::new(call.name.start()..part.end(), other)];
            let subject = call.receiver.map_or("", Part::text);
            out.add_about(subject, call.name, edits, Mistake::Unchecked, cost);
        }
    }
    if part.is("type_cast_expression")
        && let (Some(value), Some(wide)) = (part.field("value"), part.field("type"))
        && let Some([left, sign, right]) = value.bare().binary()
    {
        let [one, other] = [left, right].map(|it| format!("{} as {}", operand(it), wide.text()));
        let mistake = if sign.text() == "/" { Mistake::Rounding } else { Mistake::Overflow };
        let cost = if wide.text().ends_with("64") { 1.6 } else { 3.4 };
        out.replace(part, format!("({one} {} {other})", sign.text()), mistake, cost);
    }
}

/// A `BinaryHeap` gives its greatest item first.
fn greatest_first<'a>(out: &mut Proposals<'a>, made: Part<'a>) {
    let is_a_heap = made.is("let_declaration") && made.text().contains("BinaryHeap");
    let Some(heap) = made.field("pattern").filter(|_| is_a_heap) else { return };
    let mut edits =
        Vec::from_iter(made.field("type").map(|it| Edit::new(it.span(), "BinaryHeap<_>")));
    let mut first = None;
    for part in made.parent().descendants() {
        let Some(call) = part.call() else { continue };
        let end = part.end()..part.end();
        match (call.name.text(), &call.arguments[..]) {
            _ if call.receiver.is_none_or(|it| it.text() != heap.text()) => {}
            ("push", [item]) => {
                first.get_or_insert(*item);
                edits.push(Edit::new(item.span(), format!("std::cmp::Reverse({})", item.text())));
            }
            ("pop", _) => edits.push(Edit::new(end, ".map(|it: std::cmp::Reverse<_>| it.0)")),
            ("peek", _) => edits.push(Edit::new(end, ".map(|it: &std::cmp::Reverse<_>| &it.0)")),
            _ => {}
        }
    }
    if let Some(first) = first {
        out.add(first, edits, Mistake::Comparator, COST + 0.6);
    }
}
