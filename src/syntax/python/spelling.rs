//! How Python writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, plain_call};

pub(super) const SPELLING: Spelling = Spelling {
    yes: "True",
    no: "False",
    null: Some("None"),
    smallest: "float(\"-inf\")",
    largest: "float(\"inf\")",
    empty_lists: &["[]"],
    empty_text: "\"\"",
    empty_collections: &["[]", "{}", "set()"],

    and: "and",
    or: "or",
    not: "not $1",
    rare_operators: &["//", "**"],
    arithmetic: plain_call,
    roundings: &["int($2 / $4)", "ceil($2 / $4)"],
    wide_int: None,
    narrows_by_cast: false,
    next: Some(".next"),
    either_node: Some("$1 or $2"),
    with_defaults: &["$1 or 0", "$1 or []", "$1 or \"0\""],

    terminator: "",
    placeholder: Some("pass"),
    guarded: "if $1:\n$3    $2",
    else_if: "\n$2el$1",
    otherwise: "\n$2else:\n$2    $1",
    declares: "$1 = $2",
    own_call: "",
    drops_else: true,
    repeats: "while",
    assigns_both: Some("$1, $2 = $3, $4"),
    memoises: Some("@cache"),
    memo: Memo {
        key_part: "$1",
        table: "$1 = {}",
        lookup: "$1_key = ($2)\nif $1_key in $1:\n    return $1[$1_key]",
        store: "return $1.setdefault($1_key, $4)",
        clear: "$1.clear()",
        can_be_local: true,
        can_be_global: true,
    },
    counts: "for $1 in range($2):\n$4    $3",
    index_as_value: "$1",
    as_number: "int($1)",

    length: |_| "len($1)",
    best_of: ["max($1)", "min($1)"],
    adds: "$1.add($2)",
    puts: "$1[$2] = $3",
    drops: "del $1[$2]",
    lowers: &["$1.lower()"],
    reverses: "$1.reverse()",
    membership: |_| &["$1 in $2", "$1 not in $2"],
    no_items: ["not $1", "$1"],
    no_node: ["not $1", "$1"],
    no_value: ["not $1", "$1"],
    copies: &["$1[:]", "$1.copy()", "[row[:] for row in $1]"],
    sorts: &["$1.sort()"],
    undoings: &[("add", &["remove($2)"]), ("remove discard", &["add($2)"])],
    families: "min max sum len,any all,pop popleft,append appendleft,append extend,bisect_left bisect_right,\
        floor ceil,isalpha isalnum isdigit,set list tuple Counter sorted,find rfind,remove discard,\
        nlargest nsmallest,strip lstrip rstrip,lower upper,keys values,startswith endswith,\
        heappushpop heapreplace,zip zip_longest",
};
