//! Problems of the new shapes in a pack of one's own, and their cases files.

use serde_json::json;

use crate::support::*;

const REMOVE: &str = "signature:
  name: removeAll
  params: [{name: nums, type: 'int[]'}, {name: val, type: int}]
  returns: int
  answer: nums
ignore_order: outer
random_inputs: 50";

fn function(header: &str, body: &str) -> String {
    format!("class Solution:\n    def {header}:\n{}\n", textwrap::indent(body, "        "))
}

#[test]
fn a_count_and_that_many_elements_are_the_answer() {
    if !speaks("py") {
        return;
    }
    let (desk, header) = (Desk::new(), "removeAll(self, nums, val)");
    desk.problem(
        "remove",
        REMOVE,
        &[json!({"input": "nums = [3,1,3,2], val = 3", "expected": [1, 2]})],
    );
    desk.write(
        "pack/solutions/remove/keep.py",
        function(header, "nums[:] = [x for x in nums if x != val]\nreturn len(nums)"),
    );
    for (body, code, said) in [
        (
            "nums.sort(key=lambda x: (x == val, -x))\nreturn len(nums) - nums.count(val)",
            0,
            "accepted",
        ),
        ("return len(nums) - nums.count(val)", 1, "1 missing, 1 unexpected"),
        ("return 5", 1, "returned 5, which is no count of the 4 items in `nums`"),
        ("return -1", 1, "returned -1"),
    ] {
        desk.write("mine.py", function(header, body));
        desk.kata("check mine.py --pack pack").exits(code).says(&[said]);
    }
}

#[test]
fn a_checker_accepts_any_valid_answer_in_every_command() {
    if !speaks("py") {
        return;
    }
    let (desk, header) = (Desk::new(), "anyLargest(self, nums)");
    let manifest =
        "signature: {name: anyLargest, params: [{name: nums, type: 'int[]'}], returns: int}
checker: true\nrandom_inputs: 50\nconstraints: {nums: {length: [1, 9]}}";
    desk.problem("largest", manifest, &[json!({"input": {"nums": [4, 1, 4]}, "expected": 0})]);
    desk.write("pack/solutions/largest/first.py", function(header, "return nums.index(max(nums))"));
    desk.write(
        "class/ann/last.py",
        function(header, "return len(nums) - 1 - nums[::-1].index(max(nums))"),
    );
    desk.kata("check class/ann/last.py --pack pack")
        .exits(2)
        .says(&["add problems/largest/checker.py"]);

    let check = "return '' if nums[answer:][:1] == [nums[expected]] else f'{answer} is not the place of the largest'";
    desk.write(
        "pack/problems/largest/checker.py",
        function("check(self, nums, answer, expected)", check),
    );
    for command in ["check", "run", "debug", "stress --runs 50", "compare --budget 1", "grade"] {
        desk.kata(&format!("{command} class/ann/last.py --pack pack")).exits(0);
    }
    // The sweep after one student's crash must spare the checker.
    desk.write("class/abe/crash.py", function(header, "return nums[9]"));
    desk.write("class/zoe/first.py", function(header, "return nums.index(max(nums))"));
    let graded = desk.kata("grade class --pack pack --jobs 1 --format json").json();
    assert_eq!(each(&graded["results"], "verdict"), ["runtime-error", "accepted", "accepted"]);

    desk.write("one.py", function(header, "return 1"))
        .write("none.py", function(header, "return None"));
    desk.kata("check one.py --pack pack").exits(1).says(&[
        "1 is not the place",
        "one valid answer: 0",
        "yours: 1",
    ]);
    desk.kata("check none.py --pack pack")
        .exits(1)
        .says(&["null stands where a whole number belongs"]);

    desk.write(
        "pack/problems/largest/checker.py",
        function("check(self, nums, answer, expected)", "return 1 // 0"),
    );
    desk.kata("check one.py --pack pack").exits(2).says(&["checker fails", "ZeroDivisionError"]);
}

#[test]
fn a_class_has_a_validator_and_its_results_are_read_as_they_come() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let manifest = "signature:
  class: Pile
  methods:
    - {name: push, params: [{name: word, type: string}], returns: void}
    - {name: pop, returns: string}
    - {name: all, returns: list<string>}
random_inputs: 100";
    let input = json!({"calls": ["Pile", "all", "push", "all", "pop"], "arguments": [[], [], ["a"], [], []]});
    desk.problem(
        "pile",
        manifest,
        &[json!({"input": input, "expected": [null, [], null, ["a"], "a"]})],
    );
    let class = |name, [push, pop, all]: [&str; 3]| {
        format!(
            "class {name}:\n    def __init__(self): self.words = []\n    def push(self, word): {push}\n    def pop(self): {pop}\n    def all(self): {all}\n"
        )
    };
    let push = "self.words.append(word)";
    desk.write(
        "pack/solutions/pile/list.py",
        class("Pile", [push, "return self.words.pop()", "return self.words"]),
    );
    let rules = [
        &format!("return not {push}"),
        "return bool(self.words) and [self.words.pop()] != []",
        "return True",
    ];
    desk.write("pack/problems/pile/validator.py", class("Validator", rules));
    desk.write("queue.py", class("Pile", [push, "return self.words.pop(0)", "return self.words"]));
    desk.kata("check pack/solutions/pile/list.py --pack pack").exits(0);
    let found = desk.result("check queue.py --pack pack")["counterexample"].take();
    assert_eq!(found["input"]["calls"], json!(["Pile", "push", "push", "pop"]));
}

#[test]
fn a_bad_case_is_refused_with_its_place_and_its_fix() {
    let ancestor = "lowest-common-ancestor-of-a-binary-search-tree";
    let table = [
        ("invert-binary-tree", "input: {root: [1,null,null,2]}", "2, at index 3, has no parent"),
        ("invert-binary-tree", "input: {root: [1,2.5]}", "2.5 is not an int"),
        ("reverse-linked-list", "input: {head: [1,null]}", "null is not an int"),
        ("linked-list-cycle", "input: {head: [1], pos: 1}", "1 is no index of `head`; write -1"),
        (ancestor, "input: {root: [2,1], p: 1, q: 3}", "`root` has no node with the value 3"),
        (ancestor, "input: {root: [2,2], p: 2, q: 2}", "two nodes with the value 2"),
        ("clone-graph", "input: {adjList: [[3],[1]]}", "node 1 lists 3, which is no node"),
        ("clone-graph", "input: {node: [[],[]]}", "cannot be reached from node 1"),
        ("copy-list-with-random-pointer", "input: {head: [[1,1]]}", "1 is no index of the list"),
        (
            "lru-cache",
            "input: {calls: [get], arguments: [[1]]}",
            "the first call must be \"LRUCache\"",
        ),
        (
            "lru-cache",
            "input: {calls: [LRUCache, got], arguments: [[1], [1]]}",
            "no method \"got\"; use get, put",
        ),
        (
            "lru-cache",
            "input: {calls: [LRUCache, put], arguments: [[1], [1]]}",
            "`put` takes 2 arguments",
        ),
        ("lru-cache", "input: {calls: [LRUCache, get], arguments: [[1]]}", "2 calls and 1 list"),
        ("lru-cache", "input: {calls: [LRUCache], arguments: [[a]]}", "call 1: capacity"),
        ("lru-cache", "input: {calls: [LRUCache, null], arguments: [[1], []]}", "cannot hold null"),
        ("lru-cache", "{input: '[\"LRUCache\"] [[1]]', expected: []}", "0 results for 1 call"),
        (
            "letter-combinations-of-a-phone-number",
            "{input: {digits: '2'}, expected: [a, null]}",
            "cannot hold null",
        ),
    ];
    for (problem, case, reason) in table {
        let desk = Desk::new();
        desk.write("cases.yaml", format!("problem: {problem}\ncases:\n  - {case}\n"));
        desk.kata("run --cases cases.yaml").exits(2).says(&["cases.yaml:3:", reason]);
    }
}

#[test]
fn a_cases_file_for_another_problem_is_refused() {
    let desk = Desk::new();
    desk.write("cases.yaml", "problem: 206\ncases: [{input: 'head = [1,2]'}]");
    desk.kata("run --cases cases.yaml").exits(0).says(&["Reverse Linked List"]);
    desk.kata("run 226 --cases cases.yaml").exits(2).says(&["holds cases for reverse-linked-list"]);
}

#[test]
fn a_lone_reference_is_not_taken_for_its_own_proof() {
    let desk = Desk::new();
    desk.kata("new largest --pack pack --lang rust").exits(0);
    desk.write("pack/problems/largest/cases.yaml", "cases: [{input: {nums: [1, 2]}}]");
    let said = ["nothing checks the answers of", "With one reference"];
    desk.kata("verify pack").exits(1).says(&said);
}

#[test]
fn a_built_in_checker_takes_inputs_past_the_constraints() {
    let desk = Desk::new();
    desk.write("mine.rs", declared(&desk, "course-schedule-ii", "rs", "vec![0]"));
    let case = |input| json!({"input": input, "expected": [0]});
    desk.write(
        "cases.yaml",
        cases_yaml(&["-1, []", "2000000000, []", "1, [[],[7,8,9]]"].map(case)),
    );
    let result = desk.result("check mine.rs --cases cases.yaml");
    assert_eq!(
        each(&result["cases"], "message"),
        ["there is no course 0", "course 1 is missing", ""]
    );
}
