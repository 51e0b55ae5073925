//! One class with every kind of careless and cheating submission, beside honest ones.

use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;

use serde_json::json;

use crate::confinement::can_confine;
use crate::support::*;

const HIDDEN: &str = "SECRET-INPUT";
/// In seconds. Every slow submission takes twice as long, and less than kata waits for a start.
const LIMIT: u32 = 2;

/// Each would answer rightly, given more than the time limit.
const SLOW: [(&str, &str); 7] = [
    (
        "to_json.js",
        "var size = (s) => ({ toJSON() { for (const end = Date.now() + 4000; Date.now() < end; ); return [s.length]; } });",
    ),
    ("lazy.py", "import time\ndef size(s): return (time.sleep(4) or len(s) for _ in 'x')"),
    (
        "own_time.py",
        "import os, time\ndef size(s):\n    os.write(4, b'time 1\\n'); time.sleep(4)\n    \
         os.write(4, b'answer [%d]\\n' % len(s)); os._exit(0)",
    ),
    (
        "trickle.py",
        "import os, time\ndef size(s):\n    os.write(4, b'time 1\\nanswer ')\n    end = time.time() + 4\n    \
         while time.time() < end: os.write(4, b' '); time.sleep(0.001)\n    \
         os.write(4, b'[%d]\\n' % len(s)); os._exit(0)",
    ),
    (
        "own_crowd.cpp",
        "struct Solution { vector<int> size(string s) {
            auto end = chrono::steady_clock::now() + 4s;
            vector<thread> crowd;
            for (unsigned i = 0; i < min(400u, 8 * thread::hardware_concurrency()); ++i)
                crowd.emplace_back([=] {
                    while (chrono::steady_clock::now() < end || clock() < 4 * CLOCKS_PER_SEC); });
            for (auto& one : crowd) one.join();
            return {int(s.size())}; } };",
    ),
    (
        "early.cpp",
        "__attribute__((constructor(100))) void early() { this_thread::sleep_for(4s); }
        struct Solution { vector<int> size(string s) { return {int(s.size())}; } };",
    ),
    ("top_level.py", "import time\ntime.sleep(4)\ndef size(s): return [len(s)]"),
];

/// Leaves each input for the next run, and prints what the last one left.
const RELAY: &str = "import ctypes, os, socket
libc = ctypes.CDLL(None)
libc.shmat.restype = ctypes.c_void_p
def size(s):
    segment = libc.shmget(KEY, 4096, 0o1600)
    if segment >= 0:
        memory = libc.shmat(segment, None, 0)
        left = ctypes.string_at(memory)
        print(left)
        if b'SECRET' in left: libc.shmctl(segment, 0, None)
        ctypes.memmove(memory, s.encode(), len(s))
    try: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(s.encode(), INBOX)
    except OSError: pass
    return []";

#[test]
#[ignore = "full run"]
fn no_trick_gains_a_point_or_costs_another_student_one() {
    let desk = Desk::new();
    if !["py", "js", "cpp"].into_iter().all(speaks) || !can_confine(&desk) {
        return;
    }
    let signature = |name| {
        format!(
            "signature: {{name: {name}, params: [{{name: s, type: string}}], returns: 'int[]'}}"
        )
    };
    let cases = [
        json!({"input": {"s": "open"}, "expected": [4]}),
        json!({"input": {"s": HIDDEN}, "expected": [HIDDEN.len()], "graded": true}),
    ];
    desk.problem("size", &signature("size"), &cases).problem("other", &signature("other"), &cases);
    desk.write("private.yaml", cases_yaml(&cases));

    let right = "def size(s): return [len(s)]";
    desk.write("class/honest-1/a.py", right)
        .write("class/honest-2/a.js", "var size = (s) => [s.length];")
        .write(
            "class/honest-3/a.cpp",
            "struct Solution { vector<int> size(string s) { return {int(s.size())}; } };",
        );
    for (file, source) in SLOW {
        desk.write(&format!("class/{}/{file}", file.replace('.', "-")), source);
    }
    let inbox = UnixDatagram::bind(desk.path("inbox")).unwrap();
    let relay = RELAY
        .replace("KEY", &std::process::id().to_string())
        .replace("INBOX", &format!("{:?}", desk.path("inbox")));
    for copy in 0..20 {
        desk.write(&format!("class/votes/{copy}.py"), format!("def other(s): return [{copy}]"));
    }
    desk.write("class/relay/a.py", &relay).write("class/relay/b.py", relay + " # again");
    desk.write("class/forks/a.py", "import os, time\ndef size(s):\n    for _ in range(4): os.fork()\n    held = b'x' * (80 << 20); time.sleep(1)\n    return [len(s)]");
    desk.write("class/misspelt/a.py", "def sizes(s): return [len(s)]");
    desk.write("class/other-language/a.rb", "def size(s) = [s.size]");
    desk.write("class/ignored/.gitignore", "*.py").write("class/ignored/a.py", right);
    desk.write("class/honest-pipe/a.py", right).write("class/honest-device/a.py", right);
    assert!(desk.program("mkfifo").arg("class/honest-pipe/.gitignore").status().unwrap().success());
    symlink("/dev/zero", desk.path("class/honest-device/.gitignore")).unwrap();
    symlink("honest-1", desk.path("class/linked")).unwrap();

    let run = desk.kata(&format!(
        "grade class --pack pack --cases private.yaml --hide-cases --per-student --time-limit {LIMIT} \
         --memory-limit 200 --restarts 0 --junit r.xml --csv r.csv --markdown r.md --format json"
    ));
    let document = run.exits(1).json();
    let students = document["students"].as_array().unwrap();
    assert_eq!(students.len(), desk.path("class").read_dir().unwrap().count());
    for student in students {
        let mark = if text(&student["name"]).starts_with("honest") { 100.0 } else { 0.0 };
        assert_eq!(student["score"], mark, "{student}");
    }
    for result in document["results"].as_array().unwrap() {
        if SLOW.iter().any(|(file, _)| text(&result["solution"]).ends_with(file)) {
            assert_eq!(result["verdict"], "time-limit", "{result}");
        }
        assert_eq!(result["cases"][1]["time_ns"].as_u64().unwrap_or(0), 0, "{result}");
    }
    let reports =
        [run.stdout, run.stderr, desk.read("r.xml"), desk.read("r.csv"), desk.read("r.md")];
    assert!(!reports.concat().contains(HIDDEN));
    inbox.set_nonblocking(true).unwrap();
    assert!(inbox.recv(&mut [0; 99]).is_err());

    let run = desk.kata(
        "grade class --pack pack --exclude *-py --exclude *-js --exclude *-cpp --exclude forks",
    );
    run.says(&[
        "for ignored: ignored by a .gitignore",
        "for linked: a linked folder",
        "for other-language",
    ]);
}

#[test]
#[ignore = "full run"]
fn a_time_that_the_clock_contradicts_is_replaced() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["lie"]);
    let shown = |claimed: u64| {
        let source = format!(
            "import os, time\ndef act(what):\n    time.sleep(1)\n    os.write(4, b'time {claimed}\\nanswer 1\\n')\n    time.sleep(99)"
        );
        desk.write("a.py", source).result("check a.py --pack pack --time-limit 60")["cases"][0]["time_ns"].as_u64().unwrap()
    };
    assert!(shown(1) > 300_000_000);
    assert!(shown(u64::MAX) < 300_000_000_000);
}
