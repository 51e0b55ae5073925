//! Notes, progress, places and all that a terminal shows are data.

use std::sync::{Arc, Mutex};

use kata::app::{self, ErrorKind, Event, OneCase, Why};
use kata::model::Place;
use serde_json::json;

use crate::support::*;

const SUBSETS: &str = "def subsets(nums):
    found = []
    def grow(start, path):
        found.append(path)
        for at in range(start, len(nums)):
            grow(start + 1, path + [nums[at]])
    grow(0, [])
    return found";

#[test]
fn an_error_has_its_kind_and_its_place() {
    let desk = Desk::new();
    desk.write("more.yaml", "cases:\n  - input: {nums: [1]}\n    expcted: []\n");
    let told = desk.check_with("a.py", SUBSETS, |it| it.cases = Some(desk.path("more.yaml")));
    let error = told.error.unwrap();
    let place = error.place.unwrap();
    assert_eq!((error.kind, place.line), (ErrorKind::Input, 3));
    assert!(place.file.ends_with("more.yaml"));

    let pasted = "# Input: n = [1,\n# Output: 2\ndef unheardOf(n): return 2";
    assert_eq!(desk.check("b.py", pasted).error.unwrap().place, Some(Place::new("b.py", 2)));
}

#[test]
fn a_note_is_told_at_once_and_is_in_the_result() {
    if !speaks("py") {
        return;
    }
    let (desk, events) = (Desk::new(), Arc::<Mutex<Vec<Event>>>::default());
    let heard = Arc::clone(&events);
    let context = desk.context.clone().heard_by(move |event| heard.lock().unwrap().push(event));
    let (subject, case) = (desk.subject("a.py", SUBSETS), OneCase::Input("[1,1]".into()));
    let traced = app::trace(&subject, &case, &context).unwrap();
    assert_says(&traced.notes[0], &["goes past the problem's constraints"]);
    let events = json!(*events.lock().unwrap());
    assert_eq!(each(&events, "event"), ["progress", "note", "progress"]);
    assert_eq!(events[1]["text"], traced.notes[0]);
}

#[test]
fn a_trace_has_its_marks_and_a_failure_its_drawing() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let (subject, case) = (desk.subject("a.py", SUBSETS), OneCase::Input("[1,2]".into()));
    let draw = |page: &mut _, traced: &_| kata::report::trace::draw(page, traced, true);
    let told = Told::new(app::trace(&subject, &case, &desk.context), draw);
    let mark = &told.json["marks"][0];
    assert_eq!(mark["kind"], "wrong");
    told.says(&[text(&mark["message"]), "Unexpected [2,2]"]);
    let groups = &told.result()["cases"][0]["detail"]["items"]["groups"];
    assert_eq!(groups[0]["samples"][0]["text"], "[2,2]");
}

#[test]
fn why_says_how_its_search_ended() {
    if !speaks("py") {
        return;
    }
    let table = [
        (SUBSETS.to_owned(), "found"),
        (SUBSETS.replace("start + 1", "at + 1"), "not-failing"),
        (SUBSETS.replace("found = []", "found = ["), "not-tried"),
        ("def subsets(nums): return []".to_owned(), "none-found"),
    ];
    for (source, outcome) in table {
        let desk = Desk::new();
        let request =
            Why { subject: desk.subject("a.py", &source), budget: Some(90.0), reveal: false };
        let told = Told::data(app::why(&request, &desk.context));
        let (search, fault) = (&told.result()["search"], &told.result()["fault"]);
        assert_eq!(search["outcome"], outcome);
        assert_eq!(fault.is_object(), outcome == "found");
        assert_eq!(search["reason"].is_string(), outcome == "not-tried");
        assert_eq!(fault.get("fixed_source"), None);
    }
}
