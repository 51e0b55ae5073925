//! Files in neetcode.io's forms, answers that the website converts, and files that cannot be called.

use kata::app::OneCase;
use serde_json::json;

use super::intervals::meetings;
use super::{add, alone, check_on, solves};
use crate::in_every_language;
use crate::support::*;

in_every_language!(
    another_name_is_judged,
    a_class_may_have_another_name,
    a_codec_may_be_in_solution,
    a_misplaced_function_is_told_where_it_belongs
);

fn another_name_is_judged(ending: &str) {
    let source = any_reference("contains-duplicate", ending).unwrap();
    let source = source.replace("containsDup", "hasDup").replace("contains_dup", "has_dup");
    let cases = [json!({"input": "[4,2,4]", "expected": true})];
    let told = check_on(&Desk::new(), &format!("mine.{ending}"), &source, &cases);
    solves(&told, "contains-duplicate");
}

fn a_class_may_have_another_name(ending: &str) {
    let (desk, problem) = (Desk::new(), "implement-trie-prefix-tree");
    let source = any_reference(problem, ending).unwrap().replace("Trie", "PrefixTree");
    let calls =
        |class| json!({"calls": [class, "insert", "search"], "arguments": [[], ["a"], ["a"]]});
    let cases = ["Trie", "PrefixTree"].map(|class| json!({"name": class, "input": calls(class)}));
    solves(&check_on(&desk, &format!("mine.{ending}"), &source, &cases), problem);
}

fn a_codec_may_be_in_solution(ending: &str) {
    // It is right for one string, which is all that it gets.
    let source = match ending {
        "py" => {
            "class Solution:\n  def encode(self, a): return a[0]\n  def decode(self, s): return [s]"
        }
        "js" | "ts" => "class Solution { encode(a) { return a[0]; } decode(s) { return [s]; } }",
        "java" => {
            "class Solution { public String encode(String[] a) { return a[0]; }
                public List<String> decode(String s) { return List.of(s); } }"
        }
        "cpp" => {
            "struct Solution { string encode(vector<string>& a) { return a[0]; }
                vector<string> decode(string s) { return {s}; } };"
        }
        "go" => {
            "type Solution struct{}
            func (it *Solution) Encode(a []string) string { return a[0] }
            func (it *Solution) Decode(s string) []string { return []string{s} }"
        }
        _ => {
            "impl Solution { pub fn encode(a: Vec<String>) -> String { a.concat() }
                pub fn decode(s: String) -> Vec<String> { vec![s] } }"
        }
    };
    let (desk, input) = (Desk::new(), r#"["tulip"]"#);
    let told = check_on(&desk, &format!("mine.{ending}"), source, &[json!({ "input": input })]);
    solves(&told, "encode-and-decode-strings");
    let subject = desk.subject(&format!("mine.{ending}"), source);
    assert_eq!(alone(&desk, &subject, &OneCase::Input(input.into())).matches("tulip").count(), 2);
}

#[test]
fn other_names_are_evidence_and_never_a_guess() {
    if !speaks("py") {
        return;
    }
    let (desk, sum) =
        (Desk::new(), any_reference("two-sum-ii-input-array-is-sorted", "py").unwrap());
    solves(
        &desk.check("two-integer-sum-ii/submission-1.py", &sum),
        "two-sum-ii-input-array-is-sorted",
    );
    desk.check("plain/submission-1.py", &sum).is_refused().says(&["could solve"]);

    desk.check("slip.py", "class Solution:\n    def hasDuplicates(self, nums): pass")
        .is_refused()
        .says(&["has no function `hasDuplicate`", "def hasDuplicate("]);

    let helper = "def hasDuplicate(a): return len(set(a)) < len(a)\n\
                  def isAnagram(s, t): return hasDuplicate([str(sorted(s)), str(sorted(t))])";
    solves(&desk.check("helped.py", helper), "valid-anagram");

    let walls = any_reference("walls-and-gates", "py").unwrap();
    let walls = walls.replace("wallsAndGates", "islandsAndTreasure");
    let cases = [json!({"input": "grid = [[0,2147483647]]", "expected": [[0, 1]]})];
    solves(&check_on(&desk, "islands.py", &walls, &cases), "walls-and-gates");
}

#[test]
#[ignore = "full run"]
fn examples_in_the_other_notation_are_run() {
    if !speaks("py") {
        return;
    }
    let reference = |problem| any_reference(problem, "py").unwrap();
    let table = [
        (meetings("py").replace("CLASH", "<"), "intervals = [(1,4),(2,3)]", "false"),
        (reference("linked-list-cycle"), "head = [6,7], index = 1", "true"),
        (
            reference("find-median-from-data-stream"),
            r#"["MedianFinder", "addNum", "6" "findMedian"]"#,
            "[null, null, 6.0]",
        ),
        (
            reference("detect-squares").replace("DetectSquares", "CountSquares"),
            r#"["CountSquares", "add", [[4, 4]], "count", [[5, 5]]]"#,
            "[null, null, 0]",
        ),
    ];
    for (source, input, output) in table {
        let source = format!("# Input: {input}\n# Output: {output}\n{source}");
        Desk::new().check("mine.py", &source).passes().says(&["✓ example on line 1"]);
    }
}

#[test]
fn an_added_problem_keeps_a_name_that_is_an_alias() {
    if speaks("py") {
        let desk = Desk::new();
        let source = "# Input: word = \"aa\"\n# Output: true\n\
                      def hasDuplicate(word: str) -> bool: return len(set(word)) < len(word)";
        let added = add(&desk, "mine.py", source);
        assert!(added.error.is_none(), "{}", added.text);
        let bare = source.lines().last().unwrap();
        assert_ne!(desk.check("later.py", bare).passes().result()["problem"], "contains-duplicate");
    }
}

#[test]
fn an_answer_is_converted_as_on_the_website() {
    are_converted(&["py", "js"]);
}

#[test]
#[ignore = "full run"]
fn an_answer_is_converted_in_typescript_too() {
    are_converted(&["ts"]);
}

fn are_converted(endings: &[&str]) {
    let table = [
        (
            "js",
            "linked-list-cycle",
            "return head.next",
            "[1,2], 0",
            "<ListNode> in the answer was read as true",
        ),
        (
            "js",
            "linked-list-cycle",
            "return head.next",
            "[1], -1",
            "null in the answer was read as false",
        ),
        ("ts", "happy-number", "return 1 as any", "1", "read as true"),
        ("py", "happy-number", "return 0", "2", "read as false"),
        (
            "js",
            "top-k-frequent-elements",
            "return Object.keys({ 7: 1 })",
            "[7], 1",
            "\"7\" in the answer was read as 7",
        ),
        ("py", "add-two-numbers", "return ListNode('3')", "[1], [2]", "read as 3"),
        ("js", "min-stack", "return '4'", r#"["MinStack","push","top"], [[],[4],[]]"#, "read as 4"),
        // These stay wrong.
        ("js", "happy-number", "", "2", ""),
        ("py", "happy-number", "pass", "2", ""),
        ("py", "climbing-stairs", "return '2'", "2", ""),
    ];
    let rows = table.into_iter().filter(|row| endings.contains(&row.0) && speaks(row.0));
    for (ending, problem, body, input, note) in rows {
        let desk = Desk::new();
        let source = desk.declared(problem, ending, body);
        let told =
            check_on(&desk, &format!("mine.{ending}"), &source, &[json!({ "input": input })]);
        let result = told.is(if note.is_empty() { "wrong-answer" } else { "accepted" }).result();
        assert!(result["notes"].to_string().replace('\\', "").contains(note), "{result}");
    }
}

#[test]
fn only_an_empty_input_may_be_encoded_as_nothing() {
    encode_as_nothing(&["py", "js"]);
}

#[test]
#[ignore = "full run"]
fn only_an_empty_input_may_be_encoded_as_null_in_java() {
    encode_as_nothing(&["java"]);
}

fn encode_as_nothing(endings: &[&str]) {
    let table = [
        (
            "java",
            "class Codec { String serialize(TreeNode root) { return null; }
                TreeNode deserialize(String text) { return text == null ? null : new TreeNode(1); } }",
        ),
        ("py", "def serialize(root): return []\ndef deserialize(text): return None if text == [] else 1"),
        ("js", "function serialize(root) {}\nfunction deserialize(text) { return text === undefined ? null : 1 }"),
    ];
    for (ending, source) in
        table.into_iter().filter(|row| endings.contains(&row.0) && speaks(row.0))
    {
        let cases = [json!({"input": "[]"}), json!({"input": "[1]"})];
        let told = check_on(&Desk::new(), &format!("mine.{ending}"), source, &cases);
        let result = told.result();
        assert_eq!(each(&result["cases"], "verdict"), ["accepted", "wrong-answer"], "{result}");
        assert!(result["notes"].to_string().contains("for an empty input"), "{result}");
        assert!(text(&result["message"]).contains("must return a string"));
    }
}

fn a_misplaced_function_is_told_where_it_belongs(ending: &str) {
    let (source, said) = match ending {
        "py" => {
            ("class Solution1:\n  def climbStairs(self, n): return n", "is in `Solution1`; rename")
        }
        "js" | "ts" => {
            ("class solution { climbStairs(n) { return n; } }", "is in `solution`; rename")
        }
        "java" => ("class Solution { private int climbStairs(int n) { return n; } }", "is private"),
        "cpp" => ("int climbStairs(int n) { return n; }", "is outside `class Solution`"),
        "go" => ("type S int\nfunc (s S) climbStairs(n int) int { return n }", "a plain function"),
        _ => ("impl Solution1 { pub fn climb_stairs(n: i32) -> i32 { n } }", "no `impl Solution`"),
    };
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let expected = desk.declared("climbing-stairs", ending, "...");
    desk.check(&file, source).fails().says(&[said, &expected]);
}
