//! The types of all that is ready. Only what a file uses and does not declare is written, so
//! the compiler reads no more than it must, and the file's own names win.

use super::types::TypeScript;
use crate::language::backend::Declarations;
use crate::language::intervals::interval_class;
use crate::language::javascript::{Ready, class, ready_names};
use crate::language::node_classes::{classes, wanted};
use crate::model::intervals::INTERVAL;
use crate::model::plan::Plan;
use crate::syntax::Source;
use crate::syntax::javascript::undeclared;

/// Node's own declarations take longer to read than all the rest, so these are of any type.
const GLOBALS: &str = "console process require module exports global Buffer performance setTimeout \
    clearTimeout setInterval clearInterval queueMicrotask TextEncoder TextDecoder atob btoa \
    describe it test expect";

pub fn declarations(source: &Source, plan: &Plan) -> String {
    // Any import that is not found is of any type.
    let mut text = String::from("declare module \"*\";\n");
    for name in undeclared(source, GLOBALS.split(' ')) {
        text += &format!("declare var {name}: any;\n");
    }
    for name in undeclared(source, ["structuredClone"]) {
        text += &format!("declare function {name}<T>(value: T): T;\n");
    }
    for Ready { name, library, .. } in ready_names(source, plan) {
        let module = format!("import({library:?})");
        if name == "_" {
            text += &format!("declare var _: {module}.LoDashStatic;\n");
            continue;
        }
        let (parameters, arguments) = match name {
            "Trie" | "TrieNode" | "LinkedListNode" | "DoublyLinkedListNode" => ("", ""),
            "Graph" | "DirectedGraph" => ("<T extends number | string = any, U = any>", "<T, U>"),
            _ => ("<T = any>", "<T>"),
        };
        text += &format!("declare var {name}: typeof {module}.{name};\n");
        text += &format!("type {name}{parameters} = {module}.{name}{arguments};\n");
    }
    text
}

/// Older solutions call `_Node` by the name `Node`.
pub fn node_classes(source: &Source, plan: &Plan) -> String {
    let mut kinds = wanted(source, plan);
    let has_alias =
        kinds.iter().any(|it| it.is_called_node()) && !undeclared(source, ["Node"]).is_empty();
    kinds.retain(|&kind| {
        !undeclared(source, [class(kind)]).is_empty() || has_alias && kind.is_called_node()
    });
    let alias =
        if has_alias { "declare var Node: typeof _Node;\ntype Node = _Node;\n" } else { "" };
    let lacks_interval = !interval_class(&TypeScript, source, plan).is_empty()
        && !undeclared(source, [INTERVAL]).is_empty();
    let interval = if lacks_interval { include_str!("driver/interval.ts") } else { "" };
    let hidden = plan.hidden_call().filter(|call| !undeclared(source, [call.name]).is_empty());
    let hidden = hidden.map_or(String::new(), |call| TypeScript.hidden_call(&call));
    classes(&TypeScript, &kinds) + alias + &hidden + interval
}
