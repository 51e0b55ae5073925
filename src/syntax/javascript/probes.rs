//! The probes of `kata_space`: in each loop, at both ends of each function, and around each value
//! that may be large and have no name, as in `new Set(nums).size`.

use std::fmt::Write;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::probes::Probed;
use crate::syntax::site::{between_braces, code_of, parts};
use crate::syntax::source::{Visit, children};

/// Not generators: the frame of one that waits is on the heap.
const FUNCTIONS: [&str; 4] =
    ["function_declaration", "function_expression", "arrow_function", "method_definition"];
const LOOPS: [&str; 4] = ["for_statement", "for_in_statement", "while_statement", "do_statement"];

/// Also for TypeScript.
pub fn with_space_probes(source: &Source) -> String {
    let mut probed = Probed::default();
    for Visit { node, parent } in source.nodes() {
        let is_body_of = |kinds: &[&str]| {
            kinds.contains(&parent.kind()) && parent.child_by_field_name("body") == Some(node)
        };
        if is_body_of(&LOOPS) {
            let probe = format!("{{ kata_space.at({}); ", probed.number());
            probed.wrap(code_of(node), probe, "}".into());
        } else if is_body_of(&FUNCTIONS) && !can_wait(parent) {
            wrap_body(node, &mut probed);
        }
        if makes_a_value(source, node, parent) {
            let end = format!(", {})", probed.number());
            probed.wrap(code_of(node), " kata_space.made(".into(), end);
        }
    }
    probed.text(source) + &emptying_globals(source)
}

fn can_wait(function: Node) -> bool {
    children(function).iter().any(|it| ["async", "*"].contains(&it.kind()))
}

fn wrap_body(body: Node, probed: &mut Probed) {
    let enter = ";kata_space.enter(); try { ";
    let leave = format!(";}} finally {{ kata_space.leave({}); }} ", probed.number());
    if body.kind() != "statement_block" {
        probed.wrap(code_of(body), format!("{{{enter}return ("), format!("){leave}}}"));
    } else if let Some(inside) = own_statements(body) {
        probed.wrap(inside, enter.into(), leave);
    }
}

/// "use strict" must stay first, and so must `super()` in TypeScript.
fn own_statements(body: Node) -> Option<Range<usize>> {
    let inside = between_braces(body)?;
    let is_leading = |statement: &Node| {
        statement.kind() == "expression_statement"
            && statement.named_child(0).is_some_and(|it| it.kind() == "string" || calls_super(it))
    };
    let leading = parts(body).into_iter().take_while(is_leading).last();
    Some(leading.map_or(inside.start, |it| code_of(it).end)..inside.end)
}

fn calls_super(node: Node) -> bool {
    node.child_by_field_name("function").is_some_and(|it| it.kind() == "super")
}

fn makes_a_value(source: &Source, node: Node, parent: Node) -> bool {
    let may_be_large = match node.kind() {
        "call_expression" => !calls_super(node) && !is_require(source, node),
        "new_expression" => true,
        "array" => parts(node).iter().any(|it| it.kind() == "spread_element"),
        _ => false,
    };
    // Parentheses would cut an optional chain short, and be taken for the arguments of a `new`.
    may_be_large
        && !source.text_of(node).contains("?.")
        && !["new_expression", "decorator"].contains(&parent.kind())
}

/// kata reads these, to see which libraries a file needs.
fn is_require(source: &Source, call: Node) -> bool {
    matches!(source.field_text(call, "function"), Some("require" | "import"))
}

/// Lets the driver see how much the top-level variables hold. A `const` is emptied, and then throws.
fn emptying_globals(source: &Source) -> String {
    let statements = parts(source.root()).into_iter();
    let declarations = statements.map(|it| it.child_by_field_name("declaration").unwrap_or(it));
    let names = (declarations.flat_map(parts))
        .filter(|it| it.kind() == "variable_declarator")
        .filter_map(|it| it.child_by_field_name("name").filter(|it| it.kind() == "identifier"));
    let mut text = String::from("\n;kata_space.emptyGlobals = (kata_empty) => { ");
    for name in names.map(|it| source.text_of(it)) {
        let _ = write!(text, "try {{ {name} = kata_empty({name}); }} catch {{}} ");
    }
    text + "};\n"
}
