//! What a learner sees of a wrong list, tree, grid or call.

use serde_json::json;

use super::{check_on, stress};
use crate::support::*;

/// `check` of a file in `solutions/`, or of `body` on `input`.
fn shown(problem: &str, body: &str, input: Option<&str>) -> Told {
    let desk = Desk::new();
    let source = match body.strip_prefix("wrong/") {
        Some(_) => read(&format!("solutions/{problem}/{body}")),
        None => desk.declared(problem, "py", body),
    };
    let told = match input {
        Some(input) => check_on(&desk, "mine.py", &source, &format!("cases:\n- {input}")),
        None => desk.check("mine.py", &source),
    };
    assert!(told.fails().page.lines().all(|line| line.chars().count() <= 80), "{}", told.page);
    told
}

#[track_caller]
fn holds(told: &Told, drawing: &str) {
    assert!(told.page.contains(drawing), "{}", told.page);
}

#[test]
fn lists_and_trees_are_drawn_with_the_first_difference_marked() {
    if !speaks("py") {
        return;
    }
    let tree = shown("invert-binary-tree", "return root", Some("input: '[1,2,2,3]'"));
    holds(&tree, "at root.left.left, expected no node, got 3");
    let lines = [
        "  input     expected      yours",
        "    ┌ 1 ┐       ┌ 1 ┐         ┌ 1 ┐",
        "  ┌ 2   2    ┌─ 2   2 ┐    ┌─ 2   2",
        "  3         [·]       3   [3]",
    ];
    holds(&tree, &lines.join("\n"));
    let list = shown("reverse-linked-list", "return head", Some("input: '[1,2,3,1]'"));
    holds(&list, "  expected: 1 → [3] → 2 → 1\n  yours:    1 → [2] → 3 → 1\n");
    let ring =
        shown("linked-list-cycle", "return False", Some("{input: '[5,6,7], 1', expected: true}"));
    holds(&ring, "head = 5 → 6 → 7 → back to 6 at index 1");
}

#[test]
#[ignore = "full run"]
fn a_large_answer_is_drawn_around_its_mark() {
    if !speaks("py") {
        return;
    }
    // Right down to a depth of 4,999, so that no small input fails.
    let body = "flip = lambda node, depth: TreeNode(node.val, flip(node.right, depth + 1), \
                flip(node.left, depth + 1)) if node and depth < 4999 else None; return flip(root, 0)";
    let deep = "generate: {root: {length: 5000, min: 77, max: 77, lean: left}}";
    shown("invert-binary-tree", body, Some(deep)).says(&[
        "at depth 4,999",
        "[77]",
        "[·]",
        "(5,000 nodes",
    ]);
}

#[test]
fn a_sudoku_fits_one_screen() {
    if !speaks("py") {
        return;
    }
    let told = shown("sudoku-solver", "pass", None);
    assert!(told.page.lines().count() <= 24, "{}", told.page);
    let rows: Vec<_> =
        told.page.lines().filter(|line| line.matches(char::is_numeric).count() >= 25).collect();
    assert_eq!(
        (rows.len(), rows.iter().filter(|row| row.contains("[.]")).count()),
        (9, 1),
        "{}",
        told.page
    );
}

#[test]
#[ignore = "full run"]
fn a_late_wrong_call_is_shrunk_and_shown_last() {
    if !speaks("py") {
        return;
    }
    let calls = (1..10_000).map(|at| match at {
        3996 => ("put", json!([2, 0])),
        3997 | 3998 => ("put", json!([1, at])),
        3999 => ("get", json!([2])),
        _ => ("get", json!([at % 50 + 3])),
    });
    let (calls, arguments): (Vec<_>, Vec<_>) =
        [("LRUCache", json!([2]))].into_iter().chain(calls).unzip();
    let desk = Desk::new();
    let source = read("solutions/lru-cache/wrong/evicts_on_update.py");
    let cases = cases_yaml(&[json!({"input": {"calls": calls, "arguments": arguments}})]);
    let told = check_on(&desk, "mine.py", &source, &cases);
    let result = told.result();
    assert!(
        text(&result["message"]).contains("at call 4,000, get(2) → -1, expected 0"),
        "{}",
        result["message"]
    );
    let shrunk = result["counterexample"]["input"]["calls"].as_array().unwrap();
    assert!(shrunk.len() <= 4000 && shrunk.last().unwrap() == "get");
}

#[test]
fn the_calls_before_a_wrong_one_are_drawn() {
    if !speaks("py") {
        return;
    }
    holds(
        &shown("lru-cache", "wrong/get_is_no_use.py", None),
        "    get(0) → 0\n    put(2, 0)\n  ✗ get(0) → -1, expected 0\n",
    );
}

#[test]
fn json_has_both_answers_of_the_first_failure_only() {
    let desk = Desk::new();
    let told = desk.check("mine.rs", &desk.declared("reverse-linked-list", "rs", "head"));
    let cases = &told.result()["cases"];
    assert_eq!(
        (&cases[0]["expected"], &cases[0]["actual"]),
        (&json!([15, 8, 4]), &json!([4, 8, 15]))
    );
    assert!(cases[3]["verdict"] == "wrong-answer" && cases[3].get("actual").is_none());
}

#[test]
fn a_shrunk_tree_is_a_search_tree_that_holds_both_nodes() {
    if !speaks("py") {
        return;
    }
    let file =
        "solutions/lowest-common-ancestor-of-a-binary-search-tree/wrong/takes_p_for_the_smaller.py";
    let told = stress(&Desk::new(), file, &read(file));
    let input = &told.fails().json["counterexample"]["input"];
    assert!(
        [json!({"root": [0, null, 1], "p": 1, "q": 0}), json!({"root": [1, 0], "p": 1, "q": 0})]
            .contains(input),
        "{input}"
    );
}
