//! In `kata grade`, no student can cost another their mark.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::*;

const REPORTS: &str = "--csv r.csv --junit r.xml --markdown r.md";
const RIGHT: &str = "def act(what):\n    return 1\n";
const WRONG: &str = "def act(what):\n    return 2\n";

fn class() -> Option<Desk> {
    let desk = Desk::new();
    desk.actor("py", &["fine"]);
    speaks("py").then_some(desk)
}

fn column(list: &Value, name: &str) -> Value {
    json!(each(list, name))
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "its file systems take no such names")]
fn names_that_are_not_utf8_or_look_alike_are_told_apart() {
    let Some(desk) = class() else { return };
    let students: [(&[u8], _, _); 4] = [
        (b"Zoe\xcc\x88", r"Zoe\u{308}", WRONG),
        (b"Zo\xc3\xab", r"Zo\u{eb}", WRONG),
        (b"\xc0\xee\xc0\xd7", r"\xc0\xee\xc0\xd7", WRONG),
        (b"\xcd\xf5\xce\xe5", r"\xcd\xf5\xce\xe5", RIGHT),
    ];
    for (folder, _, source) in students {
        let folder = desk.path("class").join(OsStr::from_bytes(folder));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("a.py"), source).unwrap();
    }
    let line = "grade class --pack pack --per-student";
    let marks =
        |flags: &str| desk.kata(&format!("{line} --format json {flags}")).json()["students"].take();
    let all = marks("");
    let mut scores = Vec::from_iter(each(&all, "score").iter().map(|it| it.to_string()));
    scores.sort();
    assert_eq!(scores, ["0.0", "0.0", "0.0", "100.0"]);
    let shards = [marks("--shard 1/2"), marks("--shard 2/2")];
    let mut names = [each(&shards[0], "name"), each(&shards[1], "name")].concat();
    names.sort_by_key(|name| text(name));
    assert_eq!(names, each(&all, "name"));

    let run = desk.with("GITHUB_ACTIONS", "true");
    let shown = run.kata(&format!("{line} {REPORTS}"));
    for (_, name, source) in students {
        shown.says(&[name]);
        assert!(run.read("r.csv").contains(&format!("\n{name},")), "{name}");
        assert!(
            run.read("r.xml")
                .contains(&format!("<testsuite name=\"{}", "class/".to_owned() + name))
        );
        assert!(run.read("r.md").contains(&name.replace('\\', "&#92;")), "{name}");
        let is_annotated = |line: &str| line.starts_with("::error") && line.contains(name);
        assert_eq!(shown.stdout.lines().any(is_annotated), source == WRONG, "{name}");
    }
}

#[test]
fn a_file_that_cannot_be_judged_stops_only_itself() {
    let Some(desk) = class() else { return };
    let desk = desk.with("RUSTC", "no-such-compiler");
    let rust = declared(&desk, "act --pack pack", "rs", "1");
    desk.write("class/01/a.py", RIGHT).write("class/02/a.rs", &rust);
    desk.write("class/03/a.py", RIGHT).write("class/03/a.rs", &rust);
    desk.write("class/04/a.py", WRONG).write("class/04/a.rs", &rust).write("class/05/a.py", WRONG);
    let line = format!("grade class --pack pack --assignment act {REPORTS}");
    let document = desk.kata(&format!("{line} --format json")).exits(2).json();
    assert_eq!(column(&document["students"], "score"), json!([100.0, null, 100.0, null, 0.0]));
    let result = &document["results"][1];
    assert_eq!(
        [&result["verdict"], &result["score"], &result["problem"]],
        [&json!("not-judged"), &Value::Null, &json!("act")]
    );
    assert!(desk.read("r.csv").contains("\n02,,,,") && desk.read("r.md").contains("| ? | 02 |  |"));
    assert_eq!(desk.read("r.xml").matches("type=\"not-judged\"").count(), 3);
    desk.kata(&line).exits(2).says(&[
        "class/02/a.rs and 2 more",
        "mean score is 66.7",
        "no mark yet for 2 students",
    ]);
}

#[test]
#[ignore = "full run"]
fn a_toolchain_that_fails_only_when_confined_gives_nobody_0() {
    let Some(desk) = class() else { return };
    // It needs a file that a confined build cannot read, and then blames the solution.
    let Ok(real) = which::which("g++") else { return skip("g++ is not installed") };
    let (licence, real) = (desk.path("licence"), real.display().to_string());
    let script = format!(
        "#!/bin/sh\ncat {licence:?} || {{ echo 'solution.cpp:1:1: error: no licence' >&2; exit 1; }}\nexec {real} \"$@\"\n"
    );
    desk.write("licence", "").write("tools/bin/g++", script).write("class/1.py", RIGHT);
    fs::set_permissions(desk.path("tools/bin/g++"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.write("class/2.cpp", declared(&desk, "act --pack pack", "cpp", "return 1;"));
    let compiler = desk.path("tools/bin/g++");
    let document = desk
        .with("CXX", compiler.to_str().unwrap())
        .kata("grade class --pack pack --format json")
        .json();
    let score = if document["confined"] == true { Value::Null } else { json!(100.0) };
    assert_eq!(column(&document["results"], "score"), json!([100.0, score]), "{document}");
}

#[test]
#[cfg(target_os = "linux")]
fn what_cannot_be_read_is_no_0() {
    use std::os::unix::process::CommandExt;

    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
    let Some(desk) = class() else { return };
    for student in ["01", "02", "03"] {
        desk.write(&format!("class/{student}/a.py"), RIGHT);
    }
    let closed = ["class/02", "class/03/a.py"].map(|name| desk.path(name));
    let set_mode = |mode| {
        closed
            .iter()
            .for_each(|it| fs::set_permissions(it, fs::Permissions::from_mode(mode)).unwrap())
    };
    set_mode(0o000);
    let runs = ["class", "class/01 class/02 class/03"].map(|paths| {
        let mut kata =
            desk.command(&format!("grade {paths} --pack pack --assignment act --format json"));
        // Root reads anything unless it gives these up; no other user has them.
        let give_up = || {
            let _ = remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE);
            let _ = remove_capability_from_bounding_set(CapabilitySet::DAC_READ_SEARCH);
            Ok(())
        };
        // SAFETY: it only makes system calls.
        Run::from(unsafe { kata.pre_exec(give_up) }.output().unwrap())
    });
    set_mode(0o700);
    for run in runs {
        assert_eq!(column(&run.exits(2).json()["students"], "score"), json!([100.0, null, null]));
    }
}

#[test]
fn litter_is_no_student_and_no_submission() {
    let Some(desk) = class() else { return };
    let litter = [
        "__MACOSX/01/._a.py",
        "$RECYCLE.BIN/a.py",
        "PaxHeaders.7/a.py",
        "01/__MACOSX/a.py",
        "01/~$a.py",
        "01/tempCodeRunnerFile.py",
        "01/a_BASE_41.py",
        "01/env/pyvenv.cfg",
        "01/env/bin/tool.py",
        "01/out/CMakeFiles/probe.cpp",
    ];
    for name in litter {
        desk.write(&format!("class/{name}"), "junk");
    }
    desk.write("class/01/a.py", RIGHT).write("class/01/__init__.py", "");
    for paths in ["class", "class/01/a.py class/__MACOSX"] {
        desk.kata(&format!("grade {paths} --pack pack --per-student"))
            .exits(0)
            .says(&["1 of 1 student"]);
    }
}
