//! JavaScript's statements and variables, for the steps of a trace. They serve TypeScript too.
//!
//! The recorder reads each variable through a function, and leaves out one that throws. So a
//! closure may name what is declared after it.

use tree_sitter::Node;

use super::tracing::{FUNCTIONS, bindings};
use crate::syntax::Source;
use crate::syntax::site::{own, parts};
use crate::syntax::source::Visit;
use crate::syntax::steps::{
    Binding, Case, Loop, Returning, Statement, Stepping, Switch, Try, fields, usual,
};

pub(super) const STEPPING: Stepping = Stepping {
    readable: str::to_owned,
    statement: |source, node| statement(source, node).unwrap_or(Statement::Silent),
    parameters,
    hoisted,
    declared: |source, Visit { node, .. }| lexical(source, node),
    named,
    nested: &["statement_block"],
    steps_inside_values: false,
    show: "\"$1\", () => $2, ",
    step: "kata_trace.isStepping && kata_call.step($1, [$2])",
    unless_skipped: "if (!kata_call.skips()) $1",
    skip: "kata_call.skip()",
    returning: Returning::AroundValue([
        " kata_trace.first((",
        "), kata_trace.isStepping && kata_call.step($1, [$2]))",
    ]),
    shapes: |_| Vec::new(),
};

fn statement<'a>(source: &'a Source, node: Node<'a>) -> Option<Statement<'a>> {
    Some(match node.kind() {
        "statement_block" => Statement::Block(parts(node)),
        _ if node.parent()?.kind() == "arrow_function" => Statement::Value,
        "lexical_declaration" | "variable_declaration" => Statement::Plain,
        "for_in_statement" => {
            let is_lexical = source.field_text(node, "kind").is_some_and(|it| it != "var");
            let names = if is_lexical { variables(source, node, "left") } else { Vec::new() };
            Statement::Loop(Loop::over(node, fields(node, &["right"]), names)?)
        }
        "switch_statement" => {
            let all = parts(node.child_by_field_name("body")?);
            let case = |it: &Node<'a>| Case {
                header: fields(*it, &["value"]),
                ..Case::of(*it, fields(*it, &["body"]))
            };
            Statement::Switch(Switch {
                header: fields(node, &["value"]),
                cases: all.iter().map(case).collect(),
                falls_through: true,
                is_exhaustive: all.iter().any(|it| it.kind() == "switch_default"),
                is_left_by_break: true,
            })
        }
        "try_statement" => {
            Statement::Try(Try::of(node, &|clause| variables(source, clause, "parameter"))?)
        }
        _ => return usual(source, node),
    })
}

/// Those of the pattern in a field of `node`.
fn variables(source: &Source, node: Node, field: &str) -> Vec<Binding> {
    Binding::each(source, node.child_by_field_name(field).map(bindings).unwrap_or_default())
}

fn parameters(source: &Source, Visit { node, .. }: Visit) -> Option<Vec<Binding>> {
    if !FUNCTIONS.contains(&node.kind()) {
        return None;
    }
    let mut all =
        [variables(source, node, "parameters"), variables(source, node, "parameter")].concat();
    if node.kind() != "arrow_function" {
        let has_object = node.kind() == "method_definition" || !own(node, "this", &[]).is_empty();
        let this = Binding { is_opened: true, ..Binding::called("this", node) };
        all.push(this.muted_if(!has_object));
    }
    add_vars(source, node, &mut all);
    Some(all)
}

/// A `var` belongs to the whole of its function.
fn add_vars(source: &Source, function: Node, all: &mut Vec<Binding>) {
    let mut found = Vec::new();
    for declaration in own(function, "variable_declaration", &FUNCTIONS) {
        found.extend(parts(declaration).into_iter().flat_map(|it| declarator(source, it, true)));
    }
    for each in own(function, "for_in_statement", &FUNCTIONS) {
        if source.field_text(each, "kind") == Some("var") {
            found.extend(variables(source, each, "left").into_iter().map(once_set));
        }
    }
    for variable in found {
        if !all.iter().any(|it| it.name == variable.name) {
            all.push(variable);
        }
    }
}

fn once_set(variable: Binding) -> Binding {
    let reading = variable.reading.as_ref().map(|name| format!("kata_trace.ifSet({name})"));
    Binding { reading, ..variable }
}

fn declarator(source: &Source, node: Node, is_var: bool) -> Vec<Binding> {
    let value = node.child_by_field_name("value");
    let is_module = value.is_some_and(|it| source.field_text(it, "function") == Some("require"));
    let each = variables(source, node, "name").into_iter().map(|it| it.muted_if(is_module));
    each.map(|it| if is_var || value.is_none() { once_set(it) } else { it }).collect()
}

fn lexical(source: &Source, node: Node) -> Vec<Binding> {
    let declarators = if node.kind() == "lexical_declaration" { parts(node) } else { Vec::new() };
    declarators.into_iter().flat_map(|it| declarator(source, it, false)).collect()
}

fn hoisted(source: &Source, node: Node) -> Option<Vec<Binding>> {
    // A field's arrow function has the object.
    if node.kind() == "class_body" {
        return Some(vec![Binding { is_opened: true, ..Binding::called("this", node) }]);
    }
    if !matches!(node.kind(), "program" | "statement_block") {
        return None;
    }
    let statements = parts(node).into_iter();
    let statements = statements.map(|it| it.child_by_field_name("declaration").unwrap_or(it));
    let each = statements.flat_map(|it| lexical(source, it));
    let mut all = Vec::from_iter(each.map(|it| Binding { lacks_value: true, ..it }));
    if node.kind() == "program" {
        add_vars(source, node, &mut all);
    }
    Some(all)
}

fn named<'a>(source: &'a Source, Visit { node, .. }: Visit<'a>) -> Option<&'a str> {
    let kinds = ["identifier", "this", "shorthand_property_identifier"];
    kinds.contains(&node.kind()).then(|| source.text_of(node))
}
