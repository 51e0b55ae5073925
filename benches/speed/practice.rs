//! The practice loop: what `watch` adds to `check`, and what a long history costs.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use crate::bare::{JAVA, Language, PYTHON, TYPESCRIPT};
use crate::support::{Bench, accepted, interleave, reference, timed};
use crate::table;

const ROUNDS: usize = 15;
const ADDED_SECONDS: f64 = 0.1;
const WARM_SHARE: f64 = 0.4;

pub fn watch(bench: &Bench) {
    table::heading("watch: from save to verdict, against check plus 100 ms");
    if let Some((watched, checked)) = save_and_check(bench, &PYTHON) {
        table::ratio(PYTHON.title, (watched, checked), (checked + ADDED_SECONDS) / checked);
    }
    table::heading("watch: the same with a warm compiler, against check");
    for language in [JAVA, TYPESCRIPT] {
        if let Some(times) = save_and_check(bench, &language) {
            table::ratio(language.title, times, WARM_SHARE);
        }
    }
}

/// The seconds up to the verdict on a file that no build has seen, in `watch` and in `check`.
fn save_and_check(bench: &Bench, language: &Language) -> Option<(f64, f64)> {
    if bench.toolchain(language.id).is_none() {
        table::skipped(language.title, "no toolchain");
        return None;
    }
    let [source, watched, checked] =
        ["conflict_sets", "watched", "checked"].map(|stem| format!("{stem}.{}", language.ending));
    let source = reference(&source);
    let edit = |file: &str| {
        bench.write(file, &format!("{source}{} {file} {:?}\n", language.comment, Instant::now()));
    };
    edit(&watched);
    let mut watch = bench.kata(&["watch", &watched, "--no-pace"]);
    let mut watch = watch.stdout(Stdio::piped()).spawn().expect("kata starts");
    let mut runs =
        BufReader::new(watch.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    runs.next();
    let save = || {
        let began = Instant::now();
        edit(&watched);
        assert!(runs.next().is_some_and(|run| run.contains(r#""verdict":"accepted","passed":9"#)));
        began.elapsed().as_secs_f64()
    };
    let check = || {
        edit(&checked);
        accepted(bench.kata(&["check", &checked, "--no-pace"]), 9)
    };
    let times = interleave(ROUNDS, save, check);
    watch.kill().and_then(|()| watch.wait()).expect("kata ends");
    Some(times)
}

pub fn history(bench: &Bench) {
    table::heading("history: 100,000 attempts against 100");
    bench.write("solved.rs", &reference("bitmask.rs"));
    let kata = |attempts: usize, args: &[&str]| {
        let mut command = bench.kata(args);
        command.env("KATA_HOME", bench.path(&format!("home-{attempts}")));
        command
    };
    for attempts in [100, 10_000, 100_000] {
        accepted(kata(attempts, &["check", "solved.rs"]), 9);
        let copy = format!(
            "WITH RECURSIVE copies(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM copies WHERE id < {attempts})
             INSERT INTO attempts SELECT copies.id, at, problem, language, file, command, verdict,
                 passed, total, time_ns, hints, source FROM copies, attempts WHERE attempts.id = 1"
        );
        let history =
            rusqlite::Connection::open(bench.path(&format!("home-{attempts}/history.sqlite")));
        assert_eq!(history.and_then(|history| history.execute(&copy, [])), Ok(attempts - 1));
    }
    for command in ["list", "next"] {
        let time = |attempts| {
            let run = timed(kata(attempts, &[command]));
            assert!(run.output.status.success() && run.output.stderr.is_empty());
            run.seconds
        };
        table::ratio(command, interleave(ROUNDS, || time(100_000), || time(100)), 2.0);
    }

    // Each run has a file or a home of its own, so that none finds its work done.
    let each_attempt = |mut command: std::process::Command, attempts: usize, is_import: bool| {
        let (file, home) = (bench.path(&format!("{attempts}.kata")), bench.path("home-new"));
        if is_import {
            let _ = std::fs::remove_dir_all(&home);
            command.env("KATA_HOME", home);
        } else {
            let _ = std::fs::remove_file(&file);
        }
        command.arg(file);
        let run = timed(command);
        assert_eq!(run.json()["attempts"], attempts);
        run.seconds / attempts as f64
    };
    for command in ["export", "import"] {
        let time =
            |attempts| each_attempt(kata(attempts, &[command]), attempts, command == "import");
        let times = interleave(3, || time(100_000), || time(10_000));
        table::ratio(&format!("{command}, an attempt, against 10,000"), times, 1.5);
    }
}
