//! Being killed, being suspended, a full disk and a folder that goes away.

use std::process::Stdio;

use crate::support::*;
use crate::tmux::Terminal;

/// The letter by which `ps` tells a process's state; `None` once it has ended.
pub fn state(pid: &str) -> Option<char> {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", pid.trim())).ok()?;
    stat.rsplit_once(") ")?.1.chars().next().filter(|state| *state != 'Z')
}

fn written(desk: &Desk, name: &str) -> String {
    eventually(name, || desk.path(name).exists() && desk.read(name).ends_with('\n'));
    desk.read(name)
}

#[test]
#[ignore = "full run"]
fn after_kill_9_nothing_runs_on_and_the_next_run_tidies_up() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let temporary = desk.write("tmp/kata-notes/mine", "").path("tmp");
    let desk = desk.with("TMPDIR", temporary.to_str().unwrap());
    let source = format!(
        "import os, subprocess, time
def solveNQueens(n):
    started = [subprocess.Popen(['sleep', '600'], start_new_session=own).pid for own in (False, True)]
    time.sleep(2)
    print(os.getpid(), *started, file=open({:?}, 'w'))
    time.sleep(600)",
        desk.path("pids")
    );
    desk.write("a.py", source).write("right.py", reference("bitmask.py"));
    let mut kata =
        desk.command("check a.py --time-limit 900").stdout(Stdio::null()).spawn().unwrap();
    let pids = written(&desk, "pids");
    let folders = || temporary.read_dir().unwrap().count();
    let in_use = folders();
    desk.kata("check right.py").exits(0);
    assert!(in_use > 1 && folders() == in_use, "folders that are in use must stay");

    kata.kill().unwrap();
    kata.wait().unwrap();
    eventually("them all to end", || pids.split(' ').all(|pid| state(pid).is_none()));
    desk.kata("check right.py").exits(0);
    assert!(folders() == 1 && desk.path("tmp/kata-notes/mine").exists());
}

#[test]
#[ignore = "full run"]
fn ctrl_z_stops_the_solution_and_its_clock() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk).filter(|_| speaks("py")) else { return };
    let source = format!(
        "import os, time\ndef act(what):\n    print(os.getpid(), file=open({:?}, 'w'))\n    \
         while not os.path.exists({:?}): time.sleep(0.01)\n    return 1",
        desk.path("pid"),
        desk.path("go")
    );
    desk.actor("py", &["wait"]);
    desk.write("a.py", source);
    terminal.run("kata check a.py --pack pack --time-limit 4");
    let pid = written(&desk, "pid");
    terminal.press("C-z");
    eventually("the solution to stop", || state(&pid) == Some('T'));
    std::thread::sleep(std::time::Duration::from_millis(4500));
    terminal.run("fg");
    eventually("the solution to go on", || state(&pid) != Some('T'));
    desk.write("go", "");
    assert!(terminal.wait_for("case passed").contains("accepted"));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws() {
    for (command, shown) in [("watch a.rs", "accepted"), ("mock 51 --lang rust", "Mock interview")]
    {
        let desk = Desk::new();
        let Some(terminal) = Terminal::open(&desk) else { return };
        desk.write("a.rs", reference("bitmask.rs"));
        terminal.run(&format!("stty -g > before; kata {command}"));
        terminal.wait_for(shown);
        terminal.press("C-z");
        terminal.wait_for("Stopped");
        terminal.assert_restored();
        terminal.run("fg");
        terminal.wait_for(shown);
        terminal.press("h");
        terminal.wait_for("Hint 1");
    }
}

#[test]
#[ignore = "full run"]
fn watch_outlives_its_folder() {
    let desk = Desk::new();
    let (right, wrong) = (reference("bitmask.rs"), reference("wrong/unchecked_anti_diagonal.rs"));
    desk.write("work/a.rs", &right);
    let out = std::fs::File::create(desk.path("out")).unwrap();
    let mut watch = desk.command("watch a.rs --format json");
    let mut kata =
        watch.current_dir(desk.path("work")).stdout(out).stderr(Stdio::null()).spawn().unwrap();
    let judged = |verdict: &str| {
        let verdict = format!(r#""language":"rust","verdict":"{verdict}""#);
        eventually(&verdict, || {
            desk.read("out").lines().last().is_some_and(|line| line.contains(&verdict))
        });
    };
    judged("accepted");
    // At once, and then after kata has given up on the file.
    for pause in [0, 1000] {
        std::fs::remove_dir_all(desk.path("work")).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(pause));
        desk.write("work/a.rs", &wrong);
        judged("wrong-answer");
        desk.write("work/a.rs", &right);
        judged("accepted");
    }
    interrupt(&kata);
    kata.wait().unwrap();
}

#[test]
#[ignore = "full run"]
fn a_full_cache_gives_way_to_a_temporary_one() {
    let desk = Desk::new().with("KATA_CACHE", "small");
    desk.write("small/mount-point", "").write("a.rs", reference("bitmask.rs"));
    let on_a_small_disk = |script: &str| {
        let script = format!("mount -t tmpfs -o size=64k none small && {script}");
        let words = ["--user", "--map-root-user", "--mount", "sh", "-c", &script, KATA];
        Run::from(desk.program("unshare").args(words).output().unwrap())
    };
    if !has("unshare") || on_a_small_disk("true").code != Some(0) {
        return say_skipped("this system allows no new namespaces");
    }
    on_a_small_disk(r#""$0" check a.rs"#).exits(0);
    on_a_small_disk(r#"{ cat /dev/zero > small/filler; "$0" grade a.rs; }"#).exits(0);
}
