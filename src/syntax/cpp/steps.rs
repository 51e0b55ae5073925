//! C++'s statements, for the steps of a trace.

use tree_sitter::Node;

use super::shapes::shapes;
use super::tracing::parameter_names;
use super::variables::{declared, members, parameters, variables};
use crate::syntax::Source;
use crate::syntax::site::parts;
use crate::syntax::source::Visit;
use crate::syntax::steps::{
    Binding, Case, Loop, Returning, Statement, Stepping, Switch, Try, fields, usual,
};

pub(super) const STEPPING: Stepping = Stepping {
    // The grammar does not know C++23's `this auto&& self`.
    readable: |text| text.replace("this auto", "     auto"),
    statement: |source, node| statement(source, node).unwrap_or(Statement::Silent),
    parameters,
    hoisted: |source, node| {
        (node.kind() == "field_declaration_list").then(|| members(source, node))
    },
    declared,
    named,
    nested: &["compound_statement"],
    steps_inside_values: false,
    show: "{\"$1\", $2}, ",
    step: "if (kata_trace::is_stepping) kata_trace::step($1, {$2})",
    unless_skipped: "if (!kata_trace::skips()) $1",
    skip: "kata_trace::skip()",
    // No `goto` or `case` can jump past a declaration in braces of its own.
    returning: Returning::AroundStatement(["{ kata_trace::Leaving kata_leaving($1, {$2}); ", " }"]),
    shapes,
};

fn statement<'a>(source: &'a Source, node: Node<'a>) -> Option<Statement<'a>> {
    Some(match node.kind() {
        "declaration" => Statement::Plain,
        "attributed_statement" => {
            Statement::Inner(parts(node).pop().filter(|it| it.kind() == "compound_statement")?)
        }
        "for_range_loop" => {
            let start = fields(node, &["initializer", "right"]);
            Statement::Loop(Loop::over(node, start, variables(source, node))?)
        }
        "switch_statement" => {
            let mut all = parts(node.child_by_field_name("body")?);
            all.retain(|it| it.kind() == "case_statement");
            let case = |it: &Node<'a>| {
                let value = it.child_by_field_name("value");
                Case::of(*it, parts(*it).into_iter().filter(|part| Some(*part) != value).collect())
            };
            Statement::Switch(Switch {
                header: fields(node, &["condition"]),
                cases: all.iter().map(case).collect(),
                falls_through: true,
                is_exhaustive: all.iter().any(|it| it.child_by_field_name("value").is_none()),
                is_left_by_break: true,
            })
        }
        "try_statement" => {
            Statement::Try(Try::of(node, &|clause| Binding::each(source, parameter_names(clause)))?)
        }
        _ => return usual(source, node),
    })
}

fn named<'a>(source: &'a Source, Visit { node, parent }: Visit<'a>) -> Option<&'a str> {
    let is_variable = match node.kind() {
        "identifier" => parent.kind() != "qualified_identifier",
        "field_identifier" => source.field_text(parent, "argument") == Some("this"),
        _ => false,
    };
    is_variable.then(|| source.text_of(node))
}
