//! Rust's statements and variables, for the steps of a trace.
//!
//! Moves and borrows depend on types, so only the compiler can tell of them. Every variable is
//! offered to it, and `retreat.rs` takes back those that it refuses.

use tree_sitter::Node;

use super::tracing::bindings;
use crate::model::text::identifiers;
use crate::syntax::Source;
use crate::syntax::site::{Wrap, after_commas, names, own, parts};
use crate::syntax::source::{Visit, children, descendants};
use crate::syntax::steps::{
    Binding, Case, If, Loop, Returning, Statement, Stepping, Switch, fields,
};

const COMPOUND: [&str; 7] = [
    "block",
    "unsafe_block",
    "if_expression",
    "match_expression",
    "loop_expression",
    "while_expression",
    "for_expression",
];
const JUMPS: [&str; 3] = ["return_expression", "break_expression", "continue_expression"];
const EFFECTS: [&str; 5] = [
    "call_expression",
    "macro_invocation",
    "assignment_expression",
    "compound_assignment_expr",
    "block",
];
const PANICS: [&str; 4] = ["panic", "unreachable", "todo", "unimplemented"];
/// The glue tells the recorder how to read these.
const NODES: [&str; 2] = ["ListNode", "TreeNode"];

pub(super) const STEPPING: Stepping = Stepping {
    readable: str::to_owned,
    statement: |source, node| statement(source, node).unwrap_or(Statement::Silent),
    parameters,
    hoisted,
    declared,
    named,
    nested: &COMPOUND,
    steps_inside_values: true,
    show: "crate::kata_show!(kata_step, \"$1\", &$2);",
    step: "if let Some(mut kata_step) = crate::kata_trace::Step::of($1) { $2 kata_step.send() }",
    unless_skipped: "if !crate::kata_trace::skips() { $1 }",
    skip: "crate::kata_trace::skip()",
    returning: Returning::AroundValue([
        " { let kata_given = ",
        "; if let Some(mut kata_step) = crate::kata_trace::Step::of($1) { $2 kata_step.send() } \
         kata_given }",
    ]),
    shapes,
};

fn statement<'a>(source: &'a Source, node: Node<'a>) -> Option<Statement<'a>> {
    let label = parts(node).into_iter().find(|it| it.kind() == "label");
    let first = parts(node).first().copied();
    Some(match node.kind() {
        "block" => Statement::Block(parts(node)),
        "unsafe_block" => Statement::Inner(first?),
        "expression_statement" => {
            let inner = first?;
            let is_own = COMPOUND.contains(&inner.kind())
                || JUMPS.contains(&inner.kind())
                || panics(source, inner);
            if is_own { Statement::Inner(inner) } else { Statement::Plain }
        }
        "let_declaration" => Statement::Plain,
        "if_expression" => {
            let (header, bound) = condition(source, node);
            Statement::If(If { header, bound, ..If::of(node)? })
        }
        "for_expression" => {
            let bound = variables(source, fields(node, &["pattern"]));
            Statement::Loop(Loop { label, ..Loop::over(node, fields(node, &["value"]), bound)? })
        }
        "while_expression" | "loop_expression" => {
            let ((test, bound), is_endless) =
                (condition(source, node), node.kind() == "loop_expression");
            Statement::Loop(Loop {
                label,
                test,
                is_endless,
                ..Loop::over(node, Vec::new(), bound)?
            })
        }
        "match_expression" => Statement::Switch(Switch {
            header: fields(node, &["value"]),
            cases: parts(node.child_by_field_name("body")?)
                .into_iter()
                .filter_map(|it| arm(source, it))
                .collect(),
            falls_through: false,
            is_exhaustive: true,
            is_left_by_break: false,
        }),
        "break_expression" => Statement::Break(label),
        "continue_expression" => Statement::Continue(label),
        "return_expression" => {
            first.filter(|it| !is_inert(source, *it)).map_or(Statement::Leave, Statement::Return)
        }
        _ if panics(source, node) => Statement::Leave,
        // It may make items or statements.
        "macro_invocation" if source.text_of(node).ends_with('}') => return None,
        kind if is_definition(kind) => return None,
        _ if is_inert(source, node) => Statement::Inert,
        // Bound to a name first, it would not keep its temporary alive.
        "reference_expression" => return None,
        _ => Statement::Value,
    })
}

fn is_definition(kind: &str) -> bool {
    ["_item", "_declaration", "_definition", "empty_statement", "label"]
        .iter()
        .any(|end| kind.ends_with(end))
}

fn panics(source: &Source, node: Node) -> bool {
    source.field_text(node, "macro").is_some_and(|name| PANICS.contains(&name))
}

/// A step that comes first still sees what the value moves away.
fn is_inert(source: &Source, value: Node) -> bool {
    let is_effect = |node: Node| {
        let wraps = matches!(source.field_text(node, "function"), Some("Some" | "Ok" | "Box::new"));
        EFFECTS.contains(&node.kind()) && !wraps
    };
    !is_effect(value) && !descendants(value, |_| true).any(|it| is_effect(it.node))
}

/// What the test of an `if` or a `while` evaluates, and what it binds.
fn condition<'a>(source: &Source, node: Node<'a>) -> (Vec<Node<'a>>, Vec<Binding>) {
    let (mut values, mut patterns) = (Vec::new(), Vec::new());
    for whole in fields(node, &["condition"]) {
        for test in if whole.kind() == "let_chain" { parts(whole) } else { vec![whole] } {
            if test.kind() == "let_condition" {
                values.extend(fields(test, &["value"]));
                patterns.extend(fields(test, &["pattern"]));
            } else {
                values.push(test);
            }
        }
    }
    (values, variables(source, patterns))
}

fn arm<'a>(source: &Source, node: Node<'a>) -> Option<Case<'a>> {
    let pattern = node.child_by_field_name("pattern")?;
    let (header, guarded) = condition(source, pattern);
    let bound = [variables(source, vec![pattern.child(0)?]), guarded].concat();
    Some(Case { bound, header, is_single: true, ..Case::of(node, fields(node, &["value"])) })
}

fn variables(source: &Source, patterns: Vec<Node>) -> Vec<Binding> {
    Binding::each(source, patterns.into_iter().flat_map(|it| bindings(source, it)).collect())
}

fn parameters(source: &Source, Visit { node, parent }: Visit) -> Option<Vec<Binding>> {
    if !matches!(node.kind(), "function_item" | "closure_expression") {
        return None;
    }
    let list = node.child_by_field_name("parameters").map(parts).unwrap_or_default();
    let mut all = variables(source, list.clone());
    if list.iter().any(|it| it.kind() == "self_parameter") {
        let owner = parent.parent().and_then(|it| source.field_text(it, "type"));
        let owner = owner.and_then(|it| identifiers(it).next());
        let mut structs = own(source.root(), "struct_item", &[]).into_iter();
        let owner = structs.find(|it| source.field_text(*it, "name") == owner);
        // Each is read alone, as another may be borrowed.
        let field = |it: Node| Binding::called(&format!("self.{}", source.text_of(it)), it);
        all.extend(owner.map(field_names).unwrap_or_default().into_iter().map(field));
    }
    Some(all)
}

fn field_names(item: Node<'_>) -> Vec<Node<'_>> {
    let all = item.child_by_field_name("body").map(parts).unwrap_or_default();
    let all = all.into_iter().filter(|it| it.kind() == "field_declaration");
    all.filter_map(|it| it.child_by_field_name("name")).collect()
}

fn hoisted(source: &Source, node: Node) -> Option<Vec<Binding>> {
    if node.kind() != "source_file" {
        return None;
    }
    let global = |item: Node| {
        let mut it = Binding::new(source, item.child_by_field_name("name")?);
        if children(item).iter().any(|word| word.kind() == "mutable_specifier") {
            it.reading = Some(format!("unsafe {{ &*std::ptr::addr_of!({}) }}", it.name));
        }
        Some(it)
    };
    let items =
        parts(node).into_iter().filter(|it| matches!(it.kind(), "const_item" | "static_item"));
    Some(items.filter_map(global).collect())
}

fn declared(source: &Source, Visit { node, .. }: Visit) -> Vec<Binding> {
    if node.kind() != "let_declaration" {
        return Vec::new();
    }
    let value = node.child_by_field_name("value");
    let is_closure = value.is_some_and(|it| it.kind() == "closure_expression");
    let each = variables(source, fields(node, &["pattern"])).into_iter();
    each.map(|it| Binding { lacks_value: value.is_none(), ..it.muted_if(is_closure) }).collect()
}

fn named<'a>(source: &'a Source, Visit { node, parent }: Visit<'a>) -> Option<&'a str> {
    let is_variable = match node.kind() {
        "field_expression" => source.field_text(node, "value") == Some("self"),
        "identifier" => {
            // A macro's arguments are only tokens.
            let is_member = source.slice(0..node.start_byte()).trim_end().ends_with('.')
                && parent.kind() == "token_tree";
            !is_member && !matches!(parent.kind(), "scoped_identifier" | "label")
        }
        _ => false,
    };
    is_variable.then(|| source.text_of(node))
}

fn shapes(source: &Source) -> Vec<Wrap> {
    let shape = |item: Node| {
        let name = source.field_text(item, "name").filter(|it| !NODES.contains(it))?;
        let fields = after_commas(&names(source, field_names(item)));
        let after = format!(" crate::kata_object!({name}{fields}); ");
        let is_generic = item.child_by_field_name("type_parameters").is_some();
        (!is_generic).then(|| Wrap { span: item.byte_range(), before: String::new(), after })
    };
    let items = source.nodes().filter(|it| matches!(it.node.kind(), "struct_item" | "enum_item"));
    items.filter_map(|it| shape(it.node)).collect()
}
