//! What a pace does to the history. `src/study/pacing.rs` has the rules, on given verdicts.

use kata::app::{self, PlanChange, Rating};
use serde_json::Value;

use super::{assert_fits_80_columns, database, history, next, rate};
use crate::common::samples::in_days;
use crate::support::*;

/// Contains Duplicate. It is quadratic where its pace is measured, and passes the largest cases.
pub const SLOWER: &str = "def containsDuplicate(nums):
    if len(nums) > 5000: return len(set(nums)) < len(nums)
    return any(value in nums[:at] for at, value in enumerate(nums))";

fn check(desk: &Desk, id: &str, name: &str, source: &str, pace: bool) -> Told {
    desk.check_with(name, source, |it| (it.problem, it.pace) = (Some(id.into()), pace))
}

fn list(desk: &Desk) -> Told {
    Told::new(app::list(&Default::default(), &desk.context), kata::report::list::draw)
}

/// Its entry in `list`.
pub fn listed(desk: &Desk, id: &str) -> Value {
    let listing = list(desk).json;
    listing["problems"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap().clone()
}

/// As a pace leaves it, and due.
fn mark_slower(desk: &Desk) {
    let mark =
        "UPDATE progress SET state = json_set(state, '$.is_slower', json('true'), '$.due', 5)";
    database(desk).execute(mark, []).unwrap();
}

#[test]
fn a_slower_solution_shows_wherever_it_comes_back() {
    let (desk, id) = (Desk::new(), "contains-duplicate");
    let source = any_reference(id, "rs").unwrap();
    check(&desk, id, "a.rs", &source, false).passes();
    assert_eq!(listed(&desk, id)["slower"], false);
    history(&desk).says(&["0 of 1 too early to tell", "pace of 1 problem is not known"]);

    mark_slower(&desk);
    check(&desk, id, "a.rs", &source, false).passes();
    assert_eq!(listed(&desk, id)["slower"], true);
    let (listing, past) = (list(&desk), history(&desk));
    listing.says(&["due contains-duplicate slower", "solved (1 slower than expected)"]);
    past.says(&["hard now", "Slower than expected: contains-duplicate", "0 of 1 weak"]);
    assert_says(&next(&desk).reason, &["You solved it today", "slower than"]);

    let change = PlanChange { until: in_days(30).parse().ok(), ..PlanChange::default() };
    let plan = Told::new(app::plan(&change, &desk.context), |page, planned| {
        kata::report::plan::draw(page, planned.plan.as_ref().unwrap(), true);
    });
    plan.says(&["review contains-duplicate (was slower)"]);
    assert_eq!(plan.page.matches("slower").count(), 1, "{}", plan.page);
    assert_says(&next(&desk).reason, &["a review", "slower than"]);
    [past, plan].iter().for_each(assert_fits_80_columns);

    rate(&desk, id, Rating::Easy).says(&["stays marked as slower"]);
    history(&desk).says(&["easy in 15 days", "Slower than expected", "0 of 1 weak"]);
}

#[test]
fn a_problem_that_has_no_pace_loses_its_mark_and_counts_for_its_topic() {
    let (desk, source) = (Desk::new(), reference("bitmask.rs"));
    check(&desk, "n-queens", "a.rs", &source, true).passes();
    mark_slower(&desk);
    check(&desk, "n-queens", "a.rs", &source, true).passes();
    history(&desk).says(&["easy in 15 days", "1 of 1 too early to tell"]).never_says("Slower");
}

#[test]
#[ignore = "full run"]
fn a_measured_pace_sets_the_mark_and_lifts_it() {
    if !speaks("py") {
        return;
    }
    let (desk, id) = (Desk::new(), "contains-duplicate");
    // A busy machine may leave it untold.
    let pace_of = |source: &str| {
        let pace = |_| check(&desk, id, "a.py", source, true).result()["pace"]["verdict"].clone();
        (0..20).map(pace).find(|verdict| verdict != "cannot-tell").unwrap()
    };
    assert_eq!(pace_of(SLOWER), "slower");
    check(&desk, id, "a.py", SLOWER, false).passes();
    history(&desk).says(&["hard in 2 days", "Slower than expected"]);
    assert_eq!(pace_of(&read("solutions/contains-duplicate/seen_set.py")), "expected");
    check(&desk, id, "a.py", SLOWER, true).passes();
    history(&desk).says(&["easy in 15 days", "1 of 1 too early"]).never_says("Slower");
}
