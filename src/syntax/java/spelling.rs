//! How Java writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, call_on_math};

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("null"),
    smallest: "Integer.MIN_VALUE",
    largest: "Integer.MAX_VALUE",
    empty_answers: &["null", "new ArrayList<>()", "\"\""],
    empty_collections: &[],

    and: "&&",
    or: "||",
    not: "!$1",
    rare_operators: &[">>>", ">>>="],
    arithmetic: call_on_math,
    roundings: &["(double) $1", "($2 + $4 - 1) $3 $4"],
    wide_int: Some("long"),
    narrows_by_cast: true,
    next: Some(".next"),
    either_node: Some("$3 ? $1 : $2"),
    with_defaults: &[],

    terminator: ";",
    placeholder: None,
    guarded: "if ($1) $2",
    else_if: "else if",
    drops_else: false,
    repeats: "while",
    assigns_both: None,
    memoises: None,
    memo: Memo {
        key_part: "$1",
        table: "static Map<List<Object>, Object> $1 = new HashMap<>();",
        lookup: "List<Object> $1Key = Arrays.asList($2);\nif ($1.containsKey($1Key)) \
            return ($3) $1.get($1Key);",
        store: "{ $3 $1Value = $4; $1.put($1Key, $1Value); return $1Value; }",
        clear: "$1.clear();",
        can_be_local: false,
        can_be_global: false,
    },
    counts: "for (int $1 = 0; $1 < $2; $1++) $3",
    index_as_value: "$1",

    length: "$1.length",
    membership: &["$2.contains($1)", "!$2.contains($1)"],
    no_items: ["$1.isEmpty()", "!$1.isEmpty()"],
    no_node: ["$1 == null", "$1 != null"],
    no_value: ["$1 == 0", "$1 != 0"],
    copies: &["new ArrayList<>($1)", "$1.clone()"],
    sorts: &["Arrays.sort($1)", "Arrays.sort($1, Arrays::compare)"],
    undoings: &[
        ("add", &["remove($1.size() - 1)", "remove($2)"]),
        ("append", &["deleteCharAt($1.length() - 1)"]),
        ("addLast offerLast", &["removeLast()"]),
    ],
    families: "min max,poll pollLast peek,pop peek,pollFirst pollLast,peekFirst peekLast,removeFirst removeLast,\
        addFirst addLast,offerFirst offerLast,push add,floor ceil,floorKey ceilingKey lowerKey higherKey,\
        isLetter isLetterOrDigit,indexOf lastIndexOf,put putIfAbsent",
};
