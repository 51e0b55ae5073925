//! Go's statements and variables, for the steps of a trace.

use tree_sitter::Node;

use super::tracing;
use crate::syntax::Source;
use crate::syntax::site::parts;
use crate::syntax::source::{Visit, children};
use crate::syntax::steps::{
    Binding, Case, Loop, Returning, Statement, Stepping, Switch, fields, usual,
};

pub(super) const STEPPING: Stepping = Stepping {
    readable: str::to_owned,
    statement: |source, node| statement(source, node).unwrap_or(Statement::Silent),
    parameters,
    hoisted: |source, node| {
        let each = || parts(node).into_iter().flat_map(|it| declared(source, it));
        (node.kind() == "source_file").then(|| each().collect())
    },
    declared: |source, Visit { node, .. }| declared(source, node),
    named: |source, Visit { node, .. }| (node.kind() == "identifier").then(|| source.text_of(node)),
    nested: &[],
    steps_inside_values: false,
    show: "\"$1\", &$2, ",
    step: "if kata_steps.AreOn() { kata_steps.Step($1, $2) }",
    unless_skipped: "if !kata_steps.Skips() { $1 }",
    skip: "kata_steps.Skip()",
    // It is the last to be deferred, and so the first to run.
    returning: Returning::AroundStatement([
        "; if kata_steps.AreOn() { defer kata_steps.Returning($1, $2)() }; ",
        "",
    ]),
    shapes: |_| Vec::new(),
};

fn statement<'a>(source: &'a Source, node: Node<'a>) -> Option<Statement<'a>> {
    let is_panic = || source.field_text(node.child(0)?, "function").filter(|it| *it == "panic");
    Some(match node.kind() {
        "block" => Statement::Block(statements(node)),
        // Nothing may follow these, which can end a function or a case.
        "fallthrough_statement" => Statement::Leave,
        "expression_statement" if is_panic().is_some() => Statement::Leave,
        "short_var_declaration"
        | "var_declaration"
        | "assignment_statement"
        | "inc_statement"
        | "dec_statement"
        | "send_statement"
        | "go_statement"
        | "defer_statement" => Statement::Plain,
        "for_statement" => Statement::Loop(repetition(source, node)?),
        "expression_switch_statement" | "type_switch_statement" | "select_statement" => {
            Statement::Switch(switch(source, node))
        }
        _ => return usual(source, node),
    })
}

fn statements(holder: Node<'_>) -> Vec<Node<'_>> {
    parts(holder).into_iter().filter(|it| it.kind() == "statement_list").flat_map(parts).collect()
}

fn repetition<'a>(source: &Source, node: Node<'a>) -> Option<Loop<'a>> {
    let header = *parts(node).first()?;
    match header.kind() {
        "range_clause" => Loop::over(node, fields(header, &["right"]), declared(source, header)),
        // To the compiler, only a loop with no test is endless.
        "for_clause" => {
            Loop::of(source, node, header).map(|it| Loop { is_endless: it.test.is_empty(), ..it })
        }
        "block" => Loop::of(source, node, node),
        _ => Some(Loop { test: vec![header], ..Loop::over(node, Vec::new(), Vec::new())? }),
    }
}

fn switch<'a>(source: &Source, node: Node<'a>) -> Switch<'a> {
    let alias = node.child_by_field_name("alias").map(parts).unwrap_or_default();
    let all = Vec::from_iter(parts(node).into_iter().filter(|it| it.kind().ends_with("_case")));
    let case = |it: &Node<'a>| Case {
        bound: Binding::each(source, alias.clone()),
        header: fields(*it, &["value", "communication"]),
        ..Case::of(*it, statements(*it))
    };
    Switch {
        header: fields(node, &["initializer", "value"]),
        cases: all.iter().map(case).collect(),
        falls_through: false,
        is_exhaustive: all.iter().any(|it| it.kind() == "default_case"),
        is_left_by_break: true,
    }
}

fn parameters(source: &Source, Visit { node, .. }: Visit) -> Option<Vec<Binding>> {
    if !matches!(node.kind(), "function_declaration" | "method_declaration" | "func_literal") {
        return None;
    }
    let each = |field| {
        let lists = fields(node, &[field]).into_iter().filter(|it| it.kind() == "parameter_list");
        Binding::each(source, lists.flat_map(parts).flat_map(tracing::declared).collect())
    };
    let receiver = each("receiver").into_iter().map(|it| Binding { is_opened: true, ..it });
    Some([each("parameters"), each("result"), receiver.collect()].concat())
}

fn declared(source: &Source, node: Node) -> Vec<Binding> {
    match node.kind() {
        "short_var_declaration" | "range_clause" | "receive_statement"
            if children(node).iter().any(|it| it.kind() == ":=") =>
        {
            Binding::each(source, fields(node, &["left"]).into_iter().flat_map(parts).collect())
        }
        "var_declaration" | "const_declaration" => {
            let is_list = |it: &Node| it.kind() == "var_spec_list";
            let specs = parts(parts(node).into_iter().find(is_list).unwrap_or(node));
            let names = specs.into_iter().flat_map(tracing::declared);
            // A constant has no address.
            let is_constant = node.kind() == "const_declaration";
            names.map(|name| Binding::new(source, name).muted_if(is_constant)).collect()
        }
        _ => Vec::new(),
    }
}
