//! Who gets in, and what they can reach.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

const SAVE: &str = r#"{"file": "a.py", "text": "x"}"#;

#[test]
fn a_call_needs_the_secret_of_this_start() {
    let desk = Desk::new();
    let Some(server) = Server::start(&desk, "") else { return };
    let other = Server::start(&desk, "").unwrap();
    let (host, key, token) = (server.host(), server.key(), &server.token);
    let page = server.send(&format!("GET /?token={token}"), &[&host], "");
    let cookie = page.header("set-cookie").split(';').next().unwrap();
    let wrong = [
        "Accept: */*".into(),
        "Authorization: Bearer ".into(),
        key[..key.len() - 1].into(),
        format!("{key}0"),
        other.key(),
        format!("Cookie: {cookie}"),
        format!("Authorization: Bearer {}", cookie.split_once('=').unwrap().1),
    ];
    for header in &wrong {
        let start = format!("POST /calls/save?token={token}");
        assert_eq!(server.send(&start, &[&host, header], SAVE).status, 401, "{header}");
    }
    assert_eq!(server.send("GET /calls/save", &[&host, &key], SAVE).status, 405);
    assert!(!desk.path("a.py").exists());
    server.send("POST /calls/save", &[&host, &key], SAVE).last("result");
    assert_eq!(desk.read("a.py"), "x");
}

#[test]
fn the_secret_is_no_use_under_another_name_or_from_another_site() {
    let desk = Desk::new();
    let Some(server) = Server::start(&desk, "") else { return };
    let status = |headers: &str, start: &str| {
        let (headers, key) = (headers.replace("PORT", &server.port.to_string()), server.key());
        server.send(start, &Vec::from_iter(headers.split(';').chain([&*key])), SAVE).status
    };
    for headers in [
        "Accept: */*",
        "Host: other.invalid:PORT",
        "Host: localhost.other.invalid:PORT",
        "Host: 127.0.0.1",
        "Host: 127.0.0.1:PORT;Host: other.invalid",
        "Host: 127.0.0.1:PORT;Origin: null",
        "Host: 127.0.0.1:PORT;Origin: http://other.invalid:PORT",
        "Host: 127.0.0.1:PORT;Origin: http://127.0.0.1:1",
        "Host: 127.0.0.1:PORT;Origin: https://127.0.0.1:PORT",
    ] {
        for start in ["POST /calls/save", &format!("GET /?token={}", server.token)] {
            assert_eq!(status(headers, start), 403, "{headers}");
        }
    }
    assert!(!desk.path("a.py").exists());
    for name in ["127.0.0.1", "localhost"] {
        let headers = format!("Host: {name}:PORT;Origin: http://{name}:PORT");
        assert_eq!(status(&headers, "POST /calls/overview"), 200);
    }
}

#[test]
fn the_cookie_opens_the_page_and_every_answer_has_a_content_policy() {
    let desk = Desk::new();
    let Some(server) = Server::start(desk.write("a.py", "private"), "") else { return };
    let (host, key) = (server.host(), server.key());
    let ask = |start: &str, header: &str, status| {
        let reply = server.send(start, &[&host, header], "{}");
        assert_eq!(reply.status, status, "{start}");
        let policy = reply.header("content-security-policy");
        assert!(policy.contains("default-src 'none'") && !policy.contains("unsafe"), "{start}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        assert_eq!(reply.header("access-control-allow-origin"), "");
        reply
    };
    let page = ask(&format!("GET /?token={}", server.token), "Accept: */*", 200);
    assert_says(page.header("set-cookie"), &["HttpOnly", "SameSite"]);
    let cookie = format!("Cookie: a=b; {}", page.header("set-cookie").split(';').next().unwrap());
    assert!(!cookie.contains(&server.token));

    for path in ["/", "/problems/two-sum", "/a.py"] {
        let page = ask(&format!("GET {path}"), &cookie, 200).text();
        assert!(!page.contains(&server.token) && !page.contains("private"));
        assert_says(&ask(&format!("GET {path}"), "Cookie: a=b", 401).text(), &["no key"]);
    }
    let page = page.text();
    let files = Vec::from_iter(page.split('"').filter(|it| it.starts_with("/files/")));
    assert!(files.len() > 3 && page.contains("modulepreload"));
    for file in files {
        ask(&format!("GET {file}"), "Cookie: a=b", 401);
        let deflated = ask(&format!("GET {file}"), &cookie, 200).bytes();
        miniz_oxide::inflate::decompress_to_vec_zlib(&deflated).unwrap();
    }
    ask("GET /?token=old", &cookie, 401);
    ask("GET /files/../a.py", &cookie, 404);
    ask("GET /reports/none", &cookie, 404);
    ask("POST /", &cookie, 405);
    ask("GET /", "Origin: null", 403);
    ask("POST /calls/overview", &cookie, 401);
    ask("POST /calls/overview", &key, 200);
    ask("POST /calls/none", &key, 404);
}

/// Every call that takes the name of a file or of a list.
fn calls_naming(name: &str) -> Vec<(&'static str, Value)> {
    let work = json!({"problem": "two-sum", "file": name, "text": "def twoSum(a, b): return []"});
    let filter = json!({"list": name});
    let mut calls = vec![
        ("open", json!({"problem": "two-sum", "file": name, "review": false})),
        ("run", json!({"work": work, "inputs": []})),
        ("trace", json!({"work": work})),
        ("compare", json!({"problem": "1", "file": name, "time_claims": [], "space_claims": []})),
        ("next", json!({"filter": filter, "random": false})),
        ("begin_mock", json!({"kind": "new", "filter": filter, "minutes": 5})),
    ];
    calls.extend(
        ["read", "save", "prepare", "submit", "why", "mock_run"].map(|it| (it, work.clone())),
    );
    calls.extend(["list", "plan"].map(|it| (it, filter.clone())));
    calls
}

#[test]
fn no_call_follows_a_path_or_a_link_out_of_the_folder() {
    let desk = Desk::new();
    desk.write("out.py", "two-sum\n").write("in/own.txt", "two-sum\n").write("in/blind75/a", "");
    for link in ["link.py", "link.txt", "link"] {
        symlink("../out.py", desk.path("in").join(link)).unwrap();
    }
    let Some(server) = Server::start(&desk, "in") else { return };
    let whole = desk.path("out.py");
    for name in ["../out.py", whole.to_str().unwrap(), "link.py", "link.txt", "link"] {
        for (call, request) in calls_naming(name) {
            let said = server.refusal(call, request);
            let reasons = ["is not the name", "is a link", "in no language"];
            assert!(reasons.iter().any(|it| said.contains(it)), "{call} {name}: {said}");
        }
        for call in ["keep", "keep_copy"] {
            let request = json!({"file": name, "text": "x"});
            if name.starts_with("link.") {
                assert_eq!(server.call(call, request)["file"], name.replace('.', "_copy."));
            } else {
                assert_says(&server.refusal(call, request), &["is not the name"]);
            }
        }
    }
    assert_eq!(desk.read("out.py"), "two-sum\n");
    for (list, total) in [("own.txt", 1), ("blind75", 75)] {
        assert_eq!(server.call("list", json!({"list": list}))["tally"]["total"], total);
    }
}

#[test]
fn a_request_that_is_too_large_or_malformed_is_refused() {
    let desk = Desk::new();
    let Some(server) = Server::start(&desk, "") else { return };
    let send = |body: &str| server.send("POST /calls/save", &[&server.host(), &server.key()], body);
    let padded = |length: usize| SAVE.to_owned() + &" ".repeat(length - SAVE.len());
    let refused = send(&padded((4 << 20) + 1));
    assert_eq!(refused.status, 413);
    assert_says(&refused.text(), &["4 MiB"]);
    for body in ["", "{", r#"{"file": 1}"#, &"[".repeat(100_000)] {
        assert_says(text(&send(body).last("error")["message"]), &["cannot be read"]);
    }
    assert!(!desk.path("a.py").exists());
    send(&padded(4 << 20)).last("result");
}
