//! How Java writes what the repairs put in.

use crate::syntax::repairs::spelling::{Memo, Spelling, call_on_math};
use crate::syntax::repairs::types::Type;

pub(super) const SPELLING: Spelling = Spelling {
    yes: "true",
    no: "false",
    null: Some("null"),
    smallest: "Integer.MIN_VALUE",
    largest: "Integer.MAX_VALUE",
    empty_lists: &["new ArrayList<>()", "new int[0]"],
    empty_text: "\"\"",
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
    else_if: " else $1",
    otherwise: " else { $1 }",
    declares: "var $1 = $2;",
    own_call: "",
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
    as_number: "$1 - '0'",

    length: |kind| match kind {
        Some(Type::Array) | None => "$1.length",
        Some(Type::Text) => "$1.length()",
        _ => "$1.size()",
    },
    best_of: ["Arrays.stream($1).max().getAsInt()", "Arrays.stream($1).min().getAsInt()"],
    adds: "$1.add($2)",
    puts: "$1.put($2, $3)",
    drops: "$1.remove($2)",
    lowers: &["$1.toLowerCase()", "Character.toLowerCase($1)"],
    reverses: "Collections.reverse($1)",
    membership: |kind| match kind {
        Some(Type::Map) => &["$2.containsKey($1)", "!$2.containsKey($1)"],
        Some(Type::Array | Type::Text) => &[],
        _ => &["$2.contains($1)", "!$2.contains($1)"],
    },
    no_items: ["$2 == 0", "$2 != 0"],
    no_node: ["$1 == null", "$1 != null"],
    no_value: ["$1 == 0", "$1 != 0"],
    trimmed: &["Arrays.copyOfRange($1, 1, $1.length)"],
    copies: &["new ArrayList<>($1)", "$1.clone()"],
    sorts: &["Arrays.sort($1)", "Arrays.sort($1, Arrays::compare)", "Collections.sort($1)"],
    undoings: &[
        ("add", &["remove($1.size() - 1)", "remove($2)"]),
        ("append", &["deleteCharAt($1.length() - 1)"]),
        ("addLast offerLast", &["removeLast()"]),
    ],
    families: "min max,poll pollLast peek,pop peek,pollFirst pollLast,peekFirst peekLast,removeFirst removeLast,\
        addFirst addLast,offerFirst offerLast,push add,floor ceil,floorKey ceilingKey lowerKey higherKey,\
        isLetter isLetterOrDigit,indexOf lastIndexOf,put putIfAbsent,add addFirst,offer push,poll pop,getFirst getLast,\
        replace replaceAll,add addAll,floorEntry ceilingEntry lowerEntry higherEntry",
};
