//! `kata why`: its flags, its scratch files, and its key in `watch`.

use crate::common::samples::LARGEST;
use crate::support::*;
use crate::tmux::Terminal;

#[test]
fn the_edit_takes_a_flag_and_the_file_is_never_changed() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let source = "# Input: a = 7, b = 2\n# Output: 9\ndef total(a, b):\n    return a - b";
    desk.write("a.py", source);
    desk.kata("why a.py --budget 90").exits(1).says(&["Line 4", "--reveal"]).never_says("a + b");
    let document = desk.kata("why a.py --budget 90 --reveal --format json").exits(1).json();
    let fixed = text(&document["results"][0]["fault"]["fixed_source"]);
    assert_eq!(desk.read("a.py"), source);
    desk.write("a.py", fixed).kata("why a.py").exits(0);
    desk.kata("why a.py --budget -1").exits(2).says(&["--budget"]);
}

#[test]
#[ignore = "full run"]
fn without_a_fix_it_gives_the_smallest_input_and_no_guess() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let temporary = desk.write("tmp/mine", "").path("tmp");
    let desk = desk.with("TMPDIR", temporary.to_str().unwrap());
    // Many edits of this never end, and print or grow as they go.
    let source = "def coinChange(coins, amount):
    used = []
    while amount > 0:
        print(amount)
        amount -= max(coins)
        used.append(amount)
    return len(used)";
    desk.write("a.py", source);
    let run = desk.kata("why a.py --budget 2");
    run.exits(1).says(&["wrong answer on", "No fix was found"]).never_says("Line ");
    assert_eq!(temporary.read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "full run"]
fn in_watch_it_is_one_key() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk).filter(|_| speaks("py")) else { return };
    desk.write("a.py", LARGEST);
    terminal.run("kata watch a.py; echo ended $?");
    terminal.wait_for("w why");
    terminal.press("w");
    let screen = terminal.wait_for("Line 5");
    assert!(screen.contains("wrong answer") && !screen.contains("max(best"), "{screen}");
    terminal.press("w");
    terminal.wait_for("max(best, here)");
    desk.write("a.py", LARGEST.replace("min", "max"));
    assert!(!terminal.wait_for("accepted").contains("Line 5"));
    terminal.press("q");
    terminal.wait_for("ended 0");
}
