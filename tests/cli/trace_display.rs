//! A trace in a terminal, and its page.

use serde_json::json;

use crate::browser::{Browser, IN_SIGHT};
use crate::common::samples::{NO_POP, STAIRS};
use crate::support::*;
use crate::tmux::Terminal;

const DEEP: &str = "class Solution:
    def climbStairs(self, n):
        def down(k):
            return down(k + 1) if k < 9000 else [][0]
        return down(0)
";

/// Has a variable of every shape, a name that hides another, and text that looks like markup.
const SHAPES: &str = "class Solution:
    def maxDepth(self, root):
        grid = [[0, 0], [0, 0]]
        chain = ListNode(1, ListNode(2))
        size, text = 2**60 + 1, '</script><img src=x>\\x1b[31m'
        def fill(row):
            size = row
            grid[row][0] = 7
        fill(1)
        tree = TreeNode(1, TreeNode(2))
        tree.right = TreeNode(3)
        return 1  # </script><!--
";

/// Works in place, and its helper changes a variable that the caller then sees.
const TURN: &str = "class Solution:
    def rotate(self, matrix):
        a_name_that_is_so_long_that_it_would_leave_no_room_for_a_value = 5
        order, lo, hi = [7, 8, 9, 10], 1, 2
        order[lo] = order[hi]
        def turn():
            matrix[:] = [list(row) for row in zip(*matrix[::-1])]
        turn()
";

#[track_caller]
fn trace(desk: &Desk, name: &str, source: &str, options: &str) -> Run {
    let run = desk.write(name, source).kata(&format!("trace {name} {options}"));
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80), "{}", run.stdout);
    assert!(options.contains("--all") || run.stdout.lines().count() <= 40, "{}", run.stdout);
    run
}

#[test]
fn a_deep_crash_keeps_both_ends_on_one_screen() {
    let desk = Desk::new();
    desk.write("deep.py", DEEP);
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("kata trace deep.py --input n=3; echo exit $?");
    let screen = terminal.wait_for("exit 1");
    for part in ["Climbing Stairs", "down(k=0)", "down to depth 8,99", "down(k=9000)", "IndexError"]
    {
        assert!(screen.contains(part), "no {part:?}");
    }
}

#[test]
fn all_shows_every_line_with_its_drawings() {
    let run = trace(&Desk::new(), "shapes.py", SHAPES, "--input root=[1] --all");
    run.exits(0).says(&["chain = 1→2", "1 [7] 0  ← row", "┌ 1 ┐", "return 1"]).never_says("\x1b");
}

/// Starting Chromium costs more than any of these, so they share it.
#[test]
#[ignore = "full run"]
fn the_page_in_use() {
    let desk = Desk::new();
    trace(&desk, "pop.py", NO_POP, "--input nums=[1,2] --html pop.html");
    trace(&desk, "<b>.py", SHAPES, "--input root=[1] --html shapes.html");
    trace(&desk, "stairs.py", STAIRS, "--input n=22 --html full.html").says(&["Cut:"]);
    let board = format!("{:?}", vec![Vec::from_iter(10..30); 20]).replace(' ', "");
    trace(&desk, "turn.py", TURN, &format!("--input matrix={board} --html turn.html"));
    trace(&desk, "slip.py", &STAIRS.replace("n < 2:", "n < 2"), "--input n=3 --html slip.html");
    let shy = STAIRS.replace("return 1", "return 1 + bool(__import__('sys').gettrace())");
    trace(&desk, "shy.py", &shy, "--input n=2 --html shy.html");
    let Some(mut browser) = Browser::open(&desk.path("pop.html")) else { return };
    keys_and_links_reach_the_mark(&mut browser);
    the_tree_folds(&mut browser);
    small_screens_show_line_change_and_call(&mut browser);
    browser.visit(&desk.path("shapes.html"));
    values_are_drawn_with_their_changes(&mut browser);
    browser.visit(&desk.path("full.html"));
    a_full_trace_draws_only_what_is_in_view(&mut browser);
    browser.visit(&desk.path("turn.html"));
    a_phone_shows_pointers_and_the_finished_board(&mut browser);
    browser.visit(&desk.path("slip.html"));
    assert!(text_of(&mut browser, "#verdict").contains("compile error on line 3"));
    assert_eq!(text_of(&mut browser, ".here"), "if n < 2");
    browser.visit(&desk.path("shy.html"));
    assert!(text_of(&mut browser, "#findings").contains("The traced run ended differently"));
    browser.assert_quiet();
}

fn text_of(browser: &mut Browser, selector: &str) -> String {
    let all = format!("[...document.querySelectorAll('{selector}')]");
    text(&browser.eval(&format!("{all}.map((it) => it.textContent.trim()).join(' ')"))).to_owned()
}

fn keys_and_links_reach_the_mark(browser: &mut Browser) {
    browser.press("n", 78);
    let mark = browser.eval("player.position + 1");
    browser.wait_until(&format!("location.hash == '#step={mark}'"));
    browser.reload();
    assert!(text_of(browser, "#narration").starts_with("Unexpected [1,2,2] enters found"));
    assert_eq!(text_of(browser, ".here"), "found.append(path[:])");
    assert_eq!(text_of(browser, "#variables .changed"), "[1,2,2]");
    assert_eq!(text_of(browser, "#variables dt"), "start found nums path");
    browser.press("o", 79);
    assert_eq!(text_of(browser, "#narration"), "grow(start=2) returns.");

    browser.go_to("step=-1&%E0");
    assert_eq!(browser.eval("player.position"), 0);
    browser.click_on("document.querySelector('#bar i')", 4.0);
    assert_eq!(browser.eval("player.position + 1"), mark);
    // At any speed, playing waits at a mark.
    browser.eval("pauseAt(0); byId('speed').value = 2048");
    browser.press(" ", 32);
    browser.wait_until(&format!("player.playing && player.position + 1 == {mark}"));
    browser.press("q", 81);
}

fn the_tree_folds(browser: &mut Browser) {
    let rows = "document.querySelectorAll('.call').length";
    browser.press("Home", 36);
    browser.press("]", 221);
    browser.press("]", 221);
    assert_eq!(text_of(browser, "#narration"), "Calls grow(start=1).");
    assert_eq!(browser.eval(rows), 5);
    browser.press("f", 70);
    assert_eq!(browser.eval(rows), 4);
    browser.click_on("byId('call-2').querySelector('.fold')", 4.0);
    assert_eq!(browser.eval(rows), 5);
    browser.click_on("byId('call-3')", 200.0);
    assert_eq!(text_of(browser, "[aria-selected=true]"), "grow(start=2)");
}

fn small_screens_show_line_change_and_call(browser: &mut Browser) {
    for (width, height) in [(802, 293), (390, 844), (360, 640), (1280, 800)] {
        browser.resize(width, height);
        let faults = browser.eval(&format!(
            "range(player.walk.length).flatMap((position) => {{
                pauseAt(position);
                const changed = document.querySelector('dt.fresh') ? ['dt.fresh'] : [];
                const parts = ['#narration', '.here', '[aria-selected=true] .fold', '#speed', ...changed];
                const faults = parts.filter((part) => !({IN_SIGHT})(part));
                if (document.documentElement.scrollWidth > innerWidth) faults.push('too wide');
                return faults.map((fault) => `${{fault}} at ${{position}}`);
            }})"
        ));
        assert_eq!(faults, json!([]), "{width}×{height}");
    }
}

fn values_are_drawn_with_their_changes(browser: &mut Browser) {
    let after_line = |browser: &mut Browser, code: &str| {
        let line = line_of(SHAPES, code);
        browser.eval(&format!("pauseAt(DATA.steps.findIndex(([, , line]) => line == {line}))"));
    };
    after_line(browser, "tree.right =");
    assert_eq!(text_of(browser, "svg .changed"), "3");
    assert_eq!(text_of(browser, ".chain"), "1→2");
    // The inner function's `size` was its own.
    let shown = text_of(browser, "#variables");
    assert!(shown.contains("1152921504606846977") && shown.contains("<img src=x>"), "{shown}");
    assert_eq!(text_of(browser, "#file"), "<b>.py");

    after_line(browser, "grid[row][0]");
    assert_eq!(text_of(browser, "td.changed"), "7");
    for forced in ["active", "none"] {
        let features = json!([{"name": "forced-colors", "value": forced}]);
        browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        let alike = browser.eval(
            "{ const fill = (selector) => getComputedStyle(document.querySelector(selector)).backgroundColor;
               const pairs = [['td.changed', 'td:not(.changed)'], ['.here', '#code'], ['[aria-selected=true]', '#calls']];
               pairs.filter(([one, other]) => fill(one) === fill(other)) }",
        );
        assert_eq!(alike, json!([]), "forced colours: {forced}");
    }
}

fn a_phone_shows_pointers_and_the_finished_board(browser: &mut Browser) {
    browser.resize(390, 844);
    browser.eval("pauseAt(1)");
    assert_eq!(browser.eval(&format!("({IN_SIGHT})('.fresh + dd .changed')")), true);
    browser.eval("pauseAt(3)");
    assert_eq!(text_of(browser, ".window .cell"), "9 9");
    assert_eq!(text_of(browser, ".slot:has(.read) .pointer"), "▲\nhi");
    // The helper sees only what it names.
    browser.press("]", 221);
    assert_eq!(text_of(browser, "#variables dt"), "matrix");

    browser.press("End", 35);
    assert!(!text_of(browser, "#variables").contains("returns"));
    assert_eq!(text_of(browser, "tr:last-child td"), ["29"; 20].join(" "));
    let table = "document.querySelector('dd:has(table)')";
    assert_eq!(browser.eval(&format!("{table}.scrollWidth <= {table}.clientWidth")), true);
}

fn a_full_trace_draws_only_what_is_in_view(browser: &mut Browser) {
    assert_eq!(text_of(browser, "#count"), "Calls: 10,000");
    assert!(text_of(browser, "#findings").contains("cut at its limit"));
    let most = browser.eval(
        "Math.max(...range(21).map((at) => {
            pauseAt(player.walk.positionAt(at / 20));
            return document.querySelector('[aria-selected=true]') ? document.querySelectorAll('*').length : Infinity;
        }))",
    );
    assert!(most.as_u64().is_some_and(|elements| elements < 500), "{most}");
    assert!(text_of(browser, "#narration").starts_with("The trace was cut in this call."));
}
