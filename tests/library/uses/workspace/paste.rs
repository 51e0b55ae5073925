//! A statement and code from the website become a problem and its file.

use kata::app::{self, Paste};
use serde_json::json;

use super::{folder, open, try_inputs, verdicts};
use crate::support::*;

const SPREAD: &str = "9001. Spread of Marks
Return the gap between the highest mark and the lowest.

Example 1:
Input: marks = [4,9,6]
Output: 5
Example 2:
Input: marks = [7]
Output: 0
";

/// With an empty body, as the website gives them.
const STARTERS: [(&str, &str); 7] = [
    ("py", "class Solution:\n    def spread(self, marks: List[int]) -> int:\n        "),
    ("rs", "impl Solution {\n    pub fn spread(marks: Vec<i32>) -> i32 {\n        \n    }\n}"),
    ("java", "class Solution {\n    public int spread(int[] marks) {\n        \n    }\n}"),
    ("cpp", "class Solution {\npublic:\n    int spread(vector<int>& marks) {\n        \n    }\n};"),
    ("go", "func spread(marks []int) int {\n    \n}"),
    ("ts", "function spread(marks: number[]): number {\n    \n};"),
    (
        "js",
        "/**\n * @param {number[]} marks\n * @return {number}\n */\nvar spread = function(marks) {\n    \n};",
    ),
];

fn paste(desk: &Desk, statement: &str, ending: &str, code: &str) -> Told {
    let request =
        Paste { statement: statement.into(), code: code.into(), language: language(ending) };
    Told::data(app::paste(&folder(desk), &request, &desk.context))
}

/// The problem, its file, and whether it was known.
#[track_caller]
fn pasted(desk: &Desk, statement: &str, ending: &str, code: &str) -> (String, String, bool) {
    let Told { json, error, .. } = paste(desk, statement, ending, code);
    assert!(error.is_none(), "{ending}: {error:?}");
    (text(&json["problem"]).into(), text(&json["file"]).into(), json["was_known"] == true)
}

#[test]
fn a_bare_starter_in_any_language_makes_the_problem_once() {
    for (ending, starter) in STARTERS {
        let desk = Desk::new();
        let (problem, file, was_known) = pasted(&desk, SPREAD, ending, starter);
        assert!(!was_known && desk.read(&file) == starter);
        let opened = open(&desk, &problem, |it| it.language = Some(language(ending)));
        let inputs = Vec::from_iter(opened.examples.iter().map(|it| &*it.input));
        assert_eq!(inputs, ["marks = [4,9,6]", "marks = [7]"], "{ending}");
        assert!(opened.file == file && !opened.has_solutions);
        assert_eq!(pasted(&desk, SPREAD, ending, starter), (problem.clone(), file, true));
        assert_eq!(pasted(&desk, SPREAD, "go", STARTERS[4].1).0, problem);
    }
}

#[test]
fn a_bare_starter_of_a_class_makes_a_problem() {
    let statement = "9003. Running Tally\nKeep a sum.\n\nExample 1:\nInput\n\
        [\"Tally\",\"add\",\"total\"]\n[[1],[2],[]]\nOutput\n[null,null,3]\n";
    let starter = "class Tally:\n\n    def __init__(self, start: int):\n        \n\n    \
        def add(self, more: int) -> None:\n        \n\n    def total(self) -> int:\n        \n\n\n\
        # obj = Tally(start)\n";
    let desk = Desk::new();
    let opened = open(&desk, &pasted(&desk, statement, "py", starter).0, |_| {});
    assert_eq!(opened.examples[0].input, "Tally(1)\nadd(2)\ntotal()");
}

#[test]
fn another_problem_with_the_same_function_and_a_shared_example_is_new() {
    let (desk, starter) = (Desk::new(), STARTERS[0].1);
    let other = "9002. Count the Rises\nHow often does a value exceed its left neighbour?\n\n\
        Input: marks = [1,5,6]\nOutput: 2\n\nInput: marks = [7]\nOutput: 0\n";
    let (first, ..) = pasted(&desk, SPREAD, "py", starter);
    let (second, _, was_known) = pasted(&desk, other, "py", starter);
    assert!(first != second && !was_known);
}

#[test]
fn a_built_in_problem_is_recognised_and_its_file_is_left_alone() {
    let desk = Desk::new();
    let statement =
        "1. Two Sum\nFind the pair.\n\nInput: nums = [20,1,30], target = 50\nOutput: [0,2]";
    let starter = "class Solution:\n    def twoSum(self, nums: List[int], target: int) -> List[int]:\n        ";
    desk.write("two_sum.py", "mine");
    let expected = ("two-sum".into(), "two_sum_copy.py".into(), true);
    assert_eq!(pasted(&desk, statement, "py", starter), expected);
    assert_eq!(desk.read("two_sum.py"), "mine");
}

#[test]
fn what_is_no_problem_is_refused_and_leaves_nothing() {
    let desk = Desk::new();
    for (statement, code) in [("Only words.", STARTERS[0].1), (SPREAD, ""), (SPREAD, "x = 1")] {
        paste(&desk, statement, "py", code).is_refused();
    }
    assert!(folder(&desk).names().unwrap().is_empty());
}

#[test]
fn without_a_reference_only_the_examples_are_judged() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let (problem, file, _) = pasted(&desk, SPREAD, "py", STARTERS[0].1);
    let source = format!("{}return 5", STARTERS[0].1);
    let tried = try_inputs(&desk, &problem, &file, &source, &["[4,9,6]", "[7]", "[1,2]"]);
    assert_eq!(verdicts(&tried), ["accepted", "wrong-answer", "skipped"]);
    let unjudged = &tried.json["inputs"][2];
    assert_eq!([&unjudged["answer"], &unjudged["expected"]], [&json!({"text": "5"}), &json!(null)]);
    assert_says(text(&unjudged["remark"]), &["no reference"]);
}
