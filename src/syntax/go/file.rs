//! What building a Go file needs to know about it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use super::names::{Selector, unbound_selectors};
use crate::syntax::edit::apply;
use crate::syntax::replaced::{Repeat, Replaced};
use crate::syntax::source::{children, descendants};
use crate::syntax::{Edit, Source};

pub struct Import<'a> {
    /// What the file calls the package.
    pub name: &'a str,
    pub path: &'a str,
    pub(super) span: Range<usize>,
}

pub fn imports(source: &Source) -> Vec<Import<'_>> {
    let is_group = |node: Node| matches!(node.kind(), "import_declaration" | "import_spec_list");
    let import = |node: Node| {
        let path = source.field_text(node, "path")?.trim_matches(['"', '`']);
        let name = source.field_text(node, "name").unwrap_or(package_name(path));
        Some(Import { name, path, span: node.byte_range() })
    };
    descendants(source.root(), is_group).filter_map(|visit| import(visit.node)).collect()
}

/// `math/rand/v2` is `rand`.
pub fn package_name(path: &str) -> &str {
    path.trim_end_matches("/v2").rsplit('/').next().unwrap_or(path)
}

/// The text without its own package and build constraints, and with a `main` that is never called.
pub fn as_part_of_main(source: &Source) -> String {
    let edits = children(source.root()).into_iter().filter_map(|node| match node.kind() {
        "package_clause" => Some(Edit::blank(&source.text, node.byte_range())),
        "comment" if source.text_of(node).starts_with("//go:build") => {
            Some(Edit::blank(&source.text, node.byte_range()))
        }
        "function_declaration" if source.field_text(node, "name") == Some("main") => {
            Some(Edit::new(node.child_by_field_name("name")?.byte_range(), "_   "))
        }
        _ => None,
    });
    apply(&source.text, edits.collect())
}

pub fn has_method(source: &Source, owner: &str, name: &str) -> bool {
    children(source.root()).into_iter().any(|node| {
        receiver(source, node) == Some(owner) && source.field_text(node, "name") == Some(name)
    })
}

/// The type that `function` is a method of.
pub(super) fn receiver<'a>(source: &'a Source, function: Node) -> Option<&'a str> {
    let list = function.child_by_field_name("receiver")?;
    let name = descendants(list, |_| true).find(|visit| visit.node.kind() == "type_identifier")?;
    Some(source.text_of(name.node))
}

/// A declaration gives way to a later one of its name, and a type takes its methods with it.
pub(super) fn replaced(source: &Source) -> Replaced {
    let mut replaced = Replaced::default();
    let (mut last, top) = (HashMap::new(), children(source.root()));
    let mut repeated_types = HashSet::new();
    for &node in top.iter().rev() {
        let Some(name) = declared_name(source, node) else { continue };
        let owner = receiver(source, node);
        let later = *last.entry((owner, name)).or_insert(node);
        if later != node {
            replaced.clashing.push(node.byte_range());
            let line = source.line_at(later.start_byte());
            replaced.repeats.push(Repeat { name: name.to_owned(), line });
            repeated_types.extend(Some(name).filter(|_| node.kind() == "type_declaration"));
        }
    }
    let is_orphan = |method: &&Node| {
        let owner = receiver(source, **method).filter(|owner| repeated_types.contains(owner));
        owner.is_some_and(|owner| method.start_byte() < last[&(None, owner)].start_byte())
    };
    replaced.clashing.extend(top.iter().filter(is_orphan).map(Node::byte_range));
    if !replaced.clashing.is_empty() {
        replaced.clashing.extend(imports_left_unused(source, &replaced.clashing));
    }
    replaced
}

fn declared_name<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    let named = match node.kind() {
        "function_declaration" | "method_declaration" => node,
        "type_declaration" | "var_declaration" | "const_declaration"
            if node.named_child_count() == 1 =>
        {
            node.named_child(0)?
        }
        _ => return None,
    };
    source.field_text(named, "name").filter(|name| !matches!(*name, "init" | "_"))
}

/// Those that only the text in `removed` uses. Left in, each would be a compile error.
fn imports_left_unused(source: &Source, removed: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut removed = removed.to_vec();
    removed.sort_by_key(|span| span.start);
    let stays = |selector: &Selector| {
        let next = removed.partition_point(|span| span.end <= selector.offset);
        removed.get(next).is_none_or(|span| selector.offset < span.start)
    };
    let used: HashSet<_> =
        unbound_selectors(source).into_iter().filter(stays).map(|it| it.owner).collect();
    let unused = imports(source).into_iter().filter(|it| it.name != "." && !used.contains(it.name));
    // Without its parentheses, `import` cannot stand alone.
    let lone: HashMap<_, _> = (children(source.root()).into_iter())
        .filter(|node| node.kind() == "import_declaration")
        .map(|node| (node.end_byte(), node.byte_range()))
        .collect();
    unused.map(|it| lone.get(&it.span.end).cloned().unwrap_or(it.span)).collect()
}
