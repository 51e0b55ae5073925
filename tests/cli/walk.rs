//! The walkthrough: its flags, its text, and both of its players.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::support::*;
use crate::tmux::Terminal;

fn walk(flags: &str) -> Value {
    Desk::new().kata(&format!("walk {flags} --format json")).exits(0).json()
}

#[test]
fn flags_choose_the_board_the_approach_and_the_language() {
    let walked = walk("--n 5 --approach bitmask --lang py");
    assert_eq!(walked["totals"], json!({"tried": 53, "placed": 53, "solutions": 10}));
    assert!(each(&walked["frames"], "file").contains(&&json!("bitmask.py")));
}

#[test]
fn without_a_terminal_the_steps_are_text() {
    let desk = Desk::new();
    for n in 1..=5 {
        let run = desk.kata(&format!("walk --n {n}"));
        run.exits(0)
            .says(&["Chapter 1: How a queen attacks", "Chapter 7", "O(n!·n)"])
            .never_says("{");
        assert_eq!(run.stdout.contains("has no boards"), n == 2 || n == 3);
        assert!(run.stdout.lines().all(|line| line.chars().count() <= 80));
    }
    desk.kata("walk --approach bitmask").says(&["Chapter 6"]).never_says("Chapter 5");
    desk.kata("walk --n 10").exits(2);
}

#[test]
#[ignore = "full run"]
fn the_terminal_player() {
    let desk = Desk::new().with("NO_COLOR", "1");
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("stty -g > before; kata walk --n 9 --approach conflict_sets; echo ended $?");
    terminal.wait_for("5/7  Conflict sets");
    terminal.press("n");
    let solved = terminal.wait_for("that is board 1");
    assert!(
        ["stack", "diagonals", "▶", "q quit"].iter().all(|part| solved.contains(part)),
        "{solved}"
    );
    terminal.press("Left");
    terminal.wait_for("(Q)");
    terminal.press("Right");
    assert_eq!(terminal.wait_for("that is board 1"), solved);

    // Press, drag and release, as a terminal reports them; the bar is on row 23.
    let mouse = |report: &str| terminal.tmux(&["send-keys", "-l", &format!("\x1b[<{report}")]);
    mouse("0;36;23M");
    terminal.wait_for("4/7");
    mouse("32;65;20M");
    terminal.wait_for("6/7");
    mouse("0;65;20m");
    mouse("0;2;5M");
    terminal.press("?");
    assert!(terminal.wait_for("next solution").contains("6/7"));

    // A cell of the bar spans thousands of steps, but a chapter's mark is its first.
    terminal.press("1");
    let screen = terminal.wait_for("step 1 of");
    let marks = screen.lines().nth(22).unwrap().chars().enumerate().filter(|(_, at)| *at == '┼');
    let fifth = marks.map(|(column, _)| column + 1).nth(3).unwrap();
    mouse(&format!("0;{fifth};23M"));
    mouse(&format!("0;{fifth};23m"));
    terminal.wait_for("Scanning reads the same squares");

    terminal.press("2");
    terminal.press("Left");
    terminal.wait_for("step 5 of");
    (0..3).for_each(|_| terminal.press("+"));
    terminal.press("Space");
    terminal.wait_for("playing 16×");
    eventually("the next step", || !terminal.screen().contains("step 5 of"));
    terminal.press("Space");
    terminal.wait_for("paused 16×");
    terminal.tmux(&["resize-window", "-x", "60", "-y", "12"]);
    terminal.wait_for("Make this window");
    terminal.tmux(&["resize-window", "-x", "100", "-y", "30"]);
    assert!(terminal.wait_for("paused").lines().nth(29).unwrap().contains("q quit"));
    terminal.press("q");
    terminal.wait_for("ended 0");
    terminal.assert_restored();
}

#[test]
fn a_signal_restores_the_terminal_too() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("stty -g > before; sh -c 'echo $$ > pid; exec kata walk'; echo ended $?");
    terminal.wait_for("1/7");
    assert!(desk.program("sh").args(["-c", "kill -TERM $(cat pid)"]).status().unwrap().success());
    terminal.wait_for("ended 130");
    terminal.assert_restored();
}

pub fn page(desk: &Desk) -> Option<Browser> {
    desk.kata("walk --html walk.html").exits(0);
    assert!(desk.read("walk.html").len() < 1_000_000);
    Browser::open(&desk.path("walk.html"))
}

#[test]
#[ignore = "full run"]
fn the_page_shows_the_same_frames() {
    let desk = Desk::new();
    let Some(mut browser) = page(&desk) else { return };
    for n in 1..=6 {
        let shown = browser.eval(&format!(
            "load({n}, 1); range(player.walk.length).map((at) => (seek(at), player.walk.frame(at)))"
        ));
        let mut frames = walk(&format!("--n {n}"))["frames"].take();
        assert_eq!(shown.as_array().unwrap().len(), frames.as_array().unwrap().len());
        for (frame, shown) in
            frames.as_array_mut().unwrap().iter_mut().zip(shown.as_array().unwrap())
        {
            frame.as_object_mut().unwrap().retain(|key, _| key != "file" && key != "line");
            assert_eq!(shown, frame);
        }
    }
    let totals = browser.eval("load(9, 6); player.walk.frame(player.position - 2).counters");
    assert_eq!(totals, json!({"tried": 72_378, "placed": 8_393, "solutions": 352}));
    browser.assert_quiet();
}

#[test]
#[ignore = "full run"]
fn the_page_plays_steps_and_seeks() {
    let desk = Desk::new();
    let Some(mut browser) = page(&desk) else { return };
    let press = |browser: &mut Browser, key: &str| {
        browser.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key}));
        browser.eval("byId('position').textContent + ' ' + byId('play').textContent")
    };
    let mouse = |browser: &mut Browser, kind: &str, share: f64| {
        let bar = browser.eval("byId('bar').getBoundingClientRect().toJSON()");
        let [left, width, top] = ["left", "width", "top"].map(|edge| bar[edge].as_f64().unwrap());
        browser.call("Input.dispatchMouseEvent", json!({"type": kind, "x": left + share * width, "y": top + 9.0, "button": "left", "clickCount": 1}));
    };
    assert!(text(&press(&mut browser, "ArrowRight")).starts_with("step 2 of"));
    assert!(text(&press(&mut browser, "ArrowLeft")).starts_with("step 1 of"));
    // An explanation is never hurried, so this plays a search.
    browser.eval("openChapter(4); seek(player.position + 1); window.began = player.position");
    (0..3).for_each(|_| drop(press(&mut browser, "+")));
    assert!(text(&press(&mut browser, " ")).ends_with("Pause"));
    browser.wait_until("player.position > began + 1");
    assert!(text(&press(&mut browser, " ")).ends_with("Play"));

    mouse(&mut browser, "mousePressed", 0.45);
    browser.wait_until("byId('chapter').textContent.includes('Scanning')");
    mouse(&mut browser, "mouseMoved", 0.8);
    browser.wait_until("byId('chapter').textContent.includes('Bitmasks')");
    mouse(&mut browser, "mouseReleased", 0.8);
    press(&mut browser, "5");
    press(&mut browser, "n");
    assert_eq!(browser.eval("document.querySelectorAll('.square.queen').length"), 4);
    assert!(
        text(&browser.eval("document.querySelector('#code .here').textContent"))
            .contains("boards.append")
    );
    assert_eq!(browser.eval("byId('speak').checked"), false);

    browser.resize(360, 740);
    assert_eq!(
        browser
            .eval("load(9, 5); nextSolution(); document.documentElement.scrollWidth <= innerWidth"),
        true
    );
    browser.assert_quiet();
}
