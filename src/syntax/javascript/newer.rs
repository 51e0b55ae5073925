//! Which release of Node.js brought a piece of syntax.

use crate::syntax::Source;
use crate::syntax::newer::Dated;
use crate::syntax::source::Visit;

pub(super) fn date(source: &Source, Visit { node, .. }: Visit) -> Dated {
    Some(match node.kind() {
        "class_static_block" => (18, "a `static` block"),
        "regex_flags" if source.text_of(node).contains('v') => (20, "the flag `v`"),
        "regex_pattern" if source.text_of(node).contains("(?i:") => (24, "`(?i:`"),
        "using_declaration" => (24, "`using`"),
        _ => return None,
    })
}
