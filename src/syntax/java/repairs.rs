//! The slips that only Java allows.

use crate::syntax::Edit;
use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::comparators::COST;
use crate::syntax::repairs::layout::operand;
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::Type;

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    identity(out, part);
    other_order(out, part);
    overflowing_order(out, part);
}

pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    let Some(own) = call.receiver.map(Part::text) else { return };
    let is_array = call.receiver.is_some_and(|it| out.type_of(it) == Some(Type::Array));
    match (name, &call.arguments[..]) {
        ("toString", []) if is_array => {
            out.replace(part, format!("Arrays.toString({own})"), Mistake::Value, 1.0);
        }
        ("toString", []) => {
            out.replace(part, format!("{own}.reverse().toString()"), Mistake::Reversed, 2.5);
        }
        ("put", [key, value]) => {
            let sum = format!("{own}.merge({}, {}, Integer::sum)", key.text(), value.text());
            out.add_about(own, part, vec![Edit::new(part.span(), sum)], Mistake::Overwritten, 2.6);
        }
        ("equals", [other]) if is_array => {
            out.replace(
                part,
                format!("Arrays.equals({own}, {})", other.text()),
                Mistake::Identity,
                1.0,
            );
        }
        // A list takes an `int` for a position, and an `Integer` for an item.
        ("remove", [item]) => {
            out.replace(*item, format!("Integer.valueOf({})", item.text()), Mistake::Value, 2.2);
            out.replace(*item, format!("{own}.size() - 1"), Mistake::Value, 2.0);
        }
        ("append", [item]) if out.type_of(*item) == Some(Type::Number) => {
            out.replace(part, format!("{}.append(',')", part.text()), Mistake::RunTogether, 2.4);
        }
        ("get", [key]) if call.receiver.is_some_and(|it| out.type_of(it) == Some(Type::Map)) => {
            out.replace(
                part,
                format!("{own}.getOrDefault({}, 0)", key.text()),
                Mistake::Unset,
                3.3,
            );
        }
        _ => {}
    }
}

/// A comparator that subtracts.
fn overflowing_order<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([left, "-", right]) = part.binary().map(|it| it.map(Part::text))
        && part.parent().is("lambda_expression")
    {
        out.replace(part, format!("Integer.compare({left}, {right})"), Mistake::Overflow, 1.8);
    }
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
        && right.text() != "null"
    {
        let not = if sign.text() == "!=" { "!" } else { "" };
        let (kind, [one, other]) = (out.type_of(left), [operand(left), operand(right)]);
        let test = if kind == Some(Type::Array) {
            format!("{not}Arrays.equals({one}, {other})")
        } else {
            format!("{not}{one}.equals({other})")
        };
        // Below the other comparisons, one of which may hide the fault.
        let is_boxed = |it: Part| {
            it.call().is_some_and(|it| it.name.text() != "charAt") && out.type_of(it).is_none()
        };
        let are_objects =
            is_boxed(left) && is_boxed(right) || matches!(kind, Some(Type::Text | Type::Array));
        out.replace(part, test, Mistake::Identity, if are_objects { 0.9 } else { 2.8 });
    }
}
