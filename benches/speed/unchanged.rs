//! `check` of a file whose build is cached. The cases still run.

use crate::bare::{Bare, CASES, RUST};
use crate::support::{Bench, accepted, interleave};
use crate::table;

const TARGET: f64 = 0.15;
const ROUNDS: usize = 9;

pub fn run(bench: &Bench) {
    table::heading("unchanged: check of an unchanged file, against the bare toolchain");
    let Some(bare) = Bare::new(bench, &RUST) else {
        return table::skipped(RUST.title, "no toolchain");
    };
    bench.write("unchanged.rs", &bare.solution);
    let check = || accepted(bench.kata(&["check", "unchanged.rs"]), CASES);
    check();
    table::ratio(RUST.title, interleave(ROUNDS, check, || bare.seconds()), TARGET);
}
