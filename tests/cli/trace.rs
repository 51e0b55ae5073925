//! What `kata trace` records. `trace_display.rs` has how it is drawn.

use serde_json::{Value, json};

use crate::in_every_language;
use crate::support::{
    Desk, Folder, Run, any_reference, each, line_of, other_toolchain, read, speaks, text,
};

in_every_language!(the_tour_gives_the_known_trees, a_class_has_a_root_for_each_call);

const TOUR: &str = "signature: {name: tour, returns: int, params: [{name: what, type: string}, \
    {name: root, type: TreeNode}, {name: head, type: ListNode}]}";
const TREE: &str = r#"
tour(what="tree", root=[1,null,2], head=[4,5]) = 2
  walk(left=2, path=[7,8]) = null
    walk(left=1, path=[7,8,2]) = null
      walk(left=0, path=[7,8,2,1]) = null
  depth(node=[1,null,2]) = 2
    depth(node=null) = 0
    depth(node=[2]) = 1
      depth(node=null) = 0
      depth(node=null) = 0"#;
const CRASH: &str = r#"
tour(what="crash", root=[1,null,2], head=[4,5])
  depth(node=null) = 0
  fall(n=1)
    fall(n=0)"#;

/// A desk with `source` as a solution of the problem `tour`, whose cases all expect 2.
fn touring(ending: &str, source: &str) -> Desk {
    let case = |what| {
        let input = json!({"what": what, "root": [1, null, 2], "head": [4, 5]});
        json!({"name": what, "input": input, "expected": 2})
    };
    let desk = Desk::new();
    desk.problem("tour", TOUR, &["tree", "values", "crash", "endless", "loop"].map(case));
    desk.write(&format!("tour.{ending}"), source);
    desk
}

fn tour(ending: &str) -> String {
    read(&format!("tests/fixtures/trace/tour.{ending}"))
}

#[track_caller]
fn traced(desk: &Desk, ending: &str, case: &str, code: i32) -> Value {
    let line = format!("trace tour.{ending} --pack pack --format json --case {case}");
    desk.kata(&line).exits(code).json()
}

/// A line for each call, in order, indented by its depth.
fn outline(trace: &Value) -> String {
    let (mut lines, mut depths) = (String::new(), Vec::new());
    for (id, call) in trace["calls"].as_array().unwrap().iter().enumerate() {
        assert_eq!(call["id"], id);
        depths.push(call["parent"].as_u64().map_or(0, |parent| depths[parent as usize] + 1));
        let arguments = call["arguments"].as_object().unwrap().iter();
        let arguments = Vec::from_iter(arguments.map(|(name, value)| format!("{name}={value}")));
        let (indent, function) = ("  ".repeat(depths[id]), text(&call["function"]));
        lines += &format!("\n{indent}{function}({})", arguments.join(", "));
        if call["finished"] == true {
            lines += &format!(" = {}", call["returned"]);
        }
    }
    lines
}

fn the_tour_gives_the_known_trees(ending: &str) {
    let source = tour(ending);
    let desk = touring(ending, &source);
    for (case, code, known) in [("tree", 0, TREE), ("crash", 1, CRASH)] {
        let trace = traced(&desk, ending, case, code);
        assert_eq!(outline(&trace), known);
        assert_eq!(trace["truncated"], false);
        assert!(!trace["results"][0]["notes"].to_string().contains("trac"), "{trace}");
        assert_eq!(trace.get("steps").is_some(), ending == "py");
        for call in trace["calls"].as_array().unwrap() {
            assert_eq!(call["line"], line_of(&source, &format!("<{}>", text(&call["function"]))));
        }
    }

    let calls = traced(&desk, ending, "values", 1)["calls"].take();
    let mut small = calls[1]["arguments"].clone();
    assert!(text(&small["thing"].take()["other"]).contains("Opaque"));
    let known = json!({
        "grid": [[1, 2], [3, 4]], "seen": {"other": "{1, 2}"},
        "counts": {"other": r#"{"a": 1, "b": 2}"#}, "head": [4, 5], "text": "q\"\n皇", "thing": null,
    });
    assert_eq!(small, known);
    assert_eq!(each(&calls, "shortened"), [false, false, true]);
    assert_eq!(calls[2]["arguments"]["grid"], json!([vec![0; 398]]));
    assert_eq!(calls[2]["arguments"]["text"], "x".repeat(400));

    let endless = traced(&desk, ending, "endless --memory-limit 128", 1);
    assert_eq!(endless["truncated"], true);
    assert!(text(&endless["cut"]).contains("10,000 calls"));
    assert_eq!(endless["calls"].as_array().unwrap().len(), 10_000);
    assert_eq!(endless["calls"][9_999]["parent"], 9_998);
    assert!(text(&endless["results"][0]["message"]).contains("stack overflow"));
    assert_eq!(desk.read(&format!("tour.{ending}")), source);
}

fn a_class_has_a_root_for_each_call(ending: &str) {
    let (desk, file) = (Desk::new(), format!("stack.{ending}"));
    desk.write(&file, any_reference("min-stack", ending).unwrap());
    let mut command = desk.command(&format!("trace {file} --format json --input"));
    let input = r#"["MinStack","push","push","top"] [[],[7],[3],[]]"#;
    let run: Run = command.arg(input).output().unwrap().into();
    let outline = outline(&run.exits(0).json()).to_lowercase();
    let roots = outline.lines().filter(|line| !line.starts_with(' '));
    let known = ["push(val=7) = null", "push(val=3) = null", "top() = 3"];
    assert!(Vec::from_iter(roots).ends_with(&known), "{outline}");
}

#[test]
fn an_endless_loop_is_cut_by_time() {
    let trace = traced(&touring("py", &tour("py")), "py", "loop --time-limit 0.2", 1);
    assert_eq!(trace["results"][0]["verdict"], "time-limit");
    assert_eq!(outline(&trace), "\ntour(what=\"loop\", root=[1,null,2], head=[4,5])");
    assert_eq!(trace["truncated"], true);
    assert!(text(&trace["cut"]).contains("limit of 2 s"));
}

const STEPS: &str = "class Solution:
    def tour(self, what, root, head):
        self.total, grid = 0, [[0] * 2 for _ in range(2)]
        @lru_cache(None)
        def add(n):
            grid[n][n] = 1
            self.total += 2 * n
        add(1)
        add(1)
        root.left = root.right
        head.next.next = head
        return next(count(1)) + self.total - 1
def count(n):
    try:
        yield n
    finally:
        pass
";

#[test]
fn each_python_gives_the_same_steps() {
    let known = json!([
        [3, {"grid": [[0, 0], [0, 0]], "self.total": 0}],
        [6, {"grid": [[0, 0], [0, 1]]}],
        [7, {"self.total": 2}],
        [8, {"grid": [[0, 0], [0, 1]], "self.total": 2}],
        [10, {"root": [1, 2, {"other": "<2 again>"}]}],
        [11, {"head": [4, 5, {"other": "<back to index 0>"}]}],
    ]);
    let others = ["3.8", "3.12", "3.13", "3.14"].map(|it| other_toolchain(&format!("python{it}")));
    for folder in others.into_iter().flatten().chain([String::new()]) {
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        let trace = traced(&touring("py", STEPS).with("PATH", &path), "py", "tree", 0);
        let steps = trace["steps"].as_array().unwrap().iter();
        let changes = steps.filter(|step| step["changed"] != json!({}));
        let changes = changes.map(|step| json!([step["line"], step["changed"]]));
        assert_eq!(Value::from_iter(changes), known, "{folder}");
        assert!(outline(&trace).ends_with("\n  add(n=1) = null\n  count(n=1) = [1]"), "{folder}");
        assert_eq!(each(&trace["calls"], "line"), [2, 5, 13]);
    }
}

#[test]
fn the_calls_outlast_the_steps() {
    let source = "def two():\n    return 2\n\
        def tour(what, root, head):\n    for i in range(11000):\n        pass\n    return two()\n";
    let trace = traced(&touring("py", source), "py", "tree", 0);
    assert_eq!(trace["steps"].as_array().unwrap().len(), 20_000);
    assert!(outline(&trace).ends_with("\n  two() = 2"));
    assert_eq!(trace["truncated"], false);
    assert!(text(&trace["cut"]).contains("steps"));
}

#[test]
fn generators_and_caught_exceptions_keep_the_tree_straight() {
    let python = "def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)\n\
        def use(n):\n    if n == 1:\n        raise ValueError\n\
        def tour(what, root, head):\n    try:\n        for n in down(2):\n            use(n)\n    \
        except ValueError:\n        use(0)\n    return 2\n";
    let script = "function* down(n) { if (n) { yield n; yield* down(n - 1) } }
        function use(n) { if (n === 1) throw new Error() }
        function tour(what, root, head) {
            try { for (const n of down(2)) use(n) } catch { use(0) }
            return 2
        }";
    let known = r#"
tour(what="tree", root=[1,null,2], head=[4,5]) = 2
  down(n=2) = [2,1]
  use(n=2) = null
    down(n=1) = [1]
  use(n=1)
  use(n=0) = null"#;
    for (ending, source) in [("py", python), ("js", script)].into_iter().filter(|it| speaks(it.0)) {
        let trace = traced(&touring(ending, source), ending, "tree", 0);
        assert_eq!(outline(&trace), known);
        assert_eq!(trace["calls"][3]["parent"], 1);
    }
}

#[test]
fn a_function_that_does_not_build_with_tracing_is_left_out_and_named() {
    // Inside a `try`, a function may not share its name with a `var`.
    let source = "function one() { return 1; }
        function odd() { var twin; function twin() {} return one(); }
        function tour(what, root, head) { return odd() + 1; }";
    if speaks("js") {
        let trace = traced(&touring("js", source), "js", "tree", 0);
        assert_eq!(each(&trace["calls"], "function"), ["tour", "one"]);
        assert!(text(&trace["results"][0]["notes"][0]).contains("`odd` (line 2)"));
    }
}

#[test]
fn the_smallest_failing_input_is_traced() {
    let source = "class Solution:\n    def subsets(self, nums):\n        \
        return [[]] + [[n] for n in nums]\n";
    let desk = Desk::new();
    let trace = desk.write("mine.py", source).kata("trace mine.py --format json").exits(1).json();
    assert_eq!(trace["results"][0]["verdict"], "wrong-answer");
    let debugged = desk.result("debug mine.py");
    assert_eq!(trace["results"][0]["cases"][0]["input"], debugged["cases"][0]["input"]);
    assert_eq!(trace["calls"][0]["arguments"]["nums"].as_array().unwrap().len(), 2);
}

#[test]
fn a_pasted_problem_is_traced_and_its_statement_is_never_overwritten() {
    let (desk, statement) = (Desk::new(), "Example 1:\nInput: n = 3\nOutput: 6\n");
    desk.write("statement.txt", statement).write(
        "mine.py",
        "class Solution:\n    def twiceOver(self, n: int) -> int:\n        return n + n\n",
    );
    let line = "trace mine.py --examples statement.txt --format json";
    assert_eq!(outline(&desk.kata(line).exits(0).json()), "\ntwiceOver(n=3) = 6");
    let unanswered = desk.kata(&format!("{line} --input n=4")).exits(0).json();
    assert_eq!(unanswered["results"][0]["verdict"], "skipped");
    assert_eq!(outline(&unanswered), "\ntwiceOver(n=4) = 8");
    for input in ["./statement.txt", "mine.py"] {
        desk.kata(&format!("{line} --html {input}")).exits(2).says(&["is read by this run"]);
    }
    assert_eq!(desk.read("statement.txt"), statement);
}

#[test]
fn a_file_that_does_not_parse_has_no_calls() {
    let trace =
        traced(&touring("py", "def tour(what, root, head):\n    return (\n"), "py", "tree", 1);
    assert_eq!(trace["results"][0]["verdict"], "compile-error");
    assert_eq!((&trace["calls"], &trace["truncated"]), (&json!([]), &json!(false)));
}
