//! Limits from flags, another compiler, and Ctrl-C.

use std::process::Stdio;

use crate::support::*;

#[test]
fn a_verdict_has_its_exit_code_under_the_limits_that_flags_set() {
    let table = [
        ("nothing", "", 0, "accepted", ""),
        ("loop", "--time-limit 0.5", 1, "time-limit", "0.5 s"),
        ("gigabyte", "--memory-limit 256", 1, "memory-limit", "256 MiB"),
    ];
    for (act, flags, code, verdict, words) in table {
        let desk = Desk::new();
        desk.actor("rs", &[act]);
        let run = desk.kata(&format!("check actor.rs --pack pack --format json {flags}"));
        assert_eq!(run.exits(code).says(&[words]).json()["results"][0]["verdict"], verdict);
    }
}

/// macOS has libc++, whose checks are turned on and worded differently.
#[test]
#[ignore = "full run"]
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
