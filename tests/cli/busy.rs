//! A machine that is short of CPU. The crowd and kata share one core, so other tests keep the rest.

use std::process::{Child, Command};

use serde_json::json;

use crate::support::*;

/// Each call uses so many milliseconds of CPU time, however long that takes.
const WORK: &str = "import time
def work(ms):
    end = time.process_time() + ms / 1000
    while time.process_time() < end: pass
    return 1";
/// Where the scheduler shares a core by session, the crowd must have one for each.
const SPIN: [&str; 4] = ["setsid", "sh", "-c", "while kill -0 $PPID; do :; done"];

struct Crowd {
    core: String,
    members: Vec<Child>,
}

impl Crowd {
    fn gather() -> Self {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:"));
        let core = cores.unwrap().trim().rsplit([',', '-']).next().unwrap().to_owned();
        let spin = |_| Command::new("taskset").args(["-c", &core]).args(SPIN).spawn().unwrap();
        Self { members: (0..10).map(spin).collect(), core }
    }

    fn verdict(&self, desk: &Desk, line: &str) -> String {
        let mut kata = desk.program("taskset");
        kata.args(["-c", &self.core, KATA]).args(line.split(' '));
        let run = Run::from(kata.args(["--pack", "pack", "--format", "json"]).output().unwrap());
        text(&run.json()["results"][0]["verdict"]).to_owned()
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        for member in &mut self.members {
            member.kill().and_then(|()| member.wait()).unwrap();
        }
    }
}

#[test]
#[ignore = "full run"]
fn a_crowd_on_the_core_changes_no_verdict() {
    if !(cfg!(target_os = "linux") && speaks("py") && has("taskset") && has("setsid")) {
        return;
    }
    let desk = Desk::new();
    let signature = "signature: {name: work, params: [{name: ms, type: int}], returns: int}";
    desk.problem("work", signature, &[json!({"input": {"ms": 150}, "expected": 1})]);
    desk.write("right.py", WORK)
        .write("sleeps.py", "import time\ndef work(ms): time.sleep(9); return 1")
        .write("loops.py", "def work(ms):\n    while True: pass");
    // The driver is built before the crowd comes.
    desk.kata("check right.py --pack pack").exits(0);
    let crowd = Crowd::gather();
    for (line, verdict) in [
        ("check right.py --time-limit 0.3", "accepted"),
        ("grade sleeps.py --time-limit 0.1", "time-limit"),
        ("grade loops.py --time-limit 0.1", "time-limit"),
    ] {
        assert_eq!(crowd.verdict(&desk, line), verdict, "{line}");
    }
}
