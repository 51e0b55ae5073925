//! Attempts under a wrong clock. Moving the stored times stands in for moving the clock.

use kata::app::{self, PlanChange, Rating, Reveal, Stage};

use super::{database, hint, history, rate, status};
use crate::support::*;

const DAY: i64 = 86_400;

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
    desk.check("right.rs", &reference("bitmask.rs")).passes();
    move_stored_times(&desk, 365);
    desk
}

#[test]
fn a_problem_solved_in_the_future_comes_back_on_time() {
    let desk = solved_a_year_ahead();
    history(&desk).says(&["easy in 15 days"]);
    move_stored_times(&desk, -16);
    assert_eq!(status(&desk), Stage::Due);
}

#[test]
fn later_ratings_hints_and_sittings_count() {
    let desk = solved_a_year_ahead();
    let rated = rate(&desk, "n-queens", Rating::Again).json;
    assert_eq!(
        kata::model::text::days_from_now(rated["due_in_seconds"].as_i64().unwrap()),
        "in 1 day"
    );
    hint(&desk, Reveal::OneMore);
    desk.check("wrong.rs", &reference("wrong/unchecked_anti_diagonal.rs")).fails();
    assert_eq!(status(&desk), Stage::Due);
    let tomorrow = chrono::Local::now().date_naive().succ_opt().unwrap();
    let change = PlanChange { until: Some(tomorrow), ..PlanChange::default() };
    let plan = Told::data(app::plan(&change, &desk.context)).json;
    assert_eq!(plan["plan"]["days"][0]["problems"][0]["problem"], "n-queens");
    desk.check("right.rs", &reference("bitmask.rs")).passes();
    history(&desk).says(&["n-queens solved 3 today hard"]);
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
    assert_eq!(status(&desk), Stage::Due);
    desk.check("right.rs", &reference("bitmask.rs")).passes();
    history(&desk).says(&["n-queens solved 3 today good"]);
}
