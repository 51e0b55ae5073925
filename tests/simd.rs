//! Every path of the `simd` reference for N-Queens II, against the plain search.

mod bitmask {
    pub struct Solution;
    include!("../solutions/n-queens-ii/bitmask.rs");
}

mod simd {
    pub struct Solution;
    include!("../solutions/n-queens-ii/simd.rs");
}

use std::io::{Write, stderr};

#[test]
fn every_supported_path_agrees_with_bitmask() {
    for (name, path) in simd::PATHS {
        if path(1).is_none() {
            // Not `eprintln!`, which the harness hides when a test passes.
            let _ = writeln!(stderr(), "skipped {name}: this processor lacks it");
            continue;
        }
        for n in 1..=12 {
            let expected = bitmask::Solution::total_n_queens(n) as u32;
            assert_eq!(path(n as usize), Some(expected), "{name}, n={n}");
        }
    }
}

#[test]
fn the_solution_finds_a_path() {
    assert_eq!(simd::Solution::total_n_queens(8), 92);
}

#[test]
#[should_panic(expected = "16-bit lane")]
fn a_board_wider_than_a_lane_is_refused() {
    simd::Solution::total_n_queens(17);
}
