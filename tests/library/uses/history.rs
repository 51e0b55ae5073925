//! The history keeps every attempt, and is never the reason that judging fails.

use std::fs;

use kata::app::{self, Reveal, Stage};

use super::{database, grade, hint, history, line_up, next, note, solve, start, status, wait};
use crate::support::*;

const FILE: &str = ".home/history.sqlite";

#[test]
#[ignore = "full run"]
fn only_practice_is_recorded() {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    Told::data(app::run(&line_up(&desk, &["a.rs"]), false, &desk.context)).passes();
    assert!(grade(&desk, "a.rs", |_| {}).unwrap().all_pass());
    next(&desk);
    history(&desk);
    assert_eq!(status(&desk), Stage::New);
    assert!(!desk.path(FILE).exists());
}

#[test]
fn attempts_move_a_problem_from_new_to_due() {
    let (desk, wrong) = (Desk::new(), reference("wrong/unchecked_anti_diagonal.rs"));
    desk.check("b.rs", &wrong).fails();
    desk.write("c.yaml", "cases: [input: {n: 1}]");
    desk.check_with("b.rs", &wrong, |it| it.cases = Some(desk.path("c.yaml"))).passes();
    assert_eq!(status(&desk), Stage::Tried);
    assert_eq!(next(&desk).title, "N-Queens");
    assert_says(&next(&desk).reason, &["left it unsolved"]);
    desk.check("a.rs", &reference("bitmask.rs")).passes();
    assert_eq!(status(&desk), Stage::Solved);

    let earlier = "UPDATE progress SET state = json_set(state, '$.due', 5)";
    database(&desk).execute(earlier, []).unwrap();
    assert_eq!(status(&desk), Stage::Due);
    assert_says(&next(&desk).reason, &["after 1 failed attempt", "due for review"]);
    history(&desk).says(&["1/9 wrong answer", "n-queens due 3"]);
    assert_eq!(app::attempt_source(1, &desk.context).unwrap().source, wrong);
    Told::data(app::attempt_source(99, &desk.context)).is_refused();
}

#[test]
fn each_stored_version_opens_whole_and_only_writing_migrates_it() {
    for version in [1, 2] {
        let (desk, stored) = (
            Desk::new(),
            fs::read(repo(&format!("tests/fixtures/history-v{version}.sqlite"))).unwrap(),
        );
        desk.write(FILE, &stored);
        let all = || {
            let mut past = history(&desk).json;
            past["now"].take();
            (past, app::attempt_source(1, &desk.context).unwrap().value.source)
        };
        let before = all();
        assert_eq!(note(&desk, "n-queens", None).is_some(), version > 1);
        assert!(
            fs::read(desk.path(FILE)).unwrap() == stored && before.0["attempts"][1].is_object()
        );
        note(&desk, "two-sum", Some("kept"));
        assert_eq!((all(), note(&desk, "1", None).unwrap()), (before, "kept".into()));
    }
}

#[test]
fn a_migration_that_stops_halfway_leaves_the_older_version_whole() {
    let desk = Desk::new();
    desk.write(FILE, fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap());
    // The migration's last step fails.
    database(&desk).execute_batch("CREATE TABLE mistakes (own)").unwrap();
    let stored = fs::read(desk.path(FILE)).unwrap();
    solve(&desk, "two-sum").says(&["not recorded"]);
    assert!(fs::read(desk.path(FILE)).unwrap() == stored);
}

#[test]
fn a_problem_comes_back_in_the_language_that_it_was_done_in() {
    let desk = Desk::new();
    let shown = |id: &str| {
        let request = app::Show { problem: Some(id.into()), ..Default::default() };
        app::show(&request, &desk.context).unwrap().problem.language.id()
    };
    assert_eq!(shown("two-sum"), "python");
    solve(&desk, "two-sum");
    assert_eq!(shown("3sum"), "rust");
    start(&desk, "3sum", "b.java");
    assert_eq!([shown("two-sum"), shown("subsets")], ["rust", "java"]);
    wait(&desk, 30);
    let request = app::SolutionsRequest { problem: Some("two-sum".into()), ..Default::default() };
    let solutions = app::solutions(&request, &desk.context).unwrap();
    assert_eq!(solutions.solutions.last().unwrap().language.id(), "rust");
    assert!(desk.read("b.java").contains("import java.util.*;"));
}

#[test]
fn a_history_that_cannot_be_used_is_named_and_left_untouched() {
    let sample = fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap();
    let (mut newer, mut foreign, mut scribbled) = (sample.clone(), sample.clone(), sample.clone());
    // The version is the header's four bytes from 60.
    (newer[63], foreign[63]) = (99, 0);
    scribbled[8192..12288].fill(0xff);
    let table = [
        (newer, "newer kata"),
        (foreign, "not a kata history"),
        (scribbled, "damaged"),
        (sample[..6000].into(), "damaged"),
        (vec![b'x'; 500], "damaged"),
    ];
    for (bytes, words) in table {
        let desk = Desk::new();
        desk.write(FILE, &bytes);
        desk.check("a.rs", &reference("bitmask.rs")).passes().says(&["accepted", FILE, words]);
        // None of these may fail.
        status(&desk);
        next(&desk);
        hint(&desk, Reveal::OneMore);
        start(&desk, "n-queens", "b.rs");
        assert!(fs::read(desk.path(FILE)).unwrap() == bytes, "{words}");
    }
}
