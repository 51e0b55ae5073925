//! How JavaScript writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, call_on_math};
use crate::syntax::repairs::types::Type;

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("null"),
    smallest: "-Infinity",
    largest: "Infinity",
    empty_lists: &["[]"],
    empty_text: "\"\"",
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &["**", "??", ">>>", ">>>="],
    arithmetic: call_on_math,
    roundings: &["Math.floor($1)", "Math.trunc($1)", "Math.ceil($1)"],
    wide_int: None,
    narrows_by_cast: false,
    next: Some(".next"),
    either_node: Some("$3 ? $1 : $2"),
    with_defaults: &[],

    terminator: ";",
    placeholder: None,
    guarded: "if ($1) $2",
    else_if: " else $1",
    otherwise: " else { $1 }",
    declares: "const $1 = $2;",
    own_call: "",
    drops_else: false,
    repeats: "while",
    assigns_both: Some("[$1, $2] = [$3, $4];"),
    memoises: None,
    memo: Memo {
        key_part: "$1",
        table: "const $1 = new Map();",
        lookup: "const $1Key = String([$2]);\nif ($1.has($1Key)) return $1.get($1Key);",
        store: "return $1.set($1Key, $4).get($1Key);",
        clear: "$1.clear();",
        can_be_local: true,
        can_be_global: true,
    },
    counts: "for (let $1 = 0; $1 < $2; $1++) $3",
    index_as_value: "$1",
    as_number: "Number($1)",

    length: |kind| match kind {
        Some(Type::Set | Type::Map) => "$1.size",
        _ => "$1.length",
    },
    best_of: ["Math.max(...$1)", "Math.min(...$1)"],
    adds: "$1.add($2)",
    puts: "$1.set($2, $3)",
    drops: "$1.delete($2)",
    lowers: &["$1.toLowerCase()"],
    reverses: "$1.reverse()",
    membership: |kind| match kind {
        Some(Type::Array | Type::Text) => &["$2.includes($1)", "!$2.includes($1)"],
        _ => &["$2.has($1)", "!$2.has($1)"],
    },
    no_items: ["$2 == 0", "$2 != 0"],
    no_node: ["!$1", "$1"],
    no_value: ["!$1", "$1"],
    copies: &["[...$1]", "$1.map((row) => [...row])"],
    sorts: &["$1.sort((a, b) => a - b)", "$1.sort((a, b) => a[0] - b[0])"],
    undoings: &[],
    families: "min max,some every,pop shift,push unshift,floor ceil trunc round,slice splice,\
        indexOf lastIndexOf,keys values,startsWith endsWith,replace replaceAll,substring substr",
};
