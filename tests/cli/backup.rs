//! `kata mark`, `note`, `export` and `import`.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn marks_and_notes_reach_another_machine() {
    let (desk, other) = (Desk::new(), Desk::new());
    desk.write("done.md", "- [x] Two Sum\n- [x] 560\n- [ ] 15\n");
    desk.kata("mark 15 --list done.md --as known").exits(2);
    desk.kata("mark 15 --as starred").exits(0);
    desk.kata("mark --list done.md --as known").exits(0).says(&[
        "two-sum, 3sum",
        "560 (line 2)",
        "not ticked",
        "3sum was starred",
    ]);
    desk.kata("mark --as known").exits(2);
    desk.kata("note 1 -look").exits(0);
    desk.kata("note 1 --append later").exits(0).never_says("replaces");
    desk.kata("export all.kata").exits(0).says(&["1 note, 2 marks"]);

    other.write("all.kata", desk.read("all.kata"));
    assert_eq!(other.kata("import all.kata --format json").exits(0).json()["marks"], 2);
    let noted = other.kata("note two-sum --format json").json();
    assert_eq!(json!([noted["problem"], noted["note"]]), json!(["two-sum", "-look\nlater"]));
    assert_eq!(other.kata("list --marked known --format json").json()["problems"][1]["id"], "3sum");
    other.kata("next --random --topic two-pointers").exits(0).never_says("3Sum").says(&["hidden"]);
    other.kata("import done.md").exits(2);
}

fn attempts(desk: &Desk) -> Vec<Value> {
    let past = desk.kata("history --format json").exits(0).json();
    each(&past["attempts"], "time_ns").into_iter().cloned().collect()
}

#[test]
#[ignore = "full run"]
fn a_migration_or_an_import_that_is_killed_at_any_point_loses_nothing() {
    let there = Desk::new();
    there.kata(&format!("import {}", repo("tests/fixtures/export-v1.kata").display())).exits(0);
    let copies = "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 300)
        INSERT INTO attempts SELECT NULL, at, problem, language, file, command, verdict, passed, total, n,
            hints, source FROM copies, attempts WHERE id = 1";
    let database = rusqlite::Connection::open(there.path(".home/history.sqlite")).unwrap();
    database.execute(copies, []).unwrap();
    there.kata("export all.kata").exits(0);
    let import = format!("import {}", there.path("all.kata").display());
    let at_version_1 = || {
        // A killed run cannot remove its scratch folder.
        let desk = Desk::new().with("TMPDIR", ".");
        desk.write(
            ".home/history.sqlite",
            fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap(),
        );
        desk
    };

    let whole = at_version_1();
    let (before, began) = (attempts(&whole), Instant::now());
    whole.kata(&import).exits(0);
    let (whole_run, after) = (began.elapsed(), attempts(&whole));
    assert_eq!(after.len(), before.len() + 303);
    for step in 0..40 {
        let desk = at_version_1();
        let mut run = desk.command(&import).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole_run * step / 36);
        run.kill().unwrap();
        run.wait().unwrap();
        assert!([&before, &after].contains(&&attempts(&desk)), "step {step}");
        desk.kata(&import).exits(0).never_says("differ");
        assert_eq!(attempts(&desk), after, "step {step}");
        desk.kata("show count-longer").exits(0);
    }
}
