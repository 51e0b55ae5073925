//! How Rust writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, plain_call};
use crate::syntax::repairs::types::Type;

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: None,
    smallest: "i32::MIN",
    largest: "i32::MAX",
    empty_lists: &["Default::default()"],
    empty_text: "String::new()",
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &[],
    arithmetic: |name, arguments| {
        format!("({}).{}", arguments[0], plain_call(name, &arguments[1..]))
    },
    roundings: &["($2 + $4 - 1) $3 $4"],
    wide_int: None,
    narrows_by_cast: false,
    next: None,
    either_node: None,
    with_defaults: &[],

    terminator: ";",
    placeholder: None,
    guarded: "if $1 { $2 }",
    else_if: " else $1",
    otherwise: " else { $1 }",
    declares: "let $1 = $2;",
    own_call: "Self::",
    drops_else: false,
    repeats: "while",
    assigns_both: Some("($1, $2) = ($3, $4);"),
    memoises: None,
    memo: Memo {
        key_part: "$1 as i64",
        table: "thread_local!(static $1: \
            std::cell::RefCell<std::collections::HashMap<Vec<i64>, $3>> = Default::default());",
        lookup: "let $1_key = vec![$2];\nif let Some(value) = $1.with_borrow(|it| \
            it.get(&$1_key).cloned()) { return value; }",
        store: "{ let value: $3 = $4; $1.with_borrow_mut(|it| it.insert($1_key, \
            value.clone())); return value; }",
        clear: "$1.with_borrow_mut(|it| it.clear());",
        can_be_local: false,
        can_be_global: true,
    },
    counts: "for $1 in 0..$2 { $3 }",
    index_as_value: "$1 as _",
    as_number: "$1 - b'0'",

    length: |_| "$1.len()",
    best_of: ["*$1.iter().max().unwrap()", "*$1.iter().min().unwrap()"],
    adds: "$1.insert($2)",
    puts: "$1.insert($2, $3)",
    drops: "$1.remove(&$2)",
    lowers: &["$1.to_ascii_lowercase()"],
    reverses: "$1.reverse()",
    membership: |kind| match kind {
        Some(Type::Map) => &["$2.contains_key(&$1)", "!$2.contains_key(&$1)"],
        _ => &["$2.contains(&$1)", "!$2.contains(&$1)"],
    },
    no_items: ["$1.is_empty()", "!$1.is_empty()"],
    no_node: ["$1.is_none()", "$1.is_some()"],
    no_value: ["$1 == 0", "$1 != 0"],
    trimmed: &["$1.into_iter().skip(1)"],
    copies: &[],
    sorts: &["$1.sort()", "let mut $1 = $1; $1.sort()"],
    undoings: &[("insert", &["remove(&$2)"])],
    families: "min max,any all,front back,first last,pop_front pop_back,push_front push_back,is_some is_none,\
        floor ceil,is_alphabetic is_alphanumeric,is_ascii_alphabetic is_ascii_alphanumeric",
};
