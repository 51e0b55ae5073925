//! The history keeps every attempt, and is never the reason that judging fails.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use proptest::strategy::{Strategy, ValueTree};
use rusqlite::Connection;
use serde_json::Value;

use crate::support::*;

const FILE: &str = ".home/history.sqlite";

fn attempts(desk: &Desk) -> Vec<Value> {
    desk.kata("history --format json").exits(0).json()["attempts"].as_array().unwrap().clone()
}

fn with_solution() -> Desk {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    desk
}

fn status(desk: &Desk) -> Value {
    let listed = desk.kata("list --format json").json();
    listed["problems"]
        .as_array()
        .unwrap()
        .iter()
        .find(|problem| problem["id"] == "n-queens")
        .unwrap()["status"]
        .clone()
}

#[test]
fn attempts_move_a_problem_from_new_to_due() {
    let desk = with_solution();
    for line in ["run a.rs", "grade a.rs", "list", "next", "history"] {
        desk.kata(line).exits(0);
    }
    assert!(!desk.path(FILE).exists() && status(&desk) == "new");

    let wrong = read("solutions/n-queens/wrong/unchecked_anti_diagonal.rs");
    desk.write("b.rs", &wrong).kata("check b.rs").exits(1);
    desk.write("c.yaml", "cases: [input: {n: 1}]").kata("check b.rs --cases c.yaml").exits(0);
    assert_eq!(status(&desk), "tried");
    desk.kata("next").says(&["N-Queens", "left it unsolved"]);
    desk.kata("check a.rs").exits(0);
    assert_eq!(status(&desk), "solved");

    let earlier = "UPDATE progress SET state = json_set(state, '$.due', 5)";
    Connection::open(desk.path(FILE)).unwrap().execute(earlier, []).unwrap();
    assert_eq!(status(&desk), "due");
    desk.kata("next").says(&["after 1 failed attempt", "due for review"]);
    desk.kata("history").says(&["1/9 wrong answer", "n-queens due 3"]);
    assert_eq!(desk.kata("history --source 1").stdout, wrong);
    desk.kata("history --source 1 --output a.rs").exits(2).says(&["left as it is"]);
    desk.kata("history --source 99").exits(2);
}

#[test]
fn a_version_1_history_opens_whole() {
    let desk = with_solution();
    desk.write(FILE, fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap());
    desk.kata("check a.rs").exits(0).never_says("note");
    let attempts = attempts(&desk).into();
    assert_eq!(each(&attempts, "verdict"), ["runtime-error", "accepted", "accepted"]);
    assert_eq!(each(&attempts, "hints"), [0, 1, 0]);
    desk.kata("history --source 1").says(&["NotImplementedError"]);
    desk.kata("history").says(&["n-queens"]);
    desk.kata("start").says(&["n_queens.py"]);
}

#[test]
fn a_history_that_cannot_be_used_is_named_and_left_untouched() {
    let sample = fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap();
    let (mut newer, mut foreign, mut scribbled) = (sample.clone(), sample.clone(), sample.clone());
    // The version is the header's four bytes from 60.
    (newer[63], foreign[63]) = (2, 0);
    scribbled[8192..12288].fill(0xff);
    let table = [
        (newer, "newer kata"),
        (foreign, "not a kata history"),
        (scribbled, "damaged"),
        (sample[..6000].into(), "damaged"),
        (vec![b'x'; 500], "damaged"),
    ];
    for (bytes, words) in table {
        let desk = with_solution();
        desk.write(FILE, &bytes).kata("check a.rs").exits(0).says(&["accepted", FILE, words]);
        for line in ["list", "next", "hint", "start --lang rs"] {
            desk.kata(line).exits(0);
        }
        assert!(fs::read(desk.path(FILE)).unwrap() == bytes, "{words}");
    }
    // Not even root can make a folder inside a file.
    with_solution()
        .with("KATA_HOME", "a.rs/home")
        .kata("check a.rs")
        .exits(0)
        .says(&["not recorded", "KATA_HOME"]);
}

#[test]
fn twenty_checks_at_once_record_twenty_attempts() {
    let desk = with_solution();
    let runs: Vec<_> = (0..20)
        .map(|_| desk.command("check a.rs").stdout(Stdio::null()).spawn().unwrap())
        .collect();
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert_eq!(attempts(&desk).len(), 20);
}

#[test]
fn a_kill_at_any_moment_loses_no_earlier_attempt() {
    // A killed run cannot remove its scratch folder.
    let desk = with_solution().with("TMPDIR", ".");
    desk.kata("check a.rs").exits(0);
    let began = Instant::now();
    desk.kata("check a.rs").exits(0);
    let (whole_run, mut random, mut known) = (began.elapsed(), seeded(1), attempts(&desk));
    for _ in 0..100 {
        let mut run = desk.command("check a.rs").stdout(Stdio::null()).spawn().unwrap();
        // The write comes late in a run.
        let share = (0.4..1.2_f64).new_tree(&mut random).unwrap().current();
        std::thread::sleep(Duration::mul_f64(whole_run, share));
        run.kill().unwrap();
        run.wait().unwrap();
        let now = attempts(&desk);
        assert!(now.starts_with(&known));
        known = now;
    }
    desk.kata("check a.rs").exits(0).never_says("note");
}
