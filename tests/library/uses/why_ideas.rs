//! What `why` says when no edit passes. The budget only keeps a broken test from hanging.

use kata::app::{self, Why};
use serde_json::{Value, json};

use super::history;
use crate::support::*;

const GREEDY: &str = "def coinChange(coins, amount):
    used = 0
    while amount > 0:
        fitting = [coin for coin in coins if coin <= amount]
        if not fitting:
            return -1
        used += amount // max(fitting)
        amount %= max(fitting)
    return used";

const EVERY_OTHER_HOUSE: &str = "// kata: house-robber
function rob(nums) {
    const sums = [0, 0];
    nums.forEach((cash, at) => { sums[at % 2] += cash; });
    return Math.max(...sums);
}";

const THREE_COUNTERS: &str = "def isValid(s):
    depth = [0, 0, 0]
    for bracket in s:
        at = '()[]{}'.index(bracket)
        depth[at // 2] += -1 if at % 2 else 1
        if min(depth) < 0:
            return False
    return not any(depth)";

fn why(desk: &Desk, name: &str, source: &str) -> Told {
    let request = Why { subject: desk.subject(name, source), budget: Some(300.0), reveal: false };
    let told = Told::new(app::why(&request, &desk.context), |page, explained| {
        kata::report::why::draw(page, explained, source);
    });
    assert!(told.page.lines().all(|line| line.chars().count() <= 80), "{}", told.page);
    assert_eq!(told.fails().result()["fault"], Value::Null, "{}", told.text);
    told
}

/// On a file that is too large to edit, which spares the search.
fn unedited(desk: &Desk, ending: &str, source: &str) -> Told {
    let comment = if ending == "py" { "#" } else { "//" };
    let padding = format!("\n{comment} {}\n", "x".repeat(17_000));
    let told = why(desk, &format!("a.{ending}"), &source.replacen('\n', &padding, 1));
    assert_eq!(told.result()["search"]["outcome"], "not-tried");
    told
}

fn named(told: &Told) -> Option<&str> {
    told.result()["known_mistake"]["name"].as_str()
}

/// A problem whose answer is twice its input, with these bodies for its known mistakes.
fn doubling(mistakes: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    let manifest = "signature: {name: twice, params: [{name: n, type: int}], returns: int}
constraints: {n: {min: 0, max: 99}}
random_inputs: 100";
    desk.problem("twice", manifest, &[json!({"input": "1", "expected": 2})])
        .write("pack/solutions/twice/sum.py", twice("n + n"));
    for (name, body) in mistakes {
        let file = format!("# verdict: wrong-answer\n# Loses \x1b[31m{name}.\n{}", twice(body));
        desk.write(&format!("pack/solutions/twice/wrong/{name}.py"), file);
    }
    desk
}

fn twice(body: &str) -> String {
    format!("def twice(n):\n    return {body}")
}

#[test]
fn a_mistake_is_named_only_if_it_alone_agrees_on_every_input() {
    if !speaks("py") {
        return;
    }
    let carry = "2 * n - 10 * (n % 10 > 4)";
    let desk = doubling(&[("carry", carry), ("hundred", "2 * n % 100")]);
    let told = unedited(&desk, "py", &twice("n // 10 * 20 + 2 * n % 10"));
    assert_eq!(named(&told), Some("carry"), "{}", told.text);
    told.says(&["like code that loses", "n = 5", "expected 10, got 0"]).never_says("\x1b");

    // The same wrong answers, and one more.
    let told = unedited(&desk, "py", &twice(&format!("{carry} + (n == 93)")));
    assert_eq!(named(&told), None, "{}", told.text);

    let twins = doubling(&[("carry", carry), ("twin", carry)]);
    assert_eq!(named(&unedited(&twins, "py", &twice(carry))), None);
}

#[test]
fn otherwise_a_failing_input_stands_beside_a_valid_one_that_passes() {
    if !speaks("py") {
        return;
    }
    let desk = doubling(&[]);
    let table = [
        ("2 * min(n, 6)", 7, 6, "expected 14, got 12"),
        // -1 would pass too, but is not valid.
        ("2 * n * n // n", 0, 1, "expected 0; runtime error"),
    ];
    for (body, failing, passing, said) in table {
        let told = unedited(&desk, "py", &twice(body));
        let contrast = &told.result()["contrast"];
        assert_eq!(contrast["failing"]["input"], json!({"n": failing}), "{}", told.text);
        assert_eq!(contrast["passing"]["input"], json!({"n": passing}));
        told.says(&[said, &format!("rightly gives {}", 2 * passing)]);
    }
    assert_eq!(unedited(&desk, "py", &twice("-5")).result()["contrast"], Value::Null);
}

#[test]
#[ignore = "full run"]
fn wrong_ideas_are_named_in_any_language_and_their_near_misses_are_not() {
    let unchanged = "def solve(board):\n    board[0][0] = board[0][0]";
    let richest_first = "// kata: house-robber
    function rob(nums) {
        let sum = 0;
        while (Math.max(...nums) > 0) {
            const at = nums.indexOf(Math.max(...nums));
            sum += nums[at];
            nums.fill(0, Math.max(at - 1, 0), at + 2);
        }
        return sum;
    }";
    let table = [
        ("py", GREEDY, Some("largest_coin_first")),
        ("py", &GREEDY.replace("max(", "min("), None),
        ("js", EVERY_OTHER_HOUSE, Some("evens_or_odds")),
        ("js", richest_first, Some("richest_first")),
        ("py", THREE_COUNTERS, Some("counts_each_kind")),
        // It accepts all that the counters do, and more.
        ("py", &THREE_COUNTERS.replace("min(depth)", "sum(depth)"), None),
        // A known mistake leaves the board as it is too, but for a reason of its own.
        ("py", unchanged, None),
    ];
    for (ending, source, name) in table.into_iter().filter(|it| speaks("py") && speaks(it.0)) {
        let told = unedited(&Desk::new(), ending, source);
        assert_eq!(named(&told), name, "{}", told.text);
        assert_eq!(told.result()["contrast"].is_object(), name.is_none(), "{}", told.text);
    }
}

#[test]
#[ignore = "full run"]
fn a_mistake_is_named_once_the_search_has_found_nothing() {
    if !speaks("py") {
        return;
    }
    let source =
        "# kata: house-robber\ndef rob(nums):\n    return max(sum(nums[::2]), sum(nums[1::2]))";
    let told = why(&Desk::new(), "a.py", source);
    told.says(&["No fix was found", "like code that robs every other house"]);
}

#[test]
#[ignore = "full run"]
fn a_named_mistake_counts_as_help_and_a_contrast_does_not() {
    if !speaks("py") {
        return;
    }
    let right = "def isValid(s):
    owed = []
    for bracket in s:
        if bracket in '([{':
            owed.append(')]}'['([{'.index(bracket)])
        elif not owed or owed.pop() != bracket:
            return False
    return not owed";
    let [helped, unhelped] = ["min(depth)", "sum(depth)"].map(|test| {
        let (desk, wrong) = (Desk::new(), THREE_COUNTERS.replace("min(depth)", test));
        desk.check("a.py", &wrong).fails();
        unedited(&desk, "py", &wrong);
        desk.check("a.py", right).passes();
        text(&history(&desk).json["reviews"][0]["date"]).to_owned()
    });
    assert!(helped < unhelped, "{helped} is not before {unhelped}");
}
