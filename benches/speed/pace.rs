//! The pace of every reference, and of every solution that is known to be slower.

use std::process::{Child, Command};

use serde_json::Value;

use crate::support::{Bench, has, median, timed};
use crate::table;

const BUSY_FOR_EACH_CORE: usize = 2;

/// A process that keeps a core busy.
struct Spinner(Child);

impl Spinner {
    fn start() -> Self {
        // Linux shares the CPUs among sessions first, so several in one would count as one.
        let mut command = Command::new(if has("setsid") { "setsid" } else { "env" });
        Self(
            command
                .args(["sh", "-c", "while kill -0 $PPID; do :; done"])
                .spawn()
                .expect("it starts"),
        )
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn idle(bench: &Bench) {
    table::heading("pace: every reference and slower solution, one on each core");
    let files = paces(bench);
    tally(&files, true);
    let seconds = Vec::from_iter(files.iter().filter_map(|it| it["seconds"].as_f64()));
    table::amount("time that it adds: median", median(seconds.clone()), 0.5, "s");
    table::ratio("  most, against its limit", (seconds.into_iter().fold(0.0, f64::max), 2.0), 1.0);
}

pub fn busy(bench: &Bench) {
    table::heading("pace-busy: the same beside two busy processes for each core");
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let spinners = Vec::from_iter((0..BUSY_FOR_EACH_CORE * cores).map(|_| Spinner::start()));
    let files = paces(bench);
    drop(spinners);
    tally(&files, false);
}

/// The first try on each file, in each language that this machine has.
fn paces(bench: &Bench) -> Vec<Value> {
    let mut command = bench.kata(&["verify", "--only-pace"]);
    // The builds are not timed, and take longer than all the rest, so they are kept between runs.
    let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/pace-cache");
    command.env("KATA_CACHE", cache).env("KATA_CACHE_MIB", "4096");
    for language in ["rust", "cpp", "java", "javascript", "python", "go", "typescript"] {
        match bench.toolchain(language) {
            Some(_) => drop(command.args(["--lang", language])),
            None => table::skipped(language, "no toolchain"),
        }
    }
    let verified = timed(command).json();
    let problems = verified["problems"].as_array().expect("there are problems");
    problems.iter().flat_map(|it| it["paces"].as_array()).flatten().cloned().collect()
}

/// On a busy machine, "cannot tell" has no target.
fn tally(files: &[Value], is_idle: bool) {
    let (slow, fine): (Vec<_>, Vec<_>) = files.iter().partition(|it| it["is_slower"] == true);
    let count = |files: &[&Value], verdict: &str| {
        files.iter().filter(|it| it["pace"]["verdict"] == verdict).count()
    };
    let most = |total: usize| if is_idle { (total * 9).div_ceil(10) } else { 0 };
    let (fines, slows) = (fine.len(), slow.len());
    table::tally("fine, not called slower", fines - count(&fine, "slower"), fines, fines);
    table::tally("  called expected", count(&fine, "expected"), fines, most(fines));
    table::tally("slow, not called expected", slows - count(&slow, "expected"), slows, slows);
    table::tally("  called slower", count(&slow, "slower"), slows, most(slows));
    for file in files {
        let wanted = if file["is_slower"] == true { "slower" } else { "expected" };
        let Value::Object(pace) = &file["pace"] else { continue };
        if pace["verdict"] != wanted && (is_idle || pace["verdict"] != "cannot-tell") {
            println!("  {} {}: {}", file["solution"], pace["verdict"], pace["ladders"]);
        }
    }
}
