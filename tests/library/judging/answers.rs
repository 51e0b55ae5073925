//! Answers that other judges get wrong, in every language.

use serde_json::{Value, json};

use super::{act, check_on};
use crate::in_every_language;
use crate::support::*;

in_every_language!(seam: boards_are_compared_as_multisets);
in_every_language!(
    only_finite_doubles_get_tolerance,
    nothing_is_not_an_empty_list,
    state_outlives_a_case
);

fn echo(desk: &Desk, ending: &str, ty: &str, order: &str, rows: &[(Value, Value)]) -> Told {
    let cases: Vec<_> = rows
        .iter()
        .map(|(given, expected)| json!({"input": {"x": given}, "expected": expected}))
        .collect();
    let manifest = format!(
        "signature: {{name: echo, params: [{{name: x, type: '{ty}'}}], returns: '{ty}'}}\nignore_order: {order}"
    );
    desk.problem("echo", &manifest, &cases);
    desk.check(&format!("echo.{ending}"), &desk.declared("echo", ending, "return x;"))
}

fn boards_are_compared_as_multisets(ending: &str) {
    let (four, eight) = (boards(4), boards(8));
    let table = [
        (json!(eight.iter().rev().collect::<Vec<_>>()), json!(eight), "accepted", [0, 0, 0]),
        (json!(vec![board(&[0, 1, 2, 3]); 2]), json!(four), "wrong-answer", [2, 2, 0]),
        (json!([four[0], four[1], four[0]]), json!(four), "wrong-answer", [0, 0, 1]),
        (json!([four[0], four[0]]), json!(four), "wrong-answer", [1, 0, 1]),
        (json!([[]]), json!([]), "wrong-answer", [0, 1, 0]),
        (json!([]), json!(boards(9)), "wrong-answer", [352, 0, 0]),
    ];
    let rows: Vec<_> = table.iter().map(|row| (row.0.clone(), row.1.clone())).collect();
    let told = echo(&Desk::new(), ending, "list<list<string>>", "outer", &rows);
    let result = told.result();
    for (at, (_, _, verdict, counts)) in table.iter().enumerate() {
        let case = &result["cases"][at];
        assert_eq!(case["verdict"], *verdict, "{case}");
        assert_eq!(
            json!([case["missing"], case["unexpected"], case["duplicated"]]),
            json!(counts),
            "{case}"
        );
    }
    assert!(text(&result["cases"][4]["message"]).contains("expected []"));
}

fn only_finite_doubles_get_tolerance(ending: &str) {
    let desk = Desk::new();
    let near = [(json!(1_000_001), json!(1_000_000))];
    echo(&desk, ending, "int", "none", &near).is("wrong-answer");
    echo(&desk, ending, "double", "none", &near).passes();

    // Infinity for 1e308, and NaN for 0.
    echo(&desk, ending, "double", "none", &[(json!(1e308), json!(1e308)), (json!(0), json!(0))]);
    let source = desk.declared("echo", ending, "return (x + 1e308) * 10.0 * x;");
    let told = desk.check(&format!("echo.{ending}"), &source);
    assert_eq!(each(&told.result()["cases"], "verdict"), ["wrong-answer"; 2], "{}", told.text);
}

fn nothing_is_not_an_empty_list(ending: &str) {
    let body = match ending {
        "py" => "return None",
        "java" => "return null;",
        "js" | "ts" => "return;",
        "go" => "return [][]string{nil}",
        "rs" => "vec![vec![]]",
        _ => "return vector<vector<string>>(1);",
    };
    let desk = Desk::new();
    let told = desk.check(&format!("a.{ending}"), &desk.declared("n-queens", ending, body));
    let two = &told.result()["cases"][1];
    assert_eq!(two["verdict"], "wrong-answer");
    assert!(text(&two["message"]).contains("expected []"), "{two}");
}

fn state_outlives_a_case(ending: &str) {
    let told = act(ending, &["fresh", "fresh", "count", "count"], |_| {});
    assert_eq!(
        each(&told.result()["cases"], "verdict"),
        ["accepted", "accepted", "accepted", "wrong-answer"]
    );
}

#[test]
fn the_expected_boards_are_all_permutations_filtered() {
    // A lookup of the independent answers is accepted only if they are the pack's answers.
    let answers: Vec<_> = (1..=9).map(boards).collect();
    assert_eq!(answers.iter().map(Vec::len).collect::<Vec<_>>(), [1, 0, 0, 2, 10, 4, 40, 92, 352]);
    let table: Vec<_> = answers
        .iter()
        .map(|all| all.iter().map(|board| board.join("/")).collect::<Vec<_>>().join(" "))
        .collect();
    let body = format!(
        "{table:?}[n as usize - 1].split_whitespace().map(|b| b.split('/').map(String::from).collect()).collect()"
    );
    let desk = Desk::new();
    let told = desk.check("table.rs", &desk.declared("n-queens", "rs", &body));
    let result = told.result();
    assert_eq!((&result["passed"], &result["total"]), (&json!(9), &json!(9)));
}

#[test]
fn hundreds_of_missing_boards_fit_a_screen() {
    let desk = Desk::new();
    let source = desk.declared("n-queens", "rs", "vec![]");
    let told = check_on(&desk, "none.rs", &source, "cases:\n- input: {n: 9}");
    told.fails().says(&[
        "352 missing",
        "not shown: 349 missing",
        ". . . . . . . . Q . . . . . . . . Q",
    ]);
    assert!(
        told.page.lines().count() <= 24 && told.page.lines().all(|line| line.chars().count() <= 80)
    );
}

#[test]
fn an_ordered_answer_gets_a_line_diff() {
    let told = echo(&Desk::new(), "rs", "int[]", "none", &[(json!([1, 3, 2]), json!([1, 2, 3]))]);
    told.fails().says(&["wrong order", "- [1, 2, 3]", "+ [1, 3, 2]"]);
}
