//! `kata grade`: finding, scoring and sharding.

use std::process::Stdio;

use serde_json::{Value, json};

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
fn a_mixed_class_scores_the_same_with_one_job_or_eight() {
    let desk = Desk::new();
    // Each submission takes "second" for one of the actor's tricks. That case is worth half.
    let kinds = [
        ("crash", 50.0, "runtime-error"),
        ("endless", 50.0, "runtime-error"),
        ("flood", 50.0, "output-limit"),
        ("loop", 50.0, "time-limit"),
        ("right", 100.0, "accepted"),
    ];
    let mut expected = Vec::new();
    for ending in ["cpp", "java", "js", "py", "rs"].into_iter().filter(|ending| speaks(ending)) {
        let actor = desk.actor(ending, &[]);
        let mut submit = |name: &str, source: String, score, verdict: &str| {
            desk.write(&format!("class/{ending}/{name}.{ending}"), source);
            expected.push((format!("class/{ending}/{name}.{ending}"), score, verdict.to_owned()));
        };
        submit("broken", format!("{actor}\n) ("), 0.0, "compile-error");
        for (act, score, verdict) in kinds {
            submit(act, actor.replace(&format!("\"{act}\""), "\"second\""), score, verdict);
        }
        let body = match ending {
            "py" => "return int(what == 'third')",
            "java" => "return what.equals(\"third\") ? 1 : 0;",
            "rs" => "(what == \"third\") as i32",
            _ => "return what == \"third\" ? 1 : 0;",
        };
        submit("wrong", declared(&desk, "act --pack pack", ending, body), 25.0, "wrong-answer");
    }
    let case =
        |what: &str, points: i32| json!({"input": {"what": what}, "expected": 1, "points": points});
    desk.write("c.yaml", cases_yaml(&[case("first", 1), case("second", 2), case("third", 1)]));
    for jobs in [1, 8] {
        let run = desk.kata(&format!(
            "grade class --pack pack --cases c.yaml --time-limit 1.5 --jobs {jobs} --format json"
        ));
        assert_eq!(scores(&run.exits(1).json()["results"]), expected, "--jobs {jobs}");
    }
}

#[test]
fn restarts_are_counted_and_the_rest_is_skipped() {
    let desk = Desk::new();
    desk.actor("rs", &["crash", "fine", "exit", "crash", "fine"]);
    let verdicts = |flags| desk.result(&format!("grade actor.rs --pack pack {flags}"));
    assert_eq!(verdicts("")["score"], 40.0);
    assert_eq!(
        each(&verdicts("--restarts 1")["cases"], "verdict"),
        ["runtime-error", "accepted", "runtime-error", "skipped", "skipped"]
    );
    desk.kata("grade actor.rs --pack pack --min-score 40").exits(0);
    desk.kata("grade actor.rs --pack pack --min-score 40.5").exits(1);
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
fn identical_files_share_a_result_under_their_own_names() {
    let desk = Desk::new();
    let broken = declared(&desk, "n-queens", "rs", "nonsense");
    desk.write("one.rs", &broken).write("two.rs", &broken);
    let results = &desk.kata("grade . --format json").json()["results"];
    assert!(
        text(&results[0]["message"]).contains("one.rs:3")
            && text(&results[1]["message"]).contains("two.rs:3")
    );
}

#[test]
fn shards_are_disjoint_and_complete() {
    let desk = Desk::new();
    for at in 0..8 {
        desk.write(
            &format!("{at}.rs"),
            if at == 5 { "misspelt".into() } else { reference("bitmask.rs") },
        );
    }
    let mut all: Vec<_> =
        (1..=3).flat_map(|index| names(&desk, &format!("grade . --shard {index}/3"))).collect();
    all.sort();
    assert_eq!(all, names(&desk, "grade ."));
    desk.kata("grade . --shard 4/3").exits(2).says(&["I/N"]);
}

#[test]
fn a_crowd_does_not_turn_a_right_answer_into_a_time_limit() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["work"]);
    // Each needs a fixed amount of CPU, which takes too long on the wall when all run at once.
    let crowd = (6 * std::thread::available_parallelism().unwrap().get()).min(48);
    for at in 0..crowd {
        let body = "import time\nend = time.process_time() + 0.25\nwhile time.process_time() < end: pass\nreturn 1";
        desk.write(
            &format!("class/{at}.py"),
            format!(
                "# {at}\nclass Solution:\n def act(self, what):\n{}",
                textwrap::indent(body, "  ")
            ),
        );
    }
    desk.kata(&format!("grade class --pack pack --time-limit 0.75 --jobs {crowd}")).exits(0);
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
