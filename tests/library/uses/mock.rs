//! A whole mock interview, with no front end.

use kata::app::{self, BeginMock, Code, Mock, Subject};
use serde_json::json;

use super::history;
use crate::support::*;

/// Right on the practice cases alone. A solution that fails is not timed.
const BY_HEART: &str = "def climbStairs(n): return {1: 1, 2: 2, 4: 5, 7: 21}.get(n, 0)";

/// With no `problem`, a paused mock goes on.
fn begin(desk: &Desk, problem: Option<&str>) -> Mock {
    let request = BeginMock {
        pack: None,
        problem: problem.map(str::to_owned),
        selection: Default::default(),
        language: problem.map(|_| language("py")),
        minutes: 30.0,
        afresh: false,
        folder: desk.root().into(),
    };
    app::begin_mock(&request, &desk.context).unwrap().value
}

#[track_caller]
fn pause_and_resume(desk: &Desk, mock: Mock) -> Mock {
    app::save_mock(&mock, &desk.context).unwrap();
    let resumed = begin(desk, None);
    assert_eq!(json!(resumed.state), json!(mock.state));
    resumed
}

#[test]
fn a_mock_goes_from_its_starter_to_its_debrief_through_two_pauses() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let mut mock = begin(&desk, Some("climbing-stairs"));
    let file = mock.state.file.clone();
    assert_eq!(file, desk.path("mock_climbing_stairs.py"));
    assert_says(&Code::read(&file).unwrap().text, &["def climbStairs"]);
    assert!(!json!(mock).to_string().contains("one move earlier"));
    app::mock_hint(&mut mock, &desk.context).unwrap();
    std::fs::write(&file, BY_HEART).unwrap();
    let subject = Subject { code: Code::read(&file).unwrap(), judging: mock.judging() };
    Told::data(app::check_practice(&subject, &desk.context)).passes();
    mock.set_clock(600.0);

    let mut mock = pause_and_resume(&desk, mock);
    assert_eq!(mock.seconds_left(), 1200.0);
    assert!(matches!(mock.hints(), [hint] if hint.contains("one move earlier")));
    mock.hand_in();
    app::judge_mock(&mut mock, &desk.context).unwrap();
    assert_eq!(json!(mock.result)["verdict"], "wrong-answer");
    assert_says(&mock.question().unwrap().text, &["time complexity", "the number of steps"]);
    assert!(mock.answer("fast").is_err());
    mock.answer("O(1)").unwrap();
    assert!(!mock.is_due_to_be_measured());

    // What was handed in counts, and is recorded once.
    std::fs::write(&file, any_reference("climbing-stairs", "py").unwrap()).unwrap();
    let mut mock = pause_and_resume(&desk, mock);
    app::judge_mock(&mut mock, &desk.context).unwrap();
    assert_says(&mock.question().unwrap().text, &["space complexity"]);
    mock.answer("").unwrap();
    assert!(mock.is_due_to_be_measured());
    app::measure_mock(&mut mock, &desk.context).unwrap();
    assert!(!mock.is_due_to_be_measured());
    let answers = ["a window of sums", "", "matrix powers"];
    for answer in answers {
        assert!(!mock.question().unwrap().is_claim);
        mock.answer(answer).unwrap();
    }
    assert!(mock.question().is_none());

    let debrief = Told::new(app::finish_mock(mock, &desk.context), kata::report::practice::debrief);
    assert_eq!(debrief.json["result"]["verdict"], "wrong-answer");
    assert_eq!(debrief.json["standings"], json!([]));
    assert_eq!(each(&debrief.json["follow_ups"], "given"), answers);
    assert_eq!(debrief.json["assessment"]["overall"], "not yet");
    debrief.says(&["1 hint", "no space complexity", "skipped 1 follow-up", "sliding window"]);
    let attempts = &history(&desk).json["attempts"];
    assert_eq!(each(attempts, "verdict"), ["accepted", "wrong-answer"]);

    let afresh = begin(&desk, Some("climbing-stairs"));
    assert!(afresh.state.file != file && afresh.state.answers.is_empty());
}
