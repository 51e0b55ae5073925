//! The compiler that `watch` keeps running.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::leftovers::state;
use crate::support::*;
use crate::watching::{SIGNATURE, Watching};

/// Each with a right solution, and a place for more code.
const SOURCES: [(&str, &str); 2] = [
    ("java", "class Solution { int after(int n) throws Exception { MORE return n + 1; } }"),
    ("ts", "function after(n: number) { MORE return n + 1; }"),
];

fn watch<'a>(desk: &'a Desk, file: &str, source: &str) -> Watching<'a> {
    desk.problem("after", SIGNATURE, &[json!({"input": {"n": 1}, "expected": 2})]);
    let (watching, first) = Watching::of(desk.write(file, source), file, "--pack pack");
    assert_eq!(first["verdict"], "accepted", "{first}");
    watching
}

/// Between saves it is the only child.
fn compiler(watching: &Watching) -> String {
    let threads = Path::new("/proc").join(watching.kata.id().to_string()).join("task");
    let mut children = String::new();
    eventually("one child", || {
        let lists = threads.read_dir().unwrap().map(|it| it.unwrap().path().join("children"));
        children = lists.flat_map(fs::read_to_string).collect();
        children.split_whitespace().count() == 1
    });
    children.trim().to_owned()
}

fn signal(pid: &str, signal: Signal) {
    kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap(), signal).unwrap();
}

#[test]
#[ignore = "full run"]
fn one_compiler_builds_every_save_and_is_replaced_if_it_dies() {
    for (ending, source) in SOURCES.into_iter().filter(|(ending, _)| speaks(ending)) {
        let (desk, file) = (Desk::new(), format!("a.{ending}"));
        // The folder's name keeps each version out of the cache that all tests share.
        let version = |at: usize| source.replace("MORE", &format!("/* {at} {:?} */", desk.root()));
        let mut watching = watch(&desk, &file, &version(0));
        let first = compiler(&watching);
        // Enough that it has stopped rehearsing, and its folder holds the last.
        for at in 1..=6 {
            assert_eq!(watching.save(&file, version(at))["verdict"], "accepted");
        }
        let built = fs::read_to_string(format!("/proc/{first}/cwd/kata_solution.{ending}"));
        assert!(built.unwrap().contains(&version(6)));

        signal(&first, Signal::KILL);
        assert_eq!(watching.save(&file, version(7))["verdict"], "accepted");
        assert_ne!(compiler(&watching), first);
    }
}

#[test]
#[ignore = "full run"]
fn it_ends_with_kata_however_that_ends() {
    for (ending, source) in SOURCES.into_iter().filter(|(ending, _)| speaks(ending)) {
        for ending_signal in [Signal::INT, Signal::TERM, Signal::KILL] {
            let desk = Desk::new();
            let watching = watch(&desk, &format!("a.{ending}"), &source.replace("MORE", ""));
            let compiler = compiler(&watching);
            signal(&watching.kata.id().to_string(), ending_signal);
            eventually("the compiler to end", || state(&compiler).is_none());
        }
    }
}

#[test]
#[ignore = "full run"]
fn it_does_not_keep_a_save_s_daemon_alive() {
    if !speaks("java") || !has("setsid") {
        return;
    }
    let desk = Desk::new();
    let script = format!("env -i setsid sleep 600 & echo $! >{}", desk.path("pid").display());
    let daemon = format!(
        r#"new ProcessBuilder("sh", "-c", "{script}").start().waitFor(); Thread.sleep(200);"#
    );
    let _watching = watch(&desk, "a.java", &SOURCES[0].1.replace("MORE", &daemon));
    assert_eq!(state(&desk.read("pid")), None);
}
