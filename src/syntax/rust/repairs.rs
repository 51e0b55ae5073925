//! The edits that only Rust can spell.

use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::collections::is_walked;
use crate::syntax::repairs::proposals::Proposals;

pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if is_walked(part) {
        out.replace(part, format!("({}).rev()", part.text()), Mistake::Direction, 2.9);
    }
}
