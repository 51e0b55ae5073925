//! `kata grade`: its flags, the files that it finds, and Ctrl-C.

use std::process::Stdio;

use serde_json::Value;

use crate::support::*;

fn scores(results: &Value) -> Vec<(String, f64, String)> {
    let row = |r: &Value| {
        (
            text(&r["solution"]).to_owned(),
            r["score"].as_f64().unwrap(),
            text(&r["verdict"]).to_owned(),
        )
    };
    results.as_array().unwrap().iter().map(row).collect()
}

fn names(desk: &Desk, line: &str) -> Vec<String> {
    scores(&desk.kata(&format!("{line} --format json")).json()["results"])
        .into_iter()
        .map(|row| row.0)
        .collect()
}

#[test]
fn flags_set_the_restarts_the_pass_mark_and_the_shard() {
    let desk = Desk::new();
    desk.actor("rs", &["crash", "fine", "exit", "crash", "fine"]);
    desk.kata("grade actor.rs --pack pack --min-score 40 --jobs 1").exits(0);
    let run = desk.kata("grade actor.rs --pack pack --min-score 40 --restarts 1 --format json");
    assert_eq!(run.exits(1).json()["results"][0]["score"], 20.0);
    desk.write("class/1.rs", "x").write("class/2.rs", "y");
    assert_eq!(names(&desk, "grade class --shard 2/2"), ["class/2.rs"]);
    desk.kata("grade class --shard 4/3").exits(2).says(&["I/N"]);
}

#[test]
fn what_is_not_a_solution_is_skipped_or_invalid() {
    let desk = Desk::new();
    let right = reference("bitmask.rs");
    for name in ["a.rs", "b/a.rs", ".hidden/a.rs", "target/a.rs", "ignored/a.rs", "b/util/a.rs"] {
        desk.write(name, &right);
    }
    desk.write(".gitignore", "ignored/\n").write("README.md", "x").write("a.rb", "x");
    assert_eq!(names(&desk, "grade . a.rs --exclude util"), ["a.rs", "b/a.rs"]);
    desk.kata("grade . --exclude b/util/*").exits(0).says(&["2 of 2", "left out 1 file"]);
    desk.kata("grade . --exclude *.rs").exits(2).says(&["nothing to grade"]);
    desk.kata("grade nowhere").exits(2).says(&["nowhere"]);

    desk.write("bad/binary.rs", [0, 0, 1])
        .write("bad/empty.rs", "")
        .write("bad/misspelt.rs", right.replace("solve_n_queens", "solve_queens"));
    std::os::unix::fs::symlink("../a.rs", desk.path("bad/link.rs")).unwrap();
    let results = &desk.kata("grade bad --format json").exits(1).json()["results"];
    assert!(scores(results).iter().all(|row| row.1 == 0.0 && row.2 == "invalid-submission"));
    for (message, reason) in each(results, "message").into_iter().zip([
        "binary",
        "empty",
        "symbolic link",
        "solve_n_queens",
    ]) {
        assert!(text(message).contains(reason), "{message}");
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_no_half_report() {
    let desk = Desk::new();
    let pid = desk.path("pid");
    let body = format!(
        "std::fs::write({pid:?}, format!(\"{{}}\\n\", std::process::id())).unwrap();\nloop {{}}"
    );
    desk.write("class/loops.rs", declared(&desk, "n-queens", "rs", &body))
        .write("out/old.csv", "old");
    let line =
        "grade class --no-confinement --time-limit 600 --csv out/old.csv --junit out/new.xml";
    let mut kata = desk.command(line).stdout(Stdio::null()).spawn().unwrap();
    eventually("the solution to start", || pid.exists() && desk.read("pid").ends_with('\n'));
    interrupt(&kata);
    assert_eq!(kata.wait().unwrap().code(), Some(130));
    assert!(!is_alive(&desk.read("pid")));
    assert_eq!(
        (std::fs::read_dir(desk.path("out")).unwrap().count(), desk.read("out/old.csv")),
        (1, "old".into())
    );
}
