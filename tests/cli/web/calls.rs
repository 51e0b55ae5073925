//! The page and the terminal have one folder, one pack and one history.

use serde_json::{Value, json};

use super::server::Server;
use crate::common::samples::{LARGEST, in_days};
use crate::support::*;

#[test]
fn a_relative_home_and_pack_are_those_of_where_it_was_started() {
    let desk = Desk::new().with("KATA_HOME", "own");
    let signature = "signature: {name: same, params: [{name: x, type: int}], returns: int}";
    desk.problem("same", signature, &[json!({"input": {"x": 1}, "expected": 1})]);
    let Some(server) = Server::start(&desk, "new/practice --pack pack") else { return };
    let opened = server.call("open", json!({"problem": "same", "language": "go", "review": false}));
    assert_eq!(opened["content"]["text"], desk.read("new/practice/same.go"));
    assert_eq!(each(&opened["examples"], "input"), ["x = 1"]);
    server.call("note", json!({"problem": "same", "text": "Give it back."}));
    desk.kata("note same --pack pack").exits(0).says(&["Give it back."]);
    assert_eq!(desk.path("new/practice").read_dir().unwrap().count(), 1);
    let paste = json!({"statement": "", "code": "", "language": "go"});
    assert_says(&server.refusal("paste", paste), &["--pack"]);
}

#[test]
fn the_list_the_plan_and_marks_are_the_terminals() {
    let desk = Desk::new();
    let Some(server) = Server::start(&desk, "") else { return };
    server.call("mark", json!({"problems": ["two-sum"], "mark": "known"}));
    let plan = json!({"until": in_days(30), "list": "blind75", "minutes_a_day": 60});
    for (call, request, field) in [
        ("plan", plan, "plan"),
        ("list", json!({}), "problems"),
        ("next", json!({"filter": {}, "random": false}), "next"),
    ] {
        let given = server.call(call, request);
        assert_eq!(given[field], desk.kata(&format!("{call} --format json")).json()[field]);
    }
    assert_eq!(server.call("clear_plan", json!({}))["plan"], Value::Null);
    assert!(server.call("topic", json!({"topic": "stack"}))["topic"]["about"].is_string());
}

#[test]
#[ignore = "full run"]
fn help_counts_as_it_does_in_the_terminal() {
    let problem = "maximum-subarray";
    let asked = json!({
        "problem": problem, "file": "a.py", "text": LARGEST, "language": "python", "only_the_idea": false
    });
    let (mut sittings, right) = (Vec::new(), any_reference(problem, "py").unwrap());
    for (call, command) in [
        ("toolchains", "list"),
        ("hint", "hint maximum-subarray"),
        ("why", "why a.py"),
        ("solutions", "solutions maximum-subarray"),
        ("walk", "walk maximum-subarray"),
    ] {
        let (page, terminal) = (Desk::new(), Desk::new());
        let Some(server) = Server::start(&page, "").filter(|_| speaks("py")) else { return };
        server.call("submit", asked.clone());
        server.call(call, asked.clone());
        terminal.write("a.py", LARGEST).kata("check a.py").exits(1);
        terminal.kata(&format!("{command} --format json")).json();
        let [by_page, by_terminal] = [page, terminal].map(|desk| {
            desk.write("a.py", &right).kata("check a.py --no-pace").exits(0);
            let history = rusqlite::Connection::open(desk.path(".home/history.sqlite")).unwrap();
            let sitting = "SELECT json_remove(state -> 'sitting', '$.began') FROM progress";
            history.query_row(sitting, [], |row| row.get::<_, String>(0)).unwrap()
        });
        assert_eq!(by_page, by_terminal, "{call}");
        sittings.push(by_page);
    }
    assert!(sittings[1..].iter().all(|helped| *helped != sittings[0]), "{sittings:#?}");
}

#[test]
#[ignore = "full run"]
fn a_saved_solution_is_rated_and_compared() {
    let (desk, problem) = (Desk::new(), "climbing-stairs");
    let Some(server) = Server::start(&desk, "").filter(|_| speaks("py")) else { return };
    let work = json!({"problem": problem, "file": "a.py", "text": any_reference(problem, "py")});
    server.call("save", work.clone());
    server.call("keep_case", json!({"problem": problem, "input": "37", "keep": true}));
    let result = &server.call("submit", work)["results"][0];
    assert_eq!([&result["verdict"], &result["cases"][0]["name"]], ["accepted", "your case 1"]);
    server.call("rate", json!({"problem": problem, "rating": "hard"}));
    assert_eq!(desk.kata("history --format json").json()["progress"][0]["rating"], "hard");
    let request =
        json!({"problem": problem, "file": "a.py", "time_claims": [], "space_claims": []});
    let start = format!("GET {}", text(&server.call("compare", request)["address"]));
    assert_says(&server.send(&start, &[&server.host()], "").text(), &["Climbing Stairs", "a.py"]);
}

#[test]
fn a_trace_is_a_sandboxed_page_at_an_address_of_its_own() {
    let desk = Desk::new();
    let Some(server) = Server::start(&desk, "").filter(|_| speaks("py")) else { return };
    let work = json!({"problem": "maximum-subarray", "file": "a.py", "text": LARGEST});
    let traced = server.call("trace", json!({"work": work, "input": "[1,2]"}));
    let get = |address: &str| server.send(&format!("GET {address}"), &[&server.host()], "");
    let report = get(text(&traced["address"]));
    let policy = report.header("content-security-policy");
    assert!(policy.starts_with("sandbox allow-scripts; default-src 'none'"), "{policy}");
    assert_says(&report.text(), &["maxSubArray"]);
    assert_eq!(get(&format!("{}0", text(&traced["address"]))).status, 401);
}
