//! Notes and past mistakes, which are shown after a review and never before it.

use kata::app::{self, NoteChange, NoteRequest};
use kata::report::page::Page;
use serde_json::{Value, json};

use super::{assert_fits_80_columns, history, next, note, solve, start, wait};
use crate::support::*;

const NOTE: &str = "Ask for the partner \x1b[2J first.";
const SEARCH: &str = "class Solution:
    def search(self, nums, target):
        lo, hi = 0, len(nums) - 1
        while lo < hi:
            mid = (lo + hi) // 2
            if nums[mid] == target:
                return mid
            if nums[mid] < target:
                lo = mid + 1
            else:
                hi = mid - 1
        return -1
";

fn past_the_end(desk: &Desk, id: &str) {
    let source = desk.declared(id, "rs", "let far = nums[nums.len()]; panic!(\"{far}\")");
    desk.check_with("a.rs", &source, |it| it.problem = Some(id.into())).is("runtime-error");
}

#[test]
fn a_note_is_kept_added_to_and_never_replaced_in_silence() {
    let desk = Desk::new();
    let change = |change| {
        let request = NoteRequest { pack: None, problem: "1".into(), change: Some(change) };
        Told::data(app::note(&request, &desk.context))
    };
    assert_eq!(note(&desk, "two-sum", None), None);
    note(&desk, "two-sum", Some("one"));
    assert_eq!(change(NoteChange::Append("two".into())).json["replaced"], Value::Null);
    change(NoteChange::Replace("x".repeat(70_000))).is_refused().says(&["64 KiB"]);
    assert_eq!(change(NoteChange::Replace(" ".into())).json["replaced"], "one\ntwo");
    assert_eq!(note(&desk, "two-sum", None), None);
}

#[test]
fn a_review_ends_with_the_note_and_the_earlier_mistakes() {
    let desk = Desk::new();
    past_the_end(&desk, "two-sum");
    past_the_end(&desk, "two-sum");
    assert_eq!(solve(&desk, "two-sum").json["look_back"], Value::Null);
    note(&desk, "two-sum", Some(NOTE));
    wait(&desk, 9);

    let starter = start(&desk, "two-sum", "review.rs");
    let wrong = desk.declared("two-sum", "rs", "vec![0, 0]");
    let failed = desk.check_with("two_sum.rs", &wrong, |_| {});
    let before = [
        starter,
        json!(next(&desk)).to_string(),
        history(&desk).json.to_string(),
        failed.json.to_string(),
    ];
    for text in before {
        assert!(!text.contains("the partner") && !text.contains("nums.len()]"), "{text}");
    }

    let subject = desk.subject("two_sum.rs", &any_reference("two-sum", "rs").unwrap());
    let shown = Told::new(app::check_save(&subject, &desk.context), |page: &mut Page, saved| {
        kata::report::look_back::draw(page, saved.look_back.as_ref());
    });
    shown.says(&[
        "partner \\x1b[2J first",
        "runtime error on nums = [",
        "out of bounds",
        "nums[nums.len()]",
    ]);
    assert_eq!(each(&shown.json["look_back"]["mistakes"], "kind"), ["out-of-range"]);
    assert_fits_80_columns(&shown);
}

#[test]
fn the_line_that_why_found_is_remembered() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.check("binary_search.py", SEARCH).fails();
    let why = app::Why {
        subject: desk.subject("binary_search.py", SEARCH),
        budget: Some(600.0),
        reveal: false,
    };
    app::why(&why, &desk.context).unwrap();
    wait(&desk, 1);
    let mistake = solve(&desk, "binary-search").json["look_back"]["mistakes"][0].take();
    assert_eq!(
        json!([mistake["kind"], mistake["line"], mistake["code"]]),
        json!(["off-by-one", 4, "while lo < hi:"])
    );
}

#[test]
fn history_names_a_kind_of_mistake_once_it_recurs_in_another_problem() {
    let desk = Desk::new();
    past_the_end(&desk, "two-sum");
    wait(&desk, 1);
    past_the_end(&desk, "two-sum");
    history(&desk).never_says("Mistakes that recur");
    past_the_end(&desk, "single-number");
    let past = history(&desk);
    assert_fits_80_columns(past.says(&["Mistakes that recur", "an index out of range 2 problems"]));
    assert_eq!(past.json["recurring_mistakes"][0]["problems"], json!(["single-number", "two-sum"]));
}
