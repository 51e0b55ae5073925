//! `kata grade --per-student`, and the choice of a problem for `--cases`.

use serde_json::json;

use crate::support::*;

fn class() -> Desk {
    let (desk, queens) = (Desk::new(), reference("bitmask.rs"));
    desk.write("class/01/queens.rs", &queens)
        .write("class/01/old/queens.rs", reference("wrong/unchecked_anti_diagonal.rs"))
        .write("class/01/count.rs", read("solutions/n-queens-ii/bitmask.rs"))
        .write("class/02/queens.rs", &queens)
        .write("class/03/queens.rs", queens.replace("solve_n_queens", "solve_nqueen"))
        .write("class/=04/main.rb", "puts 1");
    desk
}

#[test]
fn each_student_gets_one_mark_in_every_report() {
    let desk = class();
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
fn without_an_assignment_a_student_is_marked_on_what_they_handed_in() {
    let students = &class().kata("grade class --per-student --format json").json()["students"];
    assert_eq!(each(students, "score"), [100.0, 100.0, 0.0, 0.0]);
}

#[test]
fn a_shard_holds_whole_students() {
    let desk = class();
    let students = |flags: &str| {
        let run = desk.kata(&format!("grade class --assignment 51,52 --format json {flags}"));
        run.json()["students"].as_array().unwrap().clone()
    };
    let mut all = [students("--shard 1/2"), students("--shard 2/2")].concat();
    all.sort_by_key(|student| student["name"].to_string());
    assert_eq!(all, students(""));
}

#[test]
fn a_student_has_one_vote_and_a_tie_is_refused() {
    let desk = class();
    desk.write("c.yaml", "cases:\n  - input: {n: 4}\n");
    for copy in 0..3 {
        desk.write(&format!("class/01/{copy}.rs"), read("solutions/n-queens-ii/bitmask.rs"));
    }
    let run = desk.kata("grade class --cases c.yaml --per-student --format json");
    run.says(&["taking the cases to be for n-queens, as solved by 2 students"]);
    assert_eq!(each(&run.json()["students"], "score"), [100.0, 100.0, 0.0, 0.0]);
    desk.kata("grade class --cases c.yaml --exclude 02")
        .exits(2)
        .says(&["n-queens or n-queens-ii", "--problem"]);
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
