//! Which release of the JDK brought a piece of syntax.

use crate::syntax::Source;
use crate::syntax::newer::Dated;
use crate::syntax::source::Visit;

pub(super) fn date(source: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("switch_rule", _) => (14, "`case ... ->`"),
        ("yield_statement", _) => (14, "`yield`"),
        (",", "switch_label") => (14, "a `case` with several values"),
        ("string_literal", _) if source.text_of(node).starts_with("\"\"\"") => (15, "a text block"),
        ("record_declaration", _) => (16, "a record"),
        ("instanceof_expression", _) if node.child_by_field_name("name").is_some() => {
            (16, "`instanceof` with a name")
        }
        ("sealed" | "non-sealed", "modifiers") => (17, "a sealed class"),
        ("pattern" | "null_literal", "switch_label") => (21, "a pattern in a `switch`"),
        ("record_pattern", _) => (21, "a record pattern"),
        ("underscore_pattern", _) => (22, "`_` as a name"),
        ("identifier", _) if source.text_of(node) == "_" => (22, "`_` as a name"),
        _ => return None,
    })
}
