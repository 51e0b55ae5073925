//! `kata trace` under each Python, and the files that it must leave alone.

use serde_json::{Value, json};

use crate::common::samples::{outline, write_tour};
use crate::support::*;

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
        let desk = Desk::new().with("PATH", &path);
        write_tour(desk.write("tour.py", STEPS));
        let trace =
            desk.kata("trace tour.py --pack pack --case tree --format json").exits(0).json();
        assert_eq!(desk.read("tour.py"), STEPS);
        let steps = trace["steps"].as_array().unwrap().iter();
        let changes = steps.filter(|step| step["changed"] != json!({}));
        let changes = changes.map(|step| json!([step["line"], step["changed"]]));
        assert_eq!(Value::from_iter(changes), known, "{folder}");
        assert!(outline(&trace).ends_with("\n  add(n=1) = null\n  count(n=1) = [1]"), "{folder}");
        assert_eq!(each(&trace["calls"], "line"), [2, 5, 13]);
    }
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
