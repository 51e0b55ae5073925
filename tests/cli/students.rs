//! `kata grade --per-student`: its reports, and the files that it counts.

use serde_json::json;

use crate::common::samples::write_class;
use crate::support::*;

#[test]
fn each_student_gets_one_mark_in_every_report() {
    let desk = Desk::new();
    write_class(&desk);
    let line = "grade class --per-student --assignment n-queens,52 --csv r.csv --markdown r.md";
    let students = &desk.kata(&format!("{line} --format json")).exits(1).json()["students"];
    assert_eq!(each(students, "name"), ["01", "02", "03", "=04"]);
    assert_eq!(each(students, "score"), [100.0, 50.0, 0.0, 0.0]);
    assert_eq!(each(students, "missing")[..2], [&json!([]), &json!(["n-queens-ii"])]);

    let csv = desk.read("r.csv");
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[..3],
        [
            "student,score,missing,n-queens,n-queens-ii,message",
            "01,100,,100,100,",
            "02,50,n-queens-ii,100,0,"
        ]
    );
    assert!(rows[3].contains("no function `solve_n_queens`, but `solve_nqueen` on line"), "{csv}");
    assert!(
        rows[4].starts_with("'=04,0,") && rows[4].contains("no language that kata runs"),
        "{csv}"
    );
    assert!(desk.read("r.md").contains("| ✗ | 02 | 50 | n-queens-ii |"));
    desk.kata(line).says(&["50 ✗ 02 n-queens-ii", "1 of 4 students reached 100"]);

    // It is the students who must pass, and not each of their files.
    desk.kata("grade class --assignment 51 --exclude 03 --exclude =04").exits(0);
    desk.kata("grade class --assignment nqueen").exits(2).says(&["did you mean `n-queens`"]);
}

#[test]
fn git_ignores_count_as_git_counts_them() {
    let (desk, right) = (Desk::new(), reference("bitmask.rs"));
    for name in ["01/a.rs", "01/draft.rs", "02/draft.rs", "03/a.rs", "03/mine.rs", "notes/a.rs"] {
        desk.write(&format!("class/{name}"), &right);
    }
    desk.write(".git/info/exclude", "mine.rs\n")
        .write(".gitignore", "draft.rs\n/class/notes/\n")
        .write("class/02/.gitignore", "\u{feff}!draft.rs\r\n[\r\n");
    let run = desk.kata("grade class --format json");
    assert_eq!(
        each(&run.json()["results"], "solution"),
        ["class/01/a.rs", "class/02/draft.rs", "class/03/a.rs"]
    );
    assert_eq!(run.stderr, "");
}
