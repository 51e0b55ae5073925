//! The plan, ratings and reviews. `src/study/plan.rs` plays whole weeks on a clock of its own.

use chrono::{Days, Local};
use serde_json::{Value, json};

use crate::support::*;

fn in_days(days: u64) -> String {
    (Local::now().date_naive() + Days::new(days)).to_string()
}

fn solve(desk: &Desk, id: &str, file: &str) {
    desk.write(file, any_reference(id, "rs").unwrap());
    desk.kata(&format!("check {file} --problem {id}")).exits(0);
}

#[test]
fn next_follows_the_stored_plan() {
    let desk = Desk::new();
    desk.kata("plan").exits(2).says(&["--until"]);
    for bad in ["--until 2020-01-01", "--until 2999-01-01", "--until soon", "--minutes-a-day 0"] {
        desk.kata(&format!("plan {bad}")).exits(2);
    }
    let line = format!("plan --until {} --list Backtracking --minutes-a-day 40", in_days(9));
    let shown = desk.kata(&line);
    assert!(
        shown
            .exits(0)
            .says(&["Left out", "Today"])
            .stdout
            .lines()
            .all(|it| it.chars().count() <= 80)
    );
    let plan = desk.kata("plan --format json").json()["plan"].take();
    assert_eq!(each(&plan["days"], "date").last().unwrap().as_str(), Some(&*in_days(9)));
    let first = &plan["days"][0]["problems"][0];
    assert!(first["kind"] == "new" && first["minutes"] == 30 && plan["left_out"][0].is_string());
    let next = || desk.kata("next --format json").json()["next"].take();
    assert_eq!(next()["problem"], first["problem"]);

    solve(&desk, text(&first["problem"]), "a.rs");
    assert!(text(&next()["reason"]).contains("Today's plan is done"));
    desk.kata("plan --clear").exits(0);
    assert!(!text(&next()["reason"]).contains("plan"));
}

#[test]
fn help_shortens_the_wait_and_the_learner_has_the_last_word() {
    let desk = Desk::new();
    desk.kata("rate two-sum easy").exits(2).says(&["no sitting"]);
    desk.kata("solutions two-sum").exits(0);
    solve(&desk, "two-sum", "a.rs");
    solve(&desk, "climbing-stairs", "b.rs");
    desk.kata("history").says(&[
        "again in 1 day",
        "easy in 15 days",
        "0 of 1 weak",
        "1 of 1 strong",
    ]);
    let reviews = || desk.kata("history --format json").json()["reviews"].take();
    assert_eq!(each(&reviews(), "problem"), ["two-sum"]);
    desk.kata("rate 1 easy").exits(0).says(&["in 15 days"]);
    desk.kata("rate climbing-stairs hard").exits(0);
    assert_eq!(each(&reviews(), "problem"), ["climbing-stairs"]);
}

#[test]
fn a_review_starts_in_a_fresh_file() {
    let desk = Desk::new();
    let start = || desk.kata("start two-sum --lang rust --format json").json()["file"].take();
    solve(&desk, "two-sum", "two_sum.rs");
    let solved = desk.read("two_sum.rs");
    assert_eq!([start(), start()], ["two_sum_review.rs"; 2]);
    assert!(desk.read("two_sum_review.rs").contains("todo!") && desk.read("two_sum.rs") == solved);
    solve(&desk, "two-sum", "two_sum_review.rs");
    assert_eq!(start(), "two_sum_review_2.rs");
}

/// The last day, the list and the minutes.
fn goal(desk: &Desk, options: &str) -> Value {
    let plan = &desk.kata(&format!("plan {options} --format json")).exits(0).json()["plan"];
    json!([plan["until"], plan["list"], plan["minutes_a_day"]])
}

#[test]
fn an_option_changes_only_its_own_part() {
    let (desk, [soon, later]) = (Desk::new(), [5, 9].map(in_days));
    goal(&desk, &format!("--until {soon} --list blind75 --minutes-a-day 40"));
    assert_eq!(goal(&desk, &format!("--until {later}")), json!([later, "blind75", 40]));
    assert_eq!(goal(&desk, "--minutes-a-day 50"), json!([later, "blind75", 50]));
    desk.kata("plan --until 2020-01-01 --list backtracking").exits(2);
    assert_eq!(goal(&desk, ""), json!([later, "blind75", 50]));
    assert_eq!(goal(&desk, "--list all"), json!([later, null, 50]));
}

#[test]
fn each_pack_keeps_its_plan() {
    let (desk, [soon, later]) = (Desk::new(), [5, 9].map(in_days));
    desk.actor("py", &["fine"]);
    // The first release kept any pack's plan under the main plan's key.
    goal(&desk, &format!("--until {soon}"));
    let folder = desk.path("pack").canonicalize().unwrap();
    let stored = json!({"until": soon, "list": null, "minutes_a_day": 35, "pack": folder});
    let history = rusqlite::Connection::open(desk.path(".home/history.sqlite")).unwrap();
    history.execute("REPLACE INTO settings VALUES ('plan', ?)", [stored.to_string()]).unwrap();
    assert_eq!(goal(&desk, "--pack pack"), json!([soon, null, 35]));

    desk.kata("plan --clear").exits(0);
    assert_eq!(
        goal(&desk, &format!("--until {later} --list blind75")),
        json!([later, "blind75", 90])
    );
    assert_eq!(goal(&desk, "--pack ./pack --minutes-a-day 45"), json!([soon, null, 45]));
    desk.kata("plan --pack pack --clear").exits(0);
    desk.kata("plan --pack pack").exits(2).says(&["no plan yet"]);
    assert_eq!(goal(&desk, ""), json!([later, "blind75", 90]));
}
