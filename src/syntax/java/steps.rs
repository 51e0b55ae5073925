//! Java's statements and variables, for the steps of a trace.

use tree_sitter::Node;

use super::probes::FUNCTIONS;
use super::tracing::{self, is_void};
use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::parts;
use crate::syntax::source::Visit;
use crate::syntax::steps::{
    Binding, Case, Loop, Returning, Statement, Stepping, Switch, Try, fields, usual,
};

pub(super) const STEPPING: Stepping = Stepping {
    readable: str::to_owned,
    statement: |source, node| statement(source, node).unwrap_or(Statement::Silent),
    parameters,
    hoisted,
    declared,
    named,
    nested: &["block", "switch_expression"],
    steps_inside_values: false,
    show: "\"$1\", $2, ",
    step: "if (KataTrace.isStepping) KataTrace.step($1, new Object[] {$2})",
    unless_skipped: "if (!KataTrace.skips()) $1",
    skip: "KataTrace.skip()",
    returning: Returning::AroundValue([
        " KataTrace.first(",
        ", KataTrace.isStepping && KataTrace.step($1, new Object[] {$2}))",
    ]),
    shapes: |_| Vec::new(),
};

fn statement<'a>(source: &'a Source, node: Node<'a>) -> Option<Statement<'a>> {
    let lambda = node.parent().filter(|it| it.kind() == "lambda_expression");
    if let Some(lambda) = lambda.filter(|_| node.kind() != "block") {
        // Its arms are values, which no statement can join.
        if node.kind() == "switch_expression" {
            return Some(Statement::Block(Vec::new()));
        }
        return Some(if is_void(source, lambda) { Statement::Plain } else { Statement::Value });
    }
    Some(match node.kind() {
        "constructor_body" => Statement::Block(parts(node)),
        "local_variable_declaration" | "assert_statement" => Statement::Plain,
        "yield_statement" => Statement::Leave,
        "enhanced_for_statement" => {
            let bound = Binding::each(source, fields(node, &["name"]));
            Statement::Loop(Loop::over(node, fields(node, &["value"]), bound)?)
        }
        "switch_expression" => Statement::Switch(switch(source, node)?),
        "try_statement" | "try_with_resources_statement" | "synchronized_statement" => {
            let caught = |clause: Node| {
                let names = parts(clause).into_iter().flat_map(|it| fields(it, &["name"]));
                Binding::each(source, names.collect())
            };
            Statement::Try(Try::of(node, &caught)?)
        }
        _ => return usual(source, node),
    })
}

fn switch<'a>(source: &Source, node: Node<'a>) -> Option<Switch<'a>> {
    let (mut cases, mut is_exhaustive) = (Vec::new(), false);
    for group in parts(node.child_by_field_name("body")?) {
        let (labels, statements): (Vec<_>, _) =
            parts(group).into_iter().partition(|it| it.kind() == "switch_label");
        is_exhaustive |= labels.iter().any(|it| source.text_of(*it).ends_with("default"));
        cases
            .push(Case { is_single: group.kind() == "switch_rule", ..Case::of(group, statements) });
    }
    let (header, falls_through) = (fields(node, &["condition"]), !cases.first()?.is_single);
    Some(Switch { header, cases, falls_through, is_exhaustive, is_left_by_break: true })
}

fn parameters(source: &Source, Visit { node, .. }: Visit) -> Option<Vec<Binding>> {
    if !FUNCTIONS.contains(&node.kind()) {
        return None;
    }
    let mut all = Binding::each(source, tracing::parameters(node));
    if node.kind() != "lambda_expression" {
        let this = Binding { is_opened: true, is_implied: true, ..Binding::called("this", node) };
        all.push(this.muted_if(is_static(source, node)));
    }
    Some(all)
}

fn is_static(source: &Source, member: Node) -> bool {
    let modifiers = member.child(0).filter(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| identifiers(source.text_of(it)).any(|word| word == "static"))
}

/// An object's own fields are shown through `this`.
fn hoisted(source: &Source, node: Node) -> Option<Vec<Binding>> {
    if !matches!(node.kind(), "class_body" | "enum_body_declarations") {
        return None;
    }
    let mut all = Vec::new();
    for field in parts(node).into_iter().filter(|it| it.kind() == "field_declaration") {
        let each = variables(source, field).into_iter();
        let each = each.map(|it| Binding { lacks_value: false, ..it });
        all.extend(each.map(|it| it.muted_if(!is_static(source, field))));
    }
    Some(all)
}

fn declared(source: &Source, Visit { node, .. }: Visit) -> Vec<Binding> {
    match node.kind() {
        "local_variable_declaration" => variables(source, node),
        "resource" => Binding::each(source, fields(node, &["name"])),
        _ => Vec::new(),
    }
}

fn variables(source: &Source, declaration: Node) -> Vec<Binding> {
    let ty = source.field_text(declaration, "type").unwrap_or_default();
    let is_queue = matches!(identifiers(ty).next(), Some("Queue" | "Deque"));
    let variable = |declarator: Node| {
        let mut it = Binding::new(source, declarator.child_by_field_name("name")?);
        it.lacks_value = declarator.child_by_field_name("value").is_none();
        if is_queue {
            it.reading = it.reading.map(|name| format!("KataValues.queue({name})"));
        }
        Some(it)
    };
    fields(declaration, &["declarator"]).into_iter().filter_map(variable).collect()
}

fn named<'a>(source: &'a Source, Visit { node, parent }: Visit<'a>) -> Option<&'a str> {
    let is = |field| parent.child_by_field_name(field) == Some(node);
    let is_of_a_class =
        || source.field_text(parent, "object").is_some_and(|it| it.starts_with(char::is_uppercase));
    let is_variable = node.kind() == "identifier"
        && !is("name")
        && !matches!(parent.kind(), "break_statement" | "continue_statement")
        && (parent.kind() != "method_reference" || parent.child(0) == Some(node))
        && (!is("field") || is_of_a_class());
    is_variable.then(|| source.text_of(node))
}
