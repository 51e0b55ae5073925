//! A mark for each student, and the choice of a problem for a file of cases.

use kata::app::Grade;
use serde_json::json;

use super::{grade, strings};
use crate::common::samples::write_class;
use crate::support::*;

fn class() -> Desk {
    let desk = Desk::new();
    write_class(&desk);
    desk
}

#[test]
fn without_an_assignment_a_student_is_marked_on_what_they_handed_in() {
    let marked = grade(&class(), "class", |it| it.per_student = true).unwrap();
    assert_eq!(each(&json!(marked.students), "score"), [100.0, 100.0, 0.0, 0.0]);
}

#[test]
fn a_shard_holds_whole_students() {
    let desk = class();
    let students = |shard: Option<&str>| {
        let marked = grade(&desk, "class", |it| {
            it.assignment = strings(&["51", "52"]);
            it.shard = shard.map(|part| part.parse().unwrap());
        });
        json!(marked.unwrap())["students"].as_array().unwrap().clone()
    };
    let mut all = [students(Some("1/2")), students(Some("2/2"))].concat();
    all.sort_by_key(|student| student["name"].to_string());
    assert_eq!(all, students(None));
}

#[test]
fn a_student_has_one_vote_and_a_tie_is_refused() {
    let desk = class();
    desk.write("c.yaml", "cases:\n  - input: {n: 4}\n");
    for copy in 0..3 {
        desk.write(&format!("class/01/{copy}.rs"), read("solutions/n-queens-ii/bitmask.rs"));
    }
    let with = |change: fn(&mut Grade)| {
        Told::data(grade(&desk, "class", |it| {
            it.judging.cases = Some(desk.path("c.yaml"));
            change(it);
        }))
    };
    let told = with(|it| it.per_student = true);
    told.says(&["taking the cases to be for n-queens, as solved by 2 students"]);
    assert_eq!(each(&told.json["students"], "score"), [100.0, 100.0, 0.0, 0.0]);
    let tie = with(|it| it.exclude = strings(&["02"]));
    tie.is_refused().says(&["n-queens or n-queens-ii", "--problem"]);
}

#[test]
fn only_a_problem_that_the_cases_fit_gets_votes() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["fine"]);
    desk.problem(
        "other",
        "signature: {name: other, params: [{name: n, type: int}], returns: int}",
        &[],
    );
    desk.write("c.yaml", "cases: [{input: {what: fine}, expected: 1}]")
        .write("class/01/a.py", "def act(what): return 1");
    desk.write("class/02/a.py", "def other(n): return n")
        .write("class/03/a.py", "def other(n): return n");
    let marked = grade(&desk, "class", |it| it.judging.cases = Some(desk.path("c.yaml"))).unwrap();
    assert_eq!(marked.scores(), [100.0, 0.0, 0.0].map(Some));
    assert!(marked.is_whole() && !marked.all_pass());
}
