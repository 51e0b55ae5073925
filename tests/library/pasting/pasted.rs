//! Problems that come from a pasted statement, with no pack.

use kata::app::Judging;
use kata::model::Order;

use super::calls::*;
use crate::in_every_language;
use crate::support::*;

/// A problem whose references serve as solutions, an input, its output, and a wrong output.
const SHAPES: [[&str; 4]; 11] = [
    ["top-k-frequent-elements", "values = [4,4,9], k = 1", "[4]", "[9]"],
    ["group-anagrams", "strs = ['ab','ba']", "[['ab','ba']]", "[['ab'],['ba']]"],
    ["median-of-two-sorted-arrays", "nums1 = [1,7], nums2 = [4]", "4.00000", "4.10000"],
    ["merge-k-sorted-lists", "lists = [[2,9],[],[5]]", "[2,5,9]", "[2,9,5]"],
    ["invert-binary-tree", "root = [5,3,8,1]", "[5,8,3,null,null,null,1]", "[5,8,3,null,null,1]"],
    ["rotate-image", "matrix = [\n[5,6],\n[7,8]\n]", "[[7,5],[8,6]]", "[[5,6],[7,8]]"],
    ["lowest-common-ancestor-of-a-binary-search-tree", "root = [5,3,8], p = 3, q = 8", "5", "3"],
    ["linked-list-cycle", "head = [7,8,9], pos = 1", "true", "false"],
    ["clone-graph", "adjList = [[2],[1]]", "[[2],[1]]", "[[]]"],
    ["serialize-and-deserialize-binary-tree", "root = [5,null,8]", "[5,null,8]", ""],
    [
        "lru-cache",
        "\n[\"LRUCache\",\"put\",\"get\"]\n[[1],[4,6],[4]]",
        "[null,null,6]",
        "[null,null,4]",
    ],
];

in_every_language!(every_shape_is_read_from_the_declaration);

fn every_shape_is_read_from_the_declaration(ending: &str) {
    let (desk, file) = (Desk::new(), format!("a.{ending}"));
    for [id, input, right, wrong] in SHAPES {
        let Some(code) = any_reference(id, ending) else { continue };
        for (output, verdict, words) in
            [(right, "accepted", "passes the example"), (wrong, "wrong-answer", "0 of 1 example")]
        {
            if !output.is_empty() {
                let statement =
                    format!("Return it in any order.\n\n**Input:** {input}\n**Output:** {output}");
                let subject = with_statement(&desk, desk.subject(&file, &code), &statement);
                check(&desk, &subject).is(verdict).says(&[words]);
            }
        }
    }
    let mark = if ending == "py" { "#" } else { "//" };
    let code = any_reference("climbing-stairs", ending).unwrap().replace("climb", "walk");
    let told = desk.check(&file, &format!("{mark} Input: stairs = 4\n{mark} Output: 5\n{code}"));
    assert_eq!(told.passes().result()["problem"], "walk-stairs");
}

#[test]
fn without_types_the_examples_and_the_code_tell() {
    let table = [
        (
            "root = [1,null,2]",
            "2",
            "def f(root):\n return 1 + max(f(root.left), f(root.right)) if root else 0",
        ),
        (
            "root = [1,2]",
            "[1,2]",
            "def f(t):\n return [t.val] + f(t.left) + f(t.right) if t else []",
        ),
        ("head = [1,2]", "[2]", "def f(h):\n return h.next"),
        ("n = 7", "[7]", "def f(n):\n return ListNode(n)"),
        ("s = ['a','b']", "['b','a']", "def f(s):\n s.reverse()"),
        (
            "nums = [3,3,4]",
            "2, nums = [3,4,_]",
            "def f(a):\n a[:] = sorted(set(a))\n return len(a)",
        ),
        ("a = 1, b = 5000000000", "2.50000", "def f(b, a, memo=None):\n return b / 2e9 * a"),
        (
            "n = 2",
            "4",
            "def twice(n):\n return 2 * n\ndef f(n):\n return twice(twice(n)) - 4\ndef main():\n print(f(2))",
        ),
        (
            "\n['Box','put','top']\n[[],[3],[]]",
            "[null,null,3]",
            "class Box:\n def put(self, x): self.x = x\n def top(self): return self.x",
        ),
    ];
    let desk = Desk::new();
    for (input, output, code) in table.into_iter().filter(|_| speaks("py")) {
        let source = format!("\"\"\"\nInput: {input}\nOutput: {output}\n\"\"\"\n{code}\n");
        desk.check("a.py", &source).passes().says(&["passes the example"]);
    }
}

fn rust(comment: &str, function: &str) -> String {
    format!("/*\n{comment}\n*/\nimpl Solution {{ pub fn {function} }}\n")
}

fn check_rust(comment: &str, function: &str) -> Told {
    Desk::new().check("a.rs", &rust(comment, function))
}

const REVERSED: &str = "flip(mut a: Vec<i32>) -> Vec<i32> { a.reverse(); a }";

#[test]
fn a_difference_is_explained_by_the_statement() {
    let example = "Input: a = [1,2]\nOutput: [1,2]";
    let (desk, source) = (Desk::new(), rust(example, REVERSED));
    let in_any_order = |it: &mut Judging| it.pasting.order = Some(Order::All);
    desk.check("a.rs", &source)
        .fails()
        .says(&["differs only in order", "--ignore-order"])
        .never_says("any valid");
    desk.check_with("a.rs", &source, in_any_order).passes().never_says("accepted");
    check_rust(&format!("You may return the answer in **any\norder**.\n{example}"), REVERSED)
        .passes();
    let several = "If several exist, return any of them.\nInput: a = [1,2]\nOutput: [1]";
    check_rust(several, REVERSED).is("not-judged").says(&["yours is [2,1]"]);

    let repeats = "flip(a: Vec<i32>) -> Vec<Vec<i32>> { vec![a.clone(), a] }";
    let source = rust("Input: a = [1,2]\nOutput: [[1,2],[2,1]]", repeats);
    Desk::new().check_with("a.rs", &source, in_any_order).fails();
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let good = "Input: a = [1,2]\nOutput: [2,1]\n";
    let unreadable = [
        ("Input: a = [1,\nOutput: [1]", "a.rs:5: cannot read this example"),
        ("Input: a = [\"x\"]\nOutput: [1]", "a.rs:4: cannot read this example: a:"),
        (
            "Input: a = [1], b = 2\nOutput: [1]",
            "a.rs:4: cannot read this example: it gives 2 values",
        ),
    ];
    for (more, words) in unreadable {
        check_rust(&format!("{good}{more}"), REVERSED).is_refused().says(&[words]);
    }
    let loose = [
        ("Input: a = [3]\nOutput: the same list", "a.rs:5: example 2 has no answer"),
        ("Input: a = [3]", "no answer to compare; yours is [3]"),
        ("Input: any list\nOutput: its reverse", "a.rs:4: left out"),
    ];
    for (more, words) in loose {
        check_rust(&format!("{good}{more}"), REVERSED).passes().says(&[words]);
    }
    check_rust("Input: a = [3]\nOutput: itself", REVERSED).is("skipped").says(&["not judged"]);
    check_rust(good, "flip(a: Interval) -> i32 { 1 }").is_refused().says(&["a.rs:6", "`Interval`"]);
    let desk = Desk::new();
    let bare = desk.subject("a.rs", &rust("", REVERSED));
    check(&desk, &bare).is_refused().says(&["--examples"]);
    check(&desk, &with_statement(&desk, bare, "Flip it."))
        .is_refused()
        .says(&["s.txt has no example"]);
}

#[test]
fn a_shared_function_name_yields_to_the_examples() {
    let code = any_reference("best-time-to-buy-and-sell-stock", "rs").unwrap();
    let judged_as = |comment: &str, is_named: bool| {
        let desk = Desk::new();
        let mut subject = desk.subject("a.rs", &format!("/*\n{comment}\n*/\n{code}"));
        if is_named {
            subject = with_statement(&desk, subject, comment);
        }
        check(&desk, &subject).result()["problem"].clone()
    };
    let example = |profit| format!("Input: prices = [1,5,1,1,5,1,5]\nOutput: {profit}");
    let table = [
        (example(4), false, "best-time-to-buy-and-sell-stock"),
        (example(8), false, "best-time-to-buy-and-sell-stock-with-cooldown"),
        (example(12), false, "max-profit"),
        (example(4), true, "max-profit"),
        (format!("kata: 121\n{}", example(12)), false, "best-time-to-buy-and-sell-stock"),
        (format!("Two Sum\n{}", example(4)), true, "two-sum-pasted"),
    ];
    for (comment, is_named, problem) in table {
        assert_eq!(judged_as(&comment, is_named), problem, "{comment}");
    }
}

#[test]
fn loose_notes_do_not_hide_a_known_problem() {
    let desk = Desk::new();
    for notes in [
        "Input: the size",
        "Input: 1->2\nOutput: 2",
        "Input: [4]\nOutput: 2",
        "Input: n = 4\nOutput: two boards",
    ] {
        let source = format!("/*\n{notes}\n*/\n{}", reference("bitmask.rs"));
        desk.check("a.rs", &source).passes().says(&["accepted: 9 of 9"]);
    }
}

#[test]
fn a_rust_function_may_borrow_a_list_and_return_a_value() {
    let file = "// Input: marks = [3,0,4]\n// Output: 2\nimpl Solution { pub fn squeeze(marks: &mut Vec<i32>) \
        -> i32 { marks.retain(|&it| it > 0); marks.len() as i32 } }";
    Desk::new().check("a.rs", file).passes().says(&["passes the example"]);
}
