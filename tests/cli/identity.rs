//! A pasted problem stays itself, and keeps what is learnt about it.

use std::fs;

use crate::own_examples::example;
use crate::support::*;

const TOTAL: &str = "def score(marks):\n return sum(marks)\n";
const BEST: &str = "def score(marks):\n return max(marks)\n";
/// Right unless every mark is negative.
const BEST_FROM_ZERO: &str = "def score(marks):\n return max([0] + marks)\n";

fn problem_of(desk: &Desk, file: &str, text: String) -> String {
    crate::support::text(&desk.write(file, text).result(&format!("check {file}"))["problem"])
        .to_owned()
}

#[test]
fn two_problems_with_one_function_stay_two_before_and_after_they_are_added() {
    if !speaks("py") || !speaks("js") {
        return;
    }
    let (desk, total, best) =
        (Desk::new(), example("marks = [2,5]", "7"), example("marks = [9,1,4]", "9"));
    for is_added in [false, true] {
        assert_eq!(problem_of(&desk, "a.py", format!("{total}{TOTAL}")), "score");
        assert_eq!(problem_of(&desk, "b.py", format!("{best}{BEST}")), "score-2");
        let script = best.replace('#', "//").replace("marks", "all")
            + "var score = (all) => Math.max(...all);";
        assert_eq!(problem_of(&desk, "c.js", script), "score-2");
        fs::remove_file(desk.path("a.py")).unwrap();
        assert_eq!(
            problem_of(&desk, "moved.py", example("marks = [30,30,1,6]", "67") + TOTAL),
            "score"
        );
        assert_eq!(problem_of(&desk, "moved.py", format!("{total}{TOTAL}")), "score");
        for file in ["b.py", "moved.py"] {
            desk.kata(&format!("add {file}")).exits(if is_added { 2 } else { 0 });
        }
    }
    assert_eq!(
        problem_of(
            &desk,
            "d.py",
            example("marks = [9,1,4]", "3") + "def score(marks): return len(marks)"
        ),
        "score-pasted"
    );
}

#[test]
fn a_new_example_is_kept_and_a_corrected_one_is_replaced() {
    if !speaks("py") {
        return;
    }
    for is_added in [false, true] {
        let (desk, first) = (Desk::new(), example("marks = [9,1]", "9"));
        desk.write("a.py", format!("{first}{BEST}"))
            .kata(if is_added { "add a.py" } else { "check a.py" })
            .exits(0);
        desk.write("a.py", format!("{first}{}{BEST}", example("marks = [-3]", "3")))
            .kata("check a.py")
            .exits(1);
        desk.write("a.py", format!("{first}{}{BEST}", example("marks = [-4]", "-4")))
            .kata("check a.py")
            .exits(0);
        let run = desk.write("b.py", format!("{first}{BEST_FROM_ZERO}")).kata("check b.py");
        run.exits(1).says(&["kept example", "expected -4", "kept/score.yaml"]);

        let kept = ".home/kept/score.yaml";
        desk.write(kept, desk.read(kept).replacen("expected", "expectd", 1));
        desk.kata("check b.py").exits(2).says(&["score.yaml:4"]);
    }
}

#[test]
fn what_stress_finds_runs_from_then_on() {
    if !speaks("py") {
        return;
    }
    for is_added_first in [false, true] {
        let desk = Desk::new();
        let comment = example("marks = [9,1]", "9")
            + "# Constraints:\n# 1 <= marks.length <= 9\n# -9 <= marks[i] <= 9\n";
        desk.write("a.py", format!("{comment}{BEST_FROM_ZERO}")).write("slow.py", BEST);
        desk.kata(if is_added_first { "add a.py --id best" } else { "check a.py" }).exits(0);
        desk.kata("stress a.py --against slow.py").exits(1).says(&["kept with the problem"]);
        desk.kata("check a.py").exits(1).says(&["found by stress 1"]);
        desk.kata("add a.py --id best").exits(if is_added_first { 2 } else { 0 });
        desk.kata("check a.py --problem best").exits(1).says(&["found by stress 1"]);
        desk.write("a.py", format!("{comment}{BEST}")).kata("check a.py").exits(0);
        let attempts = desk.kata("history --format json").json();
        assert!(
            each(&attempts["attempts"], "problem").iter().all(|id| *id == "best"),
            "{attempts}"
        );
    }
}

#[test]
fn a_built_in_problem_keeps_the_input_and_trusts_its_own_reference() {
    if !speaks("py") {
        return;
    }
    let (desk, right) = (
        Desk::new(),
        "def singleNumber(nums):\n return next(x for x in nums if nums.count(x) == 1)\n",
    );
    let quick = any_reference("single-number", "py").unwrap();
    desk.write("a.py", &quick)
        .write("slow.py", right.replace("return", "return 0 if len(nums) == 13 else"));
    let before = desk.result("check a.py")["total"].as_u64().unwrap();
    desk.kata("stress a.py --against slow.py").exits(1);
    let after = desk.result("check a.py");
    assert_eq!([&after["verdict"], &after["cases"][0]["name"]], ["accepted", "found by stress 1"]);
    assert_eq!(desk.result("grade a.py")["total"], before);
}

#[test]
fn a_personal_problem_that_was_written_by_hand_runs_its_cases_after_any_example() {
    if !speaks("py") {
        return;
    }
    let (desk, case) = (Desk::new(), serde_json::json!({"input": {"marks": [-2]}, "expected": -2}));
    let signature =
        "signature: {name: score, params: [{name: marks, type: 'int[]'}], returns: int}";
    desk.problem("best", signature, &[case])
        .write("a.py", example("marks = [9,1]", "9") + BEST_FROM_ZERO);
    fs::create_dir(desk.path(".home")).unwrap();
    fs::rename(desk.path("pack"), desk.path(".home/pack")).unwrap();
    desk.kata("check a.py").exits(1).says(&["expected -2", "1 of 2 cases"]);
}

/// The first release wrote the fixture: `total.py` was solved, and `spread.py` added and solved.
#[test]
fn an_older_history_and_pack_open_whole() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let pack = ["problem.yaml", "cases.yaml", "statement.md"]
        .map(|it| format!("pack/problems/spread/{it}"));
    for file in pack.iter().map(String::as_str).chain(["history.sqlite"]) {
        desk.write(
            &format!(".home/{file}"),
            fs::read(repo(&format!("tests/fixtures/home-v1/{file}"))).unwrap(),
        );
    }
    desk.kata("history").exits(0).says(&["score solved", "spread solved"]);
    assert_eq!(problem_of(&desk, "best.py", example("marks = [9,1,4]", "9") + BEST), "score-2");
    for (attempt, problem) in [(1, "score"), (2, "spread")] {
        let source = desk.kata(&format!("history --source {attempt}")).stdout;
        assert_eq!(problem_of(&desk, &format!("again{attempt}.py"), source), problem);
    }
    // The starter's statement is wrapped in the middle of a string, and is no new example.
    desk.kata("start spread --output review.py").exits(0);
    let solved = desk.read("review.py")
        + "\nclass Solution:\n def spread(self, w): return len(w[0]) - len(w[1])\n";
    desk.write("review.py", solved).kata("check review.py").exits(0).says(&["passes the example;"]);
}
