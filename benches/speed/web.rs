//! `kata web`: how soon its page is usable, what it adds to `check`, and that it does not grow.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::bare::{CASES, CPP, GO, JAVA, JAVASCRIPT, Language, PYTHON, RUST, TYPESCRIPT};
use crate::support::{Bench, accepted, has, interleave, reference};
use crate::table;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const USABLE_SHARE: f64 = 0.5;
/// The language, its target, and as many rounds as its toolchain's speed allows.
const ROWS: [(Language, f64, usize); 7] = [
    (RUST, 1.1, 5),
    (CPP, 1.1, 3),
    (JAVA, 0.4, 7),
    (JAVASCRIPT, 1.1, 11),
    (PYTHON, 1.1, 11),
    (GO, 1.1, 5),
    (TYPESCRIPT, 0.4, 7),
];
const RUNS: usize = 1000;
/// They fill what the server keeps for good.
const FIRST_RUNS: usize = 100;
const ADDED_MIB: f64 = 5.0;

/// `web.mjs`, which has a server and a browser, and ends them when its input does.
struct Script {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Script {
    fn start(bench: &Bench) -> Self {
        let script = format!("{ROOT}/benches/speed/web.mjs");
        let mut node = bench.command(Path::new("node"), &[&script]);
        node.env("KATA", env!("CARGO_BIN_EXE_kata")).env("KATA_CACHE", bench.path("cache"));
        let node = node.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = node.spawn().expect("node starts");
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Self { process, answers }
    }

    fn ask(&mut self, request: Value) -> Value {
        let (mut input, mut line) = (self.process.stdin.as_ref().expect("piped"), String::new());
        writeln!(input, "{request}").expect("the script listens");
        self.answers.read_line(&mut line).expect("the script answers");
        serde_json::from_str(&line).expect("the script has not failed")
    }

    fn seconds(&mut self, request: Value) -> f64 {
        self.ask(request).as_f64().expect("it is a time")
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.process.wait();
    }
}

fn source(language: &Language) -> String {
    reference(&format!("conflict_sets.{}", language.ending))
}

/// A solution that no build has seen.
fn edited(language: &Language) -> String {
    format!("{}{} {:?}\n", source(language), language.comment, Instant::now())
}

/// With its pace, as Submit has.
fn check(bench: &Bench, language: &Language) -> f64 {
    let file = format!("checked.{}", language.ending);
    bench.write(&file, &edited(language));
    accepted(bench.kata(&["check", &file]), CASES)
}

pub fn run(bench: &Bench) {
    table::heading("web: from an address until the editor takes a key, against check in Java");
    let has_driver = Path::new(ROOT).join("src/web/client/node_modules/playwright-core").is_dir();
    if !(has_driver && has("node") && has(&std::env::var("CHROMIUM").unwrap_or("chromium".into())))
    {
        return table::skipped("the page", "needs Chromium, Node.js and `npm ci`");
    }
    let works = |language: &Language| {
        let is_there = bench.toolchain(language.id).is_some();
        if !is_there {
            table::skipped(language.title, "no toolchain");
        }
        is_there
    };
    let mut script = Script::start(bench);
    let has_java = works(&JAVA);
    if has_java {
        let times = interleave(7, || script.seconds(json!(["open", "py"])), || check(bench, &JAVA));
        table::ratio("an empty browser cache", times, USABLE_SHARE);
    }

    table::heading("web: from Submit's key to the verdict after an edit, against check");
    for (language, target, rounds) in ROWS.iter().filter(|row| works(&row.0)) {
        script.ask(json!(["open", language.ending]));
        let mut submit = || script.seconds(json!(["submit", edited(language), CASES]));
        submit();
        table::ratio(
            language.title,
            interleave(*rounds, submit, || check(bench, language)),
            *target,
        );
    }

    table::heading("web: what 1,000 runs add to the server");
    if !Path::new("/proc/self/status").exists() {
        return table::skipped("memory and processes", "no /proc");
    }
    if works(&PYTHON) {
        let java = has_java.then(|| source(&JAVA));
        let [before, after] =
            [FIRST_RUNS, RUNS].map(|runs| script.ask(json!(["runs", runs, source(&PYTHON), java])));
        let added = |name: &str| {
            let [before, after] = [&before, &after].map(|it| it[name].as_f64().expect("a number"));
            (after - before).max(0.0)
        };
        table::amount("memory", added("mib"), ADDED_MIB, "MiB");
        table::at_most("processes left", added("processes") as usize, RUNS, 0);
    }
}
