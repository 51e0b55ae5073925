//! Judging a very large answer: the time must grow with its size, and the memory stay bounded.

use crate::support::{Bench, Run, interleave, reference, timed, watched};
use crate::table;

/// n, and its number of boards.
type Size = (usize, usize);
const SMALLER: Size = (12, 14_200);
const LARGER: Size = (13, 73_712);
/// A board of 13 has 1.17 times the squares of one of 12. Quadratic work would give over 5.
const LINEAR: f64 = 1.5;
const MAX_MIB: f64 = 200.0;
const ROUNDS: usize = 3;

pub fn run(bench: &Bench) {
    table::heading("large: judging n=13; time a board against n=12, and kata's own memory");
    if bench.toolchain("rust").is_none() {
        return table::skipped("Rust", "no toolchain");
    }
    let right = reference("bitmask.rs");
    // The most work that a wrong answer of this size can make: no board matches.
    let wrong = right.replace("\"Q\"", "\"q\"");
    for (label, source, is_right) in [("right", right, true), ("wrong", wrong, false)] {
        bench.write("large.rs", &source);
        let check = |(n, _): Size| {
            bench.write("large.yaml", &format!("cases:\n  - input: {{n: {n}}}\n"));
            bench.kata(&["check", "large.rs", "--cases", "large.yaml", "--time-limit", "60"])
        };
        // Untimed, because it builds the solution and is being watched.
        let (run, peak) = watched(check(LARGER));
        verify(&run, is_right, LARGER);

        let per_board = |size: Size| {
            let run = timed(check(size));
            verify(&run, is_right, size);
            run.seconds / size.1 as f64
        };
        let times = interleave(ROUNDS, || per_board(LARGER), || per_board(SMALLER));
        table::ratio(&format!("{label}, time a board"), times, LINEAR);
        let label = format!("{label}, peak memory");
        match peak {
            Some(mib) => table::amount(&label, mib, MAX_MIB, "MiB"),
            None => table::skipped(&label, "no /proc"),
        }
    }
}

fn verify(run: &Run, is_right: bool, (_, boards): Size) {
    let (verdict, astray) = if is_right { ("accepted", 0) } else { ("wrong-answer", boards) };
    let case = &run.verified(verdict, 1)["cases"][0];
    assert_eq!(case["missing"], astray);
    assert_eq!(case["unexpected"], astray);
}
