//! Starting, stopping, and the runs in between.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::server::Server;
use crate::leftovers::state;
use crate::support::*;

/// A server for the problem `wait`, which has no time limit to speak of.
fn patient(desk: &Desk) -> Option<Server> {
    let manifest = "time_limit: 900\n\
        signature: {name: wait, params: [{name: x, type: int}], returns: int}";
    desk.problem("wait", manifest, &[json!({"input": {"x": 1}, "expected": 1})]);
    speaks("py").then(|| Server::start(desk, "--pack pack"))?
}

/// A solution that writes its id and its child's to the file `name`, and waits for the file `go`.
fn waiting(desk: &Desk, name: &str) -> Value {
    let (own, go) = (desk.path(name), desk.path("go"));
    let source = format!(
        "import os, subprocess, time
def wait(x):
    child = subprocess.Popen(['sleep', '600'], start_new_session=True)
    print(os.getpid(), child.pid, file=open({own:?}, 'w'), flush=True)
    while not os.path.exists({go:?}): time.sleep(0.02)
    return 1"
    );
    json!({"problem": "wait", "file": "a.py", "text": source})
}

fn processes(desk: &Desk, name: &str) -> String {
    eventually(name, || desk.path(name).exists() && desk.read(name).ends_with('\n'));
    desk.read(name)
}

fn have_ended(processes: &str) -> bool {
    processes.split_whitespace().all(|pid| state(pid).is_none())
}

#[test]
fn it_prints_one_line_and_listens_on_loopback_alone() {
    let desk = Desk::new();
    let Some(mut server) = Server::start(&desk, "") else { return };
    assert!(server.url.ends_with(&server.token) && server.token.len() >= 32);
    let tables = ["tcp", "tcp6"].map(|it| std::fs::read_to_string(format!("/proc/net/{it}")));
    let rows = tables.iter().flatten().flat_map(|table| table.lines());
    let port = format!(":{:04X}", server.port);
    let listening = rows.filter_map(|row| match Vec::from_iter(row.split_whitespace())[..] {
        [_, address, _, "0A", ..] => address.strip_suffix(&port),
        _ => None,
    });
    assert_eq!(Vec::from_iter(listening), ["0100007F"]);
    server.call("overview", json!({}));
    let ended = server.stop();
    assert_eq!(ended.exits(130).stdout, "");
}

#[test]
fn what_keeps_it_from_starting_is_said() {
    let (desk, taken) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let Some(_has_a_page) = Server::start(desk.write("a.py", ""), "") else { return };
    let port = taken.local_addr().unwrap().port();
    for (arguments, words) in [
        ("", &*format!("port {port} cannot be used; choose another with --port")),
        ("a.py", "a.py cannot be used as a folder"),
        ("--pack nowhere", "nowhere"),
    ] {
        desk.kata(&format!("web --no-open --port {port} {arguments}")).exits(2).says(&[words]);
    }
    // Only a debug build takes its page from a folder.
    if cfg!(debug_assertions) {
        let bare = desk.with("KATA_PAGE", "empty").kata(&format!("web --no-open --port {port}"));
        assert_eq!(bare.exits(2).says(&["has no page", "Node.js"]).stderr.lines().count(), 1);
    }
}

#[test]
#[ignore = "full run"]
fn runs_are_limited_and_each_ends_with_its_connection_while_saves_go_on() {
    let desk = Desk::new();
    let Some(server) = patient(&desk) else { return };
    let names = ["one", "two", "three", "four"];
    let mut runs = Vec::from(names.map(|name| server.begin("submit", &waiting(&desk, name))));
    let [first, others @ ..] = names.map(|name| processes(&desk, name));
    let refused = server.begin("submit", &waiting(&desk, "five"));
    assert_eq!(refused.status, 429);
    assert_says(&refused.text(), &["4 runs"]);
    assert_eq!(server.call("save", json!({"file": "a.py", "text": "x"}))["outcome"], "saved");

    runs.remove(0);
    eventually("the first run to end", || have_ended(&first));
    assert!(others.iter().flat_map(|it| it.split(' ')).all(|pid| state(pid).is_some()));
    eventually("room for another", || {
        let run = server.begin("submit", &waiting(&desk, "five"));
        runs.extend((run.status == 200).then_some(run));
        runs.len() == 4
    });
    desk.write("go", "");
    for run in runs {
        assert_eq!(run.last("result")["results"][0]["verdict"], "accepted");
    }
    assert!(others.iter().all(|it| have_ended(it)));
    let past = server.call("history", json!({"limit": 9}));
    assert_eq!(each(&past["attempts"], "verdict"), ["accepted"; 4]);
}

#[test]
fn steps_that_were_given_up_while_a_mock_is_judged_keep_no_save_waiting() {
    let desk = Desk::new();
    let Some(mut server) = patient(&desk) else { return };
    let start = json!({"kind": "new", "filter": {}, "language": "python", "minutes": 5});
    server.call("begin_mock", start);
    let step = |step| json!({"problem": "wait", "used_seconds": 1, "step": step});
    server.call(
        "mock_step",
        step(json!({"kind": "hand-in", "text": waiting(&desk, "pids")["text"]})),
    );
    let _judging = server.begin("mock_advance", &json!({"problem": "wait"}));
    processes(&desk, "pids");
    for _ in 0..40 {
        server.begin("mock_step", &step(json!({"kind": "tick"})));
    }
    assert_eq!(server.call("save", json!({"file": "a.py", "text": "x"}))["outcome"], "saved");
    server.stop().exits(130);
}

#[test]
fn ctrl_c_ends_every_run() {
    let desk = Desk::new();
    let Some(mut server) = patient(&desk) else { return };
    let _run = server.begin("run", &json!({"work": waiting(&desk, "pids"), "inputs": ["1"]}));
    let running = processes(&desk, "pids");
    server.stop().exits(130).never_says("panic");
    assert!(have_ended(&running));
}

crate::in_every_language!(a_language_runs_and_its_compiler_ends_with_the_server);
fn a_language_runs_and_its_compiler_ends_with_the_server(ending: &str) {
    let desk = Desk::new();
    let Some(mut server) = Server::start(&desk, "") else { return };
    let (problem, file) = ("climbing-stairs", format!("a.{ending}"));
    let opened = server.call("open", json!({"problem": problem, "file": file, "review": false}));
    let work = |source: &str| json!({"problem": problem, "file": file, "text": source});
    let run = |source: &str| server.call("run", json!({"work": work(source), "inputs": ["5"]}));
    let starter = text(&opened["content"]["text"]);
    server.call("prepare", work(starter));
    assert_eq!(run(starter)["unwritten"], true);
    // With a comment of its own, so that the cache cannot have it.
    let mark = if ending == "py" { "#" } else { "//" };
    let right = format!("{}\n{mark} {}\n", any_reference(problem, ending).unwrap(), server.token);
    assert_eq!(run(&right)["inputs"][0]["result"]["verdict"], "accepted");

    let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
    let children = threads.flat_map(|it| std::fs::read_to_string(it?.path().join("children")));
    let children = String::from_iter(children);
    server.stop().exits(130);
    assert!(have_ended(&children));
}

#[test]
fn the_browser_gets_a_private_file_which_goes_once_it_has_come_or_kata_ends() {
    let desk = Desk::new();
    desk.write("bin/xdg-open", "#!/bin/sh\necho \"$@\" > ../opened\n");
    std::fs::set_permissions(desk.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    for comes in [true, false] {
        let mut command = desk.write("opened", "").command("web in");
        command.env("PATH", desk.path("bin"));
        let Some(mut server) = Server::of(command) else { return };
        let launcher = desk.path(processes(&desk, "opened").trim());
        assert!(std::fs::read_to_string(&launcher).unwrap().contains(&server.url));
        assert_eq!(launcher.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        if comes {
            server.send(&format!("GET /?token={}", server.token), &[&server.host()], "");
        } else {
            server.stop().exits(130);
        }
        assert_eq!(desk.path("in").read_dir().unwrap().count(), 0);
    }
}
