//! A mock interview, by calls.

use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

const PROBLEM: &str = "climbing-stairs";
/// Right on the practice cases alone. A solution that fails is not timed.
const BY_HEART: &str = "def climbStairs(n): return {1: 1, 2: 2, 4: 5, 7: 21}.get(n, 0)";

fn start(desk: &Desk, folder: &str) -> Option<Server> {
    speaks("py").then(|| Server::start(desk, folder))?
}

fn begin(server: &Server) -> Value {
    let new = json!({"kind": "new", "problem": PROBLEM, "filter": {}, "language": "python", "minutes": 30});
    server.call("begin_mock", new)
}

fn stepping(step: Value) -> Value {
    json!({"problem": PROBLEM, "used_seconds": 600, "step": step})
}

#[track_caller]
fn step(server: &Server, step: Value) -> Value {
    server.call("mock_step", stepping(step))
}

fn answer(number: usize, text: &str) -> Value {
    json!({"kind": "answer", "number": number, "text": text})
}

fn advance(server: &Server) -> Value {
    server.call("mock_advance", json!({"problem": PROBLEM}))
}

/// With `restarts`, the server is killed between any two steps.
fn sit_a_whole_mock(restarts: bool) {
    let desk = Desk::new();
    let Some(server) = start(&desk, "") else { return };
    let next = |server: Server| {
        if !restarts {
            return server;
        }
        drop(server);
        start(&desk, "").unwrap()
    };
    let begun = begin(&server);
    let file = text(&begun["file"]);
    assert_eq!(begun["content"]["text"], desk.read(file));
    assert!(!begun.to_string().contains("one move earlier"));
    step(&server, json!({"kind": "hint"}));
    let ran = server.call("mock_run", json!({"problem": PROBLEM, "file": file, "text": BY_HEART}));
    assert_eq!(ran["results"][0]["verdict"], "accepted");

    let server = next(server);
    let resumed = server.call("begin_mock", json!({"kind": "resume", "problem": PROBLEM}));
    assert_eq!(resumed["used_seconds"], 600.0);
    assert_says(text(&resumed["hints"][0]), &["one move earlier"]);
    assert_eq!(step(&server, answer(0, "O(n)"))["stage"]["kind"], "coding");
    // What is handed in counts, whatever has become of the file.
    desk.write(file, b"\xff");
    let handed_in = step(&server, json!({"kind": "hand-in", "text": BY_HEART}));
    assert_eq!(handed_in["stage"]["kind"], "waiting");
    std::fs::remove_file(desk.path(file)).unwrap();

    let mut server = next(server);
    assert_eq!(advance(&server)["view"]["stage"]["result"]["verdict"], "wrong-answer");
    server.refusal("mock_step", stepping(answer(0, "fast")));
    for (number, given) in ["O(1)", "", "a window of sums", "", ""].into_iter().enumerate() {
        assert_eq!(advance(&server)["view"]["stage"]["question"]["number"], number);
        server = next(server);
        step(&server, answer(number, given));
        // As from a second tab.
        step(&server, answer(number, "O(n^3)"));
    }
    assert_eq!(advance(&server)["view"]["stage"]["follow_up"]["given"], "a window of sums");
    let server = next(server);
    step(&server, json!({"kind": "mark", "mark": "partly"}));

    let debrief = &advance(&server)["debrief"];
    assert_eq!(
        json!([debrief["runs"], debrief["hints"], debrief["used_seconds"]]),
        json!([1, 1, 600.0])
    );
    assert_eq!(debrief["follow_ups"][0]["mark"], "partly");
    assert_eq!(server.call("overview", json!({}))["paused_mocks"], json!([]));
    let past = server.call("history", json!({"limit": 9}));
    assert_eq!(each(&past["attempts"], "command"), ["mock"; 2], "the run, and what was handed in");
    let source = server.call("source", json!({"attempt": past["attempts"][1]["id"]}));
    assert_eq!(source["source"], BY_HEART);
}

#[test]
fn a_mock_goes_from_its_starter_to_its_debrief() {
    sit_a_whole_mock(false);
}

#[test]
#[ignore = "full run"]
fn a_mock_loses_no_step_when_the_server_is_killed() {
    sit_a_whole_mock(true);
}

#[test]
fn a_paused_mock_is_offered_only_in_the_folder_of_its_file() {
    let desk = Desk::new();
    let Some((here, there)) = start(&desk, "here").zip(start(&desk, "there")) else { return };
    let file = text(&begin(&here)["file"]).to_owned();
    desk.write(&format!("there/{file}"), "of the same name");
    let paused = |server: &Server| server.call("overview", json!({}))["paused_mocks"].take();
    assert_eq!([paused(&here), paused(&there)], [json!([PROBLEM]), json!([])]);
    for (call, request) in [
        ("begin_mock", json!({"kind": "resume", "problem": PROBLEM})),
        ("mock_step", stepping(json!({"kind": "hint"}))),
        ("mock_advance", json!({"problem": PROBLEM})),
    ] {
        assert_says(&there.refusal(call, request), &["no mock", "in this folder"]);
    }
    std::fs::remove_file(desk.path("here").join(file)).unwrap();
    assert_eq!(paused(&here), json!([]));
}
