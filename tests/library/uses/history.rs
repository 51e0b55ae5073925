//! The history keeps every attempt, and is never the reason that judging fails.

use std::fs;

use kata::app::{self, Reveal, Stage};

use super::{database, grade, hint, history, line_up, next, start, status};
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
fn a_history_that_cannot_be_used_is_named_and_left_untouched() {
    let sample = fs::read(repo("tests/fixtures/history-v1.sqlite")).unwrap();
    let (mut newer, mut foreign, mut scribbled) = (sample.clone(), sample.clone(), sample.clone());
    // The version is the header's four bytes from 60.
    (newer[63], foreign[63]) = (2, 0);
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
