//! Starters, hints, worked solutions and `debug`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    a_starter_builds_and_fails,
    debug_shows_prints_and_the_line,
    a_stand_alone_program_runs_without_kata
);

fn a_starter_builds_and_fails(ending: &str) {
    let desk = Desk::new();
    let file = format!("n_queens.{ending}");
    desk.kata(&format!("start n-queens --lang {ending}"))
        .exits(0)
        .says(&[&format!("kata watch {file}")]);
    assert!(
        desk.read(&file).contains("A chess queen attacks")
            && !desk.read(&file).contains("backtracking")
    );
    let result = desk.result(&format!("check {file}"));
    assert_eq!(
        (&result["verdict"], &result["passed"]),
        (&json!("runtime-error"), &json!(0)),
        "{result}"
    );

    // The compiler's own warnings stand in for an editor's.
    let tsc = std::env::var("KATA_LIBRARIES")
        .map_or("tsc".into(), |root| root + "/node-1/node_modules/.bin/tsc");
    let lint: &[&str] = match ending {
        "rs" => &["rustc", "--emit=metadata", "-Dwarnings"],
        "cpp" => &["g++", "-fsyntax-only", "-Wall", "-Werror"],
        "java" => &["javac", "-encoding", "UTF-8", "-Xlint:all", "-Werror"],
        "js" => &["node", "--check"],
        "go" => &["go", "vet"],
        "ts" => &[&tsc, "--noEmit", "--strict", "--lib", "es2022"],
        _ => &["python3", "-Werror"],
    };
    Run::from(desk.program(lint[0]).args(&lint[1..]).arg(&file).output().unwrap()).exits(0);
}

#[test]
fn start_remembers_the_language_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.kata("start n-queens --lang java --color always").exits(0);
    assert!(!desk.read("n_queens.java").contains('\x1b'));
    desk.write("n_queens.java", reference("bitmask.java")).write("notes.java", "mine");
    desk.kata("start n-queens").exits(0).says(&["n_queens.java exists"]);
    desk.kata("start --output notes.java").exits(2).says(&["left as it is"]);
    desk.kata("start --lang py --output a.rs").exits(2).says(&["must end in .py"]);
    assert_eq!(
        [desk.read("n_queens.java"), desk.read("notes.java")],
        [reference("bitmask.java"), "mine".into()]
    );
}

#[test]
fn hints_come_one_at_a_time_and_are_counted() {
    let desk = Desk::new();
    desk.kata("hint n-queens").exits(0).says(&["Hint 1 of 3"]).never_says("Hint 2");
    desk.kata("hint n-queens").says(&["Hint 2 of 3"]).never_says("r+c");
    desk.write("a.rs", reference("bitmask.rs")).kata("check a.rs").exits(0);
    assert_eq!(desk.kata("history --format json").json()["attempts"][0]["hints"], 2);
    desk.kata("hint").never_says("Hint 2");
    desk.kata("hint --number 9").says(&["r+c", "no more"]);
}

#[test]
fn study_material_waits_to_be_asked_for() {
    let desk = Desk::new();
    desk.kata("show").says(&["--edge-cases"]).never_says("O(n!)");
    desk.kata("show --edge-cases --questions")
        .says(&["n=2 and n=3 have no boards", "Is there a brute force?"]);
    let run = desk.kata("solutions n-queens --lang python");
    run.exits(0).says(&[
        "not tried this one yet",
        "1. board_scan",
        "3. bitmask",
        "Space O(n²)",
        &reference("bitmask.py"),
    ]);
    desk.write("a.rs", reference("bitmask.rs")).kata("check a.rs");
    desk.kata("solutions --color always").says(&["\x1b[35mimpl"]).never_says("not tried");
}

fn debug_shows_prints_and_the_line(ending: &str) {
    let desk = Desk::new();
    let line = line_of(&desk.actor(ending, &["print", "crash"]), "HERE");
    let debug = format!("debug actor.{ending} --pack pack");
    desk.kata(&debug)
        .exits(1)
        .says(&["before", &format!("actor.{ending}:{line}")])
        .never_says("kata_solution");
    desk.kata(&format!("{debug} --case print")).exits(0).says(&["out", "err", "returned 1"]);
    desk.kata(&format!("{debug} --input what=\"new\""))
        .exits(0)
        .says(&["returned 1", "Not judged"]);
    desk.kata(&format!("{debug} --case nothing")).exits(2).says(&["print; crash"]);
}

#[test]
fn debug_prints_live_and_has_no_time_limit() {
    let desk = Desk::new();
    let body = format!(
        "println!(\"waiting\");\nwhile !std::path::Path::new({:?}).exists() {{}}\nvec![]",
        desk.path("go")
    );
    desk.write("a.rs", declared(&desk, "n-queens", "rs", &body));
    let mut debug = desk
        .command("debug a.rs --time-limit 0.001 --input")
        .arg("n = 2")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(debug.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "waiting");
    desk.write("go", "");
    assert!(debug.wait().unwrap().success());
}

#[test]
fn debug_turns_the_run_time_checks_on() {
    let desk = Desk::new();
    desk.write(
        "a.rs",
        reference("conflict_sets.rs").replace("row + n - 1 - col", "row - col + n - 1"),
    );
    desk.kata("debug a.rs --input n=4")
        .exits(1)
        .says(&["subtract with overflow", "lets integers wrap"]);
    desk.kata("debug a.rs --input n=four").exits(2).says(&["n = ..."]);
    if speaks("cpp") {
        desk.write(
            "a.cpp",
            declared(&desk, "n-queens", "cpp", "int* row = new int[n];\nrow[n] = 1;\nreturn {};"),
        );
        desk.kata("debug a.cpp --input 2").exits(1).says(&["heap-buffer-overflow", "at a.cpp:5"]);
    }
}

fn a_stand_alone_program_runs_without_kata(ending: &str) {
    let desk = Desk::new();
    let params = "[{name: words, type: 'list<list<string>>'}, {name: grid, type: 'char[][]'}, {name: big, type: 'list<long[]>'}, {name: yes, type: bool}]";
    let input = json!({"words": [["a\"\\", "é"]], "grid": [["'", "\n"]], "big": [[5_000_000_000_i64]], "yes": true});
    desk.problem(
        "pick",
        &format!("signature: {{name: pick, params: {params}, returns: 'list<list<string>>'}}"),
        &[json!({"name": "c", "input": input})],
    );
    desk.write(
        &format!("a.{ending}"),
        declared(&desk, "pick --pack pack", ending, "return words;"),
    );
    let line = format!("debug a.{ending} --pack pack --case c --keep out");
    let (debugger, command): (_, &[&str]) = match ending {
        "py" => ("-m pdb ./out/main.py", &["python3", "out/main.py"]),
        "js" => ("node inspect ./out/solution.cjs", &["node", "out/solution.cjs"]),
        "ts" => ("node inspect ./out/main.cjs", &["node", "out/main.cjs"]),
        "go" => (" ./out/program", &["sh", "-c", "out/program"]),
        "java" => ("jdb -sourcepath ./out", &["java", "-cp", "out", "RunCase"]),
        _ => ("db ./out/program", &["sh", "-c", "out/program"]),
    };
    desk.kata(&line).exits(0).says(&[debugger]);
    Run::from(desk.program(command[0]).args(&command[1..]).output().unwrap())
        .exits(0)
        .says(&["[[", "a", "\\", "]]"]);
    desk.kata(&line).exits(2).says(&["out is not empty"]);
}
