//! `check` after an edit: the wait that a learner feels most.

use crate::bare::{Bare, CASES, CPP, JAVA, JAVASCRIPT, Language, PYTHON, RUST};
use crate::support::{Bench, accepted, interleave};
use crate::table;

/// The language, its target, and as many rounds as its toolchain's speed allows.
const ROWS: [(Language, f64, usize); 5] =
    [(RUST, 1.3, 9), (CPP, 0.5, 3), (JAVA, 1.0, 5), (JAVASCRIPT, 1.3, 21), (PYTHON, 1.3, 21)];

pub fn run(bench: &Bench) {
    table::heading("edit: check after an edit, against the bare toolchain");
    for (language, target, rounds) in ROWS {
        let Some(bare) = Bare::new(bench, &language) else {
            table::skipped(language.title, "no toolchain");
            continue;
        };
        let (file, mut edits) = (format!("edited.{}", language.ending), 0);
        let check = || {
            // Builds are cached by content, so a new comment costs a whole build.
            edits += 1;
            bench.write(&file, &format!("{}{} edit {edits}\n", bare.solution, language.comment));
            accepted(bench.kata(&["check", &file]), CASES)
        };
        table::ratio(language.title, interleave(rounds, check, || bare.seconds()), target);
    }
}
