//! A trace as people read it: its marks, its fold to one screen, and its page.

use serde_json::json;

use crate::browser::{Browser, IN_SIGHT};
use crate::support::*;
use crate::tmux::Terminal;

/// Forgets to take its choice back.
const NO_POP: &str = "class Solution:
    def subsets(self, nums):
        found, path = [], []
        def grow(start):
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                grow(i + 1)
        grow(0)
        return found
";

const STAIRS: &str = "class Solution:
    def climbStairs(self, n):
        if n < 2:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
";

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

#[track_caller]
fn trace(desk: &Desk, name: &str, source: &str, options: &str) -> Run {
    let run = desk.write(name, source).kata(&format!("trace {name} {options}"));
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80), "{}", run.stdout);
    assert!(options.contains("--all") || run.stdout.lines().count() <= 40, "{}", run.stdout);
    run
}

/// The rows of the tree that have a cross.
fn crossed(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter(|line| line.starts_with('✗')).collect()
}

#[test]
fn a_wrong_item_is_marked_where_it_enters() {
    let desk = Desk::new();
    let run = trace(&desk, "pop.py", NO_POP, "--input nums=[1,2]");
    run.exits(1).says(&["Unexpected [1,2,2] enters found on line 5.", "path = [1,2]"]);
    assert!(matches!(crossed(&run)[..], [row] if row.contains("found.append")), "{}", run.stdout);

    // Added without a copy, and handed down: the items go wrong when the list is emptied again.
    let shared = "class Solution:
    def subsets(self, nums):
        found = []
        self.grow(nums, [], found)
        return found
    def grow(self, rest, path, into):
        if not rest:
            return into.append(path)
        path.append(rest[0])
        self.grow(rest[1:], path, into)
        path.pop()
        self.grow(rest[1:], path[:], into)
";
    let run = trace(&desk, "shared.py", shared, "--input nums=[1]");
    run.says(&["Duplicate [] enters into on line 8."]);

    // Nothing is built up, so there is no place to mark.
    let at_once =
        "class Solution:\n    def subsets(self, nums):\n        return [[], nums, nums]\n";
    assert_eq!(crossed(trace(&desk, "once.py", at_once, "--input nums=[1]").exits(1)), [""; 0]);
}

#[test]
fn without_lines_the_call_that_holds_the_item_is_marked() {
    if !speaks("js") {
        return;
    }
    let source = "var subsets = function (nums) {
  const found = [];
  function grow(all, start, path) {
    found.push(path);
    for (let i = start; i < all.length; i++) grow(all, start + 1, [...path, all[i]]);
  }
  grow(nums, 0, []);
  return found;
};
";
    let run = trace(&Desk::new(), "start.js", source, "--input nums=[1,2]");
    run.says(&["Unexpected [2,2] arrives as path.", "The same in every call: all=[1,2]"]);
    assert!(matches!(crossed(&run)[..], [row] if row.contains("grow(start=2, path=[2,2])")));
}

#[test]
fn only_calls_that_could_be_memoised_are_said_to_repeat() {
    let desk = Desk::new();
    trace(&desk, "stairs.py", STAIRS, "--input n=5").exits(0).says(&[
        "climbStairs(n=3) is worked out 2 times",
        "Memoising climbStairs would save 6 of these 15 calls",
    ]);
    let memoised = STAIRS.replace("    def", "    @cache\n    def");
    // Every `walk(k)` gives 0, but only because of a total that is kept outside it.
    let outside = "class Solution:
    def findTargetSumWays(self, nums, target):
        total = [0]
        def walk(k):
            if k == len(nums):
                return int(total[0] == target)
            total[0] += nums[k]
            ways = walk(k + 1)
            total[0] -= 2 * nums[k]
            ways += walk(k + 1)
            total[0] += nums[k]
            return ways
        return walk(0)
";
    // Equal subtrees are not the same subtree.
    let depth = "class Solution:
    def maxDepth(self, root):
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right)) if root else 0
";
    for (source, input) in
        [(&*memoised, "n=5"), (outside, "nums=[1,1,1],target=9"), (depth, "root=[1,1,1,1,1,1,1]")]
    {
        trace(&desk, "mine.py", source, &format!("--input {input}")).exits(0).never_says("Memois");
    }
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
    run.exits(0).says(&["chain = 1→2", "[7] 0", "┌ 1 ┐", "return 1"]).never_says("\x1b");
}

/// Starting Chromium costs more than any of these, so they share it.
#[test]
fn the_page_in_use() {
    let desk = Desk::new();
    trace(&desk, "pop.py", NO_POP, "--input nums=[1,2] --html pop.html");
    trace(&desk, "<b>.py", SHAPES, "--input root=[1] --html shapes.html");
    trace(&desk, "stairs.py", STAIRS, "--input n=22 --html full.html").says(&["Cut:"]);
    let Some(mut browser) = Browser::open(&desk.path("pop.html")) else { return };
    keys_and_links_reach_the_mark(&mut browser);
    the_tree_folds(&mut browser);
    small_screens_show_line_change_and_call(&mut browser);
    browser.visit(&desk.path("shapes.html"));
    values_are_drawn_with_their_changes(&mut browser);
    browser.visit(&desk.path("full.html"));
    a_full_trace_draws_only_what_is_in_view(&mut browser);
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
    assert_eq!(text_of(browser, "#variables dt"), "start nums found path");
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
