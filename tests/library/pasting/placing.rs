//! Which problem a file solves, and the ways to name a problem.

use kata::app;
use serde_json::json;

use super::calls::*;
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_stamp_outweighs_the_files_name, a_helper_is_not_an_entry_point);

/// A Python `Solution` of `name(parameters): body` lines.
fn methods(lines: &[&str]) -> String {
    let method = |line: &&str| format!("    def {}\n", line.replacen('(', "(self, ", 1));
    format!("class Solution:\n{}", lines.iter().map(method).collect::<String>())
}

/// Each row has a file's name, its text and its problem.
fn assert_placed(table: &[(&str, String, &str)]) {
    let desk = Desk::new();
    for (file, source, problem) in table {
        if speaks(file.rsplit('.').next().unwrap()) {
            assert_eq!(
                check_saved(&desk, file, source).result()["problem"],
                *problem,
                "{file}:\n{source}"
            );
        }
    }
}

fn both_queens() -> String {
    methods(&["solveNQueens(n): pass", "totalNQueens(n): self.solveNQueens(n)"])
}

#[test]
fn a_class_that_makes_itself_is_still_the_solution() {
    assert_placed(&[
        (
            "a.py",
            "class Trie:\n    def insert(self, word): Trie()".into(),
            "implement-trie-prefix-tree",
        ),
        (
            "a.js",
            "function Trie() {}\nTrie.prototype.insert = w => new Trie();".into(),
            "implement-trie-prefix-tree",
        ),
    ]);
}

#[test]
#[ignore = "full run"]
fn a_class_that_a_function_uses_is_a_helper() {
    assert_placed(&[(
        "a.js",
        "class Trie {}\nvar findWords = (a, b) => new Trie();".into(),
        "word-search-ii",
    )]);
}

#[test]
fn names_decide_between_problems_that_share_a_function() {
    let (pair, search) = (methods(&["twoSum(a, b): pass"]), methods(&["search(a, b): pass"]));
    let (sorted, rotated) = ("two-sum-ii-input-array-is-sorted", "search-in-rotated-sorted-array");
    assert_placed(&[
        ("two_sum.py", pair.clone(), "two-sum"),
        ("1.py", pair.clone(), "two-sum"),
        ("TwoSumII.py", pair.clone(), sorted),
        ("two_sum_2.py", pair.clone(), sorted),
        ("binary_search.py", search.clone(), "binary-search"),
        ("binary-search/search_in_rotated_sorted_array.py", search.clone(), rotated),
        ("search-in-rotated-sorted-array/binary_search.py", search.clone(), rotated),
    ]);
}

#[test]
fn names_decide_between_the_functions_of_one_file() {
    let queens = both_queens();
    assert_placed(&[
        ("b.py", queens.clone(), "n-queens-ii"),
        ("NQueens.py", queens.clone(), "n-queens"),
        ("lc0051.py", queens.clone(), "n-queens"),
        ("51-n-queens/solution.py", queens.clone(), "n-queens"),
        ("n-queens/n_queens_2.py", queens.clone(), "n-queens-ii"),
    ]);
}

#[test]
fn a_comment_outweighs_a_name_and_the_request_outweighs_both() {
    let stamped = format!("# kata: 51\n{}", both_queens());
    let both = methods(&["subsets(nums): pass", "subsetsWithDup(nums): pass"]);
    let one = methods(&["subsets(nums): pass"]);
    assert_placed(&[
        ("n_queens_ii.py", stamped.clone(), "n-queens"),
        ("subsets.py", format!("# @lc app=leetcode id=90 lang=python3\n{both}"), "subsets-ii"),
        ("a.py", format!("# https://leetcode.com/problems/subsets-ii/\n{both}"), "subsets-ii"),
        ("a.py", format!("# Like https://leetcode.com/problems/two-sum/\n{one}"), "subsets"),
        ("a.py", format!("NOTE = '''\n# kata: n-queens\n'''\n{one}"), "subsets"),
    ]);
    if speaks("py") {
        let desk = Desk::new();
        let subject = with_problem(saved(&desk, "n_queens_ii.py", &stamped), "52");
        assert_eq!(check(&desk, &subject).result()["problem"], "n-queens-ii");
    }
}

#[test]
fn the_entry_point_outweighs_a_name_and_other_functions() {
    let one = methods(&["subsets(nums): pass"]);
    assert_placed(&[
        ("subsets_2.py", one.clone(), "subsets"),
        ("a.py", format!("{one}def combine(a, b): pass"), "subsets"),
        ("a.py", format!("{one}def try_it(a): Solution().subsets(a)"), "subsets"),
        ("a.py", methods(&["subsets(a): self.go(a)", "go(a): self.subsets(a)"]), "subsets"),
        ("a.py", methods(&["subsets(a): pass", "test_one(a): self.subsets(a)"]), "subsets"),
        ("a.py", "class Solution:\n    def subsets(self, nums)\n        pass".into(), "subsets"),
        (
            "my_permute.py",
            methods(&[
                "permuteUnique(a): self.go(a)",
                "go(a): self.permute(a)",
                "permute(a): pass",
            ]),
            "permutations-ii",
        ),
        (
            "subsets.py",
            methods(&["subsetsWithDup(a): pass"]) + "subsets = Solution().subsetsWithDup([1])",
            "subsets-ii",
        ),
    ]);
}

#[test]
fn a_file_that_cannot_be_placed_is_refused_and_not_recorded() {
    let both = methods(&["subsets(nums): pass", "subsetsWithDup(nums): pass"]);
    let table = [
        ("a.py", both.clone(), "could solve subsets or subsets-ii"),
        ("78_subsets_ii.py", both.clone(), "could solve subsets or subsets-ii"),
        ("a.py", format!("# kata: 78\n# kata: 90\n{both}"), "could solve subsets or subsets-ii"),
        ("a.py", format!("# kata: n-queens\n{both}"), "Line 1 names that problem"),
        ("a.py", format!("# kata: two-sum-iv\n{both}"), "a.py:1: this line names the problem"),
        ("a.py", format!("# @lc app=leetcode id=9\n{both}"), "`9`, which is unknown"),
        ("a.py", methods(&["fizzBuzz(n): pass"]), "no problem has the function `fizzBuzz`"),
        ("try2.py", methods(&["fizzBuzz(n): pass"]), "solves an unknown problem"),
        ("attempt1.py", methods(&["twoSum(a, b): pass"]), "could solve two-sum or two-sum-ii"),
        (
            "two_sum_sorted.py",
            methods(&["twoSum(a, b): pass"]),
            "could solve two-sum or two-sum-ii",
        ),
        ("max_profit.py", methods(&["maxProfit(a): pass"]), "stock-with-cooldown"),
        ("a.py", methods(&["partition(head, x): pass"]), "takes other arguments"),
        ("a.py", methods(&["generateParentheses(n): pass"]), "`generateParentheses` on line 2"),
        ("n_queens.py", methods(&["solve(n): pass"]), "def solveNQueens(self"),
        ("sudoku_solver.py", methods(&["solve(board): pass"]), "def solveSudoku(self"),
        ("a.py", methods(&["solve(n): pass"]), "add --problem surrounded-regions"),
        (
            "subsets_ii.py",
            methods(&["subsets(a): pass", "subsetWithDups(a): pass"]),
            "but `subsetWithDups` on line 3",
        ),
    ];
    let desk = Desk::new();
    for (file, source, words) in table {
        check_saved(&desk, file, &source).is_refused().says(&[words]);
    }
    assert_eq!(history(&desk).json["attempts"], json!([]));
}

fn a_stamp_outweighs_the_files_name(ending: &str) {
    let (desk, file) = (Desk::new(), format!("n_queens.{ending}"));
    let starter = start(&desk, "52", &file);
    let stamp = starter.lines().next().unwrap();
    assert!(stamp.ends_with(" kata: n-queens-ii"), "{stamp}");
    let source = format!("{stamp}\n{}", reference(&format!("bitmask.{ending}")));
    check_saved(&desk, &file, &source).is_refused().says(&["N-Queens II expects", "Line 1"]);
}

fn a_helper_is_not_an_entry_point(ending: &str) {
    let source = match ending {
        "rs" => "impl Solution { pub fn sort_array(a: Vec<i32>) { fn partition(a: Vec<i32>) {} } }",
        "py" => "def sortArray(a):\n    return partition(a)\ndef partition(a): pass",
        "java" => {
            "class Solution { void sortArray(int[] a) { partition(a); } void partition(int[] a) {} }"
        }
        "cpp" => {
            "int partition(int* a) {}\nstruct Solution { int sortArray(int* a) { partition(a); } };"
        }
        "go" => "func sortArray(a []int) { partition(a) }\nfunc partition(a []int) {}\n",
        _ => "const partition = a => a;\nvar sortArray = function (a) { return partition(a); };",
    };
    let (desk, file) = (Desk::new(), format!("sorting.{ending}"));
    check_saved(&desk, &file, source).is_refused().says(&[
        "unknown problem",
        "is taken for a helper",
        "--examples",
    ]);
}

#[test]
fn digits_in_a_temporary_folder_name_no_problem() {
    let (desk, source) = (Desk::new(), "impl Solution { pub fn sort_array(a: Vec<i32>) {} }");
    for (folder, said) in [(".tmpAb78Cd", "unknown problem"), ("lc78", "Subsets expects")] {
        let file = format!("{folder}/mine.rs");
        check_saved(&desk, &file, source).is_refused().says(&[said]);
    }
}

#[test]
fn problems_that_share_a_function_and_one_that_is_broken() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let manifest =
        |name, rest| format!("signature: {{name: {name}, params: [], returns: int}}\n{rest}");
    let cases = [json!({"input": {}, "expected": 1})];
    desk.problem("house-robber", &manifest("rob", "leetcode: 198"), &cases)
        .problem("house-robber-ii", &manifest("rob", "leetcode: 213"), &cases)
        .problem("homework", &manifest("subsets", ""), &cases);
    let rob = "class Solution:\n    def rob(self): return 1";
    for (file, problem) in [("house_robber_2.py", "house-robber-ii"), ("198.py", "house-robber")] {
        assert_eq!(check_saved(&desk, file, rob).result()["problem"], problem);
    }
    check_saved(&desk, "solution.py", rob).is_refused().says(&["house-robber or house-robber-ii"]);

    desk.problem("house-robber-ii", &manifest("rob", "typo: 1"), &cases);
    // It was started from the built-in problem, which this pack has under another id.
    check_saved(&desk, "mine.py", "# kata: subsets\ndef subsets(): return 1").passes();
    check_saved(&desk, "198.py", rob).passes();
    for file in ["solution.py", "house_robber_2.py"] {
        check_saved(&desk, file, rob).is_refused().says(&["typo"]);
    }
    list(&desk, &[]).is_refused().says(&["problem.yaml:4", "typo"]);
}

const ADDRESS: &str =
    "https://leetcode.com/problems/letter-combinations-of-a-phone-number/description/?a=1";

#[test]
fn a_problem_is_named_by_its_id_number_slug_or_address() {
    let desk = Desk::new();
    let show = |name: &str| {
        let request = app::Show { problem: Some(name.into()), ..Default::default() };
        Told::data(app::show(&request, &desk.context))
    };
    for name in ["17", "0017", "letter-combinations-of-a-phone-number", ADDRESS] {
        assert_eq!(show(name).json["problem"]["id"], "letter-combinations");
    }
    show("9999").is_refused().says(&["no problem `9999`"]);

    desk.check("a.rs", &reference("bitmask.rs")).passes();
    let request = app::PastRequest { problem: Some("51".into()), ..Default::default() };
    let past = Told::data(app::history(&request, &desk.context));
    assert_eq!(each(&past.json["attempts"], "problem"), ["n-queens"]);
}

#[test]
#[ignore = "full run"]
fn run_takes_an_address_and_a_number_that_agree() {
    let desk = Desk::new();
    let mut line_up = app::LineUp { words: vec![ADDRESS.into()], ..Default::default() };
    line_up.judging.problem = Some("17".into());
    let timed = Told::data(app::run(&line_up, false, &desk.context));
    assert_eq!(timed.result()["problem"], "letter-combinations");
}
