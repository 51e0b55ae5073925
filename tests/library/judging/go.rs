//! What only Go has: imports that must be used, goroutines, and nil.

use kata::app::{self, OneCase};

use super::{checked, grade};
use crate::support::*;

#[test]
fn only_the_learner_s_own_unused_import_is_an_error() {
    if !speaks("go") {
        return;
    }
    let desk = Desk::new();
    let told = checked(&desk, "go", "import \"sort\"", "return true");
    told.fails().says(&["mine.go:1:8", "\"sort\" imported and not used"]).never_says("kata_");
    // It goes with the earlier function that used it.
    let earlier = "import \"sort\"\nfunc works(x int) bool { return sort.IntsAreSorted(nil) }";
    checked(&desk, "go", earlier, "return true").passes();
    checked(&desk, "go", "", "return list.size == 0").fails().says(&["undefined: list"]);
}

#[test]
#[ignore = "full run"]
fn a_fatal_error_is_put_into_words_at_its_line() {
    if !speaks("go") {
        return;
    }
    for (body, words) in [
        ("return <-make(chan bool)", "deadlock"),
        ("go func() { panic(\"lost\") }(); time.Sleep(time.Hour); return true", "panic: lost"),
        ("return works(x + 1)", "stack overflow"),
        ("var node *ListNode; return node.Val == 1", "nil pointer"),
    ] {
        let told = checked(&Desk::new(), "go", "", body);
        told.fails().says(&["runtime error", words, "at mine.go:"]).never_says("kata_");
    }
}

#[test]
fn a_nil_slice_is_an_empty_list() {
    if speaks("go") {
        let desk = Desk::new();
        let told = desk.check("a.go", &desk.declared("n-queens", "go", "return nil"));
        assert_eq!(told.result()["cases"][1]["verdict"], "accepted");
    }
}

#[test]
fn a_keyword_may_name_a_parameter_in_a_pack() {
    if speaks("go") {
        let desk = Desk::new();
        let signature =
            "signature: {name: select, params: [{name: range, type: int}], returns: int}";
        desk.problem("pick", signature, &[serde_json::json!({"input": "1", "expected": 1})]);
        let source = desk.declared("pick", "go", "return range_");
        desk.check("a.go", &source).passes();
        let (subject, folder) = (desk.subject("a.go", &source), desk.path("kept"));
        app::stand_alone(&subject, &OneCase::Failing, &folder, &desk.context).unwrap();
    }
}

#[test]
fn a_file_that_is_no_solution_gets_a_note_and_no_score() {
    let desk = Desk::new();
    desk.write("n-queens/mine.rs", reference("bitmask.rs"))
        .write("n-queens/vite.config.ts", "export default () => ({ base: '/' });")
        .write("n-queens/mine_test.go", "package a\nfunc TestSolveNQueens(t *testing.T) {}\n")
        .write("n-queens/sorting.ts", "export function partition(a, low, high) {}")
        .write("tools/main.go", "package main\nfunc main() {}\n");
    let table: [(&[&str], _); 3] =
        [(&["tools", "n-queens/mine.rs"], None), (&["."], None), (&["."], Some("n-queens"))];
    for (paths, problem) in table {
        let told = grade(&desk, paths, |it| it.judging.problem = problem.map(String::from));
        told.says(&["no known problem's function", "1 of 1 submission"]);
        assert_eq!(each(&told.json["results"], "score"), [100.0]);
    }
    desk.write("slip.go", "func solveNQueen(n int) [][]string { return nil }\n");
    let told = grade(&desk, &["."], |_| {});
    told.says(&["slip.go", "invalid"]);
    assert_eq!(each(&told.json["results"], "score"), [100.0, 0.0]);
}
