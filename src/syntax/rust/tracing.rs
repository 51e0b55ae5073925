//! In Rust the body becomes a closure, so that `return` and `?` lead to one place.

use tree_sitter::Node;

use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::{
    STATE, Site, after_commas, has_dull_constructor, names, on_one_line, parts,
};
use crate::syntax::source::{Visit, descendants};

/// The library calls the methods of these, as it would a comparator.
const CALLBACK_TRAITS: &str =
    "Ord PartialOrd PartialEq Hash Hasher Debug Display Drop Clone Default Deref DerefMut";

pub(super) fn sites(source: &Source) -> Vec<Site> {
    source.nodes().filter_map(|visit| site(source, visit)).collect()
}

fn site(source: &Source, Visit { node, parent }: Visit) -> Option<Site> {
    let name = match node.kind() {
        "function_item" if is_wanted(source, node, parent) => node.child_by_field_name("name")?,
        "closure_expression" => bound_name(parent)?,
        _ => return None,
    };
    let mut site = Site::new(source, name, node)?;
    let parameters = parts(node.child_by_field_name("parameters")?);
    let parameters = names(source, parameters.into_iter().flat_map(|it| bindings(source, it)));
    let returns = match source.field_text(node, "return_type") {
        Some("!") => return None,
        Some(ty) if !identifiers(ty).any(|word| word == "impl") => {
            format!("-> {}", on_one_line(ty))
        }
        _ => String::new(),
    };
    // A closure must go on capturing as it did.
    let capture = if site.is_closure { "" } else { "move" };
    let before = format!(
        "{{ let kata_call = crate::kata_enter!({}{}); \
         let kata_value = crate::kata_trace::once({capture} || {returns} {{ {STATE}",
        site.header(&parameters),
        after_commas(&parameters)
    );
    let after = " }); crate::kata_leave!(kata_call, kata_value); kata_value }";
    site.open(node.child_by_field_name("body")?.byte_range(), &before, after);
    Some(site)
}

fn is_wanted(source: &Source, function: Node, block: Node) -> bool {
    let modifiers = parts(function).into_iter().find(|it| it.kind() == "function_modifiers");
    if modifiers.is_some_and(|it| source.text_of(it) != "unsafe") {
        return false;
    }
    let Some(owner) = block.parent().filter(|it| it.kind() == "impl_item") else { return true };
    let is_callback = identifiers(source.field_text(owner, "trait").unwrap_or_default())
        .any(|word| CALLBACK_TRAITS.split(' ').any(|it| it == word));
    let is_dull = source.field_text(function, "name") == Some("new")
        && source.field_text(owner, "type").is_some_and(has_dull_constructor);
    !is_callback && !is_dull
}

fn bound_name(statement: Node<'_>) -> Option<Node<'_>> {
    statement.child_by_field_name("pattern").filter(|_| statement.kind() == "let_declaration")
}

/// The variables of a parameter or a pattern.
pub(super) fn bindings<'a>(source: &Source, parameter: Node<'a>) -> Vec<Node<'a>> {
    let pattern = parameter.child_by_field_name("pattern").unwrap_or(parameter);
    let is_foreign = |node: Node| node.kind().starts_with("scoped");
    if pattern.kind() == "attribute_item" || is_foreign(pattern) {
        return Vec::new();
    }
    let inside = descendants(pattern, |node| !is_foreign(node)).map(|visit| visit.node);
    let is_binding = |it: &Node| {
        // In a pattern, a capital starts the name of a type.
        let name = source.text_of(*it);
        matches!(it.kind(), "identifier" | "shorthand_field_identifier")
            && (!name.starts_with(char::is_uppercase) || name.len() == 1)
    };
    [pattern].into_iter().chain(inside).filter(is_binding).collect()
}
