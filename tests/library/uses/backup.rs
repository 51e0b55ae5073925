//! Export and import.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use kata::app::{self, Code, PlanChange, ProblemMark, Rating};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{history, mark, note, rate, solve, wait};
use crate::common::samples::in_days;
use crate::support::*;

fn export(desk: &Desk) -> PathBuf {
    app::export(&desk.path("all.kata"), &desk.context).unwrap();
    desk.path("all.kata")
}

fn import(desk: &Desk, file: &Path) -> Told {
    Told::new(app::import(file, &desk.context), kata::report::backup::imported)
}

fn plan(desk: &Desk, minutes: u32) {
    let change = PlanChange {
        until: in_days(9).parse().ok(),
        minutes_a_day: Some(minutes),
        ..Default::default()
    };
    app::plan(&change, &desk.context).unwrap();
}

fn pasted(input: &str, output: i32) -> String {
    format!(
        "// Input: marks = {input}\n// Output: {output}\nimpl Solution {{ pub fn score(marks: Vec<i32>) -> i32 {{ marks[0] }} }}\n"
    )
}

fn add(desk: &Desk, source: &str) {
    let request =
        app::Add { code: Code::new("p.rs", source), pasting: Default::default(), id: None };
    app::add(&request, &desk.context).unwrap();
}

/// Every file under `folder`, by its path there.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = ignore::WalkBuilder::new(folder).standard_filters(false).build().flatten();
    let files = paths.filter(|entry| entry.path().is_file());
    files
        .map(|it| (it.path().strip_prefix(folder).unwrap().into(), fs::read(it.path()).unwrap()))
        .collect()
}

/// All that the learner could ask for.
fn state(desk: &Desk) -> Value {
    let (mut past, mut files) = (history(desk).json, files_in(&desk.path(".home")));
    past["now"].take();
    files.remove(Path::new("history.sqlite"));
    let source =
        |id: &Value| app::attempt_source(id.as_i64().unwrap(), &desk.context).unwrap().value.source;
    let sources = Vec::from_iter(each(&past["attempts"], "id").into_iter().map(source));
    let listed = app::list(&Default::default(), &desk.context).unwrap();
    let plan = app::plan(&Default::default(), &desk.context).ok();
    json!([past, sources, listed, plan, note(desk, "two-sum", None), files])
}

fn busy_desk() -> Desk {
    let desk = Desk::new();
    desk.check("two_sum.rs", &desk.declared("two-sum", "rs", "vec![0, 0]")).fails();
    solve(&desk, "two-sum");
    wait(&desk, 9);
    rate(&desk, "two-sum", Rating::Hard);
    note(&desk, "two-sum", Some("Look up, then store."));
    mark(&desk, &["3sum"], Some(ProblemMark::Known));
    plan(&desk, 60);
    desk.write(".home/templates/mine.py", b"# caf\xe9\n");
    add(&desk, &pasted("[2,5]", 2));
    desk
}

#[test]
fn an_export_brings_everything_and_twice_is_the_same_as_once() {
    let (old, new) = (busy_desk(), Desk::new());
    old.write(".home/libraries/large.js", "");
    let file = export(&old);
    fs::remove_dir_all(old.path(".home/libraries")).unwrap();
    import(&new, &file).says(&["Added 2 attempts, 1 note, 1 mark, 1 plan, "]).never_says("differ");
    assert_eq!(state(&new), state(&old));
    for desk in [&new, &old] {
        let before = state(desk);
        import(desk, &file).says(&["nothing new"]).never_says("differ");
        assert_eq!(state(desk), before);
    }
    assert_eq!(solve(&new, "two-sum").json["look_back"]["mistakes"][0]["verdict"], "wrong-answer");
}

#[test]
fn where_the_sides_differ_both_are_kept_and_that_is_said() {
    let (there, here) = (busy_desk(), Desk::new());
    there.check("p.rs", &pasted("[2,5]", 2)).passes();
    solve(&here, "two-sum");
    note(&here, "two-sum", Some("Use a map."));
    mark(&here, &["3sum"], Some(ProblemMark::Starred));
    plan(&here, 30);
    here.write(".home/templates/other.py", "import math\n");
    add(&here, &pasted("[70,80,90,100]", 100).replace("marks[0]", "marks[3]"));
    let (own, file) = (files_in(&here.path(".home")), export(&there));

    let told = import(&here, &file);
    told.says(&[
        "score there is called score-2",
        "templates/mine.py differ",
        "notes on two-sum",
        "plans differ",
        "3sum had \"known\"",
    ]);
    let files = files_in(&here.path(".home"));
    assert!(
        own.iter().all(|(path, bytes)| files[path] == *bytes || path.ends_with("history.sqlite"))
    );
    for (name, text) in
        [("mine.py", "# caf"), ("known.txt", "3sum"), ("plan.txt", "60 minutes a day")]
    {
        let (path, bytes) = files.iter().find(|(path, _)| path.ends_with(name)).unwrap();
        assert!(path.starts_with("imported") && String::from_utf8_lossy(bytes).contains(text));
    }
    assert_eq!(note(&here, "two-sum", None).unwrap(), "Use a map.\n\nLook up, then store.");
    // The attempt that was here keeps its id, and stands in order of time.
    let past = history(&here).json;
    assert_eq!(each(&past["attempts"], "id")[..2], [2, 3]);
    assert_eq!(each(&past["progress"], "problem"), ["score-2", "two-sum"]);
    assert_eq!(
        json!([past["progress"][1]["attempts"], past["progress"][1]["rating"]]),
        json!([3, "easy"])
    );

    let once = state(&here);
    import(&here, &file).says(&["nothing new"]);
    assert_eq!(state(&here), once);
    import(&there, &export(&here));
    assert_eq!(each(&history(&there).json["progress"], "attempts"), [1, 3]);
}

#[test]
fn a_problem_that_was_edited_or_broken_there_harms_none_here() {
    let (there, here) = (busy_desk(), Desk::new());
    import(&here, &export(&there));
    let cases = ".home/pack/problems/score/cases.yaml";
    let own = here.read(cases);
    there.write(cases, own.clone() + "# checked\n");
    there.write(".home/pack/solutions/score/first.rs", "// a reference\n");
    there.write(".home/pack/problems/half/problem.yaml", "title: [");
    import(&here, &export(&there)).says(&["files of score differ", "half cannot be read"]);
    assert!(here.read(cases) == own && here.path(".home/pack/solutions/score/first.rs").exists());
    assert_eq!(app::list(&Default::default(), &here.context).unwrap().tally.total, 156);
}

/// An export with these lines, and the right digest.
fn forged(lines: &[Value]) -> Vec<u8> {
    let lines = Vec::from_iter(lines.iter().map(Value::to_string));
    let digest = kata::model::digest::hex(&Sha256::digest(lines.concat()));
    format!("{{\"kata_export\":1}}\n{}\n{}\n", lines.join("\n"), json!({"sha256": digest})).into()
}

#[test]
fn a_damaged_huge_or_hostile_file_changes_nothing() {
    let desk = busy_desk();
    let whole = fs::read_to_string(export(&desk)).unwrap();
    let file = |path: &str| json!({"file": {"path": path, "text": "x"}});
    let after_a_good_one = |bad| forged(&[file("templates/a.go"), bad]);
    let outside = desk.path("outside");
    let table = [
        (b"".into(), "not an export"),
        (fs::read(desk.path(".home/history.sqlite")).unwrap(), "not an export"),
        (whole.replace("export\":1", "export\":2").into(), "newer kata"),
        (whole[..whole.len() / 2].into(), "nothing was changed"),
        (whole.replace("then store", "then stare").into(), "damaged or edited"),
        (after_a_good_one(file("pack/../../outside")), "bad:3: the path"),
        (after_a_good_one(file(outside.to_str().unwrap())), "not inside"),
        (after_a_good_one(file("history.sqlite")), "not inside"),
        (after_a_good_one(file("templates/a.go")), "twice"),
        (after_a_good_one(file("templates/a.go/b")), "nothing was changed"),
        (
            after_a_good_one(json!({"progress": {"problem": "a", "state": {"due": i64::MIN}}})),
            "out of range",
        ),
        (
            after_a_good_one(json!({"plan": {"until": "9999-01-01", "minutes_a_day": 60}})),
            "out of range",
        ),
        (
            format!("{{\"kata_export\":1}}\n{}", "{\"file\":[".repeat(100_000)).into(),
            "bad:2: this line is damaged",
        ),
    ];
    let (before, fresh) = (files_in(&desk.path(".home")), Desk::new());
    let refused = |words| {
        for target in [&desk, &fresh] {
            import(target, &desk.path("bad")).is_refused().says(&[words]);
        }
    };
    for (bytes, words) in table {
        desk.write("bad", bytes);
        refused(words);
    }
    fs::File::create(desk.path("bad")).unwrap().set_len(2 << 30).unwrap();
    refused("larger than 1024 MiB");
    assert!(
        files_in(&desk.path(".home")) == before
            && !fresh.path(".home").exists()
            && !outside.exists()
    );
}

#[test]
fn an_export_replaces_only_an_earlier_one_of_the_same_history() {
    let (desk, other) = (busy_desk(), Desk::new());
    let file = export(&desk);
    solve(&desk, "climbing-stairs");
    let later = fs::read(export(&desk)).unwrap();
    other.write("a.py", "pass");
    for path in [&file, &other.path("a.py")] {
        Told::data(app::export(path, &other.context)).is_refused().says(&["left as it is"]);
    }
    assert!(fs::read(file).unwrap() == later && other.read("a.py") == "pass");
}

#[test]
fn an_export_of_version_1_is_read_whole() {
    let desk = Desk::new();
    import(&desk, &repo("tests/fixtures/export-v1.kata"))
        .says(&["Added 3 attempts, 1 note, 2 marks, 1 plan, 5 files."]);
    history(&desk).says(&["n-queens", "count-longer"]);
}
