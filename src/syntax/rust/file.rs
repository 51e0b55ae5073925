//! What building a Rust file needs to know about it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use crate::model::plan::SOLUTION_CLASS;
use crate::syntax::Source;
use crate::syntax::replaced::{Repeat, Replaced};
use crate::syntax::source::{children, descendants};

/// Whether the file declares or imports the type `name` itself.
pub fn declares_or_imports(source: &Source, name: &str) -> bool {
    children(source.root()).into_iter().any(|item| match item.kind() {
        "struct_item" | "enum_item" | "type_item" => source.field_text(item, "name") == Some(name),
        "use_declaration" => {
            descendants(item, |_| true).any(|visit| source.text_of(visit.node) == name)
        }
        _ => false,
    })
}

pub fn takes_self(source: &Source, function: &str) -> bool {
    source.nodes().any(|visit| {
        let owner = visit.parent.parent().filter(|_| visit.node.kind() == "self_parameter");
        owner.is_some_and(|owner| source.field_text(owner, "name") == Some(function))
    })
}

pub fn braces_are_balanced(source: &Source) -> bool {
    let step = |kind| isize::from(kind == "{") - isize::from(kind == "}");
    source.leaves().map(|leaf| step(leaf.kind)).sum::<isize>() == 0
}

/// One type may have several `impl` blocks, so only what a later block defines again is replaced.
pub(super) fn replaced(source: &Source) -> Replaced {
    let (top, mut replaced) = (items(source, source.root()), Replaced::default());
    let is_solution = |item: &&Item| {
        item.node.child_by_field_name("trait").is_none()
            && source.field_text(item.node, "type") == Some(SOLUTION_CLASS)
    };
    let mut later = HashMap::new();
    for block in top.iter().rev().filter(is_solution) {
        let Some(body) = block.node.child_by_field_name("body") else { continue };
        for item in items(source, body) {
            let Some(name) = source.field_text(item.node, "name") else { continue };
            let last = *later.entry(name).or_insert(block.node);
            if last != block.node {
                replaced.clashing.push(item.span);
                let line = source.line_at(last.start_byte());
                replaced.repeats.push(Repeat { name: name.to_owned(), line });
            }
        }
    }
    add_replaced_structs(source, &top, &mut replaced);
    // Each solution was pasted with its own imports and helpers.
    if !replaced.clashing.is_empty() {
        let mut later = HashSet::new();
        for item in top.into_iter().rev().filter(|item| item.node.kind() != "impl_item") {
            let name = source.field_text(item.node, "name").unwrap_or(source.text_of(item.node));
            replaced.clashing.extend((!later.insert(name)).then_some(item.span));
        }
    }
    replaced
}

/// A struct that is declared again takes the `impl` blocks before that with it.
fn add_replaced_structs(source: &Source, top: &[Item], replaced: &mut Replaced) {
    let mut last = HashMap::new();
    let mut repeated = HashSet::new();
    for item in top.iter().filter(|item| item.node.kind() == "struct_item") {
        let Some(name) = source.field_text(item.node, "name") else { continue };
        repeated.extend(last.insert(name, item.node.start_byte()).map(|_| name));
    }
    for item in top.iter().filter(|item| item.node.kind() == "impl_item") {
        let name = source.field_text(item.node, "type").unwrap_or_default();
        if repeated.contains(name) && name != SOLUTION_CLASS && item.node.start_byte() < last[name]
        {
            replaced.clashing.push(item.span.clone());
            replaced.repeats.push(Repeat { name: name.into(), line: source.line_at(last[name]) });
        }
    }
}

struct Item<'a> {
    node: Node<'a>,
    /// With the attributes and comments before it.
    span: Range<usize>,
}

/// Leaves out those under `#[cfg]`, which may well come in pairs.
fn items<'a>(source: &Source, block: Node<'a>) -> Vec<Item<'a>> {
    let (mut items, mut start, mut is_conditional) = (Vec::new(), None, false);
    for node in children(block).into_iter().filter(Node::is_named) {
        let first = *start.get_or_insert(node.start_byte());
        if node.kind() == "attribute_item" || node.is_extra() {
            is_conditional |= source.text_of(node).starts_with("#[cfg");
            continue;
        }
        if !std::mem::take(&mut is_conditional) {
            items.push(Item { node, span: first..node.end_byte() });
        }
        start = None;
    }
    items
}

/// A function with its attributes.
pub(super) fn whole_item(source: &Source, span: Range<usize>) -> Range<usize> {
    let node = source.root().descendant_for_byte_range(span.start, span.end);
    let earlier = std::iter::successors(node, |node| node.prev_sibling()).skip(1);
    let first = earlier.take_while(|node| node.kind() == "attribute_item").last();
    first.map_or(span.start, |node| node.start_byte())..span.end
}
