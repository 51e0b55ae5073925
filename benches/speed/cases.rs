//! What one more small case costs: reading it, running it, judging it and reporting it.

use crate::support::{Bench, accepted, interleave, reference, timed};
use crate::table;

const TARGET: f64 = 0.1;
const ROUNDS: usize = 11;
const EXTRA: usize = 2000;
const STARTS: u32 = 50;
const CASE: &str = "  - input: {n: 4}
    expected: [[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]
";

pub fn run(bench: &Bench) {
    table::heading("cases: each extra small case, against starting a process");
    if bench.toolchain("rust").is_none() {
        return table::skipped("Rust, n=4", "no toolchain");
    }
    bench.write("small.rs", &reference("conflict_sets.rs"));
    let check = |cases: usize| {
        bench.write("small.yaml", &format!("cases:\n{}", CASE.repeat(cases)));
        accepted(bench.kata(&["check", "small.rs", "--cases", "small.yaml"]), cases)
    };
    check(1);
    let extra_case = || (check(1 + EXTRA) - check(1)) / EXTRA as f64;

    // By its full path, so that the search of PATH is not counted.
    let idle = which::which("true").expect("`true` is on PATH");
    let start = |_| timed(bench.command(&idle, &[])).seconds;
    let process = || (0..STARTS).map(start).sum::<f64>() / f64::from(STARTS);
    table::ratio("Rust, n=4", interleave(ROUNDS, extra_case, process), TARGET);
}
