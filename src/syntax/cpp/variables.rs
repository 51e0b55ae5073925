//! C++'s variables, for the steps of a trace.
//!
//! The recorder fills a variable that starts with no value with a mark, and shows none of it that
//! still has the mark. So it need not be known here which calls set one.

use std::ops::Range;

use tree_sitter::Node;

use super::tracing::{name_in, parameter_names, signature};
use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::{own, parts};
use crate::syntax::source::{Visit, descendants};
use crate::syntax::steps::{Binding, fields};

/// After these, a reference into the container may be to an item that is gone.
const REMOVALS: [&str; 7] = ["pop", "pop_back", "pop_front", "erase", "clear", "resize", "assign"];
/// The recorder takes an array of unknown size with so many dimensions.
const MAX_DIMENSIONS: usize = 3;

pub(super) fn has_word(source: &Source, declaration: Node, words: &[&str]) -> bool {
    parts(declaration).iter().any(|part| words.contains(&source.text_of(*part)))
}

/// The declarators from `outer` in to the name.
pub(super) fn layers(outer: Node<'_>) -> Vec<Node<'_>> {
    let inner = |it: &Node| it.kind().ends_with("declarator");
    let mut all = vec![outer];
    while let Some(last) = all.last().copied().filter(inner) {
        let Some(next) = last.child_by_field_name("declarator").or(parts(last).pop()) else {
            break;
        };
        all.push(next);
    }
    all
}

pub(super) fn has_layer(declarator: Node, kind: &str) -> bool {
    layers(declarator).iter().any(|it| it.kind() == kind)
}

pub(super) fn parameters(source: &Source, Visit { node, parent }: Visit) -> Option<Vec<Binding>> {
    if !matches!(node.kind(), "function_definition" | "lambda_expression") {
        return None;
    }
    let mut all = Vec::new();
    let holder = if parent.kind() == "template_declaration" { parent.parent()? } else { parent };
    if holder.kind() == "field_declaration_list" && !has_word(source, node, &["static"]) {
        let each = own_fields(source, holder).into_iter().map(|it| Binding::new(source, it.name));
        all.extend(each.map(|it| Binding { alias: Some(format!("this->{}", it.name)), ..it }));
    }
    for capture in fields(node, &["captures"]).into_iter().flat_map(parts) {
        all.extend(Binding::each(source, fields(capture, &["left"])));
    }
    all.extend(Binding::each(source, signature(node).map(parameter_names).unwrap_or_default()));
    Some(all)
}

pub(super) struct Field<'a> {
    pub name: Node<'a>,
    /// It has no initialiser of its own.
    pub is_bare: bool,
}

/// Those of each object of a class.
pub(super) fn own_fields<'a>(source: &Source, body: Node<'a>) -> Vec<Field<'a>> {
    let mut all = Vec::new();
    for declaration in parts(body).into_iter().filter(|it| it.kind() == "field_declaration") {
        // A bit-field has no address.
        let has_bits = parts(declaration).iter().any(|it| it.kind() == "bitfield_clause");
        if has_bits || has_word(source, declaration, &["static"]) {
            continue;
        }
        for declarator in fields(declaration, &["declarator"]) {
            let is_bare =
                declarator.next_sibling().is_some_and(|it| matches!(it.kind(), "," | ";"));
            let name =
                name_in(declarator).filter(|_| !has_layer(declarator, "function_declarator"));
            all.extend(name.map(|name| Field { name, is_bare }));
        }
    }
    all
}

/// What a function inside the class can name. A static constant may have no address.
pub(super) fn members(source: &Source, body: Node) -> Vec<Binding> {
    let mut all =
        Binding::each(source, own_fields(source, body).iter().map(|it| it.name).collect());
    for declaration in parts(body).into_iter().filter(|it| has_word(source, *it, &["static"])) {
        let is_constant = has_word(source, declaration, &["const"]);
        for declarator in fields(declaration, &["declarator"]) {
            let is_mute = is_constant || has_layer(declarator, "function_declarator");
            all.extend(name_in(declarator).map(|it| Binding::new(source, it).muted_if(is_mute)));
        }
    }
    all
}

pub(super) fn declared(source: &Source, Visit { node, .. }: Visit) -> Vec<Binding> {
    if node.kind() == "declaration" { variables(source, node) } else { Vec::new() }
}

/// Those of a declaration, or of a loop over a range.
pub(super) fn variables(source: &Source, node: Node) -> Vec<Binding> {
    let is_loop = node.kind() == "for_range_loop";
    let holder = node.parent().filter(|_| !is_loop).unwrap_or(node);
    let is_global =
        holder.kind().ends_with("declaration_list") || holder.kind() == "translation_unit";
    let is_statement = matches!(holder.kind(), "compound_statement" | "case_statement");
    let mut all = Vec::new();
    for declarator in fields(node, &["declarator"]) {
        let Some(name) = name_in(declarator) else { continue };
        let value =
            fields(node, &["right", "value"]).pop().or(declarator.child_by_field_name("value"));
        // In a body, this is how the grammar reads `vector<int> row(n)`.
        let is_called = has_layer(declarator, "function_declarator");
        let is_bare = value.is_none()
            && !is_called
            && !is_global
            && !has_word(source, node, &["static", "extern", "thread_local"]);
        let is_mute = is_called && is_global
            || holder.kind() == "template_declaration"
            || holder.kind().starts_with("preproc")
            || value.is_some_and(|it| it.kind() == "lambda_expression")
            || is_bare && (!is_statement || is_scalar(node) && is_read_first(source, name, holder));
        let refers = has_layer(declarator, "reference_declarator");
        let spoilt_by = value.filter(|_| refers).map(|it| removals(source, it, holder));
        let is_list = name.kind() == "structured_binding_declarator";
        for name in if is_list { parts(name) } else { vec![name] } {
            let mut it = Binding::new(source, name);
            let cells = cells(declarator, &it.name).filter(|_| !is_global);
            let first = format!("&{}{}", "*".repeat(dimensions(declarator).len()), it.name);
            it.setup = is_bare.then(|| format!("kata_trace::unset({first}, sizeof {})", it.name));
            it.spoilt_by = spoilt_by.clone().unwrap_or_default();
            it.reading = cells.unwrap_or(it.reading);
            all.push(it.muted_if(is_mute));
        }
    }
    all
}

/// The sizes of an array, if the declarator is that of one.
fn dimensions(declarator: Node<'_>) -> Vec<Option<Node<'_>>> {
    let outwards = layers(declarator).into_iter().rev().skip(1);
    let arrays = outwards.take_while(|it| it.kind() == "array_declarator");
    arrays.map(|it| it.child_by_field_name("size")).collect()
}

/// How to read an array whose size may be a variable, which no template can take.
fn cells(declarator: Node, name: &str) -> Option<Option<String>> {
    let sizes = dimensions(declarator);
    let is_variable = |size: &Node| size.kind() != "number_literal";
    sizes.iter().flatten().any(is_variable).then(|| {
        let levels = (0..sizes.len()).map(|depth| format!(", sizeof {}{name}", "*".repeat(depth)));
        let first = format!("&{}{name}", "*".repeat(sizes.len()));
        (sizes.len() <= MAX_DIMENSIONS).then(|| first + &String::from_iter(levels))
    })
}

/// A `string` has a value from the start.
fn is_scalar(declaration: Node) -> bool {
    let kind = declaration.child_by_field_name("type").map(|it| it.kind());
    matches!(kind, Some("primitive_type" | "sized_type_specifier"))
}

/// Whether the first thing done with a variable builds on the value that it does not have.
fn is_read_first(source: &Source, name: Node, block: Node) -> bool {
    let is_use = |it: &Visit| {
        it.node.start_byte() > name.start_byte()
            && it.node.kind() == "identifier"
            && source.text_of(it.node) == source.text_of(name)
    };
    let Some(Visit { parent, .. }) = descendants(block, |_| true).find(is_use) else {
        return false;
    };
    match parent.kind() {
        "update_expression" => true,
        "assignment_expression" => {
            source.field_text(parent, "operator") != Some("=")
                || descendants(parent, |_| true).filter(is_use).count() > 1
        }
        _ => false,
    }
}

/// The later calls in `block` that take items from a container which `value` names.
fn removals(source: &Source, value: Node, block: Node) -> Vec<Range<usize>> {
    let owner = identifiers(source.text_of(value)).find(|it| *it != "this");
    let removes = |it: &Node| {
        let container = source.field_text(*it, "argument").unwrap_or_default();
        it.start_byte() > value.end_byte()
            && source.field_text(*it, "field").is_some_and(|name| REMOVALS.contains(&name))
            && identifiers(container).find(|it| *it != "this") == owner
    };
    let calls = own(block, "field_expression", &[]).into_iter().filter(removes);
    calls.map(|it| it.byte_range()).collect()
}
