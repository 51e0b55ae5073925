//! Which release of Python brought a piece of syntax.

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::newer::Dated;
use crate::syntax::source::{Visit, children};

pub(super) fn date(source: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("expression_list", "for_statement") if has_child(node, "list_splat") => {
            (9, "`*` after `in`")
        }
        ("with_clause", _) if has_child(node, "(") => (10, "`with` in brackets"),
        ("named_expression", "subscript" | "set" | "set_comprehension") => {
            (10, "`:=` with no brackets of its own")
        }
        ("match_statement", _) => (10, "`match`"),
        ("list_splat", "subscript") => (11, "`*` in an index"),
        ("except_clause", _) if has_child(node, "*") => (11, "`except*`"),
        ("type_parameter", "function_definition" | "class_definition") => (12, "type parameters"),
        ("type_alias_statement", _) if source.text_of(node).starts_with("type ") => (12, "`type`"),
        ("interpolation", "string") if is_freely_nested(source, node, parent) => {
            (12, "this f-string")
        }
        ("except_clause", _) if has_child(node, ",") => (14, "`except` with no brackets"),
        ("string_start", _) if source.text_of(node).contains(['t', 'T']) => (14, "a t-string"),
        _ => return None,
    })
}

/// Whether a field of an f-string holds the string's own quotes, a backslash or a line's end.
fn is_freely_nested(source: &Source, field: Node, string: Node) -> bool {
    let opening = string.child(0).map_or("", |start| source.text_of(start));
    let quotes = opening.trim_start_matches(char::is_alphabetic);
    let text = source.text_of(field);
    text.contains(quotes) || text.contains('\\') || quotes.len() == 1 && text.contains('\n')
}

fn has_child(node: Node, kind: &str) -> bool {
    children(node).iter().any(|child| child.kind() == kind)
}
