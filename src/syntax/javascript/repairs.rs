//! The slips that only JavaScript allows, and the edits that only it can spell.

use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::calls::unclosed;
use crate::syntax::repairs::collections::{is_returned, is_walked};
use crate::syntax::repairs::proposals::Proposals;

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
}

/// Left to itself, `sort` compares numbers as text.
pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    if name == "sort" && call.arguments.is_empty() {
        out.replace(part, format!("{}(a, b) => a - b)", unclosed(part)), Mistake::Direction, 1.2);
    }
}
