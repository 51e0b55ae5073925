//! The life of residents, with a shell script for a compiler.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, test_kill_process};
use tempfile::TempDir;

use super::pool::MOST_RESIDENTS;
use super::step::Done;
use super::{Compilers, Files, Pool, Post, Step};
use crate::process::{Cancel, Launch, Stop};

/// Each step prints the compiler's id and runs its own `script`.
const COMPILER: &str =
    "echo ready >&4; while read -r words <&3; do echo $$; . ./script; echo $? >&4; done";
/// It only keeps a broken test from hanging.
const AMPLE: Duration = Duration::from_secs(90);

struct Shop {
    compilers: Arc<Compilers>,
    pool: Arc<Pool>,
    owner: Cancel,
    folder: TempDir,
}

impl Shop {
    fn new(compiler: &str, most_memory: u64) -> Self {
        let (owner, folder) = (Cancel::default(), tempfile::tempdir().unwrap());
        let (launch, builds) = (Launch::new("sh").args(["-c", compiler]), folder.path().into());
        let compilers = Compilers::new(&owner);
        Self {
            pool: compilers.pool(Post { launch, builds, most_memory }),
            compilers,
            owner,
            folder,
        }
    }

    fn run(&self, script: &str) -> Option<Done> {
        self.pool.run(step(script), &Cancel::default()).unwrap()
    }

    /// That of the compiler which takes the next step.
    fn id(&self) -> Pid {
        id_in(&self.run(":").unwrap().output)
    }
}

fn step(script: &str) -> Step {
    let files = Files::of(&[("script".into(), script.into())]);
    Step { args: vec!["word".into()], files, kept: 1000, time: AMPLE }
}

fn id_in(output: &str) -> Pid {
    Pid::from_raw(output.lines().next().unwrap().parse().unwrap()).unwrap()
}

fn is_alive(id: Pid) -> bool {
    test_kill_process(id).is_ok()
}

fn wait_until(is_done: impl Fn() -> bool) {
    let began = std::time::Instant::now();
    while !is_done() {
        assert!(began.elapsed() < AMPLE);
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn one_compiler_takes_each_step_in_an_empty_folder() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let first = shop.run("mkdir in; echo $words >in/made; echo $PWD/script >&2; false").unwrap();
    let id = id_in(&first.output);
    assert_eq!((first.stop, first.output), (Stop::Exited(1), format!("{id}\nscript\n")));
    assert_eq!(first.made, Files::of(&[("in/made".into(), "word\n".into())]));
    assert_eq!(shop.run("ls").unwrap().output, format!("{id}\nscript\n"));
}

#[test]
fn one_that_fails_or_hangs_is_replaced() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let late = Some(Stop::Time { starved: false });
    for (script, time, stop) in [
        ("exit 3", AMPLE, None),
        ("kill -KILL $$", AMPLE, None),
        ("echo nonsense >&4", AMPLE, None),
        ("sleep 600", Duration::from_millis(50), late),
    ] {
        let before = shop.id();
        let done = shop.pool.run(Step { time, ..step(script) }, &Cancel::default()).unwrap();
        assert_eq!(done.map(|done| done.stop), stop, "{script}");
        assert_ne!(shop.id(), before, "{script}");
        wait_until(|| !is_alive(before));
    }
}

#[test]
fn one_that_has_grown_too_large_is_replaced() {
    let shop = Shop::new(COMPILER, 1);
    assert_ne!(shop.id(), shop.id());
}

#[test]
fn one_that_cannot_start_is_not_tried_for_ever() {
    let shop = Shop::new("echo >>../starts", u64::MAX);
    assert!((0..9).all(|_| shop.run(":").is_none()));
    assert_eq!(fs::read(shop.folder.path().join("starts")).unwrap().len(), 3);
}

#[test]
fn an_argument_that_would_be_two_requests_is_left_to_a_cold_compiler() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let odd = Step { args: vec!["two\nlines".into()], ..step(":") };
    assert!(shop.pool.run(odd, &Cancel::default()).unwrap().is_none());
}

/// Cancels a run while the compiler is in `script`, and gives the compiler's id.
fn abandon(shop: &Shop, script: &str) -> Pid {
    let (id, run) = (shop.id(), Cancel::default());
    let step = step(&format!("echo stale; : >../begun; {script}"));
    thread::scope(|scope| {
        let waiter = scope.spawn(|| shop.pool.run(step, &run));
        wait_until(|| shop.folder.path().join("begun").exists());
        run.cancel();
        assert!(waiter.join().unwrap().is_err());
    });
    id
}

#[test]
fn a_cancelled_run_leaves_its_compiler_warm() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let id = abandon(&shop, "until [ -e ../go ]; do sleep 0.01; done");
    fs::write(shop.folder.path().join("go"), "").unwrap();
    wait_until(|| shop.run(":").unwrap().output == format!("{id}\n"));
}

#[test]
#[ignore = "full run"]
fn a_step_that_hangs_with_nobody_waiting_holds_up_no_other_and_is_ended() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let id = abandon(&shop, "sleep 600");
    assert_ne!(shop.id(), id);
    wait_until(|| !is_alive(id));
}

#[test]
fn many_runs_at_once_share_a_few_and_each_gets_its_own_result() {
    let shop = &Shop::new(COMPILER, u64::MAX);
    let ids = thread::scope(|scope| {
        let start = |at| scope.spawn(move || shop.run(&format!("sleep 0.1; echo {at}")));
        let runs = Vec::from_iter((0..9).map(start)).into_iter().enumerate();
        BTreeSet::from_iter(runs.filter_map(|(at, run)| {
            let output = run.join().unwrap()?.output;
            assert!(output.ends_with(&format!("\n{at}\n")), "{at}: {output}");
            Some(id_in(&output).as_raw_nonzero())
        }))
    });
    assert!((1..=MOST_RESIDENTS).contains(&ids.len()), "{ids:?}");
}

#[test]
fn they_end_when_their_owner_is_dropped_or_cancelled() {
    let shop = Shop::new(COMPILER, u64::MAX);
    let id = abandon(&shop, "sleep 600");
    drop(shop.compilers);
    assert!(!is_alive(id));
    assert_eq!(Vec::from_iter(shop.folder.path().read_dir().unwrap()).len(), 1, "only `begun`");
    assert!(shop.pool.run(step(":"), &Cancel::default()).unwrap().is_none());

    let shop = Shop::new(COMPILER, u64::MAX);
    let id = shop.id();
    shop.owner.cancel();
    wait_until(|| !is_alive(id));
}
