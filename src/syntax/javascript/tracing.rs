//! In JavaScript and TypeScript the body goes into a `try`, and each value that is returned or
//! yielded through the recorder.

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::site::{
    STATE, Site, between_braces, calls, code_of, has_dull_constructor, names, own, parts,
};
use crate::syntax::source::{Visit, children};

pub(super) const FUNCTIONS: [&str; 6] = [
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "generator_function",
    "arrow_function",
    "method_definition",
];
const LEAVE: &str = ";} catch (kata_error) { kata_call.threw(); throw kata_error; } \
    finally { kata_call.leave(); } ";

/// A call of one of `leading` must stay at the start of its function.
pub(in crate::syntax) fn sites(source: &Source, leading: &[&str]) -> Vec<Site> {
    source.nodes().filter_map(|visit| site(source, visit, leading)).collect()
}

fn site(source: &Source, Visit { node, parent }: Visit, leading: &[&str]) -> Option<Site> {
    if !FUNCTIONS.contains(&node.kind()) {
        return None;
    }
    let has_word = |words: &[&str]| children(node).iter().any(|it| words.contains(&it.kind()));
    // The driver awaits nothing, and reading a property is no call to a learner.
    if has_word(&["async", "get", "set"]) {
        return None;
    }
    let body = node.child_by_field_name("body")?;
    let name = node.child_by_field_name("name").or_else(|| bound_name(source, body, parent))?;
    let mut site = Site::new(source, name, node)?;
    if site.name == "constructor" {
        site.name = source.field_text(parent.parent()?, "name")?.to_owned();
    }
    if site.name.starts_with(|c: char| !c.is_lowercase()) && has_dull_constructor(&site.name) {
        return None;
    }
    let list = node.child_by_field_name("parameters").or(node.child_by_field_name("parameter"))?;
    let parameters = names(source, bindings(list));
    let enter = format!(
        ";const kata_call = kata_trace.enter({}, [{}], {}); try {{ {STATE}",
        site.header(&parameters),
        parameters.join(", "),
        has_word(&["*"])
    );
    if body.kind() != "statement_block" {
        site.open(code_of(body), &format!("{{{enter}return "), &format!("{LEAVE}}}"));
        site.wrap(code_of(body), "kata_call.returned((", "))");
        return Some(site);
    }
    let mut inside = between_braces(body)?;
    let first = parts(body).into_iter().next().filter(|it| must_be_first(source, *it, leading));
    inside.start = first.map_or(inside.start, |it| code_of(it).end);
    site.open(inside, &enter, LEAVE);
    for value in own(body, "return_statement", &FUNCTIONS).into_iter().flat_map(parts) {
        site.wrap(code_of(value), " kata_call.returned((", "))");
    }
    for pause in own(body, "yield_expression", &FUNCTIONS) {
        wrap_yield(pause, &mut site);
    }
    Some(site)
}

fn wrap_yield(pause: Node, site: &mut Site) {
    let delegates = children(pause).iter().any(|word| word.kind() == "*");
    match parts(pause).first() {
        Some(value) if delegates => site.wrap(code_of(*value), " kata_call.each(", ")"),
        Some(value) => {
            site.wrap(code_of(pause), "kata_call.resumed(", ")");
            site.wrap(code_of(*value), " kata_call.yielded(", ")");
        }
        None => site.wrap(code_of(pause), "kata_call.resumed(", " kata_call.yielded())"),
    }
}

/// `"use strict"`, or a call of one of `leading`.
fn must_be_first(source: &Source, statement: Node, leading: &[&str]) -> bool {
    statement.kind() == "expression_statement"
        && parts(statement).first().is_some_and(|it| {
            it.kind() == "string"
                || source.field_text(*it, "function").is_some_and(|name| leading.contains(&name))
        })
}

fn bound_name<'a>(source: &Source, body: Node, holder: Node<'a>) -> Option<Node<'a>> {
    match holder.kind() {
        // As in `const f = memoize(n => f(n - 1))`. Any other argument is a callback.
        "arguments" => {
            target(holder.parent()?.parent()?).filter(|it| calls(source, body, source.text_of(*it)))
        }
        // So is an option, such as a queue's `compare`.
        "pair" if holder.parent()?.parent()?.kind() == "arguments" => None,
        _ => target(holder),
    }
}

fn target(holder: Node<'_>) -> Option<Node<'_>> {
    let whole = holder.child_by_field_name(match holder.kind() {
        "variable_declarator" | "public_field_definition" => "name",
        "assignment_expression" => "left",
        "field_definition" => "property",
        "pair" => "key",
        _ => return None,
    })?;
    Some(whole.child_by_field_name("property").unwrap_or(whole))
}

/// The variables that a list of parameters declares, also inside patterns.
pub(super) fn bindings(list: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut open) = (Vec::new(), vec![list]);
    while let Some(node) = open.pop() {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "identifier" | "shorthand_property_identifier_pattern" => found.push(node),
            "assignment_pattern" | "object_assignment_pattern" => open.extend(field("left")),
            "pair_pattern" => open.extend(field("value")),
            "required_parameter" | "optional_parameter" => open.extend(field("pattern")),
            _ => open.extend(parts(node).into_iter().rev()),
        }
    }
    found
}
