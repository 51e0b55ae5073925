//! How C++ writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, plain_call};
use crate::syntax::repairs::types::Type;

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("nullptr"),
    smallest: "INT_MIN",
    largest: "INT_MAX",
    empty_lists: &["{}"],
    empty_text: "\"\"",
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &[],
    arithmetic: plain_call,
    roundings: &["(double) $1", "($2 + $4 - 1) $3 $4"],
    wide_int: Some("long long"),
    narrows_by_cast: false,
    next: Some("->next"),
    either_node: Some("$3 ? $1 : $2"),
    with_defaults: &[],

    terminator: ";",
    placeholder: None,
    guarded: "if ($1) $2",
    else_if: " else $1",
    otherwise: " else { $1 }",
    declares: "auto $1 = $2;",
    own_call: "",
    drops_else: false,
    repeats: "while",
    assigns_both: Some("tie($1, $2) = make_tuple($3, $4);"),
    memoises: None,
    memo: Memo {
        key_part: "(long long) $1",
        table: "map<vector<long long>, long long> $1;",
        lookup: "vector<long long> $1Key = {$2};\nif ($1.count($1Key)) return $1[$1Key];",
        store: "return $1[$1Key] = $4;",
        clear: "$1.clear();",
        can_be_local: true,
        can_be_global: true,
    },
    counts: "for (int $1 = 0; $1 < $2; $1++) $3",
    index_as_value: "(int) $1",
    as_number: "$1 - '0'",

    length: |_| "$1.size()",
    best_of: ["*max_element($1.begin(), $1.end())", "*min_element($1.begin(), $1.end())"],
    adds: "$1.insert($2)",
    puts: "$1[$2] = $3",
    drops: "$1.erase($2)",
    lowers: &["tolower($1)"],
    reverses: "reverse($1.begin(), $1.end())",
    membership: |kind| match kind {
        Some(Type::Set | Type::Map) => &["$2.count($1)", "!$2.count($1)"],
        _ => &[],
    },
    no_items: ["$1.size() == 0", "$1.size() != 0"],
    no_node: ["!$1", "$1"],
    no_value: ["!$1", "$1"],
    trimmed: &[],
    copies: &[],
    sorts: &["sort($1.begin(), $1.end())"],
    undoings: &[("insert", &["erase($2)"])],
    families: "min max,front back,pop_front pop_back,push_front push_back,lower_bound upper_bound,\
        min_element max_element,floor ceil,isalpha isalnum,any_of all_of,\
        begin rbegin,end rend",
};
