//! Problems of each shape in a pack of one's own, and their cases files.

use kata::app::{self, Judging, LineUp, NewProblem, Verify};
use serde_json::json;

use super::{all_pass, check_on, compare, debug, is_graded, lined_up, run, stress};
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
    for (body, verdict, said) in [
        (
            "nums.sort(key=lambda x: (x == val, -x))\nreturn len(nums) - nums.count(val)",
            "accepted",
            "accepted",
        ),
        ("return len(nums) - nums.count(val)", "wrong-answer", "1 missing, 1 unexpected"),
        ("return 5", "wrong-answer", "returned 5, which is no count of the 4 items in `nums`"),
        ("return -1", "wrong-answer", "returned -1"),
    ] {
        desk.check("mine.py", &function(header, body)).is(verdict).says(&[said]);
    }
}

const LAST: &str = "return len(nums) - 1 - nums[::-1].index(max(nums))";
const FIRST: &str = "return nums.index(max(nums))";
const CHECKER: &str = "return '' if nums[answer:][:1] == [nums[expected]] else f'{answer} is not the place of the largest'";

fn any_largest(body: &str) -> String {
    function("anyLargest(self, nums)", body)
}

/// A pack whose problem has several valid answers, and whose checker has the body `checker`.
fn largest(checker: Option<&str>) -> Desk {
    let desk = Desk::new();
    let manifest =
        "signature: {name: anyLargest, params: [{name: nums, type: 'int[]'}], returns: int}
checker: true\nrandom_inputs: 50\nconstraints: {nums: {length: [1, 9]}}";
    desk.problem("largest", manifest, &[json!({"input": {"nums": [4, 1, 4]}, "expected": 0})]);
    desk.write("pack/solutions/largest/first.py", any_largest(FIRST));
    if let Some(body) = checker {
        desk.write(
            "pack/problems/largest/checker.py",
            function("check(self, nums, answer, expected)", body),
        );
    }
    desk
}

#[test]
fn a_checker_decides_and_must_be_there_and_work() {
    if !speaks("py") {
        return;
    }
    largest(None)
        .check("last.py", &any_largest(LAST))
        .is_refused()
        .says(&["add problems/largest/checker.py"]);

    let desk = largest(Some(CHECKER));
    desk.check("last.py", &any_largest(LAST)).passes();
    desk.check("one.py", &any_largest("return 1")).fails().says(&[
        "1 is not the place",
        "one valid answer: 0",
        "yours: 1",
    ]);
    desk.check("none.py", &any_largest("return None"))
        .fails()
        .says(&["null stands where a whole number belongs"]);

    largest(Some("return 1 // 0"))
        .check("one.py", &any_largest("return 1"))
        .is_refused()
        .says(&["checker fails", "ZeroDivisionError"]);
}

#[test]
#[ignore = "full run"]
fn a_checker_accepts_any_valid_answer_in_every_use() {
    if !speaks("py") {
        return;
    }
    let (desk, file) = (largest(Some(CHECKER)), "class/ann/last.py");
    let subject = desk.write(file, any_largest(LAST)).subject(file, &any_largest(LAST));
    all_pass(&run(&desk, &lined_up(&desk, file)));
    debug(&desk, &subject).passes();
    stress(&desk, subject, None, 50).passes();
    all_pass(&compare(&desk, file, 1.0));
    is_graded(&desk, &["accepted"]);

    // The sweep after one student's crash must spare the checker.
    desk.write("class/abe/crash.py", any_largest("return nums[9]"));
    desk.write("class/zoe/first.py", any_largest(FIRST));
    is_graded(&desk, &["runtime-error", "accepted", "accepted"]);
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
    let list = class("Pile", [push, "return self.words.pop()", "return self.words"]);
    desk.write("pack/solutions/pile/list.py", &list);
    let rules = [
        &format!("return not {push}"),
        "return bool(self.words) and [self.words.pop()] != []",
        "return True",
    ];
    desk.write("pack/problems/pile/validator.py", class("Validator", rules));
    desk.check("list.py", &list).passes();
    let queue = desk
        .check("queue.py", &class("Pile", [push, "return self.words.pop(0)", "return self.words"]));
    let found = &queue.result()["counterexample"];
    assert_eq!(found["input"]["calls"], json!(["Pile", "push", "push", "pop"]));
}

/// Runs the references on the desk's `cases.yaml`.
fn run_cases(desk: &Desk, problem: Option<&str>) -> Told {
    let judging = Judging { cases: Some(desk.path("cases.yaml")), ..desk.judging() };
    run(desk, &LineUp { words: Vec::from_iter(problem.map(Into::into)), language: None, judging })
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
        run_cases(&desk, None).is_refused().says(&["cases.yaml:3:", reason]);
    }
}

#[test]
fn a_cases_file_for_another_problem_is_refused() {
    let desk = Desk::new();
    desk.write("cases.yaml", "problem: 206\ncases: [{input: 'head = [1,2]'}]");
    let timed = run_cases(&desk, None);
    all_pass(&timed);
    assert_eq!(timed.json["problem"]["title"], "Reverse Linked List");
    run_cases(&desk, Some("226")).is_refused().says(&["holds cases for reverse-linked-list"]);
}

#[test]
#[ignore = "full run"]
fn a_lone_reference_is_not_taken_for_its_own_proof() {
    let desk = Desk::new();
    let new = NewProblem {
        pack: desk.path("pack"),
        id: "largest".into(),
        language: Some(language("rs")),
    };
    app::new_problem(&new, &desk.context).unwrap();
    desk.write("pack/problems/largest/cases.yaml", "cases: [{input: {nums: [1, 2]}}]");
    let verified =
        app::verify(&Verify { pack: Some(new.pack), ..Verify::default() }, &desk.context);
    assert!(!verified.as_ref().unwrap().is_sound());
    Told::new(verified, |page, it| kata::report::author::verified(page, &it.problems))
        .says(&["nothing checks the answers of", "With one reference"]);
}

#[test]
fn a_built_in_checker_takes_inputs_past_the_constraints() {
    let desk = Desk::new();
    let source = desk.declared("course-schedule-ii", "rs", "vec![0]");
    let case = |input| json!({"input": input, "expected": [0]});
    let cases = ["-1, []", "2000000000, []", "1, [[],[7,8,9]]"].map(case);
    let told = check_on(&desk, "mine.rs", &source, &cases);
    assert_eq!(
        each(&told.result()["cases"], "message"),
        ["there is no course 0", "course 1 is missing", ""]
    );
}
