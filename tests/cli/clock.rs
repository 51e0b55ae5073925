//! Attempts under a wrong clock. Moving the stored times stands in for moving the clock.

use rusqlite::Connection;
use serde_json::Value;

use crate::support::*;

const DAY: i64 = 86_400;

fn database(desk: &Desk) -> Connection {
    Connection::open(desk.path(".home/history.sqlite")).unwrap()
}

fn move_stored_times(desk: &Desk, days: i64) {
    let (db, by) = (database(desk), days * DAY);
    db.execute("UPDATE attempts SET at = at + ?", [by]).unwrap();
    for time in ["$.last_at", "$.due", "$.sitting.began", "$.after.reviewed"] {
        let change =
            "UPDATE progress SET state = json_set(state, ?1, json_extract(state, ?1) + ?2)";
        db.execute(change, (time, by)).unwrap();
    }
    let noticed = "UPDATE settings SET value = json_array((value ->> 0) + ?1, (value ->> 1) + ?1)
        WHERE key = 'clock noticed'";
    db.execute(noticed, [by]).unwrap();
}

fn solved_a_year_ahead() -> Desk {
    let desk = Desk::new();
    desk.write("right.rs", reference("bitmask.rs"))
        .write("wrong.rs", reference("wrong/unchecked_anti_diagonal.rs"));
    desk.kata("check right.rs").exits(0);
    move_stored_times(&desk, 365);
    desk
}

fn status(desk: &Desk) -> Value {
    let listed = desk.kata("list --format json").json();
    let mut problems = listed["problems"].as_array().unwrap().iter();
    problems.find(|problem| problem["id"] == "n-queens").unwrap()["status"].clone()
}

#[test]
fn a_problem_solved_in_the_future_comes_back_on_time() {
    let desk = solved_a_year_ahead();
    desk.kata("history").says(&["easy in 15 days"]);
    move_stored_times(&desk, -16);
    assert_eq!(status(&desk), "due");
}

#[test]
fn later_ratings_hints_and_sittings_count() {
    let desk = solved_a_year_ahead();
    desk.kata("rate n-queens again").says(&["in 1 day"]);
    desk.kata("hint n-queens").exits(0);
    desk.kata("check wrong.rs").exits(1);
    assert_eq!(status(&desk), "due");
    let tomorrow = chrono::Local::now().date_naive().succ_opt().unwrap();
    let plan = desk.kata(&format!("plan --until {tomorrow} --format json")).json();
    assert_eq!(plan["plan"]["days"][0]["problems"][0]["problem"], "n-queens");
    desk.kata("check right.rs").exits(0);
    desk.kata("history").says(&["n-queens solved 3 today hard"]);
}

#[test]
fn attempts_that_a_stored_history_passed_over_are_counted() {
    let desk = solved_a_year_ahead();
    // All that the first release stored of a failure after that.
    let failure =
        "INSERT INTO attempts SELECT id + 1, unixepoch(), problem, language, file, command,
            'wrong-answer', 1, total, time_ns, hints, source FROM attempts;
        UPDATE progress SET state = json_set(state, '$.attempts', 2, '$.last_at', unixepoch())";
    database(&desk).execute_batch(failure).unwrap();
    assert_eq!(status(&desk), "due");
    desk.kata("check right.rs").exits(0);
    desk.kata("history").says(&["n-queens solved 3 today good"]);
}
