//! Solutions that crash, loop, flood or exit, in every language.

use std::process::Stdio;

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    each_act_gets_its_verdict,
    prints_belong_to_their_case,
    a_crash_points_at_its_line,
    no_process_is_left_behind
);

fn each_act_gets_its_verdict(ending: &str) {
    let table: [(&str, &str, &[&str], &str); 9] = [
        ("nothing", "--memory-limit 256", &["accepted"], ""),
        ("deep", "--memory-limit 256", &["accepted"], ""),
        ("exit", "", &["runtime-error"], "exited"),
        ("read", "", &["runtime-error"], ""),
        ("endless", "--memory-limit 256", &["runtime-error"], "stack overflow"),
        ("loop", "--time-limit 0.5", &["time-limit"], "0.5 s"),
        ("sleep", "--time-limit 0.5", &["time-limit"], "0.5 s"),
        ("flood", "--time-limit 60", &["output-limit"], "64 MiB"),
        ("gigabyte", "--memory-limit 256", &["memory-limit"], "256 MiB"),
    ];
    for (act, flags, verdicts, words) in table {
        let desk = Desk::new();
        desk.actor(ending, &["first", act, "last"]);
        let run = desk.kata(&format!("check actor.{ending} --pack pack --format json {flags}"));
        let result = &run.json()["results"][0];
        assert!(verdicts.contains(&text(&result["verdict"])), "{act}: {result}");
        assert!(run.stdout.len() < 20_000);
        if verdicts == ["accepted"] {
            run.exits(0);
            continue;
        }
        run.exits(1);
        assert_eq!(each(&result["cases"], "verdict"), ["accepted", verdicts[0], "skipped"]);
        let message = text(&result["message"]);
        assert!(message.starts_with(act) && message.contains(words), "{message}");
    }
}

fn prints_belong_to_their_case(ending: &str) {
    let desk = Desk::new();
    desk.actor(ending, &["print", "quiet", "bytes"]);
    let line = format!("check actor.{ending} --pack pack");
    let cases = &desk.result(&line)["cases"];
    assert_eq!(each(cases, "stdout"), ["out", "", "a\u{fffd}\0\x1b[2Jb\n"]);
    assert_eq!(each(cases, "stderr"), ["err", "", ""]);
    desk.kata(&line).exits(0).says(&["│ out", "│ err", r"\x00\x1b[2Jb"]).never_says("\x1b");
}

fn a_crash_points_at_its_line(ending: &str) {
    let desk = Desk::new();
    let place = format!("actor.{ending}:{}", line_of(&desk.actor(ending, &["crash"]), "HERE"));
    let run = desk.kata(&format!("check actor.{ending} --pack pack"));
    run.exits(1).says(&["runtime error", &place, "│ before", "what = \"crash\"", "HERE"]);
    run.never_says("kata_").never_says("river");
}

fn no_process_is_left_behind(ending: &str) {
    let desk = Desk::new();
    desk.actor(ending, &["spawn"]);
    let result = desk.result(&format!("check actor.{ending} --pack pack --time-limit 2"));
    assert_eq!(result["verdict"], "time-limit");
    assert!(!is_alive(text(&result["cases"][0]["stdout"])));
}

#[test]
fn cpp_crashes_are_put_into_words() {
    if !speaks("cpp") {
        return;
    }
    let table = [
        ("crash", "HERE", "index out of range"),
        ("flags", "FLAGS", "index out of range"),
        ("array", "ARRAY", "index out of range"),
        ("null", "NULL", "null pointer"),
        ("divide", "DIVIDE", "division by zero"),
        ("throw", "THROW", "no \"luck\""),
    ];
    for (act, marker, words) in table {
        let desk = Desk::new();
        let line = line_of(&desk.actor("cpp", &[act]), marker);
        let result = desk.result("check actor.cpp --pack pack");
        assert!(text(&result["message"]).contains(words), "{result}");
        assert_eq!(result["line"], line, "{result}");
    }
}

/// macOS has libc++, whose checks are turned on and worded differently.
#[test]
fn libcxx_checks_indices_too() {
    let compiler = "clang++-19 -stdlib=libc++";
    let trial = format!("{compiler} -include version -E -xc++ /dev/null");
    if !Desk::new().program("sh").args(["-c", &trial]).output().unwrap().status.success() {
        return skip("clang 19 with libc++ is not installed");
    }
    let desk = Desk::new().with("CXX", compiler);
    for (slip, words) in [
        ("vector<int>(1)[n]", "index out of range"),
        ("string(\"a\")[n + 1]", "index out of range"),
        ("vector<int>().back()", "empty container"),
    ] {
        let body = format!("return {{{{to_string({slip})}}}};");
        desk.write("a.cpp", declared(&desk, "n-queens", "cpp", &body));
        let place = format!("a.cpp:{}", line_of(&desk.read("a.cpp"), slip));
        desk.kata("check a.cpp").exits(1).says(&["runtime error", words, &place]);
    }
}

#[test]
fn endless_recursion_is_not_optimised_into_a_loop() {
    let mut rustc = std::process::Command::new("rustc");
    if !rustc
        .args(["-Cllvm-args=-opt-disable=tailcallelim", "--print", "target-cpus"])
        .output()
        .unwrap()
        .status
        .success()
    {
        return skip("this rustc cannot be told to keep tail calls");
    }
    let desk = Desk::new();
    for call in ["go(n + 1) + 1", "go(n + 1)"] {
        let body = format!("fn go(n: i32) -> i32 {{ {call} }}\nvec![vec![go(n).to_string()]]");
        desk.write("a.rs", declared(&desk, "n-queens", "rs", &body))
            .kata("check a.rs")
            .exits(1)
            .says(&["stack overflow"]);
    }
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let desk = Desk::new();
    let pids = desk.path("pids");
    let body = format!(
        r#"let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
        std::fs::write({pids:?}, format!("{{}} {{}}\n", std::process::id(), child.id())).unwrap();
        loop {{}}"#
    );
    desk.write("loops.rs", declared(&desk, "n-queens", "rs", &body));
    let mut kata =
        desk.command("check loops.rs --time-limit 600").stdout(Stdio::null()).spawn().unwrap();
    eventually("the solution to start", || pids.exists() && desk.read("pids").ends_with('\n'));
    interrupt(&kata);
    assert_eq!(kata.wait().unwrap().code(), Some(130));
    assert!(!desk.read("pids").split(' ').any(is_alive));
}

#[test]
fn repeats_for_timing_never_change_a_verdict() {
    let desk = Desk::new();
    desk.actor("rs", &["count"]);
    desk.write(
        "once.rs",
        desk.read("actor.rs").replace(
            "return CALLS.fetch_add(1, Ordering::Relaxed) + 1",
            "assert_eq!(CALLS.fetch_add(1, Ordering::Relaxed), 0)",
        ),
    );
    let results =
        &desk.kata("run actor.rs once.rs --pack pack --format json").exits(0).json()["results"];
    assert_eq!(each(results, "verdict"), ["accepted"; 2]);
}
