//! The build cache: reused, shared, repaired and bounded.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use crate::support::*;

/// A desk with a cache of its own, and a compiler that logs each solution that it builds.
fn counting() -> Desk {
    let desk = Desk::new().with("KATA_CACHE", "cache").with("RUSTC", "./counting");
    let log = desk.path("builds.log");
    desk.write("builds.log", "").write("a.rs", reference("bitmask.rs"));
    desk.write(
        "counting",
        format!(
            "#!/bin/sh\ncase \"$*\" in *program.rs*) echo >> {log:?};; esac\nexec rustc \"$@\"\n"
        ),
    );
    assert!(desk.program("chmod").args(["+x", "counting"]).status().unwrap().success());
    desk
}

fn builds(desk: &Desk) -> usize {
    desk.read("builds.log").len()
}

fn programs(desk: &Desk) -> Vec<PathBuf> {
    let entries = fs::read_dir(desk.path("cache/builds")).unwrap();
    entries
        .map(|entry| entry.unwrap().path().join("program"))
        .filter(|path| path.exists())
        .collect()
}

#[test]
#[ignore = "full run"]
fn a_build_is_made_once_for_its_content_and_toolchain() {
    let desk = counting();
    let runs: Vec<_> =
        (0..6).map(|_| desk.command("check a.rs").stdout(Stdio::null()).spawn().unwrap()).collect();
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    desk.write("b.rs", reference("bitmask.rs")).kata("check b.rs").exits(0);
    assert_eq!(builds(&desk), 1);

    desk.write("a.rs", reference("bitmask.rs").replace("\"Q\"", "\"q\""))
        .kata("check a.rs")
        .exits(1);
    assert_eq!(builds(&desk), 2);
    desk.write("counting", desk.read("counting") + "# upgraded\n").kata("check b.rs").exits(0);
    assert_eq!(builds(&desk), 3);
}

#[test]
#[ignore = "full run"]
fn a_killed_or_damaged_build_is_made_again() {
    let desk = counting();
    let mut run = desk.command("check a.rs").stdout(Stdio::null()).spawn().unwrap();
    eventually("the build to start", || builds(&desk) > 0);
    run.kill().unwrap();
    run.wait().unwrap();
    desk.kata("check a.rs").exits(0);

    fs::write(&programs(&desk)[0], "").unwrap();
    desk.kata("check a.rs").exits(0);
}

#[test]
#[ignore = "full run"]
fn the_oldest_builds_are_evicted() {
    let desk = counting().with("KATA_CACHE_MIB", "1");
    desk.write("cache/builds/mine", "not kata's");
    for edit in 0..9 {
        desk.write("a.rs", format!("{}// {edit}", reference("bitmask.rs")))
            .kata("check a.rs")
            .exits(0);
    }
    assert!(programs(&desk).len() < 8);
    assert_eq!(desk.read("cache/builds/mine"), "not kata's");
}

#[test]
#[ignore = "full run"]
fn a_cache_that_cannot_be_written_only_costs_time() {
    let desk = Desk::new().with("KATA_CACHE", "a.rs/cache");
    desk.write("a.rs", reference("bitmask.rs")).kata("check a.rs").exits(0);
}
