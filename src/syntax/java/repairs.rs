//! The slips that only Java allows.

use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::comparators::COST;
use crate::syntax::repairs::layout::operand;
use crate::syntax::repairs::proposals::Proposals;

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    identity(out, part);
    other_order(out, part);
}

/// A heap that has the natural order, or one that is not written as a lambda.
fn other_order<'a>(out: &mut Proposals<'a>, list: Part<'a>) {
    if !list.is("argument_list") {
        return;
    }
    let is_heap = list.parent().text().starts_with("new PriorityQueue");
    let other = match list.items()[..] {
        [] if is_heap => {
            return out.replace(list, "(Collections.reverseOrder())", Mistake::Comparator, COST);
        }
        [order] if is_heap && order.text().ends_with(".reverseOrder()") => {
            return out.replace(order, "", Mistake::Comparator, COST);
        }
        [.., order] => order,
        [] => return,
    };
    if other.text().starts_with("Comparator.") {
        let reversed = format!("Collections.reverseOrder({})", other.text());
        out.replace(other, reversed, Mistake::Comparator, COST);
    }
}

/// `==` asks whether two objects are the same one.
fn identity<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([left, sign, right]) = part.binary()
        && matches!(sign.text(), "==" | "!=")
        && !right.is_number()
    {
        let not = if sign.text() == "!=" { "!" } else { "" };
        let test = format!("{not}{}.equals({})", operand(left), right.text());
        out.replace(part, test, Mistake::Comparison, 2.5);
    }
}
