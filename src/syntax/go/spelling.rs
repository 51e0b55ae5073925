//! How Go writes what the repairs put in.

use crate::syntax::repairs::spelling::{Spelling, plain_call};

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("nil"),
    smallest: "math.MinInt",
    largest: "math.MaxInt",
    empty_answers: &["nil", "\"\""],
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &[],
    arithmetic: plain_call,
    roundings: &["($2 + $4 - 1) $3 $4"],
    wide_int: None,
    narrows_by_cast: false,
    next: Some(".Next"),
    either_node: None,
    with_defaults: &[],

    terminator: "",
    placeholder: None,
    guarded: "if $1 { $2 }",
    else_if: "else if",
    drops_else: false,
    repeats: "for",
    assigns_both: Some("$1, $2 = $3, $4"),
    memoises: None,

    length: "len($1)",
    membership: &[],
    no_items: ["len($1) == 0", "len($1) != 0"],
    no_node: ["$1 == nil", "$1 != nil"],
    no_value: ["$1 == 0", "$1 != 0"],
    copies: &["slices.Clone($1)"],
    sorts: &["slices.Sort($1)"],
    undoings: &[],
    families: "min max,Min Max,Floor Ceil,IsLetter IsDigit,Index LastIndex,Front Back,PushFront PushBack",
};
