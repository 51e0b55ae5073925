//! In Java the body goes into a `try`, and each returned value through the recorder.

use tree_sitter::Node;

use super::probes::own_statements;
use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::{STATE, Site, has_dull_constructor, names, on_one_line, own, parts};
use crate::syntax::source::Visit;

const FOREIGN: [&str; 2] = ["lambda_expression", "class_body"];

pub(super) fn sites(source: &Source) -> Vec<Site> {
    source.nodes().filter_map(|visit| site(source, visit)).collect()
}

fn site(source: &Source, Visit { node, parent }: Visit) -> Option<Site> {
    let name = match node.kind() {
        "method_declaration" | "constructor_declaration" => node.child_by_field_name("name")?,
        "lambda_expression" => bound_name(parent)?,
        _ => return None,
    };
    let mut site = Site::new(source, name, node)?;
    let parameters = names(source, parameters(node));
    let is_noise = match node.kind() {
        "constructor_declaration" => has_dull_constructor(&site.name),
        "method_declaration" => is_callback(source, &site.name, parameters.len(), parent),
        _ => false,
    };
    if is_noise {
        return None;
    }
    // A lambda's variables may not hide those around it.
    let [call, value, error] =
        ["call", "value", "error"].map(|word| format!("kata_{word}{}", node.start_byte()));
    let (header, arguments) = (site.header(&parameters), parameters.join(", "));
    let mut enter =
        format!(" KataTrace {call} = new KataTrace({header}, new Object[] {{{arguments}}});");
    let leave = format!(
        " }} catch (Throwable {error}) {{ {call}.threw(); throw {error}; }} finally {{ {call}.leave(); }} "
    );
    let mut returning = format!(" {call}.returned(");
    // The assignment converts the value just as `return` would.
    if let Some(ty) = source.field_text(node, "type").filter(|ty| *ty != "void") {
        let dimensions = source.field_text(node, "dimensions").unwrap_or_default();
        enter += &on_one_line(&format!(" {ty}{dimensions} {value};"));
        returning += &format!("{value} = ");
    }
    let body = node.child_by_field_name("body")?;
    if !matches!(body.kind(), "block" | "constructor_body") {
        let is_void = is_void(source, node);
        let start = if is_void { "" } else { "return " };
        // A statement that a step has ended leaves an empty one here, which is allowed.
        site.open(
            body.byte_range(),
            &format!("{{{enter} try {{ {STATE}{start}"),
            &format!(";{leave}}}"),
        );
        if !is_void {
            site.wrap(body.byte_range(), &returning, ")");
        }
        return Some(site);
    }
    site.open(own_statements(body)?, &format!("{enter} try {{ {STATE}"), &leave);
    for statement in own(body, "return_statement", &FOREIGN) {
        parts(statement).iter().for_each(|value| site.wrap(value.byte_range(), &returning, ")"));
    }
    Some(site)
}

/// A lambda that calls itself is often kept in an array of one.
fn bound_name(holder: Node<'_>) -> Option<Node<'_>> {
    let target = match holder.kind() {
        "variable_declarator" => holder.child_by_field_name("name")?,
        "assignment_expression" => holder.child_by_field_name("left")?,
        _ => return None,
    };
    let inner = ["array", "field"].into_iter().find_map(|field| target.child_by_field_name(field));
    Some(inner.unwrap_or(target))
}

pub(super) fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
    let Some(list) = function.child_by_field_name("parameters") else { return Vec::new() };
    let all = if list.kind() == "identifier" { vec![list] } else { parts(list) };
    all.into_iter().filter_map(parameter_name).collect()
}

fn parameter_name(parameter: Node<'_>) -> Option<Node<'_>> {
    match parameter.kind() {
        "identifier" => Some(parameter),
        "spread_parameter" => parts(parameter).last()?.child_by_field_name("name"),
        _ => parameter.child_by_field_name("name"),
    }
}

/// Whether it is the library that calls this method. A learner's helper may be a `compare` too.
fn is_callback(source: &Source, name: &str, parameters: usize, class_body: Node) -> bool {
    match (name, parameters) {
        ("toString" | "hashCode", 0) | ("equals" | "compareTo" | "removeEldestEntry", 1) => true,
        ("compare", 2) => class_body.parent().is_some_and(|class| {
            source.slice(class.start_byte()..class_body.start_byte()).contains("Comparator")
        }),
        _ => false,
    }
}

/// Whether a lambda whose body is an expression gives no value. Only its type can tell.
pub(super) fn is_void(source: &Source, lambda: Node) -> bool {
    let name = lambda.parent().and_then(bound_name).map(|it| source.text_of(it));
    let Some((name, body)) = name.zip(lambda.child_by_field_name("body")) else { return false };
    if !matches!(body.kind(), "method_invocation" | "assignment_expression" | "update_expression") {
        return false;
    }
    let declarations = source.nodes().filter(|Visit { node, .. }| {
        node.kind() == "variable_declarator"
            && node.start_byte() < body.start_byte()
            && source.field_text(*node, "name") == Some(name)
    });
    let declared = declarations.last().and_then(|it| source.field_text(it.parent, "type"));
    let outer =
        declared.and_then(|ty| identifiers(ty.split('<').next()?).last()).unwrap_or_default();
    let mut interfaces = own(source.root(), "interface_declaration", &[]).into_iter();
    match interfaces.find(|it| source.field_text(*it, "name") == Some(outer)) {
        Some(interface) => own(interface, "method_declaration", &[]).into_iter().any(|method| {
            method.child_by_field_name("body").is_none()
                && source.field_text(method, "type") == Some("void")
        }),
        None => outer == "Runnable" || outer.ends_with("Consumer"),
    }
}
