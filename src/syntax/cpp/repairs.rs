//! The slips that only C++ allows.

use crate::syntax::part::Part;
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::proposals::Proposals;

/// A parameter or a loop's variable that is a copy where a reference is meant, or the reverse.
pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.role() != "declarator" || !part.parent().is("parameter_declaration for_range_loop") {
        return;
    }
    if part.is_name() {
        out.replace(part, format!("&{}", part.text()), Mistake::UnseenChange, 2.0);
    } else if part.is("reference_declarator") {
        out.replace(part, part.text().replacen('&', " ", 1), Mistake::MissingCopy, 3.0);
    }
}
