//! What the random and the large inputs add to a `check` in Python.

use std::path::Path;

use serde_json::Value;

use crate::support::{Bench, interleave, manifest, median, timed, watched};
use crate::table;

const ROUNDS: usize = 9;
const ROUNDS_A_PROBLEM: usize = 5;
/// Has a solution write down each call from outside, and its answer.
const RECORDER: &str = r#"
import json as _json, sys as _sys
_log, _inside = open(LOG, "a"), []
_write = _json.JSONEncoder(default=lambda node: _sys.modules["kata_tables"].show(node)).encode
def _recorded(solve):
    def call(self, *arguments):
        if _inside:
            return solve(self, *arguments)
        _inside.append(_write(arguments))
        answer = solve(self, *arguments)
        is_kept = answer is None and "CLASS" == "Solution"
        print(_inside.pop(), _write(arguments[0] if is_kept else answer), sep="\n", file=_log, flush=True)
        return answer
    return call
for _name in [name for name in vars(CLASS) if name[0] != "_"]:
    setattr(CLASS, _name, _recorded(getattr(CLASS, _name)))
"#;
const LOAD_AND_DUMP: &str = "import json, sys, time
text = '[' + ','.join(open(sys.argv[1])) + ']'
began = time.perf_counter()
json.dumps(json.loads(text))
print(time.perf_counter() - began)";

pub fn run(bench: &Bench) {
    table::heading("random: time outside the solution's calls, against what it may be");
    let Some(python) = bench.toolchain("python") else {
        return table::skipped("Python", "no toolchain");
    };
    let listed = timed(bench.kata(&["list"])).json();
    bench.write("base.py", &python_reference("n-queens"));
    outside_calls(bench, "base.py");
    let (mut against_queens, mut first_checks) = (Vec::new(), Vec::new());
    for problem in listed["problems"].as_array().into_iter().flatten() {
        let (id, signature) =
            (problem["id"].as_str().expect("it has an id"), &problem["signature"]);
        let class = signature["name"].as_str().filter(|_| signature["methods"].is_array());
        let source = format!("{}# kata: {id}\n", python_reference(id));
        bench.write("mine.py", &source);
        let first = outside_calls(bench, "mine.py");
        let log = Value::from(bench.path("data.json").to_string_lossy()).to_string();
        let recorder = RECORDER.replace("CLASS", class.unwrap_or("Solution")).replace("LOG", &log);
        bench.write("data.json", "");
        bench.write("mine.py", &(source.clone() + &recorder));
        outside_calls(bench, "mine.py");
        let json = |_| {
            let run = timed(bench.command(&python, &["-c", LOAD_AND_DUMP, "data.json"]));
            String::from_utf8_lossy(&run.output.stdout).trim().parse().expect("it prints a time")
        };
        let json = median((0..3).map(json).collect());

        bench.write("mine.py", &source);
        let (own, queens) = interleave(
            ROUNDS_A_PROBLEM,
            || outside_calls(bench, "mine.py"),
            || outside_calls(bench, "base.py"),
        );
        first_checks.push(first - own);
        table::ratio(&id[..id.len().min(29)], (own, 6.0 * queens + 4.0 * json), 1.0);
        against_queens.push((own, queens));
    }
    against_queens.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    table::ratio("the median, against N-Queens", against_queens[against_queens.len() / 2], 2.0);
    let most = first_checks.into_iter().fold(0.0, f64::max);
    table::amount("the most a first check adds", most, 2.0, "s");
}

/// The best one.
fn python_reference(id: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(id);
    let manifest = manifest(id);
    let approaches = manifest["approaches"].as_array().into_iter().flatten().rev();
    let mut files = approaches.flat_map(|it| it["id"].as_str()).map(|it| format!("{it}.py"));
    files
        .find_map(|file| std::fs::read_to_string(folder.join(file)).ok())
        .expect("one is in Python")
}

fn outside_calls(bench: &Bench, file: &str) -> f64 {
    let run = timed(bench.kata(&["check", file, "--no-pace"]));
    let result = run.json()["results"][0].take();
    assert_eq!(result["verdict"], "accepted", "{}", result["message"]);
    let cases = result["cases"].as_array().into_iter().flatten();
    run.seconds - cases.flat_map(|case| case["time_ns"].as_f64()).sum::<f64>() / 1e9
}

const MANIFEST: &str = "schema: 1
title: Reversed
signature: {name: reverse, params: [{name: nums, type: 'int[]'}], returns: 'int[]'}";
const CASES: &str = "cases:
  - generate: {nums: {length: 1000000, min: -1000000000, max: 1000000000}}";
const REVERSE: &str = "class Solution:\n    def reverse(self, nums):\n        return nums[::-1]\n";
const WRITE: &str = "import json, random
json.dump([random.randint(-10**9, 10**9) for _ in range(10**6)], open('million.json', 'w'))";
const BARE: &str = "import json; print(len(json.dumps(json.load(open('million.json'))[::-1])))";

pub fn million(bench: &Bench) {
    table::heading("million: a generated list of a million integers, in and out");
    let Some(python) = bench.toolchain("python") else {
        return table::skipped("Python", "no toolchain");
    };
    for folder in ["problems", "solutions"] {
        std::fs::create_dir_all(bench.path(&format!("pack/{folder}/reversed")))
            .expect("it is writable");
    }
    bench.write("pack/problems/reversed/problem.yaml", MANIFEST);
    bench.write("pack/problems/reversed/cases.yaml", CASES);
    bench.write("pack/solutions/reversed/slice.py", REVERSE);
    bench.write("reverse.py", REVERSE);
    let script = |text| {
        let run = timed(bench.command(&python, &["-c", text]));
        assert!(run.output.status.success());
        run.seconds
    };
    script(WRITE);
    let check = || bench.kata(&["check", "reverse.py", "--pack", "pack"]);
    let times = interleave(ROUNDS, || crate::support::accepted(check(), 1), || script(BARE));
    table::ratio("Python, against a bare script", times, 4.0);
    if let (run, Some(mib)) = watched(check()) {
        run.verified("accepted", 1);
        table::amount("peak memory", mib, 150.0, "MiB");
    }
}
