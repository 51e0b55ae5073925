//! What only Go has: imports that must be used, goroutines, and gods.

use std::path::Path;

use crate::ready::checked;
use crate::support::*;

const DEBIAN_GODS: &str = "/usr/share/gocode/src/github.com/emirpasic/gods";

#[test]
fn only_the_learner_s_own_unused_import_is_an_error() {
    if !speaks("go") {
        return;
    }
    let desk = Desk::new();
    let run = checked(&desk, "go", "import \"sort\"", "return true");
    run.exits(1).says(&["mine.go:1:8", "\"sort\" imported and not used"]).never_says("kata_");
    // It goes with the earlier function that used it.
    let earlier = "import \"sort\"\nfunc works(x int) bool { return sort.IntsAreSorted(nil) }";
    checked(&desk, "go", earlier, "return true").exits(0);
    checked(&desk, "go", "", "return list.size == 0").exits(1).says(&["undefined: list"]);
}

#[test]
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
        let run = checked(&Desk::new(), "go", "", body);
        run.exits(1).says(&["runtime error", words, "at mine.go:"]).never_says("kata_");
    }
}

#[test]
fn a_nil_slice_is_an_empty_list() {
    if speaks("go") {
        let desk = Desk::new();
        desk.write("a.go", declared(&desk, "n-queens", "go", "return nil"));
        assert_eq!(desk.result("check a.go")["cases"][1]["verdict"], "accepted");
    }
}

#[test]
fn a_keyword_may_name_a_parameter_in_a_pack() {
    if speaks("go") {
        let desk = Desk::new();
        let signature =
            "signature: {name: select, params: [{name: range, type: int}], returns: int}";
        desk.problem("pick", signature, &[serde_json::json!({"input": "1", "expected": 1})]);
        desk.write("a.go", declared(&desk, "pick --pack pack", "go", "return range_"));
        desk.kata("check a.go --pack pack").exits(0);
        desk.kata("debug a.go --pack pack --keep kept").exits(0);
    }
}

#[test]
fn gods_is_used_where_it_is_installed() {
    if !speaks("go") || !Path::new(DEBIAN_GODS).exists() {
        return skip("Debian's golang-github-emirpasic-gods-dev is not installed");
    }
    let desk = Desk::new();
    let import = "import rbt \"github.com/emirpasic/gods/trees/redblacktree\"";
    let body = "tree := rbt.NewWithIntComparator(); tree.Put(x, 0)
        return tree.Left().Key == x && treeset.NewWithIntComparator(x).Contains(1)";
    checked(&desk, "go", import, body).exits(0);
    desk.kata("grade mine.go --pack pack").exits(0);

    let absent = Desk::new().with("GOMODCACHE", desk.path("modules").to_str().unwrap());
    checked(&absent, "go", "", "return redblacktree.New[int, int]().Empty()")
        .exits(2)
        .says(&["go mod download github.com/emirpasic/gods/v2@"]);
    absent.kata("grade mine.go --pack pack").exits(2).says(&["mine.go", "go mod download"]);

    // A copy in Go's own cache of modules comes before the system's.
    let package = "modules/github.com/emirpasic/gods/v2@v2.0.0-alpha/trees/redblacktree/tree.go";
    desk.write(package, "package redblacktree\nfunc Same[T any](it T) T { return it }");
    checked(&absent, "go", "", "return redblacktree.Same[int](x) == 1").exits(0);
}

#[test]
fn a_file_that_is_no_solution_gets_a_note_and_no_score() {
    let desk = Desk::new();
    desk.write("n-queens/mine.rs", reference("bitmask.rs"))
        .write("n-queens/vite.config.ts", "export default () => ({ base: '/' });")
        .write("n-queens/mine_test.go", "package a\nfunc TestSolveNQueens(t *testing.T) {}\n")
        .write("n-queens/sorting.ts", "export function partition(a, low, high) {}")
        .write("tools/main.go", "package main\nfunc main() {}\n");
    for line in ["grade tools n-queens/mine.rs", "grade .", "grade . --problem n-queens"] {
        desk.kata(line).exits(0).says(&["no known problem's function", "1 of 1 submission"]);
    }
    desk.write("slip.go", "func solveNQueen(n int) [][]string { return nil }\n");
    desk.kata("grade .").exits(1).says(&["slip.go", "invalid"]);
}
