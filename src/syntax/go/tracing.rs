//! In Go the results get names, and a deferred call reads them.

use tree_sitter::Node;

use super::file::{has_method, receiver};
use crate::syntax::Source;
use crate::syntax::site::{STATE, Site, after_commas, between_braces, names, parts};
use crate::syntax::source::Visit;

/// What `sort` and `container/heap` call on a type that has `Less`.
const CALLBACKS: [&str; 5] = ["Len", "Less", "Swap", "Push", "Pop"];

pub(super) fn sites(source: &Source) -> Vec<Site> {
    source.nodes().filter_map(|visit| site(source, visit)).collect()
}

fn site(source: &Source, Visit { node, parent }: Visit) -> Option<Site> {
    let name = match node.kind() {
        "function_declaration" | "method_declaration" => node.child_by_field_name("name")?,
        "func_literal" => bound_name(node, parent)?,
        _ => return None,
    };
    let mut site = Site::new(source, name, node)?;
    if CALLBACKS.contains(&&*site.name)
        && receiver(source, node).is_some_and(|owner| has_method(source, owner, "Less"))
    {
        return None;
    }
    let body = between_braces(node.child_by_field_name("body")?)?;
    let parameters = parts(node.child_by_field_name("parameters")?);
    let parameters = names(source, parameters.into_iter().flat_map(declared));
    let results = node.child_by_field_name("result");
    let results = results.map(|it| name_results(source, it, &mut site)).unwrap_or_default();
    let (header, arguments) = (site.header(&parameters), after_commas(&parameters));
    let results: String = results.iter().flat_map(|name| ["&", name, ", "]).collect();
    site.open(
        body,
        &format!(" defer kata_enter({header}{arguments}).Returning({results})(); {STATE}"),
        "",
    );
    Some(site)
}

/// The variable that stands where `function` does among the values of an assignment.
fn bound_name<'a>(function: Node<'a>, values: Node<'a>) -> Option<Node<'a>> {
    let statement = values.parent().filter(|_| values.kind() == "expression_list")?;
    let targets = match statement.kind() {
        "var_spec" => declared(statement),
        _ => parts(statement.child_by_field_name("left")?),
    };
    let target = *targets.get(parts(values).iter().position(|value| *value == function)?)?;
    Some(target.child_by_field_name("field").unwrap_or(target))
}

pub(super) fn declared(declaration: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = declaration.walk();
    declaration.children_by_field_name("name", &mut cursor).filter(Node::is_named).collect()
}

fn name_results(source: &Source, results: Node, site: &mut Site) -> Vec<String> {
    if results.kind() != "parameter_list" {
        site.wrap(results.byte_range(), "(kata_value ", ")");
        return vec!["kata_value".into()];
    }
    let mut names = Vec::new();
    for result in parts(results) {
        let own = declared(result);
        if own.is_empty() {
            let name = format!("kata_value{}", names.len());
            site.wrap(result.byte_range(), &format!("{name} "), "");
            names.push(name);
        }
        for name in own {
            let is_blank = source.text_of(name) == "_";
            let start = if is_blank { format!("kata_value{}", names.len()) } else { String::new() };
            site.wrap(name.byte_range(), &start, "");
            names.push(start + source.text_of(name));
        }
    }
    names
}
