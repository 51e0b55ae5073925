//! How JavaScript writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, call_on_math};

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("null"),
    smallest: "-Infinity",
    largest: "Infinity",
    empty_answers: &["null", "[]", "\"\""],
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &["??", ">>>", ">>>="],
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
    else_if: "else if",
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

    length: "$1.length",
    membership: &["$2.has($1)", "!$2.has($1)"],
    no_items: ["$1.length == 0", "$1.length != 0"],
    no_node: ["!$1", "$1"],
    no_value: ["!$1", "$1"],
    copies: &["[...$1]", "$1.map((row) => [...row])"],
    sorts: &["$1.sort((a, b) => a - b)", "$1.sort((a, b) => a[0] - b[0])"],
    undoings: &[],
    families: "min max,some every,pop shift,push unshift,floor ceil trunc round,slice splice,\
        indexOf lastIndexOf,keys values,startsWith endsWith",
};
