//! `compare`. Nothing here depends on how fast anything runs; that is the benchmark's job.

use kata::app;
use kata::model::Language;
use serde_json::json;

use super::{assert_fits_80_columns, compare, strings, without_random_inputs};
use crate::common::samples::write_small_queens;
use crate::support::*;

#[test]
fn answers_are_checked_at_every_size() {
    let desk = Desk::new();
    write_small_queens(&desk);
    let right = reference("bitmask.rs");
    desk.write("right.rs", &right).write("wrong.rs", right.replace("\"Q\"", "\"q\""));
    desk.write(
        "small.rs",
        right.replace("search.place(0, 0, 0);", "if n < 10 { search.place(0, 0, 0); }"),
    );
    let told = compare(&desk, &["right.rs", "small.rs", "wrong.rs"], |it| {
        it.time_claims = strings(&["O(n*k)"]);
        it.space_claims = strings(&["n^2"]);
    });
    let results = &told.passes().json["results"];
    assert_eq!(
        each(results, "verdict"),
        ["accepted", "accepted", "wrong-answer", "accepted", "accepted"]
    );
    assert_eq!(each(&results[0]["sizes"], "size"), [7, 8, 9, 10]);
    assert_eq!(each(&results[1]["sizes"], "size"), [7, 8, 9]);
    assert!(text(&results[1]["notes"][0]).contains("stays accepted, but is wrong on n=10"));
    assert!(
        results[0]["rank"].is_u64()
            && results[0]["growth"].is_f64()
            && results[2]["rank"].is_null()
    );
    assert!(
        results[0]["sizes"][0]["median_ns"].as_u64() > Some(0)
            && results[0]["sizes"][0]["spread"].is_f64()
    );
    assert_eq!(results[0]["claims"]["time"]["verdict"], "cannot-tell");
    assert_eq!(results[0]["claims"]["space"]["claim"], "n^2");
    assert_ne!(results[0]["claims"]["space"]["verdict"], "refuted");

    told.says(&[
        "n is the side of the board",
        "right.rs: Time grows",
        "the best here is O(n!)",
        "has no variable k",
        "wrong.rs is not ranked",
        "for n+1",
        "cannot tell",
        "O(n!·n)",
    ])
    .never_says("proved");
    assert_fits_80_columns(&told);
}

#[test]
#[ignore = "full run"]
fn memory_beside_the_answer_can_refute_a_claim() {
    let desk = Desk::new();
    write_small_queens(&desk);
    let hoard = "let _hoard = std::hint::black_box(vec![1u8; 4usize.pow(n as u32) * 40]);\nsearch.place(0, 0, 0);";
    desk.write("a.rs", reference("bitmask.rs").replace("search.place(0, 0, 0);", hoard));
    let told = compare(&desk, &["a.rs"], |it| it.space_claims = strings(&["O(n)"]));
    let result = told.result();
    assert_eq!(result["claims"]["space"]["verdict"], "refuted", "{}", result["claims"]);
}

#[test]
#[ignore = "full run"]
fn a_loop_beyond_the_cases_ends_with_the_budget() {
    let desk = Desk::new();
    desk.write(
        "a.rs",
        reference("bitmask.rs")
            .replace("search.place(0, 0, 0);", "while n > 9 {}\nsearch.place(0, 0, 0);"),
    );
    let told = compare(&desk, &["a.rs"], |it| {
        it.budget = 2.0;
        it.line_up.judging.time_limit = Some(80_000.0);
    });
    let result = told.passes().result();
    let sizes = each(&result["sizes"], "size");
    assert!(!sizes.is_empty() && sizes.iter().all(|size| size.as_u64() <= Some(9)), "{sizes:?}");
}

#[test]
fn a_cache_that_outlives_a_call_is_timed_on_first_calls() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    write_small_queens(&desk);
    let cached = "\n@cache\ndef boards(n): return First().solveNQueens(n)\ndef solveNQueens(n): return boards(n)\n";
    desk.write("a.py", reference("bitmask.py").replace("Solution", "First") + cached);
    desk.write("pack/problems/n-queens/sizes.yaml", "cases: [input: {n: 4}, input: {n: 5}]");
    let told = compare(&desk, &["a.py"], |_| {});
    let result = told.result();
    assert!(text(&result["notes"][0]).contains("first call in a new process"), "{result}");
    assert_eq!(each(&result["sizes"], "size"), [4, 5]);
}

#[test]
fn a_claim_may_use_any_variable_and_give_reasons() {
    let desk = Desk::new();
    desk.write("a.rs", read("solutions/lru-cache/linked_list.rs"));
    desk.write("pack/problems/lru/problem.yaml", without_random_inputs("lru-cache"));
    let case = |n: usize, room: usize| {
        let calls =
            format!("calls: {{length: {n}, repeat: [put, get]}}, value: {{min: 0, max: 9}}");
        let shapes =
            format!("{calls}, capacity: {{min: {room}, max: {room}}}, key: {{min: 0, max: 9999}}");
        format!("{{size: {n}, variables: {{capacity: {room}}}, generate: {{{shapes}}}}}")
    };
    let [growing, fixed] =
        [|n| n / 10, |_| 50].map(|room| [500, 2000, 8000].map(|n| case(n, room(n))).join(", "));
    let sizes = format!(
        "cases: [{growing}]\nladders: [{{climbs: n, about: in a small one, cases: [{fixed}]}}]"
    );
    desk.write("pack/problems/lru/sizes.yaml", &sizes).write(
        "pack/problems/lru/cases.yaml",
        r#"cases: [{input: '["LRUCache"] [[1]]', expected: [null]}]"#,
    );
    let space_claims = strings(&["O(capacity), as old keys go", "O(1)"]);
    let told = compare(&desk, &["a.rs"], |it| it.space_claims = space_claims);
    let result = told.passes().result();
    let claims = &result["claims"];
    assert_eq!(claims["space"]["claim"], "O(capacity)");
    assert_eq!(
        [&claims["space"]["verdict"], &claims["more_space"][0]["verdict"]],
        ["consistent", "refuted"]
    );
    assert!(
        text(&result["seen"]["space"]).contains("like n. In a small one, it hardly grows with n"),
        "{result}"
    );

    desk.write("pack/problems/lru/sizes.yaml", sizes.replace("climbs: n", "climbs: z"));
    compare(&desk, &["a.rs"], |_| {}).is_refused().says(&["sizes.yaml", "`z` is no variable"]);
}

#[test]
fn a_wrong_answer_is_the_verdict_wherever_it_is_within_the_limits() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let manifest = "signature: {name: twice, params: [{name: n, type: int}], returns: int}\n\
        random_inputs: 20\nconstraints: {n: {min: 1, max: 1000000}}";
    desk.problem("twice", manifest, &[json!({"input": "1", "expected": 2})])
        .write(
            "pack/problems/twice/sizes.yaml",
            "cases: [input: '1234', input: '54321', input: '2000000']",
        )
        .write("pack/solutions/twice/sum.py", "def twice(n): return n + n");
    let wrong_if = |condition| format!("def twice(n): return 0 if {condition} else 2 * n");
    desk.write("random.py", wrong_if("n not in (1, 1234, 54321, 2000000)"))
        .write("ladder.py", wrong_if("str(n)[::-1] == '12345'"))
        .write("beyond.py", wrong_if("n > 1000000"));
    // Random inputs try the numbers that a file holds, so this one holds its own backwards.
    desk.check("ladder.py", &desk.read("ladder.py")).passes();

    let told = compare(&desk, &["random.py", "ladder.py", "beyond.py"], |_| {});
    let results = &told.json["results"];
    assert_eq!(
        each(results, "verdict"),
        ["wrong-answer", "wrong-answer", "accepted", "accepted"],
        "{}",
        told.text
    );
    assert_eq!(each(results, "rank")[..2], [&json!(null); 2]);
    assert_says(text(&results[1]["headline"]), &["n=54321"]);
    assert_says(text(&results[2]["notes"][0]), &["stays accepted, but is wrong on"]);
    assert_eq!(each(&results[2]["sizes"], "size"), [1234, 54321]);
}

/// A problem with a slow approach in Python, and a quick one in Python and Rust.
fn write_twice(desk: &Desk) {
    let manifest = "signature: {name: twice, params: [{name: n, type: int}], returns: int}
approaches:
  - {id: count, idea: a, why: b, time: O(n), space: O(1), too_slow: true}
  - {id: sum, idea: a, why: b, time: O(1), space: O(1)}";
    desk.problem("twice", manifest, &[json!({"input": "1", "expected": 2})])
        .write("pack/problems/twice/sizes.yaml", "cases: [input: '20000']")
        .write("pack/solutions/twice/count.py", "def twice(n): return len(range(-n, n))")
        .write("pack/solutions/twice/sum.py", "def twice(n): return n + n")
        .write(
            "pack/solutions/twice/sum.rs",
            "impl Solution { pub fn twice(n: i32) -> i32 { n + n } }",
        );
}

#[test]
#[ignore = "full run"]
fn alone_it_shows_every_approach_in_the_learners_language_or_else_python() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    write_twice(&desk);
    let shown = |language| {
        let told = compare(&desk, &[], |it| it.line_up.language = language);
        let results = told.passes().json["results"].as_array().unwrap().clone();
        assert!(results.iter().all(|it| it["stated"]["space"]["claim"] == "O(1)"));
        let name =
            |it: &serde_json::Value| format!("{} {}", text(&it["approach"]), text(&it["language"]));
        Vec::from_iter(results.iter().map(name))
    };
    let python = ["count python", "sum python"];
    assert_eq!(shown(None), python);
    assert_eq!(shown(Some(Language::Java)), python);
    let (pack, file) = (desk.judging().pack, Some(desk.path("a.rs")));
    app::start(&app::Start { pack, file, ..Default::default() }, &desk.context).unwrap();
    assert_eq!(shown(None), ["sum rust", "count python", "sum python"]);
    assert_eq!(shown(Some(Language::Python)), python);
}

#[test]
#[ignore = "full run"]
fn a_cache_is_told_from_a_slow_first_call() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    write_twice(&desk);
    let kept_under = |key: &str| {
        format!(
            "import sys\ndef twice(n):\n    if not hasattr(sys, {key}):\n        \
             setattr(sys, {key}, sum(range(300000)))\n    return 2 * n"
        )
    };
    desk.write("pack/problems/twice/sizes.yaml", "cases: [input: '10', input: '20', input: '40']")
        .write("cache.py", kept_under("f'n{n}'"))
        .write("loads.py", kept_under("'table'"));
    let told = compare(&desk, &["cache.py", "loads.py"], |_| {});
    let results = &told.passes().json["results"];
    assert_says(text(&results[0]["notes"][0]), &["remembers its answers"]);
    assert_eq!(results[1]["notes"], json!([]));
}

#[test]
fn a_pasted_problem_is_refused_for_what_it_lacks() {
    let desk = Desk::new();
    desk.write(
        "a.py",
        "# Input: marks = [2,5]\n# Output: 7\ndef score(marks): return sum(marks)\n",
    );
    let told = compare(&desk, &["a.py"], |_| {});
    told.is_refused().says(&["no references", "--against"]).never_says("paste its");
}
