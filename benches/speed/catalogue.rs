//! What the size of the built-in catalogue costs a command.

use std::fs;
use std::path::Path;

use crate::support::{Bench, accepted, interleave, reference, timed};
use crate::table;

const ROUNDS: usize = 31;

pub fn run(bench: &Bench) {
    table::heading("catalogue: all the built-in problems, against a pack of a few");
    let listed = timed(bench.kata(&["list", "--list", "backtracking"])).json();
    let fifteen =
        listed["problems"].as_array().into_iter().flatten().flat_map(|it| it["id"].as_str());
    fifteen.for_each(|id| copy_problem(bench, id, "fifteen"));
    copy_problem(bench, "n-queens", "one");

    let list = |args: &[&str]| {
        let run = timed(bench.kata_as_text(args));
        assert!(run.output.status.success() && run.output.stderr.is_empty());
        run.seconds
    };
    let times = interleave(ROUNDS, || list(&["list"]), || list(&["list", "--pack", "fifteen"]));
    table::ratio("list, against fifteen", times, 2.0);

    // An unchanged Rust file is the quickest check, so nothing hides the cost.
    bench.write("solved.rs", &reference("bitmask.rs"));
    let check = |pack: &[&str]| accepted(bench.kata(&[&["check", "solved.rs"], pack].concat()), 9);
    let times = interleave(ROUNDS, || check(&[]), || check(&["--pack", "one"]));
    table::ratio("check, against one", times, 1.15);
}

fn copy_problem(bench: &Bench, id: &str, pack: &str) {
    for part in ["problems", "solutions"] {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join(part).join(id);
        let to = bench.path(pack).join(part).join(id);
        fs::create_dir_all(&to).expect("the temporary folder is writable");
        for file in from.read_dir().expect("it is there").flatten().filter(|it| it.path().is_file())
        {
            fs::copy(file.path(), to.join(file.file_name())).expect("it can be copied");
        }
    }
}
