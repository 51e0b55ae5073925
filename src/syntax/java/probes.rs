//! The probes of `KataSpace`: before each statement, and at both ends of each function.

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::probes::Probed;
use crate::syntax::site::{between_braces, parts};
use crate::syntax::source::Visit;

pub(super) const FUNCTIONS: [&str; 3] =
    ["method_declaration", "constructor_declaration", "lambda_expression"];
const LOOPS: [&str; 4] =
    ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"];
const BLOCKS: [&str; 2] = ["block", "constructor_body"];
const CHAINED_CONSTRUCTOR: &str = "explicit_constructor_invocation";

pub fn with_space_probes(source: &Source) -> String {
    let mut probed = Probed::default();
    for Visit { node, parent } in source.nodes() {
        let is_body_of = |kinds: &[&str]| {
            kinds.contains(&parent.kind()) && parent.child_by_field_name("body") == Some(node)
        };
        if is_statement(node, parent) {
            let probe = format!(" KataSpace.at({}); ", probed.number());
            probed.wrap(node.byte_range(), probe, String::new());
        } else if is_body_of(&LOOPS) && node.kind() != "block" {
            let probe = format!("{{ KataSpace.at({}); ", probed.number());
            probed.wrap(node.byte_range(), probe, "}".into());
        } else if is_body_of(&FUNCTIONS)
            && let Some(inside) = own_statements(node)
        {
            let leave = format!(" }} finally {{ KataSpace.leave({}); }} ", probed.number());
            probed.wrap(inside, " KataSpace.enter(); try { ".into(), leave);
        }
    }
    probed.text(source)
}

fn is_statement(node: Node, parent: Node) -> bool {
    (BLOCKS.contains(&parent.kind()) || parent.kind() == "switch_block_statement_group")
        && node.is_named()
        && !node.is_extra()
        && !["switch_label", CHAINED_CONSTRUCTOR].contains(&node.kind())
}

/// A call of `this` or `super` must stay outside any `try`.
pub(super) fn own_statements(body: Node) -> Option<Range<usize>> {
    let inside = between_braces(body).filter(|_| BLOCKS.contains(&body.kind()))?;
    let chained = parts(body).into_iter().find(|it| it.kind() == CHAINED_CONSTRUCTOR);
    Some(chained.map_or(inside.start, |it| it.end_byte())..inside.end)
}
