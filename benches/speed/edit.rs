//! `check` after an edit: the wait that a learner feels most.

use crate::bare::{Bare, CASES, CPP, GO, JAVA, JAVASCRIPT, Language, PYTHON, RUST, TYPESCRIPT};
use crate::support::{Bench, accepted, interleave};
use crate::table;

/// The language, its target, and as many rounds as its toolchain's speed allows.
const ROWS: [(Language, f64, usize); 7] = [
    (RUST, 1.3, 9),
    (CPP, 0.5, 3),
    (JAVA, 1.0, 5),
    (JAVASCRIPT, 1.3, 21),
    (PYTHON, 1.3, 21),
    (GO, 1.0, 15),
    (TYPESCRIPT, 1.0, 9),
];

pub fn run(bench: &Bench) {
    table::heading("edit: check after an edit, against the bare toolchain");
    for (language, target, rounds) in ROWS {
        let Some(bare) = Bare::new(bench, &language) else {
            table::skipped(language.title, "no toolchain");
            continue;
        };
        let (file, mut edits) = (format!("edited.{}", language.ending), 0);
        let mut after_edit = |command: &str| {
            // Builds are cached by content, so a new comment costs a whole build.
            edits += 1;
            bench.write(&file, &format!("{}{} edit {edits}\n", bare.solution, language.comment));
            accepted(bench.kata(&[command, &file]), CASES)
        };
        let times = interleave(rounds, || after_edit("check"), || bare.seconds());
        table::ratio(language.title, times, target);
        if matches!(language.id, "go" | "typescript") {
            let times = interleave(rounds, || after_edit("grade"), || bare.seconds());
            table::ratio(&format!("{}, confined", language.title), times, target);
        }
    }
}
