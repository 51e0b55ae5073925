//! In C++ a guard stands at the start of the body, and each returned value goes through it.

use tree_sitter::Node;

use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::{
    STATE, Site, after_commas, between_braces, calls, has_dull_constructor, names, on_one_line,
    own, parts,
};
use crate::syntax::source::{Visit, children};

const FOREIGN: [&str; 2] = ["lambda_expression", "field_declaration_list"];

pub(super) fn sites(source: &Source) -> Vec<Site> {
    let site = |Visit { node, parent }| match node.kind() {
        // Inside a body, this is a macro such as `rep(i, n) { ... }`.
        "function_definition" if parent.kind() != "compound_statement" => function(source, node),
        "lambda_expression" => lambda(source, node, parent),
        _ => None,
    };
    source.nodes().filter_map(site).collect()
}

fn function(source: &Source, node: Node) -> Option<Site> {
    let outer = node.child_by_field_name("declarator")?;
    let declarator = signature(node)?;
    let mut name = declarator.child_by_field_name("declarator")?;
    while let Some(inner) = name.child_by_field_name("name") {
        name = inner;
    }
    let site = Site::new(source, name, node)?;
    let words = Vec::from_iter(parts(node).into_iter().map(|part| source.text_of(part)));
    if words.contains(&"constexpr") || words.contains(&"consteval") {
        return None;
    }
    let returns = match source.field_text(node, "type") {
        None if has_dull_constructor(&site.name) => return None,
        None => "void".to_owned(),
        Some(ty) => trailing_type(source, declarator).unwrap_or_else(|| {
            let constant = if words.contains(&"const") { "const " } else { "" };
            format!("{constant}{ty}{}", source.slice(outer.start_byte()..declarator.start_byte()))
        }),
    };
    instrument(source, site, node, &parameters(source, declarator), &returns)
}

/// The node that has a function's parameters, past the `*` or `&` of the type that it returns.
pub(super) fn signature(function: Node<'_>) -> Option<Node<'_>> {
    let mut declarator = function.child_by_field_name("declarator")?;
    while !declarator.kind().ends_with("function_declarator") {
        declarator = parts(declarator).pop()?;
    }
    Some(declarator)
}

fn lambda(source: &Source, node: Node, holder: Node) -> Option<Site> {
    let (declarator, body) =
        (node.child_by_field_name("declarator"), node.child_by_field_name("body")?);
    let mut parameters = declarator.map(|it| parameters(source, it)).unwrap_or_default();
    // A lambda that is handed itself is a way to recurse, and has no more arguments for that.
    let first =
        declarator.and_then(|it| parts(it.child_by_field_name("parameters")?).into_iter().next());
    let takes_itself = first.and_then(|it| source.field_text(it, "type")) == Some("auto")
        && parameters.first().is_some_and(|name| calls(source, body, name));
    if takes_itself {
        parameters.remove(0);
    }
    let holder = match (holder.kind(), holder.parent()) {
        // As in `auto f = y_combinator([&](auto self) { ... })`.
        ("argument_list", Some(call)) if takes_itself && call.kind() == "call_expression" => {
            call.parent()?
        }
        _ => holder,
    };
    let target = match holder.kind() {
        "init_declarator" | "field_declaration" => declared(holder)?,
        "assignment_expression" => holder.child_by_field_name("left")?,
        _ => return None,
    };
    let site = Site::new(source, target.child_by_field_name("field").unwrap_or(target), node)?;
    let returns = declarator.and_then(|it| trailing_type(source, it));
    instrument(source, site, node, &parameters, returns.as_deref().unwrap_or("auto"))
}

fn instrument(
    source: &Source,
    mut site: Site,
    function: Node,
    parameters: &[&str],
    returns: &str,
) -> Option<Site> {
    let body = function.child_by_field_name("body")?;
    let (header, arguments) = (site.header(parameters), after_commas(parameters));
    site.open(
        between_braces(body)?,
        &format!(" kata_trace::Call kata_call({header}{arguments}); {STATE}"),
        "",
    );
    let (before, after) = match on_one_line(returns).trim() {
        "void" => return Some(site),
        "decltype(auto)" => return None,
        // The recorder's comma lets `void` through, as no function could.
        ty if identifiers(ty).any(|word| word == "auto") => (" kata_call, (".to_owned(), ")"),
        ty => (format!(" kata_call.template returned<{ty}>("), ")"),
    };
    for statement in own(body, "return_statement", &FOREIGN) {
        let [keyword, first, .., end] = children(statement)[..] else { continue };
        let span = keyword.end_byte()..end.start_byte();
        if parts(statement).is_empty() || source.text_of(end) != ";" {
            continue;
        }
        site.wrap(span.clone(), &before, after);
        if first.kind() == "comma_expression" {
            site.wrap(span, "(", ")");
        }
    }
    Some(site)
}

fn trailing_type(source: &Source, declarator: Node) -> Option<String> {
    let arrow = parts(declarator).into_iter().find(|it| it.kind() == "trailing_return_type")?;
    Some(source.text_of(*parts(arrow).first()?).to_owned())
}

fn parameters<'a>(source: &'a Source, declarator: Node) -> Vec<&'a str> {
    names(source, parameter_names(declarator))
}

pub(super) fn parameter_names(declarator: Node<'_>) -> Vec<Node<'_>> {
    let all = declarator.child_by_field_name("parameters").map(parts).unwrap_or_default();
    let single = all.into_iter().filter(|it| it.kind() != "variadic_parameter_declaration");
    single.filter_map(declared).collect()
}

fn declared(declaration: Node<'_>) -> Option<Node<'_>> {
    name_in(declaration.child_by_field_name("declarator")?)
}

/// What is inside any `*`, `&`, `[]` and `()`: a name, or those of a structured binding.
pub(super) fn name_in(mut node: Node<'_>) -> Option<Node<'_>> {
    while !matches!(
        node.kind(),
        "identifier" | "field_identifier" | "structured_binding_declarator"
    ) {
        let is_wrapper = matches!(node.kind(), "reference_declarator" | "parenthesized_declarator");
        node =
            if is_wrapper { parts(node).pop()? } else { node.child_by_field_name("declarator")? };
    }
    Some(node)
}
