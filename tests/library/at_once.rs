//! Several runs share one process, and each can be cancelled alone.

use std::thread;

use kata::app::{self, ErrorKind};
use serde_json::json;

use crate::support::*;

/// Starts a daemon, says who both are, and waits for the word. Its answer needs the daemon alive.
const WAITER: &str = "import os, subprocess, time
def double(n):
    script = 'setsid sleep 600 >/dev/null 2>&1 & echo $!'
    daemon = int(subprocess.check_output(script, shell=True))
    with open('HERE.new', 'w') as file: file.write(f'{os.getpid()} {daemon}')
    os.rename('HERE.new', 'HERE')
    while not os.path.exists('GO'): time.sleep(0.02)
    state = open(f'/proc/{daemon}/stat').read().split()[2]
    return n * FACTOR * (state != 'Z')";
const CHECKER: &str = "def check(n, answer, expected): return '' if answer == 2 * n else 'odd one'";

fn doubling_pack() -> Desk {
    let desk = Desk::new();
    let manifest = "signature: {name: double, params: [{name: n, type: int}], returns: int}
checker: true
time_limit: 120";
    desk.problem("double", manifest, &[json!({"input": {"n": 4}, "expected": 8})]);
    desk.write("pack/problems/double/checker.py", CHECKER);
    desk
}

#[cfg(target_os = "linux")]
#[test]
fn of_eight_checks_four_are_cancelled_and_the_others_are_right() {
    if !speaks("py") || !has("setsid") {
        return;
    }
    let desk = doubling_pack();
    let place = |name: &str| desk.path(name).display().to_string();
    let start = |at: usize| {
        let source = WAITER.replace("HERE", &place(&at.to_string())).replace("GO", &place("go"));
        let source = source.replace("FACTOR", if at < 4 { "2" } else { "3" });
        let (subject, context) = (desk.subject("a.py", &source), desk.context.branch());
        (context.clone(), thread::spawn(move || app::check(&subject, &context)))
    };
    let runs = Vec::from_iter((0..8).map(start));
    let pids_of =
        |at: usize| Vec::from_iter(desk.read(&at.to_string()).split(' ').map(String::from));
    eventually("all eight to run", || (0..8).all(|at| desk.path(&at.to_string()).exists()));

    let (cancelled, others): (Vec<_>, Vec<_>) =
        runs.into_iter().enumerate().partition(|(at, _)| at % 2 == 1);
    cancelled.iter().for_each(|(_, (context, _))| context.cancel());
    for (at, (_, thread)) in cancelled {
        let error = thread.join().unwrap().err().unwrap();
        assert_eq!(error.kind, ErrorKind::Cancelled);
        assert!(!pids_of(at).iter().any(|pid| is_alive(pid)), "run {at} left a process");
    }
    assert!(others.iter().flat_map(|(at, _)| pids_of(*at)).all(|pid| is_alive(&pid)));

    desk.write("go", "");
    for (at, (_, thread)) in others {
        let told = Told::data(thread.join().unwrap());
        told.is(if at < 4 { "accepted" } else { "wrong-answer" });
        assert!(at < 4 || told.result()["cases"][0]["actual"] == 12);
        assert!(!pids_of(at).iter().any(|pid| is_alive(pid)), "run {at} left a process");
    }
    let past = app::history(&Default::default(), &desk.context).unwrap();
    assert_eq!(past.attempts.len(), 4, "a cancelled run is no attempt");
}

#[test]
fn a_checker_ends_with_its_run_and_its_fault_is_not_remembered() {
    if !speaks("py") {
        return;
    }
    let (desk, right) = (doubling_pack(), "def double(n): return n + n");
    desk.write("pack/problems/double/checker.py", "def check(n, answer, expected): return 1 // 0");
    desk.check("a.py", right).is_refused().says(&["checker"]);

    let telling = format!("import os\nopen({:?}, 'w').write(str(os.getpid()))\n", desk.path("pid"));
    desk.write("pack/problems/double/checker.py", telling + CHECKER);
    desk.check("a.py", right).passes();
    assert!(!is_alive(&desk.read("pid")));
}

#[test]
fn a_context_cancels_its_branches_and_not_its_source() {
    let desk = Desk::new();
    let (one, other) = (desk.context.branch(), desk.context.branch());
    let inner = one.branch();
    one.cancel();
    let kind = |context| app::next(&Default::default(), context).err().map(|error| error.kind);
    assert_eq!([&one, &inner].map(kind), [Some(ErrorKind::Cancelled); 2]);
    assert_eq!([&other, &desk.context].map(kind), [None; 2]);
}
