//! What can be said of a failure on any problem: facts, broken rules, and how the time grew.

use serde_json::{Value, json};

use super::check_within;
use crate::support::*;

/// Each as its kind, whether it names a cause, and its message.
fn diagnoses(told: &Told) -> Vec<(String, bool, String)> {
    let read = |it: &Value| {
        (text(&it["kind"]).to_owned(), it["likely"] == true, text(&it["message"]).to_owned())
    };
    told.result()["diagnoses"].as_array().unwrap().iter().map(read).collect()
}

#[test]
fn a_fact_is_stated_and_no_cause_is_guessed() {
    let table = [
        (
            "def rotate(matrix):\n matrix = list(zip(*matrix[::-1]))",
            "unchanged",
            "`matrix` was left",
        ),
        ("def maxSubArray(nums):\n max(nums)", "nothing-returned", "Nothing was returned"),
        (
            "def countBits(n):\n return [bin(it).count('1') for it in range(n + 1)][::-1]",
            "wrong-order",
            "but for their order",
        ),
        ("def hammingWeight(n):\n return bin(n).count('1') + 1", "off-by-one", "1 too high"),
        ("def hammingWeight(n):\n return bin(n).count('1') - 2 ** 32", "overflow", "32-bit"),
        (
            "# kata: two-sum\ndef twoSum(nums, target):\n return [0, 0]",
            "broken-rule",
            "The answer breaks a rule",
        ),
    ];
    let desk = Desk::new();
    for (source, kind, words) in table.into_iter().filter(|_| speaks("py")) {
        let found = diagnoses(&desk.check("a.py", source));
        assert!(found.iter().all(|(_, likely, _)| !likely), "{found:?}");
        assert!(found.iter().any(|it| it.0 == kind && it.2.contains(words)), "{source}: {found:?}");
    }
}

#[test]
fn an_element_is_overused_only_where_no_right_answer_does_the_same() {
    if !speaks("py") {
        return;
    }
    let manifest = "signature: {name: pick, params: [{name: x, type: 'int[]'}], returns: 'int[]'}";
    let (desk, source) = (Desk::new(), "def pick(x):\n return [x[0], x[0]]");
    let shown = json!({"input": {"x": [5, 6, 7]}, "expected": [5, 7]});
    desk.problem("pick", manifest, std::slice::from_ref(&shown));
    let said = "The answer uses 5 twice, and `x` has it only once.".to_owned();
    let told = desk.check("a.py", source);
    assert_eq!(diagnoses(&told), [("overused-element".into(), false, said)]);
    told.says(&["Fact:"]).never_says("Likely:");

    desk.problem("pick", manifest, &[shown, json!({"input": {"x": [1]}, "expected": [1, 1]})]);
    assert_eq!(diagnoses(&desk.check("a.py", source)), []);
}

#[test]
fn duplicates_are_those_of_the_case_that_is_shown() {
    if !speaks("py") {
        return;
    }
    let plain = "def subsetsWithDup(nums):
    found = [[]]
    for number in sorted(nums):
        found += [it + [number] for it in found]
    return found";
    let desk = Desk::new();
    let kinds = |source: &str| {
        let all =
            diagnoses(&desk.check("a.py", source)).into_iter().filter(|it| it.0 == "duplicates");
        Vec::from_iter(all.map(|(_, likely, _)| likely))
    };
    assert_eq!(kinds(plain), [true]);
    // Later cases still have duplicates, but the one that is shown only lacks a subset.
    assert_eq!(kinds(&plain.replace("return found", "return found[1:]")), [] as [bool; 0]);
    assert_eq!(kinds(&plain.replace("return found", "return found + [[]]")), [false]);
}

#[test]
fn a_problem_names_the_rule_that_is_broken_and_the_verdict_stays_its_own() {
    if !speaks("py") {
        return;
    }
    let signature = "signature: {name: half, params: [{name: x, type: int}], returns: int}";
    let (desk, cases) = (Desk::new(), [json!({"input": {"x": 8}, "expected": 4})]);
    let checker = |body: &str| {
        let code = format!("class Solution:\n def check(self, x, answer, expected):\n  {body}");
        desk.write("pack/problems/half/checker.py", code);
    };
    desk.problem("half", &format!("{signature}\nrules: true"), &cases);
    checker("return f'{answer} is odd' if answer % 2 else ''");
    let check = |answer: i32| desk.check("a.py", &format!("def half(x):\n return {answer}"));
    check(7).fails().says(&["expected 4", "The answer breaks a rule: 7 is odd."]);
    check(6).fails().never_says("rule");
    check(4).passes();

    checker("return 1 / 0");
    check(7).fails().says(&["rules were not checked"]);
    check(4).passes().never_says("rule");

    desk.problem("half", &format!("{signature}\nrules: true\nchecker: true"), &cases);
    check(4).is_refused().says(&["problem.yaml", "keep `checker` or `rules`"]);
}

#[test]
#[ignore = "full run"]
fn a_time_limit_says_how_the_time_grew_and_what_is_needed() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let pairs = "def containsDuplicate(nums):
    return any(a == b for at, a in enumerate(nums) for b in nums[:at])";
    let found = diagnoses(&check_within(&desk, "a.py", pairs, 1.0));
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it.0)), ["growth", "needed-bound"]);
    assert!(found[0].2.contains(" at n=") && found[1].2.contains("O(n)"), "{found:?}");

    let stuck = "def climbStairs(n):\n while True: pass";
    let found = diagnoses(&check_within(&desk, "a.py", stuck, 1.0));
    assert_eq!(Vec::from_iter(found.iter().map(|it| (&*it.0, it.1))), [("endless-loop", true)]);
}
