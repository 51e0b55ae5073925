//! What every topic needs: a private folder, the binary, and a fair stopwatch.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// A temporary folder with a cache and a history of its own, so the user's are never touched.
pub struct Bench {
    folder: TempDir,
}

/// A command that has finished.
pub struct Run {
    pub seconds: f64,
    pub output: Output,
}

impl Bench {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().expect("a temporary folder") }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).expect("the temporary folder is writable");
    }

    pub fn command(&self, program: &Path, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.folder.path()).stdin(Stdio::null());
        command
    }

    /// kata, printing JSON so that the run can be verified.
    pub fn kata(&self, args: &[&str]) -> Command {
        let mut command = self.kata_as_text(args);
        command.args(["--format", "json"]);
        command
    }

    pub fn kata_as_text(&self, args: &[&str]) -> Command {
        let mut command = self.command(Path::new(env!("CARGO_BIN_EXE_kata")), args);
        command.env("KATA_CACHE", self.path("cache")).env("KATA_HOME", self.path("home"));
        command
    }

    /// The real program that kata uses for `language`, past any shim; `None` if there is none.
    pub fn toolchain(&self, language: &str) -> Option<PathBuf> {
        let report = timed(self.kata(&["doctor", "--lang", language])).json();
        let health = &report["toolchains"][0];
        let program = health["program"].as_str()?;
        assert_eq!(health["works"], true, "{}", health["advice"]);
        Some(program.into())
    }
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.output.stdout).unwrap_or_else(|_| {
            panic!("kata printed no JSON: {}", String::from_utf8_lossy(&self.output.stderr))
        })
    }

    /// The first result, which must have `verdict` over `cases` cases: a fast failure is no figure.
    pub fn verified(&self, verdict: &str, cases: usize) -> Value {
        let result = self.json()["results"][0].take();
        assert_eq!(result["verdict"], verdict, "{}", result["message"]);
        assert_eq!(result["total"], cases);
        assert_eq!(self.output.status.code(), Some(i32::from(verdict != "accepted")));
        result
    }
}

pub fn timed(mut command: Command) -> Run {
    let began = Instant::now();
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    Run { seconds: began.elapsed().as_secs_f64(), output }
}

/// The seconds that `command` takes to accept a solution on `cases` cases.
pub fn accepted(command: Command, cases: usize) -> f64 {
    let run = timed(command);
    assert_eq!(run.verified("accepted", cases)["passed"], cases);
    run.seconds
}

/// Runs `command`, and gives the peak MiB of that process alone where there is a `/proc`.
/// `ru_maxrss` would count its children too.
pub fn watched(mut command: Command) -> (Run, Option<f64>) {
    let began = Instant::now();
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts");
    let pid = child.id();
    let waiter = std::thread::spawn(|| child.wait_with_output().expect("it ends"));
    let mut peak = None;
    // The line goes when the process does, so the last reading stands.
    while let Some(mib) = peak_mib(pid) {
        peak = Some(mib);
        std::thread::sleep(Duration::from_millis(1));
    }
    let output = waiter.join().expect("the waiter does not panic");
    (Run { seconds: began.elapsed().as_secs_f64(), output }, peak)
}

/// The median of each side's figures. The sides take turns, and swap who goes first, so that a
/// change in the machine's load falls on both.
pub fn interleave(
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut base: impl FnMut() -> f64,
) -> (f64, f64) {
    let round = |at: usize| {
        if at.is_multiple_of(2) {
            (ours(), base())
        } else {
            let first = base();
            (ours(), first)
        }
    };
    let (ours, base) = (0..rounds).map(round).unzip();
    (median(ours), median(base))
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The text of an N-Queens reference.
pub fn reference(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions/n-queens").join(file);
    fs::read_to_string(path).expect("the reference exists")
}

pub fn manifest(problem: &str) -> Value {
    let path = format!("{}/problems/{problem}/problem.yaml", env!("CARGO_MANIFEST_DIR"));
    serde_yaml::from_str(&fs::read_to_string(path).expect("it is there")).expect("it is YAML")
}

pub fn peak_mib(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let figure = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(figure.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub fn has(program: &str) -> bool {
    which::which(program).is_ok()
}

pub fn eventually(what: &str, mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
    }
}
