//! The kinds of mistake that can recur from one problem to another.

use similar::{ChangeTag, TextDiff};

use crate::model::Verdict;
use crate::runner::{CaseResult, SolutionResult};

pub const TOO_SLOW: &str = "too-slow";
pub const OFF_BY_ONE: &str = "off-by-one";
/// In bytes. Comparing letters takes quadratic time.
const LONGEST_COMPARED: usize = 400;

pub struct MistakeKind {
    /// It is stored, so it is never renamed.
    pub id: &'static str,
    pub title: &'static str,
    pub advice: &'static str,
    /// The diagnoses that are of this kind, besides the one with its id.
    diagnoses: &'static [&'static str],
    /// What a crash of this kind says, in lower case.
    crashes: &'static [&'static str],
}

const fn kind(id: &'static str, title: &'static str, advice: &'static str) -> MistakeKind {
    MistakeKind { id, title, advice, diagnoses: &[], crashes: &[] }
}

pub const KINDS: [MistakeKind; 14] = [
    kind(OFF_BY_ONE, "off by one", "Follow the first and the last round of each loop by hand."),
    kind(TOO_SLOW, "too slow", "Work out from the limits what bound is needed, before you write."),
    kind("empty-input", "an empty input", "Try the smallest input that the limits allow."),
    kind("endless-loop", "an endless loop", "Name what shrinks in each round."),
    kind("duplicates", "repeated answers", "Try an input with equal values."),
    kind("wrong-order", "the wrong order", "Read again what order the statement asks for."),
    kind("state-carried-over", "state between calls", "Set fields afresh in each call."),
    MistakeKind {
        diagnoses: &["shared-row", "shared-board"],
        ..kind("shared-list", "a shared list", "Store a copy of a list that you go on changing.")
    },
    MistakeKind {
        diagnoses: &["queen-never-removed", "mark-never-undone"],
        ..kind(
            "not-undone",
            "a step not undone",
            "Undo each choice after the call that explores it.",
        )
    },
    MistakeKind {
        crashes: &["indexerror", "outofbounds", "out of range", "out of bounds", "out_of_range"],
        ..kind("out-of-range", "an index out of range", "Test the bound before you use the index.")
    },
    MistakeKind {
        crashes: &[
            "nonetype",
            "nullpointer",
            "null pointer",
            "nil pointer",
            "of null",
            "of undefined",
            "`none` value",
        ],
        ..kind(
            "missing-value",
            "using null",
            "Ask of each link and lookup whether it can be empty.",
        )
    },
    MistakeKind {
        crashes: &["keyerror", "no entry found for key"],
        ..kind("missing-key", "a missing key", "Decide what a key's first visit does.")
    },
    MistakeKind {
        crashes: &["recursion", "stack overflow", "stackoverflow", "call stack"],
        ..kind("endless-recursion", "recursion too deep", "Write the base case first.")
    },
    MistakeKind {
        crashes: &["overflow"],
        ..kind("overflow", "overflow", "Work out the largest sum or product that the limits allow.")
    },
];

/// That of `case`, which failed. With no evidence of a kind, it is only the verdict.
pub fn kind_of(result: &SolutionResult, case: &CaseResult) -> &'static str {
    let diagnosed = result.diagnoses.iter().find_map(|diagnosis| {
        KINDS.iter().find(|it| it.id == diagnosis.kind || it.diagnoses.contains(&diagnosis.kind))
    });
    let said = case.message.lines().next().unwrap_or_default().to_lowercase();
    let crash = KINDS.iter().find(|kind| kind.crashes.iter().any(|words| said.contains(words)));
    let is_empty = |input: &str| ["= []", "= \"\""].iter().any(|empty| input.contains(empty));
    let failures = || result.cases.iter().filter(|case| case.verdict.is_failure());
    let fails_only_if_empty = result.passed > 0 && failures().all(|case| is_empty(&case.input));
    match diagnosed.or(crash.filter(|_| case.verdict == Verdict::RuntimeError)) {
        _ if fails_only_if_empty && is_empty(&case.input) => "empty-input",
        Some(kind) => kind.id,
        None if case.verdict == Verdict::TimeLimit => TOO_SLOW,
        None => case.verdict.id(),
    }
}

/// Whether the fix of `line` only moves a bound by one.
pub fn is_off_by_one(line: &str, fixed: &str) -> bool {
    if line.len().max(fixed.len()) > LONGEST_COMPARED {
        return false;
    }
    let diff = TextDiff::from_chars(line, fixed);
    let changes = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    let changed = String::from_iter(changes.map(|change| change.value()));
    let has_bound = line.contains(['<', '>']) || line.contains("..");
    match &*changed.replace([' ', '(', ')'], "") {
        "=" => has_bound,
        changed => ["+1", "-1"].contains(&changed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bound_that_moves_by_one_is_off_by_one() {
        let table = [
            ("while lo < hi:", "while lo <= hi:", true),
            ("for i in range(n):", "for i in range(n + 1):", true),
            ("hi = len(nums) - 1", "hi = len(nums)", true),
            ("if (a = b)", "if (a == b)", false),
            ("if a < b:", "if a > b:", false),
            ("best = 0", "best = nums[0]", false),
        ];
        for (line, fixed, is_one) in table {
            assert_eq!(is_off_by_one(line, fixed), is_one, "{line}");
        }
    }
}
