//! Each known mistake gets its own diagnosis, and nothing else gets a guess.

use serde_json::json;

use super::check_on;
use crate::support::*;

#[test]
#[ignore = "full run"]
fn each_known_wrong_solution_gets_the_kind_that_it_is_named_for() {
    let desk = Desk::new();
    let files: Vec<_> = std::fs::read_dir(repo("solutions/n-queens/wrong"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(files.len() >= 14);
    for file in files.iter().filter(|file| speaks(file.extension().unwrap().to_str().unwrap())) {
        let told = desk.check(file.to_str().unwrap(), &std::fs::read_to_string(file).unwrap());
        let result = told.is("wrong-answer").result();
        let kind = file.file_stem().unwrap().to_str().unwrap().replace('_', "-");
        assert_eq!(each(&result["diagnoses"], "kind"), [&json!(kind)], "{result}");
    }
}

#[test]
fn only_what_the_answers_show_is_said() {
    if !speaks("py") {
        return;
    }
    let table: [(&str, &[&str]); 10] = [
        ("boards[::-1]", &[]),
        ("[]", &["nothing-returned"]),
        ("None", &["nothing-returned"]),
        ("boards[1:]", &[]),
        ("boards[:3]", &[]),
        ("boards[:1] * len(boards)", &["shared-board"]),
        ("[[] for _ in boards]", &["shared-board"]),
        ("[[row.replace('.', '_') for row in b] for b in boards]", &["wrong-format"]),
        ("[b + b[:1] for b in boards]", &["wrong-format"]),
        // Later cases also have queens in one column, but n=1 is the one that is shown.
        ("boards * 2 + [['Q' + '.' * (n - 1)] * n]", &["duplicates"]),
    ];
    let desk = Desk::new();
    for (answer, kinds) in table {
        let source = reference("bitmask.py").replace("return boards", &format!("return {answer}"));
        assert_eq!(
            each(&desk.check("a.py", &source).result()["diagnoses"], "kind"),
            kinds,
            "{answer}"
        );
    }
}

#[test]
fn an_attack_is_drawn_and_named_without_colour() {
    let desk = Desk::new();

    let table = [
        ([1, 3, 0, 1], ".[Q]. . . | . Q Q | . . .[Q]. .", "(r0, c1) and (r3, c1) share a column"),
        ([0, 3, 2, 0], "[Q]. . . | . . Q | . Q . [Q]. . .", "(r0, c0) and (r3, c0) share a column"),
    ];
    for (columns, drawing, sentence) in &table {
        let answers: Vec<_> = boards(4).into_iter().chain([board(columns)]).collect();
        let body = format!("{answers:?}.iter().map(|b| b.map(String::from).to_vec()).collect()");
        let source = desk.declared("n-queens", "rs", &body);
        check_on(&desk, "a.rs", &source, "cases:\n- input: {n: 4}")
            .fails()
            .says(&[drawing, sentence, "Likely:"]);
    }
}

#[test]
fn some_kinds_serve_every_problem() {
    let desk = Desk::new();
    let actor = desk.actor("rs", &["count", "count"]);
    assert_eq!(
        each(&desk.check("actor.rs", &actor).result()["diagnoses"], "kind"),
        ["state-carried-over"]
    );

    let manifest = "signature: {name: echo, params: [{name: x, type: 'int[][]'}], returns: 'int[][]'}\nignore_order: all";
    for (given, kind) in
        [(json!([[0], [1], [2], [1]]), "duplicates"), (json!([[0], [], []]), "shared-list")]
    {
        desk.problem("echo", manifest, &[json!({"input": {"x": given}, "expected": [[1], [2]]})]);
        let told = desk.check("echo.rs", &desk.declared("echo", "rs", "x[1..].to_vec()"));
        assert_eq!(each(&told.result()["diagnoses"], "kind"), [kind]);
    }
}
