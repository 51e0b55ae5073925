//! What building a C++ file needs to know about it.

use std::ops::Range;

use tree_sitter::Node;

use crate::model::plan::SOLUTION_CLASS;
use crate::syntax::Source;
use crate::syntax::functions::Header;
use crate::syntax::newer::first_node;
use crate::syntax::replaced::{Earlier, Repeat, Replaced, replaced_classes};

/// The class `name` as code at the end of the file must name it.
pub fn class_path(source: &Source, name: &str) -> String {
    let around = source.judged_class(name).map(|found| found.around).unwrap_or_default();
    let names = around.iter().map(|scope| scope.name).chain([name]);
    names.flat_map(|name| ["::", name]).collect()
}

/// The names that the file gives to macros.
pub fn macros(source: &Source) -> impl Iterator<Item = &str> {
    let mut after_define = false;
    source.leaves().filter_map(move |leaf| {
        let is_name = std::mem::replace(&mut after_define, leaf.kind == "#define");
        is_name.then(|| source.slice(leaf.span))
    })
}

pub(super) fn header<'a>(source: &'a Source, definition: Node<'a>) -> Option<Header<'a>> {
    if definition.kind() != "function_definition" {
        return None;
    }
    let mut declarator = definition.child_by_field_name("declarator")?;
    // Past the `*` or `&` of the type that it returns.
    while declarator.kind() != "function_declarator" {
        declarator = declarator.named_child(declarator.named_child_count().checked_sub(1)?)?;
    }
    let parameters = declarator.child_by_field_name("parameters");
    Some(Header { name: source.field_text(declarator, "declarator")?, parameters })
}

pub(super) fn is_standard_import(source: &Source, node: Node) -> bool {
    node.kind() == "preproc_include"
        && source.field_text(node, "path").is_some_and(|path| path.starts_with('<'))
}

/// The grammar is not whole, and macros hide much from it, so little is certain.
pub(super) fn first_slip(source: &Source) -> Option<Node<'_>> {
    if source
        .nodes()
        .any(|visit| matches!(visit.node.kind(), "preproc_def" | "preproc_function_def"))
    {
        return None;
    }
    first_node(source, |node| node.is_missing() && matches!(node.kind(), ";" | ")" | "}"))
}

pub(super) fn replaced(source: &Source) -> Replaced {
    if source.is_flawed
        && let [earlier @ .., last] = &solution_classes_by_braces(source)[..]
        && !earlier.is_empty()
    {
        let repeats =
            vec![Repeat { name: SOLUTION_CLASS.into(), line: source.line_at(last.start) }];
        return Replaced { repeats, clashing: earlier.to_vec(), shadowed: Vec::new() };
    }
    replaced_classes(source, Earlier::Clashes)
}

/// Those at the top of the file and under no `#if`, for a tree whose errors may have hidden one.
fn solution_classes_by_braces(source: &Source) -> Vec<Range<usize>> {
    let (mut found, mut depth, mut open) = (Vec::new(), 0, None);
    let mut keyword = None;
    for leaf in source.leaves() {
        match source.slice(leaf.span.clone()) {
            "{" | "#if" | "#ifdef" | "#ifndef" => depth += 1,
            "}" | "#endif" => {
                depth -= 1;
                found.extend(open.take_if(|_| depth == 0).map(|start| start..leaf.span.end));
            }
            ";" if depth == 0 => open = None,
            SOLUTION_CLASS if depth == 0 => open = keyword.or(open),
            _ => {}
        }
        keyword = matches!(source.slice(leaf.span.clone()), "class" | "struct")
            .then_some(leaf.span.start);
    }
    found
}
