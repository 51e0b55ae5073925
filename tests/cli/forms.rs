//! Files in neetcode.io's forms, answers that the website converts, and files that cannot be called.

use serde_json::{Value, json};

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    another_name_is_judged,
    a_class_may_have_another_name,
    a_codec_may_be_in_solution,
    meetings_may_be_intervals,
    a_file_may_have_its_own_interval,
    a_misplaced_function_is_told_where_it_belongs
);

const MEETINGS: &str = "[[5,9],[0,5],[8,12]]";

/// Meeting Rooms, with `CLASH` for the comparison of two times.
fn meetings(ending: &str) -> &'static str {
    match ending {
        "py" => {
            "class Solution:
    def canAttendMeetings(self, all: List[Interval]) -> bool:
        all.sort(key=lambda it: it.start)
        return not any(b.start CLASH a.end for a, b in zip(all, all[1:]))\n"
        }
        "js" => {
            "class Solution { canAttendMeetings(all) {
    all.sort((a, b) => a.start - b.start);
    return !all.some(({ start }, i) => i > 0 && start CLASH all[i - 1].end); } }\n"
        }
        "ts" => {
            "class Solution { canAttendMeetings(all: Interval[]): boolean {
    all.sort((a, b) => a.start - b.start);
    return !all.some((it, i) => i > 0 && it.start CLASH all[i - 1].end); } }\n"
        }
        "java" => {
            "public class Solution { public boolean canAttendMeetings(List<Interval> all) {
    all.sort(Comparator.comparingInt(it -> it.start));
    for (int i = 1; i < all.size(); i++) if (all.get(i).start CLASH all.get(i - 1).end) return false;
    return true; } }\n"
        }
        "cpp" => {
            "class Solution { public: bool canAttendMeetings(vector<Interval>& all) {
    sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.start < b.start; });
    for (int i = 1; i < all.size(); i++) if (all[i].start CLASH all[i - 1].end) return false;
    return true; } };\n"
        }
        "go" => {
            "func canAttendMeetings(all []Interval) bool {
    slices.SortFunc(all, func(a, b Interval) int { return a.start - b.start })
    for i := 1; i < len(all); i++ { if all[i].start CLASH all[i-1].end { return false } }
    return true }\n"
        }
        _ => {
            "impl Solution { pub fn can_attend_meetings(mut all: Vec<Interval>) -> bool {
    all.sort_by_key(|it| it.start);
    !all.windows(2).any(|two| two[1].start CLASH two[0].end) } }\n"
        }
    }
}

/// Writes `source`, and gives its result on `cases`, or on the problem's own if there are none.
#[track_caller]
fn checked(desk: &Desk, file: &str, source: &str, cases: &[Value]) -> Value {
    desk.write(file, source).write("cases.yaml", cases_yaml(cases));
    let own = if cases.is_empty() { "" } else { "--cases cases.yaml" };
    desk.result(&format!("check {file} {own}"))
}

#[track_caller]
fn is_accepted(result: &Value, problem: &str) {
    assert_eq!(result["verdict"], "accepted", "{result}");
    assert_eq!(result["problem"], problem);
}

/// What the stand-alone program prints for `input`.
#[track_caller]
fn alone(desk: &Desk, ending: &str, input: &str) -> Run {
    desk.kata(&format!("debug mine.{ending} --input {input} --keep kept")).exits(0);
    let (program, words): (_, &[&str]) = match ending {
        "py" => ("python3".into(), &["kept/main.py"]),
        "js" => ("node".into(), &["kept/solution.cjs"]),
        "ts" => ("node".into(), &["kept/main.cjs"]),
        "java" => ("java".into(), &["-cp", "kept", "RunCase"]),
        _ => (desk.path("kept/program").display().to_string(), &[]),
    };
    desk.program(&program).args(words).output().unwrap().into()
}

fn another_name_is_judged(ending: &str) {
    let source = any_reference("contains-duplicate", ending).unwrap();
    let source = source.replace("containsDup", "hasDup").replace("contains_dup", "has_dup");
    let cases = [json!({"input": "[4,2,4]", "expected": true})];
    let result = checked(&Desk::new(), &format!("mine.{ending}"), &source, &cases);
    is_accepted(&result, "contains-duplicate");
}

fn a_class_may_have_another_name(ending: &str) {
    let (desk, problem) = (Desk::new(), "implement-trie-prefix-tree");
    let source = any_reference(problem, ending).unwrap().replace("Trie", "PrefixTree");
    let calls =
        |class| json!({"calls": [class, "insert", "search"], "arguments": [[], ["a"], ["a"]]});
    let cases = ["Trie", "PrefixTree"].map(|class| json!({"name": class, "input": calls(class)}));
    is_accepted(&checked(&desk, &format!("mine.{ending}"), &source, &cases), problem);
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
    let result = checked(&desk, &format!("mine.{ending}"), source, &[json!({ "input": input })]);
    is_accepted(&result, "encode-and-decode-strings");
    assert_eq!(alone(&desk, ending, input).exits(0).stdout.matches("tulip").count(), 2);
}

fn meetings_may_be_intervals(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let source = meetings(ending).replace("CLASH", "<");
    is_accepted(&checked(&desk, &file, &source, &[]), "meeting-rooms");
    assert_eq!(alone(&desk, ending, MEETINGS).exits(0).stdout.to_lowercase(), "false\n");
    let traced =
        desk.kata(&format!("trace {file} --input {MEETINGS} --format json")).exits(0).json();
    assert!(traced.to_string().to_lowercase().replace('_', "").contains("\"canattendmeetings\""));
}

fn a_file_may_have_its_own_interval(ending: &str) {
    let own = match ending {
        "py" => "@__import__('dataclasses').dataclass\nclass Interval:\n  start: int\n  end: int",
        "js" => "function Interval(start, end) { Object.assign(this, { start, end }); }",
        "ts" => "interface Interval { start: number; end: number }",
        "java" => {
            "class Interval { int start, end; Interval(int a, int b) { start = a; end = b; } }"
        }
        "cpp" => "struct Interval { int start, end; };",
        "go" => "type Interval struct{ start, end int }",
        _ => "pub struct Interval { start: i32, end: i32 }",
    };
    let source = format!("{own}\n{}", meetings(ending).replace("CLASH", "<"));
    let cases = [json!({ "input": MEETINGS }), json!({"input": "[[5,9],[0,5]]"})];
    is_accepted(
        &checked(&Desk::new(), &format!("mine.{ending}"), &source, &cases),
        "meeting-rooms",
    );
}

#[test]
fn a_file_with_intervals_is_graded_compared_and_mended() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/ann/a.py", meetings("py").replace("CLASH", "<"))
        .write("class/bob/b.py", meetings("py").replace("CLASH", "<="));
    let graded = desk.kata("grade class --format json").exits(1).json();
    assert_eq!(each(&graded["results"], "verdict"), ["accepted", "wrong-answer"]);
    assert_eq!(desk.result("compare class/ann/a.py --budget 2")["verdict"], "accepted");
    desk.kata("why class/bob/b.py --budget 60 --reveal").says(&["b.start < a.end"]);
}

#[test]
fn a_helper_with_a_start_leaves_the_pairs_as_they_are() {
    let source = "class Interval:
    def __init__(self, pair): self.start, self.end = pair
def canAttendMeetings(pairs):
    all = [Interval(pair) for pair in sorted(pairs)]
    return not any(b.start < a.end for a, b in zip(all, all[1:]))";
    if speaks("py") {
        is_accepted(&checked(&Desk::new(), "mine.py", source, &[]), "meeting-rooms");
    }
}

#[test]
fn other_names_are_evidence_and_never_a_guess() {
    if !speaks("py") {
        return;
    }
    let (desk, sum) =
        (Desk::new(), any_reference("two-sum-ii-input-array-is-sorted", "py").unwrap());
    desk.write("two-integer-sum-ii/submission-1.py", &sum).write("plain/submission-1.py", &sum);
    let result = desk.result("check two-integer-sum-ii/submission-1.py");
    is_accepted(&result, "two-sum-ii-input-array-is-sorted");
    desk.kata("check plain/submission-1.py").exits(2).says(&["could solve"]);

    desk.write("slip.py", "class Solution:\n    def hasDuplicates(self, nums): pass");
    desk.kata("check slip.py")
        .exits(2)
        .says(&["has no function `hasDuplicate`", "def hasDuplicate("]);

    let helper = "def hasDuplicate(a): return len(set(a)) < len(a)\n\
                  def isAnagram(s, t): return hasDuplicate([str(sorted(s)), str(sorted(t))])";
    is_accepted(&checked(&desk, "helped.py", helper, &[]), "valid-anagram");

    let walls = any_reference("walls-and-gates", "py").unwrap();
    let walls = walls.replace("wallsAndGates", "islandsAndTreasure");
    let cases = [json!({"input": "grid = [[0,2147483647]]", "expected": [[0, 1]]})];
    is_accepted(&checked(&desk, "islands.py", &walls, &cases), "walls-and-gates");
}

#[test]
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
        let desk = Desk::new();
        desk.write("mine.py", format!("# Input: {input}\n# Output: {output}\n{source}"));
        desk.kata("check mine.py").exits(0).says(&["✓ example on line 1"]);
    }
}

#[test]
fn an_added_problem_keeps_a_name_that_is_an_alias() {
    if speaks("py") {
        let desk = Desk::new();
        let source = "# Input: word = \"aa\"\n# Output: true\n\
                      def hasDuplicate(word: str) -> bool: return len(set(word)) < len(word)";
        desk.write("mine.py", source).kata("add mine.py").exits(0);
        let bare = source.lines().last().unwrap();
        let result = checked(&desk, "later.py", bare, &[]);
        assert_eq!(result["verdict"], "accepted");
        assert_ne!(result["problem"], "contains-duplicate");
    }
}

#[test]
fn an_answer_is_converted_as_on_the_website() {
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
    for (ending, problem, body, input, note) in table.into_iter().filter(|row| speaks(row.0)) {
        let desk = Desk::new();
        let source = declared(&desk, problem, ending, body);
        let result =
            checked(&desk, &format!("mine.{ending}"), &source, &[json!({ "input": input })]);
        assert_eq!(
            result["verdict"],
            if note.is_empty() { "wrong-answer" } else { "accepted" },
            "{body}"
        );
        assert!(result["notes"].to_string().replace('\\', "").contains(note), "{result}");
    }
}

#[test]
fn only_an_empty_input_may_be_encoded_as_nothing() {
    let table = [
        (
            "java",
            "class Codec { String serialize(TreeNode root) { return null; }
                TreeNode deserialize(String text) { return text == null ? null : new TreeNode(1); } }",
        ),
        ("py", "def serialize(root): return []\ndef deserialize(text): return None if text == [] else 1"),
        ("js", "function serialize(root) {}\nfunction deserialize(text) { return text === undefined ? null : 1 }"),
    ];
    for (ending, source) in table.into_iter().filter(|row| speaks(row.0)) {
        let cases = [json!({"input": "[]"}), json!({"input": "[1]"})];
        let result = checked(&Desk::new(), &format!("mine.{ending}"), source, &cases);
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
    let expected = declared(&desk, "climbing-stairs", ending, "...");
    desk.write(&file, source).kata(&format!("check {file}")).exits(1).says(&[said, &expected]);
}
