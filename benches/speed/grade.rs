//! `grade` on a large class.

use std::path::Path;

use crate::support::{Bench, Run, reference, timed, watched};
use crate::table;

const LOOP: &str = r#"for file in class/*.py; do "$0" -c "$1" "$file" || exit 1; done"#;
const CALL: &str = "from typing import *
import bisect, collections, functools, heapq, itertools, math, sys
exec(open(sys.argv[1]).read())
assert sum(len(Solution().solveNQueens(n)) for n in range(1, 10)) == 501";

pub fn run(bench: &Bench) {
    table::heading("grade: distinct Python submissions");
    let Some(python) = bench.toolchain("python") else {
        return table::skipped("Python", "no toolchain");
    };
    std::fs::create_dir_all(bench.path("class")).expect("the temporary folder is writable");
    let source = reference("conflict_sets.py");
    let fill = |size: usize| {
        (0..size)
            .for_each(|at| bench.write(&format!("class/{at}.py"), &format!("{source}# {at}\n")))
    };
    let verified = |run: Run, size: usize| {
        assert!(run.output.status.success());
        assert_eq!(run.json()["results"].as_array().map(Vec::len), Some(size));
        run.seconds
    };
    let grade = || bench.kata(&["grade", "class"]);

    fill(100);
    let hundred = verified(timed(grade()), 100);
    fill(1000);
    let thousand = verified(timed(grade()), 1000);
    let serial =
        timed(bench.command(Path::new("sh"), &["-c", LOOP, &python.to_string_lossy(), CALL]));
    assert!(serial.output.status.success());
    table::ratio("1,000 against a shell loop", (thousand, serial.seconds), 0.7);
    table::ratio("each of 1,000 against of 100", (thousand / 1000.0, hundred / 100.0), 1.25);
    if let (run, Some(mib)) = watched(grade()) {
        verified(run, 1000);
        table::amount("peak memory at 1,000", mib, 100.0, "MiB");
    }
}
