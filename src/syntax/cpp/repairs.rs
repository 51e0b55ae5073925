//! The slips that only C++ allows.

use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::comparators::COST;
use crate::syntax::repairs::proposals::Proposals;

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    by_reference(out, part);
    other_order(out, part);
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
    if part.role() != "declarator" || !part.parent().is("parameter_declaration for_range_loop") {
        return;
    }
    if part.is_name() {
        out.replace(part, format!("&{}", part.text()), Mistake::UnseenChange, 2.0);
    } else if part.is("reference_declarator") {
        out.replace(part, part.text().replacen('&', " ", 1), Mistake::MissingCopy, 3.0);
    }
}
