//! The website's third-party libraries. No test fetches them: they are used if `KATA_LIBRARIES`
//! names a folder that `kata doctor --install` has filled.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::*;

const CONTAINERS: &str = "const all = [new Stack([x]).size(), LinkedList.fromArray([]).count() + 1,
    new EnhancedSet([x]).size, new AvlTree().insert(x).count(), new Trie().insert('a').wordsCount(),
    new Graph().addVertex(x, undefined).getVerticesCount(), new Queue([x]).size()];
    return all.every((it) => it === 1);";
const HEAPS: &str = "return new MaxHeap().push(0).push(x).top() === new MinHeap().push(x).top();";

const NODE: [(&str, &str); 6] = [
    ("", "return _.sum([1, 2].map((_) => x)) === 2;"),
    ("", "return new Queue([x]).front() === new Deque([x]).popBack();"),
    (
        "",
        "const queues = [new MinPriorityQueue(), new MaxPriorityQueue(), new PriorityQueue(() => 0)];
        return queues.every((it) => it.enqueue(x).dequeue() === 1);",
    ),
    ("", HEAPS),
    ("", CONTAINERS),
    ("import { sum } from 'lodash';", "return sum([x]) === 1;"),
];

/// Each is an ending, the start of a file, and a body that gives true.
fn uses() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let others = [
        ("py", "", "return SortedList([2, x])[0] == SortedSet([x])[0] == len(SortedDict(a=1))"),
        ("py", "import sortedcontainers", "return sortedcontainers.SortedKeyList([x])[0] == 1"),
        ("rs", "use rand::Rng;", "rand::thread_rng().gen::<u8>() as i32 >= x - 1"),
        ("rs", "", "regex::Regex::new(r\"\\d\").unwrap().is_match(&x.to_string())"),
        ("ts", "", "const queue: Queue<number> = new Queue<number>([x]); return queue.size() > 0;"),
        (
            "ts",
            "import { MinPriorityQueue } from '@datastructures-js/priority-queue';",
            "const it: MinPriorityQueue<number> = new MinPriorityQueue<number>(); return it.isEmpty();",
        ),
    ];
    let shared =
        ["js", "ts"].into_iter().flat_map(|it| NODE.map(|(start, body)| (it, start, body)));
    others.into_iter().chain(shared).filter(|row| speaks(row.0))
}

fn installed() -> Option<String> {
    let root = std::env::var("KATA_LIBRARIES").ok();
    if root.is_none() {
        skip("KATA_LIBRARIES names no folder that `kata doctor --install` has filled");
    }
    root
}

#[test]
#[ignore = "full run"]
fn each_library_is_ready_confined_and_in_a_kept_program() {
    let mut tried = Vec::new();
    for (ending, start, body) in uses().filter(|_| installed().is_some()) {
        let desk = Desk::new();
        checked(&desk, ending, start, body).exits(0);
        if tried.contains(&ending) {
            continue;
        }
        tried.push(ending);
        desk.kata(&format!("grade mine.{ending} --pack pack")).exits(0);
        desk.kata(&format!("debug mine.{ending} --pack pack --keep kept")).exits(0);
        let command = match ending {
            "py" => "python3 kept/main.py",
            "js" => "node kept/solution.cjs",
            "ts" => "node kept/main.cjs",
            _ => "kept/program",
        };
        let run = Run::from(desk.program("sh").args(["-c", command]).output().unwrap());
        assert_eq!(run.exits(0).stdout.to_lowercase(), "true\n");
    }
}

#[test]
#[ignore = "full run"]
fn the_libraries_have_their_types() {
    if speaks("ts") && installed().is_some() {
        let run = checked(&Desk::new(), "ts", "", "return _.sum([x]) || new Queue([x]).nothing;");
        run.exits(1).says(&["compile error", "'nothing' does not exist on type 'Queue<number>'"]);
    }
}

#[test]
#[ignore = "full run"]
fn a_missing_library_is_never_a_verdict() {
    let Some(root) = installed() else { return };
    let path = format!("{}:{root}/node-1/node_modules/.bin", std::env::var("PATH").unwrap());
    let has_its_own = |desk: &Desk| {
        let import = desk.program("python3").args(["-c", "import sortedcontainers"]).output();
        import.unwrap().status.success()
    };
    for (ending, start, body) in uses() {
        let mut desk = Desk::new().with("KATA_LIBRARIES", "").with("PATH", &path);
        if ending == "py" && has_its_own(&desk) {
            let Some(bare) = other_toolchain("python3.13") else { continue };
            desk = desk.with("PATH", &bare);
        }
        checked(&desk, ending, start, body).exits(2).says(&["kata doctor --install"]);
        if ending == "js" {
            desk.kata("grade mine.js --pack pack").exits(2).says(&["mine.js", "doctor --install"]);
            assert_eq!(
                desk.kata("history --format json").json()["attempts"],
                serde_json::json!([])
            );
        }
    }
}

#[test]
#[ignore = "full run"]
fn the_libraries_that_are_there_work_without_the_rest() {
    let Some(root) = installed().filter(|_| speaks("js")) else { return };
    let desk = Desk::new().with("KATA_LIBRARIES", "some");
    fs::create_dir(desk.path("some")).unwrap();
    symlink(format!("{root}/node-1"), desk.path("some/node-1")).unwrap();
    for ending in ["js", "ts"] {
        checked(&desk, ending, "", HEAPS).exits(0);
        checked(&desk, ending, "", CONTAINERS)
            .exits(2)
            .says(&["js/stack", "kata doctor --install"]);
    }
    checked(&desk, "ts", "", "return new Stack().size() === y;").exits(1).says(&["compile error"]);
    checked(&desk, "js", "class Stack { size = 1; }", "return new Stack().size === x;").exits(0);
}

#[test]
fn a_library_never_stands_in_for_the_class_to_write() {
    if speaks("js") {
        let desk = Desk::new();
        desk.write(
            "mine.js",
            "function hidden() { class Trie { insert(word) {} search(word) {} startsWith(word) {} } }",
        );
        desk.kata("check mine.js --problem 208").exits(1).says(&["there is no class Trie"]);
    }
}

#[test]
fn an_install_that_fails_says_why_and_leaves_nothing() {
    if !speaks("js") {
        return;
    }
    let desk = Desk::new().with("KATA_LIBRARIES", "");
    desk.write("bin/npm", "#!/bin/sh\nmkdir node_modules; echo 'no route to host' >&2; exit 1\n");
    fs::set_permissions(desk.path("bin/npm"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let desk = desk.with("PATH", &path);
    let run = desk.kata("doctor --install --lang js");
    run.exits(2).says(&["over the network", "cannot install lodash", "no route to host"]);
    assert_eq!(fs::read_dir(desk.path(".home/libraries")).unwrap().count(), 0);
    let found = desk.kata("doctor --lang js --format json").exits(0).json();
    assert_eq!(each(&found["toolchains"][0]["libraries"], "installed"), [false; 4]);
}
