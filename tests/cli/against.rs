//! The options of `stress --against`.

use crate::support::*;

#[test]
fn the_slow_solution_and_the_limits_are_taken_from_the_command_line() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "s.txt",
        "Input: a = [4,2]\nOutput: 4\nConstraints:\n1 <= a.length <= 9\n-9 <= a[i] <= 9",
    )
    .write("fast.py", "def pick(a): return max([0] + a)")
    .write("slow.py", "def pick(a): return max(a)");
    let stress = "stress fast.py --examples s.txt --against slow.py --runs 300";
    let found = desk.kata(&format!("{stress} --format json")).exits(1).json();
    assert_eq!(found["counterexample"]["input"], serde_json::json!({"a": [-1]}));
    desk.kata(&format!("{stress} --limit 0<=a[i]<=9")).exits(0).says(&["300 random inputs passed"]);
    desk.kata(&format!("{stress} --limit b<3")).exits(2);
}
