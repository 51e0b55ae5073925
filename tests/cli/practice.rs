//! Starters, hints, worked solutions and `debug`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::in_every_language;
use crate::support::*;

in_every_language!(a_starter_builds_and_fails, a_stand_alone_program_runs_without_kata);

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
fn a_hint_is_the_next_one_or_that_of_a_number() {
    let desk = Desk::new();
    desk.kata("hint n-queens").exits(0).says(&["Hint 1 of 3"]).never_says("Hint 2");
    let hints = &desk.kata("hint --number 9 --format json").exits(0).json()["hints"];
    assert_eq!(hints.as_array().unwrap().len(), 3);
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
    let solutions =
        &desk.kata("solutions --approach bitmask --format json").exits(0).json()["solutions"];
    assert_eq!(each(solutions, "approach"), ["bitmask"]);
}

#[test]
fn debug_takes_a_case_or_an_input() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["print", "crash"]);
    let debug = |flags| desk.kata(&format!("debug actor.py --pack pack {flags}"));
    assert_eq!(debug("--format json").exits(1).json()["results"][0]["verdict"], "runtime-error");
    debug("--case print").exits(0).says(&["out", "err", "returned 1"]);
    debug("--input what=\"new\"").exits(0).says(&["Not judged"]);
    debug("--case nothing").exits(2);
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
