//! Every shape of problem goes through every language and back: empty, with one node, ordinary,
//! and with 100,000 nodes.

use kata::app::{self, OneCase, Subject};
use serde_json::json;

use super::{alone, check_on, solves};
use crate::in_every_language;
use crate::support::*;

in_every_language!(seam: a_tree_goes_in_and_comes_out);
in_every_language!(every_shape_stands_alone);

/// The large inputs are slow in Python too.
mod every_shape_comes_back {
    crate::in_every_language!(
        @tests every_shape_comes_back: #[ignore = "full run"] rs #[ignore = "full run"] py
        #[ignore = "full run"] java #[ignore = "full run"] cpp #[ignore = "full run"] js
        #[ignore = "full run"] go #[ignore = "full run"] ts
    );
}

enum Solved {
    /// By the reference of this built-in problem, where the language has one.
    Like(&'static str),
    /// By `body`, in a pack with this signature.
    By { signature: &'static str, body: &'static str },
}

struct Shape {
    solved: Solved,
    /// Each is an input as the website writes it, and its answer.
    small: &'static [(&'static str, &'static str)],
    /// A recipe, whose answer comes from a reference in another language.
    large: &'static str,
}

const fn echo(signature: &'static str) -> Solved {
    Solved::By { signature, body: "return x;" }
}

const LIST: &str = "{x: {length: 100000, min: -9, max: 9}}";
const SHAPES: [Shape; 12] = [
    Shape {
        solved: echo("params: [{name: x, type: ListNode}], returns: ListNode"),
        small: &[("[]", "[]"), ("[7]", "[7]"), ("[-2147483648,0,0,2147483647]", "[-2147483648,0,0,2147483647]")],
        large: LIST,
    },
    Shape {
        solved: echo("params: [{name: x, type: 'ListNode[]'}], returns: 'ListNode[]'"),
        small: &[("[]", "[]"), ("[[]]", "[[]]"), ("[[7]]", "[[7]]"), ("[[1,2],[],[3]]", "[[1,2],[],[3]]")],
        large: "{x: {length: 2, inner_length: 50000, min: -9, max: 9}}",
    },
    Shape {
        solved: Solved::Like("reorder-list"),
        small: &[("[7]", "[7]"), ("[1,2,3,4]", "[1,4,2,3]")],
        large: "{head: {length: 100000, min: 1, max: 9}}",
    },
    Shape {
        solved: Solved::Like("linked-list-cycle"),
        small: &[("[], -1", "false"), ("[7], 0", "true"), ("[7], -1", "false"), ("[1,2,3], 1", "true")],
        large: "{head: {length: 100000, min: 1, max: 9}, pos: {min: 99999, max: 99999}}",
    },
    Shape {
        solved: echo("params: [{name: x, type: TreeNode}], returns: TreeNode"),
        small: &[("[]", "[]"), ("[7]", "[7]"), ("[1,null,2,3,null,null]", "[1,null,2,3]")],
        large: "{x: {length: 100000, min: -9, max: 9, lean: zigzag}}",
    },
    Shape {
        solved: Solved::Like("lowest-common-ancestor-of-a-binary-search-tree"),
        small: &[("[7], 7, 7", "7"), ("[5,2,8,1,3], 3, 1", "2")],
        large: "{root: {length: 100000, min: 0, max: 999999999, distinct: true, sorted: true, lean: left},
            p: {min: 0, max: 0}, q: {min: 90000, max: 90000}}",
    },
    Shape {
        solved: Solved::Like("clone-graph"),
        small: &[("[]", "[]"), ("[[]]", "[[]]"), ("[[3,2],[1],[1]]", "[[2,3],[1],[1]]")],
        large: "{adjList: {length: 100000}}",
    },
    Shape {
        solved: Solved::Like("copy-list-with-random-pointer"),
        small: &[("[]", "[]"), ("[[7,0]]", "[[7,0]]"), ("[[1,2],[1,null],[3,0]]", "[[1,2],[1,null],[3,0]]")],
        large: "{head: {length: 100000, min: -9, max: 9}}",
    },
    Shape {
        solved: Solved::Like("find-median-from-data-stream"),
        small: &[
            (r#"["MedianFinder"] [[]]"#, "[null]"),
            (r#"["MedianFinder","addNum","findMedian"] [[],[7],[]]"#, "[null,null,7]"),
            (r#"["MedianFinder","addNum","addNum","findMedian"] [[],[1],[2],[]]"#, "[null,null,null,1.500001]"),
        ],
        large: "{calls: {length: 100000, repeat: [addNum, findMedian]}, num: {min: -9, max: 9}}",
    },
    Shape {
        solved: Solved::Like("serialize-and-deserialize-binary-tree"),
        small: &[("[]", "[]"), ("[7]", "[7]"), ("[1,-2,3,null,4]", "[1,-2,3,null,4]")],
        large: "{root: {length: 100000, min: -9, max: 9, lean: right}}",
    },
    Shape {
        solved: Solved::Like("course-schedule-ii"),
        small: &[("1, []", "[0]"), ("2, [[0,1],[1,0]]", "[]"), ("3, [[0,1]]", "[2,1,0]")],
        large: "{numCourses: {min: 100000, max: 100000},
            prerequisites: {length: 99999, min: 0, max: 99999, edges: chain}}",
    },
    Shape {
        solved: Solved::By {
            signature: "params: [{name: x, type: 'int[]'}, {name: k, type: int}], returns: int, answer: x",
            body: "return k;",
        },
        small: &[("[], 0", "[]"), ("[7], 1", "[7]"), ("[4,5,6], 2", "[4,5]")],
        large: "{x: {length: 100000, min: -9, max: 9}, k: {min: 99999, max: 99999}}",
    },
];

/// A solution, on the desk's `cases.yaml`.
fn solve(desk: &Desk, solved: &Solved, ending: &str) -> Option<Subject> {
    let (source, problem) = match solved {
        Solved::Like(problem) => (any_reference(problem, ending)?, Some(problem.to_string())),
        Solved::By { signature, body } => {
            desk.problem("echo", &format!("signature: {{name: echo, {signature}}}"), &[]);
            let other = if ending == "rs" && speaks("py") { "py" } else { "rs" };
            desk.write(
                &format!("pack/solutions/echo/same.{other}"),
                desk.declared("echo", other, body),
            );
            (desk.declared("echo", ending, body), None)
        }
    };
    let mut subject = desk.subject(&format!("mine.{ending}"), &source);
    subject.judging.problem = problem;
    subject.judging.cases = Some(desk.path("cases.yaml"));
    Some(subject)
}

fn a_tree_goes_in_and_comes_out(ending: &str) {
    let source = any_reference("invert-binary-tree", ending).unwrap();
    let cases = [json!({"input": "[4,2,7,1,null,-6]", "expected": [4, 7, 2, null, -6, null, 1]})];
    solves(
        &check_on(&Desk::new(), &format!("mine.{ending}"), &source, &cases),
        "invert-binary-tree",
    );
}

#[test]
fn every_small_shape_comes_back() {
    if speaks("py") {
        come_back("py", false);
    }
}

fn every_shape_comes_back(ending: &str) {
    come_back(ending, true);
}

fn come_back(ending: &str, with_large: bool) {
    let mut absent = 0;
    for Shape { solved, small, large } in &SHAPES {
        let desk = Desk::new();
        let Some(mut subject) = solve(&desk, solved, ending) else {
            absent += 1;
            continue;
        };
        let case =
            |(input, answer): &(&str, &str)| format!("- {{input: '{input}', expected: {answer}}}");
        let mut cases = Vec::from_iter(small.iter().map(case));
        if with_large {
            // Only a reference in C++ or in Java could answer this one, and they may be absent.
            let known = if large.contains("pos:") { ", expected: true" } else { "" };
            cases.push(format!("- {{generate: {large}{known}}}"));
        }
        desk.write("cases.yaml", format!("cases:\n{}", cases.join("\n")));
        subject.judging.time_limit = Some(60.0);
        let checked = app::check(&subject, &desk.context);
        Told::new(checked, |page, it| kata::report::check::draw(page, it, "kata why"))
            .passes()
            .says(&[&format!("{0} of {0} cases passed", cases.len())]);
    }
    assert_eq!(absent, if ending == "rs" { 3 } else { 0 });
}

fn every_shape_stands_alone(ending: &str) {
    let printed = [
        (1, "[[1,2],null,[3]]"),
        (5, "[2,1,3]"),
        (6, "1->[3,2]3->[1]2->[1]"),
        (8, "1.5"),
        (9, "[1,-2,3,null,4]"),
    ];
    for (row, answer) in printed {
        let (desk, shape) = (Desk::new(), &SHAPES[row]);
        let Some(subject) = solve(&desk, &shape.solved, ending) else { continue };
        desk.write(
            "cases.yaml",
            format!("cases:\n- {{name: last, input: '{}'}}", shape.small.last().unwrap().0),
        );
        let output = alone(&desk, &subject, &OneCase::Named("last".into()));
        let last = output.lines().last().unwrap_or_default();
        let plain = last.replace([' ', '"'], "").replace("None", "null").replace("[]", "null");
        assert_eq!(plain, answer, "{output}");
    }
}
