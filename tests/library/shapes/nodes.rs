//! Pasted problems with the website's other classes called `Node`, or with a hidden call.

use kata::app::{self, OneCase, PastRequest, Start};
use serde_json::json;

use super::{add, alone, check_on, debug, stress, trace, why};
use crate::in_every_language;
use crate::support::*;

/// A solution's name in the fixtures, an input, its output, and what its stand-alone program
/// prints, without spaces.
const SHAPES: [[&str; 4]; 8] = [
    ["depth", "root = [4,null,5,6,null,null,7]", "3", "3"],
    [
        "clone",
        "root = [4,null,5,6,null,null,7]",
        "[4,null,5,6,null,null,7]",
        "[4,null,5,6,null,null,7]",
    ],
    ["connect", "root = [4,5,6,7,null,null,8]", "[4,#,5,6,#,7,8,#]", "5->[7,null,6]"],
    ["flatten", "head = [4,5,6,null,null,7,8,null,9]", "[4,5,7,9,8,6]", "7->[5,9,null]"],
    ["backwards", "head = [4,5,6]", "[6,5,4]", "5->[6,4]"],
    ["ring", "root = [5,4,7,null,null,6]", "[4,5,6,7]", "4->[7,5]"],
    ["version", "n = 2147483647, bad = 2147483000", "2147483000", "2147483000"],
    ["guess", "n = 30, pick = 17", "17", "17"],
];

/// Each is in another of the forms that files take.
fn solution(name: &str, ending: &str) -> Option<String> {
    let all = "\n".to_owned() + &read(&format!("tests/fixtures/shapes/{ending}.txt"));
    let mut parts = all.split("\n=== ").filter_map(|part| part.split_once('\n'));
    parts.find(|(own, _)| *own == name).map(|(_, code)| code.to_owned())
}

fn python(name: &str) -> String {
    solution(name, "py").unwrap()
}

/// `code`, under the example of the shape `name`.
fn pasted(name: &str, ending: &str, code: &str) -> String {
    let [_, input, output, _] = SHAPES.into_iter().find(|shape| shape[0] == name).unwrap();
    let mark = if ending == "py" { "#" } else { "//" };
    format!("{mark} Input: {input}\n{mark} Output: {output}\n\n{code}")
}

in_every_language!(each_shape_is_judged_and_stands_alone, a_hidden_call_is_added_and_started);

fn each_shape_is_judged_and_stands_alone(ending: &str) {
    let file = format!("a.{ending}");
    for [name, .., printed] in SHAPES {
        let Some(code) = solution(name, ending) else { continue };
        let (desk, source) = (Desk::new(), pasted(name, ending, &code));
        desk.check(&file, &source).passes().says(&["passes the example"]);
        // One of each kind of statement is enough where the program must be compiled.
        if ending != "py" && matches!(name, "depth" | "connect" | "guess") {
            continue;
        }
        let output = alone(&desk, &desk.subject(&file, &source), &OneCase::Failing);
        let plain = output.replace(' ', "").replace("None", "null");
        assert!(plain.contains(printed), "{name}: {plain}");
    }
}

fn a_hidden_call_is_added_and_started(ending: &str) {
    let (desk, file) = (Desk::new(), format!("first_bad_version.{ending}"));
    let added = add(&desk, "a.py", &pasted("version", "py", &python("version")));
    assert_eq!(added.json["problem"], "first-bad-version", "{}", added.text);
    let start = Start {
        pack: None,
        problem: Some("first-bad-version".into()),
        language: Some(language(ending)),
        file: Some(desk.path(&file)),
    };
    app::start(&start, &desk.context).unwrap();
    desk.check(&file, &desk.read(&file)).fails().says(&["your solution goes here"]);
    // With neither a stamp nor examples.
    desk.check(&file, &solution("version", ending).unwrap()).passes();
}

#[test]
fn a_wrong_link_is_named() {
    let table = [
        (
            "connect",
            "one.next = other",
            "pass",
            "on level 2, `next` leads through 5, expected 5 → 6",
        ),
        ("connect", "one.next = other", "one.next = one", "the `next` of 5 leads back to 5"),
        (
            "flatten",
            "node.prev, node.child = last, None",
            "node.prev = last",
            "the `child` of 5 is 7, and should be null",
        ),
        (
            "flatten",
            "node.prev, node.child = last, None",
            "node.child = None",
            "the `prev` of 7 is null, and should be 5",
        ),
        (
            "backwards",
            "head.next, head.prev\n",
            "head.next, head.prev\n            head.val += 1\n",
            "at index 0, expected 6, got 7",
        ),
        ("ring", " + nodes[:1]", "", "the `right` of 7 is null, and should be 4"),
        ("clone", "self.cloneTree(it)", "it", "a child of the copy of 4 is the original 5"),
        (
            "clone",
            "root.children]",
            "root.children[:1]]",
            "node 4 has the children [5], expected [5,6]",
        ),
        ("guess", "return middle", "return middle + 1", "expected 17, got 18"),
    ];
    for (name, right, wrong, words) in table {
        let source = pasted(name, "py", &python(name).replace(right, wrong));
        Desk::new().check("a.py", &source).fails().says(&[words]);
    }
}

#[test]
fn a_change_to_what_was_to_be_copied_is_shown() {
    let desk = Desk::new();
    let table = [
        ("cloneGraph", "a.neighbors[0].val += 100", "node 2 now has the value 102"),
        ("cloneGraph", "a.neighbors[:] = made.neighbors", "were [2], and are [a new 2]"),
        ("copyRandomList", "a.next = made.next", "(index 1), and is a new"),
    ];
    for (function, change, words) in table {
        let code = format!("def {function}(a):\n made = deepcopy(a)\n {change}\n return made");
        let input = if function == "cloneGraph" { "[[2],[1]]" } else { "[[7,null],[7,null]]" };
        check_on(&desk, "a.py", &code, &[json!({ "input": input })])
            .fails()
            .says(&["original was changed", words]);
    }
}

#[test]
fn stress_draws_inputs_of_each_shape_and_shrinks_them() {
    let table = [
        ("depth", "root.children), default", "root.children[:2]), default"),
        ("connect", "zip(level, level[1:])", "zip(level, level[1:2])"),
        ("flatten", "[node.next, node.child]", "[node.next, node.child][: 2 if last else 1]"),
        ("version", "low, high = 1, n", "low, high = 2, n"),
    ];
    for (name, right, wrong) in table {
        let (desk, code) = (Desk::new(), python(name));
        let subject = desk.subject("a.py", &pasted(name, "py", &code.replace(right, wrong)));
        stress(&desk, subject, Some(&code), 1000).fails().says(&["wrong answer"]);
    }
}

#[test]
fn trees_that_are_promised_to_be_perfect_are() {
    let code = "# Input: root = [4,5,6]\n# Output: [4,#,5,6,#]\n\
                def connect(root):\n if root and root.left:\n  root.left.next = root.right\n  \
                root.right.next = root.next and root.next.left\n  \
                connect(root.left), connect(root.right)\n return root";
    let desk = Desk::new();
    stress(&desk, desk.subject("a.py", code), Some(&python("connect")), 100).passes();
}

#[test]
fn a_cycles_start_is_read_from_its_words() {
    let code = "# Input: head = [4,5,6], pos = 1\n# Output: tail connects to node index 1\n\
                # Input: head = [4], pos = -1\n# Output: no cycle\n\
                def startOfLoop(head):\n seen = set()\n while head and head not in seen:\n  \
                seen.add(head)\n  head = head.next\n return head";
    Desk::new().check("a.py", code).passes().says(&["passes the 2 examples"]);
}

#[test]
fn a_built_in_problem_of_the_same_name_does_not_take_them() {
    let desk = Desk::new();
    // As a binary tree, this example has the same answer.
    let source = format!("# Input: root = [4,null,5]\n# Output: 2\n{}", python("depth"));
    desk.check("a.py", &source).passes().says(&["passes the example"]);
    let codec = "# Store a binary search tree in a string.\n# Input: root = [5,4,6]\n# Output: [5,4,6]\n\
                 class Codec:\n def serialize(self, root):\n  \
                 return f'{root.val} {self.serialize(root.left)}{self.serialize(root.right)}' if root else ''\n \
                 def deserialize(self, data):\n  def build(a):\n   \
                 return TreeNode(a[0], build([x for x in a if x < a[0]]), build([x for x in a if x > a[0]])) if a else None\n  \
                 return build([*map(int, data.split())])";
    desk.check("b.py", codec).passes().says(&["passes the example"]);
}

#[test]
fn what_cannot_be_judged_says_why_and_is_not_recorded() {
    let table = [
        (
            "# Input\n# [\"Solution\",\"shuffle\"]\n# [[[4,5]],[]]\n# Output\n# [null,[5,4]]\n\
             class Solution:\n def __init__(self, a): self.a = a\n def shuffle(self): return self.a",
            "its answers are random",
        ),
        // Its name and its example are those of Binary Search.
        (
            "# Input: secret = [4,5], target = 5\n# Output: 1\n\
             class Solution:\n def search(self, reader, target): return reader.get(1) - 4",
            "`ArrayReader`",
        ),
    ];
    for (code, words) in table {
        let desk = Desk::new();
        let subject = desk.subject("a.py", code);
        for told in [
            desk.check("a.py", code),
            add(&desk, "a.py", code),
            debug(&desk, &subject),
            trace(&desk, &subject, &OneCase::Failing),
            why(&desk, &subject),
        ] {
            told.is_refused().says(&["cannot judge", words]);
        }
        assert!(app::history(&PastRequest::default(), &desk.context).unwrap().attempts.is_empty());
    }
}

#[test]
fn a_failing_tree_is_also_given_in_the_websites_notation() {
    let desk = Desk::new();
    desk.write("c.yaml", "cases: [{name: lopsided, input: {root: [5, 3, 8, 1]}}]");
    let unchanged = desk.declared("invert-binary-tree", "rs", "root");
    let told = desk.check_with("a.rs", &unchanged, |it| it.cases = Some(desk.path("c.yaml")));
    told.says(&["as text: root = [5,3,8,1], expected [5,8,3,null,null,null,1], yours [5,3,8,1]"]);
}
