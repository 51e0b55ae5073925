//! `kata plan`, `next` and `rate`, and the file that a review starts in.

use serde_json::json;

use crate::common::samples::in_days;
use crate::support::*;

fn solve(desk: &Desk, id: &str, file: &str) {
    desk.write(file, any_reference(id, "rs").unwrap());
    desk.kata(&format!("check {file} --problem {id}")).exits(0);
}

#[test]
fn a_plan_is_made_followed_and_cleared() {
    let (desk, until) = (Desk::new(), in_days(9));
    for bad in ["", "--until 2020-01-01", "--until soon", "--minutes-a-day 0"] {
        desk.kata(&format!("plan {bad}")).exits(2);
    }
    let run = desk.kata(&format!("plan --until {until} --list Backtracking --minutes-a-day 40"));
    run.exits(0).says(&["Today", "kata next"]);
    let plan = &desk.kata("plan --format json").exits(0).json()["plan"];
    assert_eq!(
        json!([plan["until"], plan["list"], plan["minutes_a_day"]]),
        json!([until, "backtracking", 40])
    );
    let next = &desk.kata("next --format json").exits(0).json()["next"];
    assert_eq!(next["problem"], plan["days"][0]["problems"][0]["problem"]);
    desk.kata("next").says(&[text(&next["title"]), text(&next["reason"])]);
    desk.kata("plan --clear").exits(0);
    desk.kata("plan").exits(2).says(&["no plan yet"]);

    desk.actor("py", &["fine"]);
    desk.kata(&format!("plan --pack pack --until {until}")).exits(0);
    desk.kata("plan --pack ./pack").exits(0);
    desk.kata("plan --pack pack --clear").exits(0);
    desk.kata("plan --pack pack").exits(2);
}

#[test]
fn a_rating_says_when_the_problem_comes_back() {
    let desk = Desk::new();
    desk.kata("rate two-sum easy").exits(2);
    solve(&desk, "two-sum", "a.rs");
    desk.kata("rate 1 again").exits(0).says(&["in 1 day"]);
    desk.kata("rate 1 easy").exits(0).says(&["in 15 days"]);
    assert_eq!(desk.kata("rate 1 hard --format json").exits(0).json()["rating"], "hard");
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
