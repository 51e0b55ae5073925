//! The history on disk: its file, and processes that share it or are killed.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use proptest::strategy::{Strategy, ValueTree};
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

#[test]
fn the_source_of_an_attempt_comes_back_and_replaces_nothing() {
    let desk = with_solution();
    desk.kata("check a.rs").exits(0);
    assert_eq!(desk.kata("history --source 1").stdout, reference("bitmask.rs"));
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
    desk.kata("start two-sum").says(&["two_sum.py"]);
}

#[test]
fn a_home_that_cannot_be_made_is_named() {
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
#[ignore = "full run"]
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
