//! The `simd` reference for N-Queens II against the plain `bitmask`, on one thread.

use std::hint::black_box;
use std::time::Instant;

use crate::support::Bench;
use crate::table;

mod plain {
    pub struct Solution;
    include!("../../solutions/n-queens-ii/bitmask.rs");
}

mod lanes {
    pub struct Solution;
    include!("../../solutions/n-queens-ii/simd.rs");
}

const N: i32 = 16;
const BOARDS: i32 = 14_772_512;
/// Twenty times as fast, for the path that the solution picks.
const TARGET: f64 = 0.05;
const ROUNDS: usize = 3;

pub fn run(_: &Bench) {
    table::heading(&format!("simd: counting the boards of n={N}, against bitmask"));
    let base = seconds(plain::Solution::total_n_queens);
    table::ratio("picked at run time", (median(lanes::Solution::total_n_queens), base), TARGET);
    for (name, path) in lanes::PATHS {
        if path(1).is_none() {
            table::skipped(name, "this processor lacks it");
            continue;
        }
        let time = median(|n| path(n as usize).expect("it ran before") as i32);
        println!("  {name:<30}{:>7.1} ms  {:.1}× as fast", time * 1e3, base / time);
    }
}

fn median(count: impl Fn(i32) -> i32) -> f64 {
    let mut times = [(); ROUNDS].map(|()| seconds(&count));
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

fn seconds(count: impl Fn(i32) -> i32) -> f64 {
    let start = Instant::now();
    assert_eq!(count(black_box(N)), BOARDS);
    start.elapsed().as_secs_f64()
}
