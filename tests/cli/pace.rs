//! The pace through the binary. What it says is tested in the library.

use serde_json::Value;

use crate::support::*;
use crate::tmux::Terminal;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("a.py", read("solutions/3sum/sort_and_close_in.py"));
    desk
}

#[test]
#[ignore = "full run"]
fn check_prints_its_verdict_once_and_then_the_pace() {
    if !speaks("py") {
        return;
    }
    let desk = desk();
    let printed = desk.kata("check a.py").exits(0).stdout.clone();
    let [.., verdict, pace] = Vec::from_iter(printed.lines())[..] else { panic!("{printed}") };
    assert!(verdict.starts_with("✓ accepted") && pace.contains("O(n²)"), "{printed}");
    assert_eq!(printed.matches("✓ accepted").count(), 1);
    assert_eq!(desk.result("check a.py")["pace"]["expected"], "O(n²)");
    assert_eq!(desk.result("grade a.py --pace")["pace"]["expected"], "O(n²)");
    for line in ["check a.py --no-pace", "grade a.py"] {
        assert_eq!(desk.result(line).get("pace"), Some(&Value::Null));
    }
}

#[test]
#[ignore = "full run"]
fn watch_adds_the_pace_under_its_verdict() {
    let desk = desk();
    let Some(terminal) = speaks("py").then(|| Terminal::open(&desk)).flatten() else { return };
    terminal.run("kata watch a.py");
    assert!(terminal.wait_for("O(n²)").contains("✓ accepted"));
}
