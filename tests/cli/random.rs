//! Random inputs from one process to the next, and what `watch` leaves out.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn they_are_the_same_each_time_and_need_only_the_learners_toolchain() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new().with("RUSTC", "/no/rustc").with("CXX", "/no/c++");
    let log = format!("print(board, word, file=open({:?}, 'a'))", desk.path("log"));
    let source = read("solutions/word-search/look_ahead.py");
    desk.write(
        "a.py",
        source.replace(
            "-> bool:\n        letters",
            &format!("-> bool:\n        {log}\n        letters"),
        ),
    );
    let inputs = || {
        desk.write("log", "").kata("check a.py").exits(0);
        desk.read("log")
    };
    let first = inputs();
    assert!(first.lines().count() > 13 + 1000 && first == inputs());
    let first = Vec::from_iter(first.lines().take(13 + 1000)).join("\n");

    // Both answers come in fair shares.
    let count = "import a\nprint(sum(a.Solution().exist(*eval(line.replace(']] ', ']], \"').rstrip() + '\"')) for line in open('inputs')))";
    desk.write("a.py", source).write("inputs", first);
    let found = Run::from(desk.program("python3").args(["-c", count]).output().unwrap());
    assert!(
        (400..=700).contains(&found.exits(0).stdout.trim().parse::<u32>().unwrap()),
        "{found:?}"
    );
}

#[test]
fn watch_does_not_wait_for_a_slow_case_after_a_failure() {
    let desk = Desk::new();
    desk.write("a.rs", declared(&desk, "n-queens", "rs", "while n == 5 {} vec![]"));
    let out = std::fs::File::create(desk.path("out")).unwrap();
    let mut kata =
        desk.command("watch a.rs --time-limit 900 --format json").stdout(out).spawn().unwrap();
    eventually("a verdict", || desk.read("out").ends_with('\n'));
    interrupt(&kata);
    kata.wait().unwrap();
    let result = &serde_json::from_str::<Value>(&desk.read("out")).unwrap()["results"][0];
    assert_eq!(
        (&result["verdict"], &result["cases"][4]["verdict"]),
        (&json!("wrong-answer"), &json!("skipped"))
    );
}
