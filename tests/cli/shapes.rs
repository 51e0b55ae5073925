//! Every shape of problem goes through every language and back: empty, with one node, ordinary,
//! and with 100,000 nodes.

use crate::in_every_language;
use crate::support::*;

in_every_language!(every_shape_comes_back, every_shape_stands_alone);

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

/// Writes `mine.ENDING`, and gives the options that name its problem.
fn solve(desk: &Desk, solved: &Solved, ending: &str) -> Option<String> {
    let (source, options) = match solved {
        Solved::Like(problem) => (any_reference(problem, ending)?, format!("--problem {problem}")),
        Solved::By { signature, body } => {
            desk.problem("echo", &format!("signature: {{name: echo, {signature}}}"), &[]);
            let other = if ending == "rs" && speaks("py") { "py" } else { "rs" };
            desk.write(
                &format!("pack/solutions/echo/same.{other}"),
                declared(desk, "echo --pack pack", other, body),
            );
            (declared(desk, "echo --pack pack", ending, body), "--pack pack".into())
        }
    };
    desk.write(&format!("mine.{ending}"), source);
    Some(options)
}

fn every_shape_comes_back(ending: &str) {
    let mut absent = 0;
    for Shape { solved, small, large } in &SHAPES {
        let desk = Desk::new();
        let Some(options) = solve(&desk, solved, ending) else {
            absent += 1;
            continue;
        };
        // Only a reference in C++ or in Java could answer this one, and they may be absent.
        let known = if large.contains("pos:") { ", expected: true" } else { "" };
        let cases = small
            .iter()
            .map(|(input, answer)| format!("- {{input: '{input}', expected: {answer}}}\n"));
        desk.write(
            "cases.yaml",
            format!("cases:\n{}- {{generate: {large}{known}}}", cases.collect::<String>()),
        );
        let run =
            desk.kata(&format!("check mine.{ending} --cases cases.yaml --time-limit 60 {options}"));
        run.exits(0).says(&[&format!("{0} of {0} cases passed", small.len() + 1)]);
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
        let Some(options) = solve(&desk, &shape.solved, ending) else { continue };
        desk.write(
            "cases.yaml",
            format!("cases:\n- {{name: last, input: '{}'}}", shape.small.last().unwrap().0),
        );
        desk.kata(&format!(
            "debug mine.{ending} --cases cases.yaml --case last --keep kept {options}"
        ))
        .exits(0);
        let words: &[&str] = match ending {
            "py" => &["python3", "kept/main.py"],
            "js" => &["node", "kept/solution.cjs"],
            "ts" => &["node", "kept/main.cjs"],
            "java" => &["java", "-cp", "kept", "RunCase"],
            _ => &["sh", "-c", "kept/program"],
        };
        let run = Run::from(desk.program(words[0]).args(&words[1..]).output().unwrap());
        let last = run.exits(0).stdout.lines().last().unwrap_or_default();
        let plain = last.replace([' ', '"'], "").replace("None", "null").replace("[]", "null");
        assert_eq!(plain, answer, "{}", run.stdout);
    }
}
