//! The slips that only Java allows.

use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::layout::operand;
use crate::syntax::repairs::proposals::Proposals;

/// `==` asks whether two objects are the same one.
pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([left, sign, right]) = part.binary()
        && matches!(sign.text(), "==" | "!=")
        && !right.is_number()
    {
        let not = if sign.text() == "!=" { "!" } else { "" };
        let test = format!("{not}{}.equals({})", operand(left), right.text());
        out.replace(part, test, Mistake::Comparison, 2.5);
    }
}
