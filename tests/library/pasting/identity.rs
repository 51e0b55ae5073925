//! A pasted problem stays itself, and keeps what is learnt about it.

use std::fs;

use kata::app::{self, Code, Judging};
use serde_json::Value;

use super::calls::*;
use crate::support::*;

const TOTAL: &str = "def score(marks):\n return sum(marks)\n";
const BEST: &str = "def score(marks):\n return max(marks)\n";
/// Right unless every mark is negative.
const BEST_FROM_ZERO: &str = "def score(marks):\n return max([0] + marks)\n";

fn problem_of(desk: &Desk, file: &str, text: String) -> Value {
    check_saved(desk, file, &text).result()["problem"].clone()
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
            let added = add(&desk, &saved(&desk, file, &desk.read(file)), None);
            if is_added {
                added.is_refused()
            } else {
                added.is_done()
            };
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
        let subject = saved(&desk, "a.py", &format!("{first}{BEST}"));
        if is_added {
            add(&desk, &subject, None).is_done();
        } else {
            check(&desk, &subject).passes();
        }
        let with_second = |input, output| {
            check_saved(&desk, "a.py", &format!("{first}{}{BEST}", example(input, output)))
        };
        with_second("marks = [-3]", "3").fails();
        with_second("marks = [-4]", "-4").passes();
        let other = saved(&desk, "b.py", &format!("{first}{BEST_FROM_ZERO}"));
        check(&desk, &other).fails().says(&["kept example", "expected -4", "kept/score.yaml"]);

        let kept = ".home/kept/score.yaml";
        desk.write(kept, desk.read(kept).replacen("expected", "expectd", 1));
        check(&desk, &other).is_refused().says(&["score.yaml:4"]);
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
        let subject = saved(&desk, "a.py", &format!("{comment}{BEST_FROM_ZERO}"));
        if is_added_first {
            add(&desk, &subject, Some("best")).is_done();
        } else {
            check(&desk, &subject).passes();
        }
        stress_against(&desk, &subject, Code::new("slow.py", BEST))
            .fails()
            .says(&["kept with the problem"]);
        check(&desk, &subject).fails().says(&["found by stress 1"]);
        let added = add(&desk, &subject, Some("best"));
        if is_added_first {
            added.is_refused()
        } else {
            added.is_done()
        };
        check(&desk, &with_problem(subject, "best")).fails().says(&["found by stress 1"]);
        check_saved(&desk, "a.py", &format!("{comment}{BEST}")).passes();
        let past = history(&desk).json;
        assert!(each(&past["attempts"], "problem").iter().all(|id| *id == "best"), "{past}");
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
    let quick = saved(&desk, "a.py", &any_reference("single-number", "py").unwrap());
    let slow = right.replace("return", "return 0 if len(nums) == 13 else");
    let before = check(&desk, &quick).result()["total"].as_u64().unwrap();
    stress_against(&desk, &quick, Code::new("slow.py", slow)).fails();
    assert_eq!(check(&desk, &quick).passes().result()["cases"][0]["name"], "found by stress 1");
    assert_eq!(grade(&desk, "a.py", Judging::default()).result()["total"], before);
}

#[test]
fn a_personal_problem_that_was_written_by_hand_runs_its_cases_after_any_example() {
    if !speaks("py") {
        return;
    }
    let (desk, case) = (Desk::new(), serde_json::json!({"input": {"marks": [-2]}, "expected": -2}));
    let signature =
        "signature: {name: score, params: [{name: marks, type: 'int[]'}], returns: int}";
    desk.problem("best", signature, &[case]);
    fs::create_dir(desk.path(".home")).unwrap();
    fs::rename(desk.path("pack"), desk.path(".home/pack")).unwrap();
    let source = example("marks = [9,1]", "9") + BEST_FROM_ZERO;
    check_saved(&desk, "a.py", &source).fails().says(&["expected -2", "1 of 2 cases"]);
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
    history(&desk).is_done().says(&["score solved", "spread solved"]);
    assert_eq!(problem_of(&desk, "best.py", example("marks = [9,1,4]", "9") + BEST), "score-2");
    for (attempt, problem) in [(1, "score"), (2, "spread")] {
        let source = app::attempt_source(attempt, &desk.context).unwrap().value.source;
        assert_eq!(problem_of(&desk, &format!("again{attempt}.py"), source), problem);
    }
    // The starter's statement is wrapped in the middle of a string, and is no new example.
    let solved = start(&desk, "spread", "review.py")
        + "\nclass Solution:\n def spread(self, w): return len(w[0]) - len(w[1])\n";
    check_saved(&desk, "review.py", &solved).passes().says(&["passes the example;"]);
}
